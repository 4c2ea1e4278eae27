"""Places the most used tags so that related ones are close and no two labels overlap."""

from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist

MOST_TAGS = 64
LINKS_PER_TAG = 3
COLUMNS = 8
CELLS_PER_TAG = 1.6


def lay_out(tags: list[dict[str, Any]]) -> dict[str, Any]:
    """`tags` come most used first. Nodes get a column and a row; links are pairs of places in `nodes`."""
    related = {tag["tag"]: tag["related"] for tag in tags[:MOST_TAGS]}
    partners = {tag: [other for other in others if other in related][:LINKS_PER_TAG] for tag, others in related.items()}
    labels = [tag for tag in partners if partners[tag] or any(tag in others for others in partners.values())]
    if not labels:
        return {"nodes": [], "links": []}

    ties = np.array([[other in partners[tag] for other in labels] for tag in labels], int)
    ties += ties.T
    # Tags that name each other are half as far apart as when only one does.
    distances = shortest_path(np.divide(1, ties, where=ties > 0, out=np.zeros(ties.shape)))
    distances = np.minimum(distances, distances[np.isfinite(distances)].max() + 1)
    cells = snap_to_grid(minimise_stress(distances))
    return {
        "columns": COLUMNS,
        "nodes": [{"tag": tag, "x": x, "y": y} for tag, (x, y) in zip(labels, cells.tolist(), strict=True)],
        "links": np.argwhere(np.triu(ties)).tolist(),
    }


def minimise_stress(distances: np.ndarray) -> np.ndarray:
    """Points in a plane at about these distances, the short ones counting most (stress majorization)."""
    weights = np.divide(1, distances**2, where=distances > 0, out=np.zeros(distances.shape))
    solver = np.linalg.pinv(np.diag(weights.sum(1)) - weights)
    points = np.random.default_rng(0).normal(size=(len(distances), 2))
    for _ in range(300):
        pulls = weights * distances / np.maximum(cdist(points, points), 1e-9)
        points = solver @ (np.diag(pulls.sum(1)) - pulls) @ points
    return points


def snap_to_grid(points: np.ndarray) -> np.ndarray:
    """Each point's own cell, in a grid laid like bricks."""
    rows = int(np.ceil(len(points) * CELLS_PER_TAG / COLUMNS)) + 1
    cells = np.array([(column + row % 2 / 2, row) for row in range(rows) for column in range(COLUMNS - row % 2)])
    spread = (points - points.min(0)) / np.maximum(np.ptp(points, axis=0), 1e-9)
    return cells[linear_sum_assignment(cdist(spread, cells / cells.max(0), "sqeuclidean"))[1]]
