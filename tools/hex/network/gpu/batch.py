"""Positions and their targets as tensors. ../native/batch.h is the other side."""

from typing import NamedTuple

import torch
from torch import Tensor

BLOCK = 32
"""A row's features, its six border channels and two that are spare."""


class Layout:
    """Boards that lie end to end, with a row for each cell."""

    def __init__(self, cells: Tensor, device: str) -> None:
        self.board_count, self.row_count = len(cells), int(cells.sum())
        self.cells = cells.to(device)
        self.starts = torch.nn.functional.pad(self.cells.cumsum(0), (1, 0)).int()
        self.boards = torch.repeat_interleave(self.cells).int()
        """By row."""
        places = torch.arange(int(cells.max()), device=device)
        self.exists = places < self.cells[:, None]
        self.rows = self.starts[:-1, None] + places % self.cells[:, None]

    def by_board(self, values: Tensor) -> Tensor:
        """[row][channel] as [board][cell][channel]. Only what `exists` means anything."""
        return values.index_select(0, self.rows.flatten()).view(*self.rows.shape, -1)


class Inputs(NamedTuple):
    features: Tensor
    links: Tensor
    playout_log_odds: Tensor

    @staticmethod
    def of(layout: Layout) -> "Inputs":
        return Inputs(
            torch.zeros(layout.row_count, BLOCK, dtype=torch.bfloat16),
            torch.zeros(layout.row_count, dtype=torch.int32),
            torch.zeros(layout.board_count),
        )


class Answers(NamedTuple):
    logits: Tensor
    log_odds: Tensor

    @staticmethod
    def of(layout: Layout) -> "Answers":
        return Answers(torch.zeros(layout.row_count), torch.zeros(layout.board_count))


class Targets(NamedTuple):
    cells: Tensor
    boards: Tensor

    @staticmethod
    def of(layout: Layout) -> "Targets":
        return Targets(torch.zeros(layout.row_count, 3), torch.zeros(layout.board_count, 2))
