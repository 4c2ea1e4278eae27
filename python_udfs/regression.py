"""Least squares for the trend paper's three shapes, over many series at once."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from python_udfs.kernel import kernel

METHODS = ("ovl", "cf", "ncf", "rncf")
SHAPES = ("shifting", "stabilizing", "cyclic")
SHIFTING, STABILIZING, CYCLIC = range(3)
YEAR = 12
PEAK_SHARPNESS = 4
# Correlations are single precision, so a series that varies by less than this part of its size is flat.
FLAT = 1e-6

Floats = NDArray[np.floating]
Integers = NDArray[np.integer]
# When frames 1..n + 1 fall, in months with the first at 1. None is one frame a month.
Months = tuple[float, ...] | None

HISTORY = pa.list_(
    pa.struct([("frame", pa.int16()), ("shared_resources", pa.int32()), *((name, pa.float32()) for name in METHODS)])
)
FIT = pa.struct(
    [
        ("method", pa.string()),
        ("trend_type", pa.string()),
        *((name, pa.float64()) for name in ("r_squared", "intercept", "slope", "peak_weight", "peak_growth")),
        ("phase", pa.int32()),
        ("mean_value", pa.float64()),
        ("forecast", pa.float64()),
    ]
)


@dataclass(frozen=True)
class Designs:
    """Fourteen designs over X = 1..n: shifting, stabilizing, then cyclic for each phase from 1 to 12."""

    predictors: Floats  # design, frame (to n + 1), term. The second term of a one-term design is 0.
    basis: Floats  # term, design, frame. Orthonormal within a design, and orthogonal to a constant.
    solver: Floats  # design, term, frame. Takes a series to its coefficients.


@cache
def designs(frames: int, months: Months = None) -> Designs:
    x = np.arange(1.0, frames + 2)
    time = x if months is None else np.array(months)
    peaks = [np.exp(PEAK_SHARPNESS * np.cos(2 * np.pi * (time - phase) / YEAR)) for phase in range(1, YEAR + 1)]
    predictors = np.stack([np.c_[x, 0 * x], np.c_[np.log(x), 0 * x], *(np.c_[peak, x * peak] for peak in peaks)])
    centred = predictors[:, :-1] - predictors[:, :-1].mean(1, keepdims=True)
    basis = np.zeros((2, len(predictors), frames))
    for design, columns in enumerate(centred):
        terms = 1 if design < CYCLIC else 2
        # With no more frames than coefficients, any series would fit perfectly.
        if frames > terms + 1:
            basis[:terms, design] = np.linalg.qr(columns[:, :terms])[0].T
    return Designs(predictors, basis, np.linalg.pinv(centred))


def r_squared(series: Floats, months: Months = None) -> Floats:
    """Of each row of `series` under each design: designs x rows."""
    frames = series.shape[1]
    mean = series @ np.full(frames, 1 / frames, series.dtype)
    centred = series - mean[:, None]
    total = np.einsum("ij,ij->i", centred, centred)
    basis = designs(frames, months).basis.astype(series.dtype)
    first, second = np.square(basis.reshape(-1, frames) @ centred.T).reshape(2, basis.shape[1], len(series))
    return np.minimum((first + second) / np.where(total > frames * np.square(FLAT * mean), total, np.inf), 1)


def least_squares(series: Floats, design: Integers, months: Months = None) -> tuple[Floats, Floats, Floats]:
    """Fits each row under its design: the intercept, the two coefficients, and the line over X = 1..n + 1."""
    model = designs(series.shape[1], months)
    coefficients = np.einsum("itf,if->it", model.solver[design], series)
    line = np.einsum("ift,it->if", model.predictors[design], coefficients)
    intercept = series.mean(1) - line[:, :-1].mean(1)
    return intercept, coefficients, line + intercept[:, None]


def dense_series(
    histories: pa.ListArray, frames: int, fields: tuple[str, ...] = METHODS, numbered_by: str = "frame"
) -> Floats:
    """Fields x pairs x frames, with 0 for each frame that a history leaves out."""
    entries = histories.flatten()
    pair = np.repeat(np.arange(len(histories)), np.diff(histories.offsets))
    place = pair * frames + entries.field(numbered_by).to_numpy() - 1
    series = np.zeros((len(fields), len(histories) * frames), np.float32)
    for values, field in zip(series, fields, strict=True):
        values[place] = entries.field(field).to_numpy()
    return series.reshape(len(fields), len(histories), frames)


@kernel(arguments=[HISTORY, pa.list_(pa.int32()), pa.int32(), pa.float64()], returns=pa.list_(FIT))
def fit_trend_shapes(
    histories: pa.ListArray, frame_starts: pa.ListArray, periods_per_year: pa.Array, thresholds: pa.Array
) -> pa.ListArray:
    """For each pair, the best shape of each method whose R² is above the threshold.

    `frame_starts` are the frames' periods on the calendar, which keep a yearly cycle in step across a pause.
    """
    starts, year, threshold = frame_starts[0].as_py(), periods_per_year[0].as_py(), thresholds[0].as_py()
    months = tuple(1 + (start - starts[0]) * YEAR / year for start in [*starts, starts[-1] + 1])
    # The paper tries the cycle on months however few. Other periods must be able to show it twice.
    tried = slice(None if year == YEAR or (year > 1 and len(starts) >= 2 * year) else CYCLIC)
    series = dense_series(histories, len(starts))
    # Single precision finds the few that may pass; double precision decides.
    rough = np.stack([r_squared(values, months)[tried].max(0) for values in series], axis=1)
    pair, method = np.nonzero(rough > threshold - 1e-3)
    candidates = series[method, pair].astype(np.float64)
    fitness = r_squared(candidates, months)[tried]
    passes = fitness.max(0) > threshold
    pair, method, passed, fitness = pair[passes], method[passes], candidates[passes], fitness[:, passes]

    design = fitness.argmax(0)
    intercept, coefficients, line = least_squares(passed, design, months)
    cyclic = design >= CYCLIC
    fits = [
        pa.array(METHODS).take(method),
        pa.array(SHAPES).take(np.minimum(design, CYCLIC)),
        # Row by row, since the last bit of a matrix product depends on the rest of the batch.
        1 - np.square(passed - line[:, :-1]).mean(1) / passed.var(1),
        intercept,
        pa.array(coefficients[:, 0], mask=cyclic),
        pa.array(coefficients[:, 0], mask=~cyclic),
        pa.array(coefficients[:, 1], mask=~cyclic),
        pa.array(((design - CYCLIC) * year + YEAR // 2) // YEAR % year + 1, pa.int32(), mask=~cyclic),
        passed.mean(1),
        line[:, -1],
    ]
    offsets = np.searchsorted(pair, np.arange(len(histories) + 1))
    return pa.ListArray.from_arrays(pa.array(offsets, pa.int32()), pa.StructArray.from_arrays(fits, fields=list(FIT)))
