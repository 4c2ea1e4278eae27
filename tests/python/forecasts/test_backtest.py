"""forecast_evaluation must report what a user gets by cutting the log and building it."""

import duckdb
import numpy as np
import pytest
from conftest import PROJECT

CUTOFF = "2023-12-31"


@pytest.fixture(scope="module")
def outcomes(build, demo, tmp_path_factory):
    log = tmp_path_factory.mktemp("cut") / "log.parquet"
    duckdb.read_csv(str(PROJECT / "seeds/demo_log.csv")).filter(f"timestamp::date <= '{CUTOFF}'").write_parquet(
        str(log)
    )
    rows = build(log).sql("select tag, forecast, forecast_low, forecast_high from tag_outlook where recent_uses >= 10")
    actual = demo.sql(f"""
        select tag, sum(uses) / sum(sum(uses)) over () from tag_popularity
        where month between date '{CUTOFF}' and date '{CUTOFF}' + interval 3 month
        group by tag
    """)
    shares = dict(actual.fetchall())
    return np.array([(shares.get(tag, 0), *forecasts) for tag, *forecasts in rows.fetchall()]).T


def test_the_backtest_knows_no_more_than_a_build_of_the_cut_log(demo, outcomes):
    actual, forecast, low, high = outcomes
    query = "select tags, error, range_held from forecast_evaluation where method = 'forecast' and cutoff = ?"
    assert demo.execute(query, [CUTOFF]).fetchall() == [
        pytest.approx(
            (len(actual), np.abs(forecast - actual).sum() / actual.sum(), np.mean((low <= actual) & (actual <= high)))
        )
    ]


def test_the_demos_forecasts_beat_the_plain_means(demo):
    query = "select avg(relative_error), avg(range_held) from forecast_evaluation where method = 'forecast'"
    [(relative_error, range_held)] = demo.execute(query).fetchall()
    assert relative_error < 1
    assert 0.7 < range_held < 0.9
