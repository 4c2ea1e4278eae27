"""Tags from text as a data scientist would predict them: TF-IDF, a ridge regression per tag, a bonus for naming it."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import scipy.sparse as sp

NAMING_BONUS = 0.8


def words_and_pairs(text: str) -> list[str]:
    words = re.findall(r"\w{2,}", text.lower())
    return words + list(map(" ".join, pairwise(words)))


def letter_runs(text: str) -> list[str]:
    return [
        padded[start : start + length]
        for padded in map(" {} ".format, text.lower().split())
        for length in range(3, 6)
        for start in range(len(padded) - length + 1)
    ]


class TfIdf:
    def __init__(self, terms_of: Callable[[str], list[str]], texts: list[str]) -> None:
        holders = Counter(term for text in texts for term in dict.fromkeys(terms_of(text)))
        self.terms_of = terms_of
        self.columns = {term: column for column, term in enumerate(holders)}
        self.rarity = 1 + np.log((1 + len(texts)) / (1 + np.fromiter(holders.values(), float)))

    def unit_rows(self, texts: list[str]) -> sp.csr_array:
        found = [[self.columns[term] for term in self.terms_of(text) if term in self.columns] for text in texts]
        places = np.repeat(np.arange(len(texts)), list(map(len, found))), np.concatenate(found).astype(int)
        rows = sp.csr_array((np.ones(len(places[0])), places), shape=(len(texts), len(self.columns)))
        rows.data = (1 + np.log(rows.data)) * self.rarity[rows.indices]
        return sp.diags_array(1 / np.sqrt(rows.multiply(rows).sum(axis=1)).clip(1e-9)) @ rows


def suggest(texts: list[str], tag_lists: list[list[str]], new_texts: list[str], length: int) -> list[list[str]]:
    """Solved in the dual, so for some thousands of texts at most."""
    tags = sorted(set().union(*tag_lists))
    labels = np.array([np.isin(tags, listed) for listed in tag_lists], float)
    shares = labels.mean(axis=0)
    words, letters = TfIdf(words_and_pairs, texts), TfIdf(letter_runs, texts)
    known, new = (sp.hstack([words.unit_rows(some), letters.unit_rows(some)]).tocsr() for some in (texts, new_texts))
    duals = np.linalg.solve((known @ known.T).toarray() + np.eye(len(texts)), labels - shares)
    naming = letters.unit_rows(new_texts) @ letters.unit_rows([tag.replace("-", " ") for tag in tags]).T
    scores = shares + (new @ known.T).toarray() @ duals + NAMING_BONUS * naming.toarray()
    return [[tags[column] for column in row[:length]] for row in np.argsort(-scores, axis=1)]
