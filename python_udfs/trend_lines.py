"""Describes a trend that a test found, by the trend paper's shapes."""

import numpy as np
import pyarrow as pa

from python_udfs.kernel import kernel
from python_udfs.regression import PEAK_SHARPNESS, SHAPES, Floats
from python_udfs.significance.calendar import MONTHS_A_YEAR, month_of
from python_udfs.significance.counts import ratio

POINTS = pa.list_(pa.struct([("day", pa.int32()), ("value", pa.float64())]))
LINE = pa.struct(
    [
        ("trend_type", pa.string()),
        ("r_squared", pa.float64()),
        ("swing", pa.float64()),
        ("line", pa.list_(pa.float32())),
    ]
)


def least_squares_line(values: Floats, *predictors: Floats) -> Floats:
    """Each row's fit by a constant and the predictors, which are made orthogonal one after another."""
    line = np.broadcast_to(values.mean(1, keepdims=True), values.shape)
    basis = [np.ones_like(values)]

    def along(vector: Floats, direction: Floats) -> Floats:
        return direction * ratio((vector * direction).sum(1), np.square(direction).sum(1))[:, None]

    for predictor in predictors:
        basis.append(predictor - sum(along(predictor, direction) for direction in basis))
        line = line + along(values, basis[-1])
    return line


@kernel(arguments=[POINTS, pa.int32()], returns=LINE)
def fit_trend_line(points: pa.ListArray, peak_months: pa.Array) -> pa.StructArray:
    """The cyclic shape that peaks in the given calendar month, or without one the better of shifting and stabilizing.

    Each row's points are in order, and rows may differ in length. The line stays within 0 to 1. `swing` is a
    cycle's peaks less its troughs.
    """
    lengths = np.diff(points.offsets)
    groups = [np.flatnonzero(lengths == length) for length in np.unique(lengths)]
    fits = [fit_equal_lengths(points.take(rows), peak_months.take(rows)) for rows in groups]
    return pa.concat_arrays(fits).take(np.argsort(np.concatenate(groups)))


def fit_equal_lengths(points: pa.ListArray, peak_months: pa.Array) -> pa.StructArray:
    days, values = (field.to_numpy().reshape(len(points), -1) for field in points.flatten().flatten())
    x = np.arange(1.0, values.shape[1] + 1)
    months_from_peak = (month_of(days) + 1 - peak_months.fill_null(1).to_numpy()[:, None]) % MONTHS_A_YEAR
    peaks = np.exp(PEAK_SHARPNESS * np.cos(2 * np.pi * months_from_peak / MONTHS_A_YEAR))
    lines = np.stack([least_squares_line(values, *terms) for terms in ([x], [np.log(x)], [peaks, x * peaks])])
    r_squared = np.minimum(ratio(lines.var(2), values.var(1)), 1).round(9)

    is_cycle, rows = peak_months.is_valid().to_numpy(zero_copy_only=False), np.arange(len(values))
    shape = np.where(is_cycle, SHAPES.index("cyclic"), r_squared[:-1].argmax(0))
    line = lines[shape, rows].clip(0, 1)
    at_peaks, at_troughs = (
        ratio((line * chosen).sum(1), chosen.sum(1)) for chosen in (months_from_peak == 0, months_from_peak == 6)
    )
    fields = [
        pa.array(SHAPES).take(shape),
        r_squared[shape, rows],
        pa.array(at_peaks - at_troughs, mask=~is_cycle),
        pa.FixedSizeListArray.from_arrays(line.astype(np.float32).ravel(), len(x)).cast(pa.list_(pa.float32())),
    ]
    return pa.StructArray.from_arrays(fields, fields=list(LINE))
