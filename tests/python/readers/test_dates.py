import os
import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from reading import read, read_text, write

from tagtide.errors import TagtideError
from tagtide.readers import Advice, parse_time

# 2020-03-04 13:20:30 UTC is 18,325 days and 48,030 seconds after the epoch.
SECONDS = 18_325 * 86_400 + 48_030
SAME_MOMENT = [
    "2020-03-04 13:20:30",
    "2020-03-04T13:20:30.123456789",
    "2020-03-04T13:20:30Z",
    "2020-03-04t13:20:30,5z",
    "2020-03-04T18:50:30+05:30",
    "2020-03-04 08:20:30 -0500",
    "2020-03-04 14:20:30+01",
    "2020-03-04 13:20:30 UTC",
    "2020/3/4 1:20:30 pm",
    "2020.03.04 13:20:30",
    "20200304T132030Z",
    "20200304132030",
    "Wed, 04 Mar 2020 13:20:30 GMT",
    "March 4, 2020 at 1:20:30\u202fPM",
    "04-Mar-2020 13:20:30",
    f"{SECONDS}",
    f"{SECONDS}.75",
    f"{SECONDS}999",
    f"{SECONDS}999999",
    f"{SECONDS}999999999",
]


def read_dates(folder, dates, **options):
    rows = "".join(f'{number:03},a,"{date}"\n' for number, date in enumerate(dates))
    return read_text(folder, "resource,tag,timestamp\n" + rows, **options)


def times(folder, dates, **options):
    return [time for _, time in read_dates(folder, dates, **options).values("resource", "timestamp")]


def test_every_spelling_of_a_moment(tmp_path):
    assert times(tmp_path, SAME_MOMENT) == ["2020-03-04 13:20:30"] * len(SAME_MOMENT)


def test_dates_without_a_time(tmp_path):
    dates = ["2020-03-04", "2020.03.04", "20200304", "4 March 2020", "Mar 4, 2020"]
    assert times(tmp_path, dates) == ["2020-03-04 00:00:00"] * 5


def test_years_and_months_start_at_their_first_midnight(tmp_path):
    years = ["2020", "2020.0", " 2020 ", "2020-00-00"]
    months = ["2020-09", "2020/9", "09/2020", "9.2020", "202009", "2020M09", "2020-09-00", "Sep 2020", "Sept. 2020"]
    months += ["september, 2020", "2020 Sep", "Sep-2020"]
    expected = (
        ["2019-12-31 23:00:00"] * len(years) + ["2020-08-31 22:00:00"] * len(months) + ["2020-09-04 22:00:00"] * 2
    )
    assert times(tmp_path, [*years, *months, "2020-09-05", "2020 Sep 5"], time_zone="Europe/Paris") == expected


@pytest.mark.parametrize("kind", [pa.int16(), pa.int64(), pa.float32(), pa.float64(), pa.string()], ids=str)
def test_a_column_of_years_of_any_type(tmp_path, kind):
    years = pa.array([1665, 1970, 2020, None]).cast(kind)
    pq.write_table(pa.table({"doi": list("abcd"), "keywords": ["x"] * 4, "year": years}), tmp_path / "log.parquet")
    result = read(tmp_path / "log.parquet")
    assert result.values("timestamp") == [f"{year}-01-01 00:00:00" for year in (1665, 1970, 2020)]
    assert result.reasons == [(4, "no date")]


@pytest.mark.parametrize(
    ("dates", "doubt", "date_format", "first"),
    [
        (["2020.03", "2020.10"], "a month or in a fraction", "%Y.%m", "2020-03"),
        (["Mar-20", "Apr-21"], "a year or in a day", "%b-%y", "2020-03"),
        (["03/20", "04/21"], "starts or ends with its year", "%m/%y", "2020-03"),
        (["2010-11", "2011-12"], "a month or two years", "%Y-%m", "2010-11"),
    ],
)
def test_an_ambiguous_month_stops_with_a_format_that_reads_it(tmp_path, dates, doubt, date_format, first):
    with pytest.raises(Advice, match=rf"(?s)'{dates[0]}' on line 2.*{doubt}") as stopped:
        read_dates(tmp_path, dates)
    assert stopped.value.settings == {"date_format": date_format}
    assert times(tmp_path, dates, date_format=date_format)[0] == f"{first}-01 00:00:00"


def test_stray_cells_among_years_are_rejected(tmp_path):
    result = read_dates(tmp_path, ["2020.5", "Mar-20", "2020-13", "n.d.", "20", *["2011-12", "2019"] * 3])
    assert result.reasons == [(line, "unreadable date") for line in range(2, 7)]


def test_a_count_that_passes_1000_is_no_year(tmp_path):
    with pytest.raises(TagtideError, match="unreadable date"):
        read_dates(tmp_path, range(1, 2021, 10))


@pytest.mark.parametrize(
    "header",
    [
        "DOI,Title,Index Keywords,Author Keywords,Year",
        "doi,title,conference date,keywords,Publication Year",
        "UT,TI,ID,DE,PY",
    ],
)
def test_papers_need_no_settings(tmp_path, header):
    result = read_text(tmp_path, f"{header}\n10.1/a,A study,other,soil; cover crops,2018\n")
    expected = [("10.1/a", "A study", tag, "2018-01-01 00:00:00") for tag in ("cover crops", "soil")]
    assert result.values("resource", "title", "tag", "timestamp") == expected


def test_a_year_yields_to_a_finer_time(tmp_path):
    row = "\n1,a,1999,2020-03-04\n"
    assert read_text(tmp_path, "movie,tag,year,date" + row).values("timestamp") == ["2020-03-04 00:00:00"]
    with pytest.raises(TagtideError, match="could be the timestamp: 'year' and 'watched_on'"):
        read_text(tmp_path, "movie,tag,year,watched_on" + row)


