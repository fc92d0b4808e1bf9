"""The network's weights as tensors, and their file: src/games/hex/engine/wasm/weights.ts."""

import struct
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

FEATURES, TAPS, HEAD_CHANNELS, HIDDEN = 24, 7, 8, 32
WEIGHT_ONE = 2048
WEIGHT_LIMIT = 32767 / WEIGHT_ONE
HEADER = struct.Struct("<4sIII48s")
MAGIC, VERSION = b"HEXN", 2


@dataclass
class Layer:
    letter: str
    weights: Tensor
    """[tap × input][output]"""
    biases: Tensor
    """One row, or a row for each entry of the input's summary if the layer pools."""

    @property
    def pools(self) -> bool:
        return self.letter.isupper()

    @property
    def reads_bridges(self) -> bool:
        return self.letter.lower() == "b"


class Weights:
    """Each matrix is a view of `values`, which holds them in the file's order."""

    def __init__(self, channels: int, plan: str, values: Tensor) -> None:
        self.channels, self.plan, self.values = channels, plan, values
        self.matrices: list[Tensor] = []
        summary = 2 + 2 * channels
        self.layers = [
            Layer(
                letter,
                self._next(TAPS * (channels if index else FEATURES), channels),
                self._next(summary if letter.isupper() else 1, channels),
            )
            for index, letter in enumerate(plan)
        ]
        self.heads = Layer(
            "N", self._next(channels, HEAD_CHANNELS), self._next(summary, HEAD_CHANNELS)
        )
        self.hidden = self._next(summary, HIDDEN)
        self.value = self._next(HIDDEN, 1)

    def _next(self, rows: int, columns: int) -> Tensor:
        start = sum(matrix.numel() for matrix in self.matrices)
        self.matrices.append(self.values[start : start + rows * columns].view(rows, columns))
        return self.matrices[-1]

    def like(self, values: Tensor) -> "Weights":
        return Weights(self.channels, self.plan, values)

    @staticmethod
    def read(path: Path, device: str) -> "Weights":
        content = path.read_bytes()
        if not content.startswith(struct.pack("<4sI", MAGIC, VERSION)):
            raise ValueError(f"{path} is not a Hex network of version {VERSION}")
        _, _, channels, layers, plan = HEADER.unpack_from(content)
        if channels & (channels - 1):
            raise ValueError(f"{path} has {channels} channels, and a GPU needs a power of two")
        stored = torch.frombuffer(bytearray(content), dtype=torch.int16, offset=HEADER.size)
        return Weights(channels, plan[:layers].decode(), stored.to(device) / WEIGHT_ONE)

    def write(self, path: Path) -> None:
        header = HEADER.pack(MAGIC, VERSION, self.channels, len(self.plan), self.plan.encode())
        stored = (self.values * WEIGHT_ONE).round().short()
        path.write_bytes(header + stored.cpu().numpy().tobytes())
