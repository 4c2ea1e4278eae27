import numpy as np
import pyarrow as pa
import pytest
from scipy.optimize import minimize
from scipy.special import expit

from python_udfs.logistic import EXAMPLE, INTERCEPT_DRIFT, PRIOR_PRECISION, fit_logistic_by_period

PRIOR = [-1.0, 0.5, 0.0]


def examples_of(truth, period, count=400):
    rng = np.random.default_rng(period)
    features = np.column_stack([np.ones(count), rng.normal(size=(count, 2))]).astype("float32")
    labels = rng.random(count) < expit(features @ truth)
    return [(period, period * count + row, labels[row], 1 + row % 3, features[row]) for row in range(count)]


def fit(examples, last_period):
    [path] = fit_logistic_by_period(pa.array([examples], pa.list_(EXAMPLE)), pa.array([PRIOR]), pa.array([last_period]))
    return path.as_py()


def test_without_examples_the_prior_holds():
    assert fit(None, 1) == [PRIOR, PRIOR]


@pytest.mark.parametrize("truth", [[-2, 1, -1], [0, 500, 0]], ids=["noisy", "separable"])
def test_one_period_agrees_with_a_general_optimiser(truth):
    examples = examples_of(truth, 1)
    _, _, labels, copies, features = map(np.array, zip(*examples, strict=True))
    variances = 1 / PRIOR_PRECISION + np.array([INTERCEPT_DRIFT**2, 0, 0])

    def loss(weights):
        logits = features @ weights
        return copies @ (np.logaddexp(0, logits) - labels * logits) + sum((weights - PRIOR) ** 2 / variances) / 2

    assert fit(examples, 1)[1] == pytest.approx(minimize(loss, PRIOR).x, abs=5e-3)


def test_weights_depend_on_earlier_periods_only_and_not_on_row_order():
    first, second = examples_of([-2, 1, -1], 1), examples_of([-2, 1, 3], 3)
    path = fit(first + second, 3)
    assert path[:3] == fit(first, 2)
    assert path[2][2] < path[3][2] < fit(second, 3)[3][2]
    assert path == fit((first + second)[::-1], 3)
