"""Stops that settings can resolve. No settings are advised until they have read the log."""

from collections.abc import Callable
from typing import Any, TypeVar

from tagtide.errors import TagtideError
from tagtide.readers.options import ReadOptions

Result = TypeVar("Result")

_MOST_DOUBTS = 6


class Doubt(TagtideError):
    """A file has more than one reading. `settings` would choose the likeliest, if there is one."""

    def __init__(self, message: str, **settings: Any) -> None:
        super().__init__(message)
        self.settings = settings


class Advice(Doubt):
    """Every doubt about a log, with settings that settle them all."""


def with_advice(read: Callable[[ReadOptions], Result], options: ReadOptions) -> Result:
    """Read, or stop. At a doubt, first follow the guesses to their end, since one doubt may hide the next."""
    doubts: list[str] = []
    advised: dict[str, Any] = {}
    while len(doubts) < _MOST_DOUBTS:
        try:
            result = read(options.model_copy(update=advised))
        except TagtideError as error:
            doubts.append(str(error))
            if not isinstance(error, Doubt) or error.settings.items() <= advised.items():
                raise TagtideError(doubts[0]) from error
            advised |= error.settings
        else:
            if doubts:
                raise Advice("\n".join(doubts), **advised)
            return result
    raise TagtideError(doubts[0])
