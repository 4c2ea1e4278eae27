"""Writes a synthetic Q&A log: 15 years of questions, each with three tags and a title."""

import argparse
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import NDArray

from benchmarks.synthetic_log import PowerLaw

TAGS, WORDS, WORDS_PER_TAG = 60_000, 100_000, 30
TAGS_PER_QUESTION, TITLE_WORDS, BODY_WORDS = 3, 8, 150
# Of a question's words, these go with its first tag.
TOPICAL_SHARE = 0.15
FIRST_SECOND, SECONDS, BATCH = 1_230_768_000, 15 * 365 * 86400, 50_000


def write_questions(path: Path, questions: int, *, bodies: bool) -> None:
    rng = np.random.default_rng(1)
    letters = np.array(list("abcdefghijklmnopqrstuvwxyz"))
    vocabulary = pa.array(["".join(rng.choice(letters, length)) for length in rng.integers(3, 9, WORDS)])
    any_word, any_tag = PowerLaw(rng, WORDS, 1.0), PowerLaw(rng, TAGS, 1.0, head=8)
    users = PowerLaw(rng, questions // 4, 0.8, head=100)
    tag_words = rng.integers(100, WORDS, (TAGS, WORDS_PER_TAG))
    # A tag's first word is its name.
    tag_words[:, 0] = 100 + rng.permutation(WORDS - 100)[:TAGS]

    def joined(words: NDArray[np.integer], separator: str) -> pa.Array:
        offsets = np.arange(0, words.size + 1, words.shape[1])
        return pc.binary_join(pa.ListArray.from_arrays(offsets, vocabulary.take(words.ravel())), separator)

    def passage(topics: NDArray[np.intp], length: int) -> pa.Array:
        shape = len(topics), length
        topical = tag_words[topics[:, None], rng.integers(WORDS_PER_TAG, size=shape)]
        return joined(np.where(rng.random(shape) < TOPICAL_SHARE, topical, any_word.draw(*shape)), " ")

    def batch(numbers: NDArray[np.integer]) -> pa.Table:
        tags = any_tag.draw(len(numbers), TAGS_PER_QUESTION)
        columns = {
            "user": users.draw(len(numbers)),
            "resource": numbers,
            "timestamp": (FIRST_SECOND + numbers * SECONDS // questions).astype("datetime64[s]"),
            "tags": joined(tag_words[tags, 0], ";"),
            "title": passage(tags[:, 0], TITLE_WORDS),
        }
        if bodies:
            columns["body"] = pc.binary_join_element_wise("<p>", passage(tags[:, 0], BODY_WORDS), "</p>", "")
        return pa.table(columns)

    with pq.ParquetWriter(path, batch(np.arange(1)).schema, compression="zstd") as writer:
        for start in range(0, questions, BATCH):
            writer.write_table(batch(np.arange(start, min(start + BATCH, questions))))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=int)
    parser.add_argument("path", type=Path)
    parser.add_argument("--bodies", action="store_true", help="add about 1,000 characters of HTML to each")
    arguments = parser.parse_args()
    write_questions(arguments.path, arguments.questions, bodies=arguments.bodies)
