"""Logistic regression that learns one period after another, so that no period's weights depend on a later one."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from python_udfs.kernel import kernel

Floats = NDArray[np.float64]

EXAMPLE = pa.struct(
    {
        "period": pa.int32(),
        "example_key": pa.int64(),
        "is_positive": pa.bool_(),
        "copies": pa.int32(),
        "features": pa.list_(pa.float32()),
    }
)
# The inverse variance of each weight around its prior.
PRIOR_PRECISION = 3.0
# The share of what was learned that a period hands on, so that the weights can follow a site as it changes.
MEMORY = 0.97
# How far the first weight, which is the intercept, may move in a period besides. It keeps the scores calibrated.
INTERCEPT_DRIFT = 0.1
MOST_STEPS = 30
SETTLED_GAIN = 0.05


@kernel(arguments=[pa.list_(EXAMPLE), pa.list_(pa.float64()), pa.int32()], returns=pa.list_(pa.list_(pa.float64())))
def fit_logistic_by_period(examples: pa.ListArray, priors: pa.ListArray, last_periods: pa.Array) -> pa.Array:
    """For each row, the weights after each of the periods 0 to its last."""
    paths = [
        weights_by_period(found.values or pa.array([], EXAMPLE), np.array(prior), last_period)
        for found, prior, last_period in zip(examples, priors.to_pylist(), last_periods.to_pylist(), strict=True)
    ]
    return pa.array(paths, pa.list_(pa.list_(pa.float64())))


def weights_by_period(examples: pa.StructArray, prior: Floats, last_period: int) -> list[list[float]]:
    periods, keys, labels, copies = (field.to_numpy(zero_copy_only=False) for field in examples.flatten()[:4])
    features = examples.field("features").flatten().to_numpy().reshape(-1, len(prior))
    order = np.argsort(keys)

    prior_precision = PRIOR_PRECISION * np.eye(len(prior))
    weights, precision, path = prior, prior_precision, []
    for period in range(last_period + 1):
        rows = order[periods[order] == period]
        if len(rows):
            precision = MEMORY * precision + (1 - MEMORY) * prior_precision
            # The inverse of adding that variance to the intercept.
            precision -= np.outer(precision[0], precision[0]) / (precision[0, 0] + INTERCEPT_DRIFT**-2)
            weights, precision = posterior(features[rows].astype(float), labels[rows], copies[rows], weights, precision)
        path.append(weights.round(5).tolist())
    return path


def posterior(
    features: Floats, labels: NDArray[np.bool_], copies: NDArray[np.number], mean: Floats, precision: Floats
) -> tuple[Floats, Floats]:
    """The mode and curvature that a normal belief about the weights has after these examples, by Newton's method."""
    # The curvature is the dearest step. It needs only the features in use, and single precision.
    used = np.flatnonzero(features.any(axis=0))
    rough = features[:, used].astype(np.float32)

    def loss(weights: Floats) -> float:
        logits = features @ weights
        shift = weights - mean
        return float(copies @ np.logaddexp(0, np.where(labels, -logits, logits)) + shift @ precision @ shift / 2)

    weights, current = mean, loss(mean)
    for _ in range(MOST_STEPS):
        probability = (1 + np.tanh(features @ weights / 2)) / 2
        gradient = features.T @ (copies * (probability - labels)) + precision @ (weights - mean)
        scaled = rough * np.sqrt(copies * probability * (1 - probability)).astype(np.float32)[:, None]
        curvature = precision.copy()
        curvature[np.ix_(used, used)] += scaled.T @ scaled
        step = np.linalg.solve(curvature, gradient)
        if step @ gradient < SETTLED_GAIN:
            return weights - step, curvature
        while (reached := loss(weights - step)) > current:
            step /= 2
        weights, current = weights - step, reached
    return weights, curvature
