"""The games, which the cores play: ../native/hall.cc."""

import ctypes
import os
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

SOURCE = Path(__file__).parents[1] / "native" / "hall.cc"
FLAGS = "-std=c++20 -ffast-math -fno-strict-aliasing -Wno-psabi -fopenmp -fPIC -shared"


def _compile() -> ctypes.CDLL:
    """`CXX` and `CXXFLAGS` choose the compiler and its flags."""
    flags = shlex.split(f"{FLAGS} {os.environ.get('CXXFLAGS', '-O3 -march=native')}")
    with tempfile.TemporaryDirectory() as scratch:
        library = f"{scratch}/hall.so"
        subprocess.run([os.environ.get("CXX", "g++"), *flags, SOURCE, "-o", library], check=True)
        return ctypes.CDLL(library)


def _struct(tensors: Sequence[Tensor]) -> "ctypes.Array[ctypes.c_void_p]":
    return (ctypes.c_void_p * len(tensors))(*(tensor.data_ptr() for tensor in tensors))


class Hall:
    """It takes tensors in the computer's own memory, in the orders that batch.py gives them."""

    def __init__(self, seed: int, tables: int, shifts: int, seats: int, effort: int) -> None:
        self._library = _compile()
        self._library.openHall.restype = ctypes.c_void_p
        self.cells = torch.zeros(tables, dtype=torch.int32)
        """By table."""
        cells = ctypes.c_void_p(self.cells.data_ptr())
        self._hall = ctypes.c_void_p(
            self._library.openHall(seed, tables, shifts, seats, effort, cells)
        )

    def play(
        self, shift: int, answers: Sequence[Tensor] | None, questions: Sequence[Tensor]
    ) -> None:
        self._library.playShift(self._hall, shift, answers and _struct(answers), _struct(questions))

    def draw_lessons(self, inputs: Sequence[Tensor], targets: Sequence[Tensor]) -> None:
        self._library.drawLessons(self._hall, _struct(inputs), _struct(targets))

    def count_samples(self) -> Tensor:
        """By table."""
        counts = torch.zeros_like(self.cells)
        self._library.countSamples(self._hall, ctypes.c_void_p(counts.data_ptr()))
        return counts
