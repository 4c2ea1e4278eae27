"""Quantile regression for any smooth model."""

from collections.abc import Callable

import numpy as np

from python_udfs.forecasting.features import Floats

# A fixed number of steps on a loss with no corner: the fit then moves only as much as its inputs do.
STEPS = 8


def fit_quantile(
    model: Callable[[Floats], tuple[Floats, Floats]],
    targets: Floats,
    weights: Floats,
    quantile: float,
    corner_width: float,
    penalties: Floats,
) -> Floats:
    """The parameters that minimize the pinball loss plus a ridge, by reweighted Gauss-Newton steps from 0.

    `model` gives its predictions and their derivatives by each parameter. The loss's corner is rounded over
    `corner_width`, within which it is a squared error.
    """
    parameters = np.zeros(len(penalties))
    for _ in range(STEPS):
        predictions, slopes = model(parameters)
        errors = targets - predictions
        closeness = weights / np.hypot(errors, corner_width)
        gradient = slopes.T @ (closeness * errors + (2 * quantile - 1) * weights) - penalties * parameters
        scaled = slopes * np.sqrt(closeness)[:, None]
        parameters += np.linalg.solve(scaled.T @ scaled + np.diag(2 * penalties), gradient)
    return parameters
