import pyarrow as pa
import pytest

from python_udfs.student_t import student_t_critical_value, student_t_p_value


def test_p_values():
    # With one degree of freedom t is Cauchy, whose quartiles are -1 and 1.
    p_values = student_t_p_value(pa.array([1, -1, 0, 2.228, None, 1.0]), pa.array([1, 1, 5, 10, 3, 0]))
    assert p_values.to_pylist() == pytest.approx([0.5, 0.5, 1, 0.05, None, None], abs=1e-4)


def test_critical_values():
    values = student_t_critical_value(pa.array([0.5, 0.95, 0.95, 0.95]), pa.array([1, 10, 10**7, 0]))
    assert values.to_pylist() == pytest.approx([1, 2.228, 1.96, None], abs=1e-3)
