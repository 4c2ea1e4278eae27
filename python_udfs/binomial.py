"""The binomial test, for counts that need not be whole."""

import numpy as np
import pyarrow as pa

from python_udfs.kernel import kernel


@kernel(arguments=[pa.float64(), pa.float64(), pa.float64()], returns=pa.float64())
def binomial_p_value(successes: pa.Array, failures: pa.Array, chance: pa.Array) -> pa.Array:
    """Twice the smaller tail, and at most 1."""
    from scipy.special import betainc

    wins, losses, p = np.asarray(successes), np.asarray(failures), np.asarray(chance)
    as_many = np.where(wins > 0, betainc(wins, losses + 1, p), 1)
    as_few = np.where(losses > 0, betainc(losses, wins + 1, 1 - p), 1)
    return pa.array(np.minimum(2 * np.minimum(as_many, as_few), 1), from_pandas=True)