def test_time_zone_reads_only_dates_that_name_none(tmp_path):
    dates = ["2020-03-04 08:20:30", "4 Mar 2020 08:20:30", "2020-03-04T13:20:30Z", SECONDS, "2020-07-01"]
    expected = ["2020-03-04 13:20:30"] * 4 + ["2020-07-01 04:00:00"]
    assert times(tmp_path, dates, time_zone="America/New_York") == expected


def test_the_files_other_dates_settle_day_and_month(tmp_path):
    assert times(tmp_path, ["03/04/2020", "13.4.2020 9:05"]) == ["2020-04-03 00:00:00", "2020-04-13 09:05:00"]
    assert times(tmp_path, ["03/04/2020", "4/13/2020 9:05 PM"]) == ["2020-03-04 00:00:00", "2020-04-13 21:05:00"]


@pytest.mark.parametrize("others", [[], ["2020-03-25"], ["13/04/2020", "04/13/2020"], ["99/01/2020"]])
def test_an_ambiguous_date_stops(tmp_path, others):
    with pytest.raises(TagtideError, match=r"(?s)'03/04/2020' on line 2.*`date_format`"):
        read_dates(tmp_path, ["03/04/2020", *others])


def test_date_format(tmp_path):
    dates = ["03/04/2020", "03/04/2020 10:00", "2020-03-04"]
    expected = ["2020-04-02 22:00:00", "2020-04-03 08:00:00", "2020-03-03 23:00:00"]
    assert times(tmp_path, dates, date_format="%d/%m/%Y", time_zone="Europe/Paris") == expected
    assert times(tmp_path, ["03/04/20"], date_format="%m/%d/%y") == ["2020-03-04 00:00:00"]


@pytest.mark.parametrize("date", ["43894", "1.58E+09"])
def test_a_file_of_unreadable_dates_stops(tmp_path, date):
    with pytest.raises(TagtideError, match=r"(?s)Most rows.*unreadable date.*line 2.*`date_format`"):
        read_dates(tmp_path, [date, date, "2020-03-04"])


def test_impossible_dates_are_rejected_and_old_ones_kept(tmp_path):
    bad = {
        "0": "date is a placeholder (epoch zero)",
        "1970-01-01 01:00": "date is a placeholder (epoch zero)",
        "0001-01-01": "date is before the year 1000",
        "2999-01-01": "date is in the future",
        "": "no date",
        "2020-02-30": "unreadable date",
        "infinity": "unreadable date",
        "1349": "unreadable date",
        "9" * 30: "unreadable date",
        "-9223372036854775808": "unreadable date",
    }
    result = read_dates(tmp_path, [*bad, *["1856-06-01", "-428720400000"] * 5])
    assert result.reasons == list(enumerate(bad.values(), 2))
    assert set(result.values("timestamp")) == {"1856-06-01 00:00:00", "1956-05-31 23:00:00"}


def test_the_machines_locale_and_zone_change_nothing(tmp_path):
    path = write(tmp_path / "log.csv", "resource,tag,timestamp\n1,é,2020-03-04 13:20:30\n")
    script = "import sys; from reading import read; print(ascii(read(sys.argv[1]).values('tag', 'timestamp')))"
    # A Thai locale makes ICU count years from 543 BC.
    machine = {"TZ": "Asia/Tokyo", "LC_ALL": "th_TH.UTF-8", "PYTHONUTF8": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.check_output([sys.executable, "-c", script, path], env=os.environ | machine, text=True)
    assert output.strip() == ascii([("é", "2020-03-04 13:20:30")])


def test_parse_time():
    assert parse_time("2020-03-04 22:20:30", "Asia/Tokyo") == SECONDS
    assert parse_time(str(SECONDS), "Asia/Tokyo") == SECONDS


@pytest.mark.parametrize("text", ["03/04/2020", "03/04/20", "2020", "'; select 1"])
def test_parse_time_does_not_guess(text):
    with pytest.raises(TagtideError, match="is not a date"):
        parse_time(text, "UTC")


def test_dates_of_twitter_c_javascript_and_jira(tmp_path):
    dates = [
        "Wed Mar 04 14:20:00 +0100 2020",
        "Wed Mar  4 13:20:00 2020",
        "Wed Mar 04 2020 14:20:00 GMT+0100 (Central European Standard Time)",
        "04/Mar/20 1:20 PM",
        "2020-03-04 05:20:00 PST",
    ]
    assert times(tmp_path, dates) == ["2020-03-04 13:20:00"] * 5


def test_a_date_and_a_time_in_two_columns(tmp_path):
    content = "id,tag,time,date\n1,a,13:20,2020-03-04\n2,a,,2020-03-05\n"
    assert read_text(tmp_path, content).values("timestamp") == ["2020-03-04 13:20:00", "2020-03-05 00:00:00"]


def test_the_column_decides_the_unit_of_numbers_near_1970(tmp_path):
    days = {"1969-07-20": -165, "1970-01-15": 14, "1965-01-01": -1826, "1975-01-01": 1826, "2020-03-04": 18_325}
    dates = [day * 86_400_000 for day in days.values()]
    assert times(tmp_path, dates) == [f"{day} 00:00:00" for day in days]
    assert times(tmp_path, dates[:1]) == ["1969-07-20 00:00:00"]
    assert times(tmp_path, [SECONDS * 1000, SECONDS * 1000, SECONDS]) == ["2020-03-04 13:20:30"] * 3


def test_milliseconds_that_look_like_a_compact_date(tmp_path):
    assert times(tmp_path, [201_001_011_000, SECONDS * 1000, SECONDS * 1000])[0] == "1976-05-15 09:36:51"
