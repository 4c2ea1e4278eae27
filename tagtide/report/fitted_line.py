"""The warehouse stores the line of one measure. The page draws the same shapes through all four."""

from datetime import date
from typing import Any

import numpy as np

from python_udfs.regression import CYCLIC, SHAPES, YEAR, least_squares


def fitted_line(series: np.ndarray, trends: list[dict[str, Any]], first_month: date) -> np.ndarray:
    """As in `pair_history`, a season rides on the shift."""
    designs = np.array(
        [
            CYCLIC + (trend["peak_month"] - first_month.month) % YEAR
            if trend["peak_month"]
            else SHAPES.index(trend["trend_type"])
            for trend in trends
        ]
    )
    lines = least_squares(np.tile(series, (len(designs), 1)), designs)[2][:, :-1].clip(0, 1)
    return np.clip(series.mean() + (lines - series.mean()).sum(0), 0, 1)
