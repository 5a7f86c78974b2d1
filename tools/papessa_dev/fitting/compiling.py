"""numba's decorators, with types.

Fast maths stays off, so every sum keeps its order and a seed gives the same weights each time.
"""

import importlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

# Imported by name so that the project type-checks the same with and without the `fit` extra.
_numba = importlib.import_module("numba")
_extending = importlib.import_module("numba.extending")

_Function = TypeVar("_Function", bound=Callable[..., Any])

Record = Any  # one element of a structured array, which numba passes as a pointer
Array = np.ndarray[Any, Any]


def compilable(function: _Function) -> _Function:
    """Let compiled code call this function. From Python it still runs as plain Python."""
    return cast(_Function, _extending.register_jitable(error_model="numpy")(function))


def compiled(function: _Function) -> _Function:
    """Compile this function at its first call."""
    return cast(_Function, _numba.njit(error_model="numpy")(function))
