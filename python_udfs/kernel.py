"""Declares a function as a kernel, with the Arrow types that an engine needs to register it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import pyarrow as pa

Function = TypeVar("Function", bound=Callable[..., pa.Array])


@dataclass(frozen=True)
class Kernel:
    function: Callable[..., pa.Array]
    arguments: list[pa.DataType]
    returns: pa.DataType

    @property
    def name(self) -> str:
        return self.function.__name__


KERNELS: list[Kernel] = []


def kernel(*, arguments: list[pa.DataType], returns: pa.DataType) -> Callable[[Function], Function]:
    """The function gets one unchunked array per argument, nulls included, and returns an array as long."""

    def declare(function: Function) -> Function:
        KERNELS.append(Kernel(function, arguments, returns))
        return function

    return declare
