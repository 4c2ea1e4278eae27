"""Arrow-in, Arrow-out kernels that the models call as SQL functions."""

from importlib import import_module
from pkgutil import iter_modules

from python_udfs.kernel import KERNELS, Kernel


def all_kernels() -> list[Kernel]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return KERNELS
