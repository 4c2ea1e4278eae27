import re
from datetime import date

import pytest
import yaml
from conftest import PROJECT

from tagtide.errors import TagtideError
from tagtide.settings import Settings
from tagtide.standalone.inputs import read_as_of
from tagtide.standalone.project import load_settings


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"min_month": 3}, "no setting min_month. Did you mean min_months?"),
        ({"cleaning": "porter"}, "cleaning is 'porter': should be 'careful', 'paper' or 'none'"),
        ({"min_months": 0}, "min_months is 0"),
        ({"top_k": "1; drop table tags"}, "top_k is '1; drop table tags'"),
        ({"kappa": True}, "kappa is True"),
        ({"alpha": float("nan")}, "alpha is nan"),
        ({"evaluate": "false"}, "evaluate is 'false'"),
        ({"first_month": "2020-13"}, "first_month is '2020-13': should be a month as YYYY-MM"),
        ({"first_month": "2021-01", "last_month": "2020-01"}, "first_month (2021-01) is after last_month"),
        ({"min_months": 3, "period": "week"}, "cannot go with period week"),
        ({"time_zone": "UTC'"}, 'time_zone is "UTC\'"'),
        ({"memory_limit": "lots"}, "memory_limit is 'lots': should be a size such as 4GB"),
    ],
)
def test_a_bad_setting_is_named(overrides, message):
    with pytest.raises(TagtideError, match=re.escape(message)):
        load_settings(PROJECT, overrides)


def test_text_that_yaml_took_for_something_else_is_text_again():
    settings = load_settings(PROJECT, {"input": 2020, "as_of": date(2020, 1, 2)})
    assert (settings.input, settings.as_of) == ("2020", "2020-01-02")


def test_every_setting_is_declared_and_documented():
    declared = yaml.safe_load((PROJECT / "dbt_project.yml").read_text())["vars"]
    manual = (PROJECT / "docs/settings.md").read_text()
    assert declared.keys() == Settings.model_fields.keys()
    assert [name for name in declared if f"`{name}`" not in manual] == []


def test_a_var_of_ones_own_is_let_through_by_dbt_only():
    assert load_settings(PROJECT, {"my_cutoff": 3}) == load_settings(PROJECT, {})
    with pytest.raises(TagtideError, match="There is no setting my_cutoff"):
        load_settings(PROJECT, {"my_cutoff": 3}, allow_own_vars=False)


def test_an_unreadable_as_of_is_named():
    assert read_as_of(load_settings(PROJECT, {"as_of": "2020-01-01", "time_zone": "Asia/Tokyo"})) == 1577804400
    with pytest.raises(TagtideError, match="as_of: 'yesterday' is not a date"):
        read_as_of(load_settings(PROJECT, {"as_of": "yesterday"}))
