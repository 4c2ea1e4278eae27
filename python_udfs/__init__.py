"""Arrow-in, Arrow-out kernels that the models call as SQL functions."""

from importlib import import_module

from python_udfs.kernel import KERNELS, Kernel

MODULES = [
    "cleaning",
    "knn",
    "logistic",
    "regression",
    "student_t",
    "findings",
    "trend_lines",
]


def all_kernels() -> list[Kernel]:
    for module in MODULES:
        import_module(f"{__name__}.{module}")
    return KERNELS
