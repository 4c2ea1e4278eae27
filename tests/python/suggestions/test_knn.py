import duckdb
import jinja2
import pyarrow as pa
import pytest
from conftest import PROJECT
from hypothesis import given, settings
from hypothesis import strategies as st
from reference_sessions import knn

from python_udfs.knn import SAMPLE, tricube_knn

GAPS = st.integers(0, 6) | st.integers(0, 10**9)
SAMPLES = st.lists(st.tuples(GAPS, st.sampled_from([0, 0.1, 0.25, 0.5, 1])), max_size=12)


def as_table(cases):
    samples = [[(number, *sample) for number, sample in enumerate(found)] or None for found, _ in cases]
    return pa.table({"samples": pa.array(samples, pa.list_(SAMPLE)), "next_gap": [gap for _, gap in cases]})


def in_kernel(cases, neighbours):
    samples, gaps = (column.combine_chunks() for column in as_table(cases).columns)
    return tricube_knn(samples, gaps, pa.array([neighbours] * len(cases), pa.int32())).to_pylist()


def in_stored_macro(cases, neighbours):
    macros = jinja2.Template((PROJECT / "macros/engine/tricube_knn.sql").read_text()).module
    formula = macros.tricube_knn("samples", "next_gap", neighbours, False)
    return [
        value
        for (value,) in duckdb.from_arrow(as_table(cases)).query("cases", f"select {formula} from cases").fetchall()
    ]


@pytest.mark.parametrize("predict", [in_kernel, in_stored_macro])
def test_cases_worked_by_hand(predict):
    cases = [
        # Distances 0, 10 and 20 weigh 1, (7/8)³ and 0. The fourth sample is not a neighbour.
        ([(10, 1.0), (20, 0.5), (30, 0.25), (99, 1.0)], 10),
        ([(5, 1.0), (15, 0.0)], 10),
        ([(10, 1.0), (10, 0.0), (10, 0.5), (10, 0.25)], 10),
        ([], 10),
    ]
    assert predict(cases, 3) == pytest.approx([(512 + 343 / 2) / (512 + 343), 0.5, 0.25, None])


@pytest.mark.parametrize("predict", [in_kernel, in_stored_macro])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(cases=st.lists(st.tuples(SAMPLES, GAPS), min_size=1, max_size=5), neighbours=st.integers(1, 8))
def test_agrees_with_brute_force(predict, cases, neighbours):
    assert predict(cases, neighbours) == pytest.approx([knn(*case, neighbours) for case in cases], abs=1e-5)
