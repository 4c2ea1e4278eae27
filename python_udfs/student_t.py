"""Student's t distribution, for paired tests and their intervals. Null where the answer is undefined."""

import numpy as np
import pyarrow as pa

from python_udfs.kernel import kernel


@kernel(arguments=[pa.float64(), pa.int64()], returns=pa.float64())
def student_t_p_value(t: pa.Array, degrees_of_freedom: pa.Array) -> pa.Array:
    """Two-tailed."""
    from scipy.special import stdtr

    return pa.array(2 * stdtr(np.asarray(degrees_of_freedom), -np.abs(np.asarray(t))), from_pandas=True)


@kernel(arguments=[pa.float64(), pa.int64()], returns=pa.float64())
def student_t_critical_value(confidence: pa.Array, degrees_of_freedom: pa.Array) -> pa.Array:
    """Half the width of a confidence interval, in standard errors."""
    from scipy.special import stdtrit

    return pa.array(stdtrit(np.asarray(degrees_of_freedom), (1 + np.asarray(confidence)) / 2), from_pandas=True)
