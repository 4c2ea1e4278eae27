"""A forecast is a blend of a series' moving averages, times a correction.

Every parameter is pulled towards 0, which is also the model of a log too short to learn from: an even blend, no
correction, and the range of counting noise and a modest drift.
"""

from typing import NamedTuple

import numpy as np

from python_udfs.forecasting.examples import Examples
from python_udfs.forecasting.features import MIDDLE, Features, Floats
from python_udfs.forecasting.quantiles import fit_quantile
from python_udfs.logistic import posterior

GATE_PENALTY, CORRECTION_PENALTY, RANGE_PENALTY, GROWTH_PENALTY = 0.5, 60.0, 3.0, 5.0
LOG_CORRECTION_LIMITS = (-3, 2)
# The relative error that is expected however much support there is.
DRIFT = 0.15
# Busy series count for more. At 1 they would count as in the error that users see, and a few would decide.
BUSY_POWER = 0.75
# Each end of the range is passed one time in ten. That is 1.28 standard deviations from a level that is known exactly.
END_QUANTILE, USUAL_REACH = 0.9, 1.6
# In deviations. The wide corner keeps a rare tag's forecast near its mean, where its median would be 0.
MIDDLE_CORNER, END_CORNER = 0.8, 0.12
# Emergence is the log of the odds of growth. They count half for a forecast of so little support, as that is no news.
SLIGHT_SUPPORT = 0.5
# Until examples say otherwise, a steady rise adds this to the log of the odds of growth.
COURSE_PRIOR = 2
# Values this close are equal but for rounding.
TIE = 1e-6


class Model(NamedTuple):
    gates: Floats
    corrections: Floats
    low: Floats
    high: Floats
    growth: Floats


class Outlook(NamedTuple):
    forecast: Floats
    forecast_low: Floats
    forecast_high: Floats
    emergence: Floats


def fit(examples: Examples) -> Model:
    gates, corrections = fit_middle(examples)
    forecast = blend(examples.features, gates, corrections)[0]
    low, high = (fit_range_end(examples, forecast, side) for side in (-1, 1))
    return Model(gates, corrections, low, high, fit_growth(examples, forecast))


def predict(model: Model, features: Features) -> Outlook:
    forecast = blend(features, model.gates, model.corrections)[0]
    below, above = (root_noise(features, forecast) * reach(features, end) for end in (model.low, model.high))
    low, high = np.maximum(np.sqrt(forecast) - below, 0) ** 2, (np.sqrt(forecast) + above) ** 2
    slightness = np.log1p(SLIGHT_SUPPORT * features.grain / forecast)
    emergence = growth_signs(features, forecast) @ model.growth - slightness
    return Outlook(np.minimum(forecast, 1), np.minimum(low, 1), np.minimum(high, 1), emergence)


def blend(features: Features, gates: Floats, corrections: Floats) -> tuple[Floats, Floats]:
    """The forecast, and its derivative by each level's score."""
    scores = features.gates @ gates.reshape(features.gates.shape[1], -1)
    shares = np.exp(scores - scores.max(1, keepdims=True))
    shares /= shares.sum(1, keepdims=True)
    factor = np.exp(np.clip(features.corrections @ corrections, *LOG_CORRECTION_LIMITS))
    corrected = features.levels * factor[:, None]
    forecast = (shares * corrected).sum(1)
    return forecast, shares * (corrected - forecast[:, None])


def fit_middle(examples: Examples) -> list[Floats]:
    """The gates and corrections with the least absolute error."""
    features = examples.features
    gate_count = features.gates.shape[1] * features.levels.shape[1]
    level = features.levels[:, MIDDLE]
    noise = np.sqrt(level * features.grain + (DRIFT * level) ** 2 + features.grain**2 / 3)
    weights = examples.weights * (noise / features.grain) ** BUSY_POWER
    weights *= examples.weights.sum() / (weights.sum() or 1)

    def model(parameters: Floats) -> tuple[Floats, Floats]:
        forecast, by_score = blend(features, *np.split(parameters, [gate_count]))
        by_gate = (features.gates[:, :, None] * (by_score / noise[:, None])[:, None, :]).reshape(-1, gate_count)
        return forecast / noise, np.hstack([by_gate, features.corrections * (forecast / noise)[:, None]])

    penalties = np.repeat([GATE_PENALTY, CORRECTION_PENALTY], [gate_count, features.corrections.shape[1]])
    return np.split(
        fit_quantile(model, examples.outcomes / noise, weights, 0.5, MIDDLE_CORNER, penalties), [gate_count]
    )


def root_noise(features: Features, level: Floats) -> Floats:
    """The standard deviation of a value's square root, in which counting noise is the same at every level."""
    return np.sqrt(features.grain + DRIFT**2 * level) / 2


def reach(features: Features, end: Floats) -> Floats:
    """How many of those deviations an end of the range lies from the forecast."""
    return USUAL_REACH * np.exp(features.traits @ end)


def fit_range_end(examples: Examples, forecast: Floats, side: int) -> Floats:
    features = examples.features
    misses = side * (np.sqrt(examples.outcomes) - np.sqrt(forecast)) / root_noise(features, forecast)

    def model(parameters: Floats) -> tuple[Floats, Floats]:
        reached = reach(features, parameters)
        return reached, features.traits * reached[:, None]

    penalties = np.full(features.traits.shape[1], RANGE_PENALTY)
    return fit_quantile(model, misses, examples.weights, END_QUANTILE, END_CORNER, penalties)


def gain(features: Features, level: Floats) -> Floats:
    """How far a level is above the recent one, in deviations, growing ever more slowly beyond one."""
    return np.arcsinh((np.sqrt(level) - np.sqrt(features.recent_level)) / root_noise(features, features.recent_level))


def growth_signs(features: Features, forecast: Floats) -> Floats:
    """The forecast's gain, alone and times each trait; the traits; each moving average's gain; and the course."""
    gains = [gain(features, level) for level in features.levels.T]
    traits = features.traits
    return np.column_stack([traits * gain(features, forecast)[:, None], traits, *gains, features.course])


def fit_growth(examples: Examples, forecast: Floats) -> Floats:
    """A logistic regression of whether the long outcome passed the recent level."""
    signs = growth_signs(examples.features, forecast)
    grew = examples.long_outcomes > examples.features.recent_level * (1 + TIE)
    identity = np.eye(signs.shape[1])
    # With no examples, the log-odds are the forecast's gain and the course.
    prior = identity[0] + COURSE_PRIOR * identity[-1]
    return posterior(signs, grew, examples.long_weights, prior, GROWTH_PENALTY * identity)[0]
