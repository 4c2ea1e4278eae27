"""Learns a forecaster from a sample of series, and applies it to any series over the same periods."""

import json
from typing import Any

import numpy as np
import pyarrow as pa

from python_udfs.forecasting.examples import examples_of
from python_udfs.forecasting.features import History, Horizon, features_of
from python_udfs.forecasting.model import Model, Outlook, fit, predict
from python_udfs.kernel import kernel

MEASURES = ("value", "broad_value", "support")
# A series leaves out its zeros.
POINTS = pa.list_(pa.struct({"period_number": pa.int16()} | dict.fromkeys(MEASURES, pa.float64())))
SAMPLE = pa.list_(pa.struct({"tag_a_key": pa.int32(), "tag_b_key": pa.int32(), "draw": pa.float64(), "points": POINTS}))
PERIODS = pa.list_(pa.struct({"period_number": pa.int16(), "period_index": pa.int32(), "uses": pa.int64()}))
SETTINGS = pa.struct(dict.fromkeys(("periods_per_year", "recent_periods", "first_ahead", "last_ahead"), pa.int32()))
OUTLOOK = pa.struct(dict.fromkeys(("level_now", *Outlook._fields), pa.float64()))
# The last digits of a matrix product depend on a row's place in its batch.
DIGITS = 10


@kernel(arguments=[SAMPLE, PERIODS, SETTINGS], returns=pa.string())
def fit_forecaster(samples: pa.ListArray, period_lists: pa.ListArray, settings: pa.StructArray) -> pa.Array:
    """For each row, as JSON, all that `forecast_series` needs. The periods' numbers must have no gaps."""
    forecasters = []
    for listed, periods, setting in zip(samples, period_lists, settings.to_pylist(), strict=True):
        forecaster = setting | pa.RecordBatch.from_struct_array(periods.values).sort_by("period_number").to_pydict()
        sample = listed.values or pa.array([], SAMPLE.value_type)
        sample = sample.take(np.lexsort([sample.field(key).to_numpy() for key in ("tag_b_key", "tag_a_key")]))
        history = history_of(sample.field("points"), forecaster)
        model = fit(examples_of(history, sample.field("draw").to_numpy(), horizon_of(forecaster)))
        forecasters.append(json.dumps(forecaster | {"model": [part.round(DIGITS).tolist() for part in model]}))
    return pa.array(forecasters, pa.string())


@kernel(arguments=[POINTS, pa.string()], returns=OUTLOOK)
def forecast_series(series: pa.ListArray, forecasters: pa.Array) -> pa.StructArray:
    """`level_now` is the mean of as many last periods as the forecast covers."""
    distinct = forecasters.dictionary_encode()
    outlooks = np.empty((OUTLOOK.num_fields, len(series)))
    for number, forecaster in enumerate(map(json.loads, distinct.dictionary.to_pylist())):
        rows = np.flatnonzero(distinct.indices.to_numpy() == number)
        history, horizon = history_of(series.take(rows), forecaster), horizon_of(forecaster)
        level_now = history.mean(history.values, slice(horizon.first - horizon.last - 1, None))
        model = Model(*map(np.array, forecaster["model"]))
        outlooks[:, rows] = level_now, *predict(model, features_of(history, horizon))
    return pa.StructArray.from_arrays(list(outlooks.round(DIGITS)), fields=list(OUTLOOK))


def horizon_of(forecaster: dict[str, Any]) -> Horizon:
    return Horizon(forecaster["first_ahead"], forecaster["last_ahead"])


def history_of(series: pa.ListArray, forecaster: dict[str, Any]) -> History:
    points, numbers = series.flatten(), forecaster["period_number"]
    rows = np.repeat(np.arange(len(series)), np.diff(series.offsets))
    dense = np.zeros((len(MEASURES), len(series), len(numbers)))
    dense[:, rows, points.field("period_number").to_numpy() - numbers[0]] = [points.field(name) for name in MEASURES]
    values, broad_values, support = dense
    return History(
        values,
        broad_values,
        support,
        volumes=np.array(forecaster["uses"], float),
        calendar=np.array(forecaster["period_index"]),
        periods_per_year=forecaster["periods_per_year"],
        recent_periods=forecaster["recent_periods"],
    )
