"""The alternative to Tagtide: the trend paper in numpy and scipy.sparse, all in memory.

It does the work of `dbt run --select +pair_fits` with `cleaning: paper`, and stores only the fits.
"""

import argparse
import string
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from nltk.stem import PorterStemmer
from numpy.typing import NDArray
from scipy.sparse import csr_array

METHODS = ("ovl", "cf", "ncf", "rncf")
MIN_RESOURCES, MIN_MONTHS, FRAME_MONTHS, MIN_SUPPORT, THRESHOLD = 5, 12, 3, 10, 0.7
PAIRS_AT_ONCE = 16_384


def read_months(path: Path) -> tuple[NDArray, list[csr_array]]:
    """The concepts, and for each month a concept x resource matrix of distinct users."""
    log = pq.read_table(path, read_dictionary=["tag"]).unify_dictionaries()
    spellings = log["tag"].combine_chunks()
    stemmer, unwanted = PorterStemmer(), dict.fromkeys(map(ord, string.punctuation + " "))
    stems, stem_codes = np.unique(
        [stemmer.stem(text.lower().translate(unwanted)) for text in spellings.dictionary.to_pylist()],
        return_inverse=True,
    )
    tag = stem_codes.astype(np.int32)[spellings.indices]
    resource, user = (
        pc.dictionary_encode(log[name]).combine_chunks().indices.to_numpy() for name in ("resource", "user")
    )
    month = log["timestamp"].to_numpy().astype("datetime64[M]").astype(np.int16)
    resources, users = int(resource.max()) + 1, int(user.max()) + 1

    matrices = []
    for rows in np.split(month.argsort(kind="stable"), np.bincount(month - month.min()).cumsum()[:-1]):
        triples = np.sort((tag[rows].astype(np.int64) * resources + resource[rows]) * users + user[rows])
        cells = triples[np.r_[True, triples[1:] != triples[:-1]]] // users
        places = tuple(index.astype(np.int32) for index in np.divmod(cells, resources))
        matrices.append(csr_array((np.ones(len(cells), np.float32), places), (len(stems), resources)))
    popular_months = np.sum([np.diff(matrix.indptr) >= MIN_RESOURCES for matrix in matrices], axis=0)
    concepts = np.flatnonzero((popular_months >= MIN_MONTHS) & (stems != ""))
    return stems[concepts], [matrix[concepts] for matrix in matrices]


def dot_products(vectors: csr_array) -> tuple[NDArray, NDArray, NDArray]:
    """Rows a < b with a product other than zero, and that product."""
    products = (vectors @ vectors.T.tocsr()).tocoo(copy=False)
    once = products.row < products.col
    return products.row[once], products.col[once], products.data[once]


def weightings(counts: csr_array) -> Iterator[csr_array]:
    totals = np.maximum(counts.sum(0), 1)[counts.indices]
    for weights in (counts.data, counts.data / totals, counts.data / totals * np.log(totals)):
        yield csr_array((weights, counts.indices, counts.indptr), counts.shape)


def correlate(months: list[csr_array]) -> tuple[NDArray, NDArray]:
    """The tracked pairs as 2 x pairs, and their correlations as methods x frames x pairs."""
    frames = [
        sum(months[end - FRAME_MONTHS + 1 : end], months[end - FRAME_MONTHS])
        for end in range(FRAME_MONTHS, len(months) + 1)
    ]
    concepts = months[0].shape[0]
    overlaps = [dot_products(counts.sign()) for counts in frames]
    # One concepts x concepts table holds each pair's support, and later its place among the tracked pairs.
    table = np.zeros(concepts**2, np.int32)
    for a, b, shared in overlaps:
        table[a * np.int64(concepts) + b] += shared.astype(np.int32)
    tracked = np.flatnonzero(table >= MIN_SUPPORT * FRAME_MONTHS)
    table.fill(len(tracked))
    table[tracked] = np.arange(len(tracked))

    # Untracked pairs all land in one spare place at the end.
    series = np.zeros((len(METHODS), len(frames), len(tracked) + 1), np.float32)
    for frame, counts in enumerate(frames):
        (a, b, shared), sizes = overlaps.pop(0), np.diff(counts.indptr)
        series[0, frame, table[a * np.int64(concepts) + b]] = shared / (sizes[a] + sizes[b] - shared)
        for method, vectors in enumerate(weightings(counts), 1):
            norms = np.sqrt(vectors.power(2).sum(1))
            a, b, products = dot_products(vectors)
            series[method, frame, table[a * np.int64(concepts) + b]] = products / (norms[a] * norms[b])
    return np.array(np.divmod(tracked, concepts)), series[..., :-1]


def fitness(series: NDArray) -> NDArray:
    """R² of frames x pairs under the shifting, stabilizing and best cyclic shape."""
    x = np.arange(1.0, len(series) + 1)
    peaks = np.exp(4 * np.cos(2 * np.pi * (x - np.arange(12)[:, None]) / 12))
    shapes = [[x], [np.log(x)], *([peak, x * peak] for peak in peaks)]
    basis = np.vstack([np.linalg.qr((shape - np.mean(shape, 1, keepdims=True)).T)[0].T for shape in shapes])
    result = np.empty((3, series.shape[1]))
    for start in range(0, series.shape[1], PAIRS_AT_ONCE):
        block = slice(start, start + PAIRS_AT_ONCE)
        centred = series[:, block] - series[:, block].mean(0, dtype=float)
        parts = (basis @ centred) ** 2
        explained = np.vstack([parts[:2], (parts[2::2] + parts[3::2]).max(0)])
        result[:, block] = explained / np.maximum(np.einsum("ij,ij->j", centred, centred), 1e-300)
    return result


def find_fits(path: Path) -> pa.Table:
    concepts, months = read_months(path)
    pairs, series = correlate(months)
    tables = []
    for method, values in zip(METHODS, series, strict=True):
        r_squared = fitness(values)
        passed = np.flatnonzero(r_squared.max(0) > THRESHOLD)
        columns = {
            "stem_a": concepts[pairs[0, passed]],
            "stem_b": concepts[pairs[1, passed]],
            "method": np.full(len(passed), method),
            "trend_type": np.array(["shifting", "stabilizing", "cyclic"])[r_squared[:, passed].argmax(0)],
            "r_squared": r_squared[:, passed].max(0),
        }
        tables.append(pa.table(columns))
    return pa.concat_tables(tables)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("fits", type=Path)
    arguments = parser.parse_args()
    pq.write_table(find_fits(arguments.log), arguments.fits)
