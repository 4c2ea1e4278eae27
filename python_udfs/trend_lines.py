"""Describes a trend that a test found, by the trend paper's shapes."""

import numpy as np
import pyarrow as pa

from python_udfs.kernel import kernel
from python_udfs.regression import CYCLIC, SHAPES, YEAR, dense_series, least_squares, r_squared

SERIES = pa.list_(pa.struct([("frame", pa.int16()), ("value", pa.float32())]))
LINE = pa.struct(
    [
        ("trend_type", pa.string()),
        *((name, pa.float64()) for name in ("r_squared", "start_value", "end_value", "change", "forecast")),
        ("line", pa.list_(pa.float32())),
    ]
)


@kernel(arguments=[SERIES, pa.int32(), pa.int32()], returns=LINE)
def fit_trend_line(values: pa.ListArray, frame_counts: pa.Array, peak_frames: pa.Array) -> pa.StructArray:
    """The cyclic shape that peaks at the given frame, or without one the better of shifting and stabilizing.

    The line stays within 0 to 1. `change` is its end less its start, or for a cycle its peaks less its troughs.
    Rows may differ in length.
    """
    lengths = frame_counts.to_numpy()
    groups = [np.flatnonzero(lengths == frames) for frames in np.unique(lengths)]
    fits = [fit_equal_lengths(values.take(rows), int(lengths[rows[0]]), peak_frames.take(rows)) for rows in groups]
    return pa.concat_arrays(fits).take(np.argsort(np.concatenate(groups)))


def fit_equal_lengths(values: pa.ListArray, frames: int, peak_frames: pa.Array) -> pa.StructArray:
    series = dense_series(values, frames, ("value",))[0].astype(np.float64)
    # Rounded, as the last digits of a matrix product depend on a row's place in its batch.
    fitness = r_squared(series).round(9)
    is_cycle = peak_frames.is_valid().to_numpy(zero_copy_only=False)
    phase = (peak_frames.fill_null(1).to_numpy() - 1) % YEAR
    design = np.where(is_cycle, CYCLIC + phase, fitness[:CYCLIC].argmax(0))
    forecast_line = np.clip(least_squares(series, design)[2], 0, 1)
    line = forecast_line[:, :-1]

    def mean_at(offset: int) -> np.ndarray:
        chosen = (np.arange(frames) - phase[:, None]) % YEAR == offset
        return (line * chosen).sum(1) / np.maximum(chosen.sum(1), 1)

    fields = [
        pa.array(SHAPES).take(np.minimum(design, CYCLIC)),
        fitness[design, np.arange(len(series))],
        line[:, 0],
        line[:, -1],
        np.where(is_cycle, mean_at(0) - mean_at(YEAR // 2), line[:, -1] - line[:, 0]),
        forecast_line[:, -1],
        pa.FixedSizeListArray.from_arrays(line.astype(np.float32).ravel(), frames).cast(pa.list_(pa.float32())),
    ]
    return pa.StructArray.from_arrays(fields, fields=list(LINE))
