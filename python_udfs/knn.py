"""Tri-cube nearest-neighbour regression of a post's Jaccard on the gap before it."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from python_udfs.kernel import kernel

SAMPLE = pa.struct({"post_number": pa.int32(), "gap": pa.int64(), "jaccard": pa.float64()})


@kernel(arguments=[pa.list_(SAMPLE), pa.int64(), pa.int32()], returns=pa.float64())
def tricube_knn(samples: pa.ListArray, gaps: pa.Array, neighbours: pa.Array) -> pa.Array:
    """Each row's predicted Jaccard at its gap, or null without samples. Of equally near samples, the later wins."""
    rows = len(samples)
    counts = pc.list_value_length(samples).fill_null(0).to_numpy()
    row = np.repeat(np.arange(rows), counts)
    post_number, gap, jaccard = (field.to_numpy() for field in samples.flatten().flatten())
    distance = np.abs(gap - gaps.fill_null(0).to_numpy()[row])

    kept = np.minimum(counts, neighbours.to_numpy())
    place = np.arange(len(row)) - (np.cumsum(counts) - counts)[row]
    nearest = np.lexsort((-post_number, distance, row))[place < kept[row]]
    row, distance, jaccard = row[nearest], distance[nearest], jaccard[nearest]

    furthest = distance[(np.cumsum(kept) - 1)[row]]
    weight = (1 - (distance / np.maximum(furthest, 1)) ** 3) ** 3
    # Neighbours that are all as far as the furthest weigh nothing, and get a plain mean instead.
    weight[np.bincount(row, weight, rows)[row] == 0] = 1
    total = np.bincount(row, weight, rows)
    return pa.array(np.bincount(row, weight * jaccard, rows) / np.where(kept, total, 1), mask=kept == 0)
