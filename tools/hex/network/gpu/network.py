"""The network of assembly/hex/network, on a batch of boards of all sizes."""

from typing import NamedTuple

import torch
from batch import BLOCK, Inputs, Layout
from convolution import Convolution, Wiring
from torch import Tensor
from weights import FEATURES, TAPS, Weights

MAXIMUM_SCALE = 0.5


class Pass(NamedTuple):
    planes: list[Tensor]
    """Each layer's output."""
    heads: Tensor
    """[row][head], without the biases, which no choice of a cell depends on."""
    head_biases: Tensor
    """[board][head]"""
    log_odds: Tensor


def _with_border(weights: Tensor) -> Tensor:
    """A batch has no border, so what the first layer reads there goes to the border channels."""
    own, other = weights[:, 0] + weights[:, 3], weights[:, 1] + weights[:, 3]
    north, south = own[5] + own[6], own[2] + own[3]
    west, east = other[3] + other[4], other[1] + other[6]
    # Two edges have counted a corner that they share, and it is half of each.
    corners = -(own + other) / 2
    border = torch.stack([north, south, west, east, corners[6], corners[3]])
    spare = BLOCK - FEATURES - len(border)
    return torch.cat(
        [weights, torch.nn.functional.pad(border[None], (0, 0, 0, spare, 0, TAPS - 1))], 1
    )


def run(weights: Weights, layout: Layout, inputs: Inputs, charges: Tensor) -> Pass:
    """The `charges` of sparsity.py change only the slopes."""
    odds = inputs.playout_log_odds[:, None]
    sum_scale = 1 / (8 * layout.cells[:, None].sqrt())
    plane, planes = inputs.features.half(), list[Tensor]()
    summary = ones = torch.ones_like(odds)
    for layer, later, charge in zip(weights.layers, [*weights.layers[1:], weights.heads], charges):
        by_tap = layer.weights.view(TAPS, -1, weights.channels)
        plane, pooled = Convolution.apply(
            plane,
            by_tap if planes else _with_border(by_tap),
            summary @ layer.biases if layer.pools else layer.biases,
            charge,
            Wiring(layout, inputs.links, layer.reads_bridges, later.pools),
        )
        planes.append(plane)
        if later.pools:
            sums, maxima = pooled.unbind(1)
            summary = torch.cat([ones, odds, sums * sum_scale, maxima * MAXIMUM_SCALE], 1)
    heads = plane @ weights.heads.weights.half()
    log_odds = odds + (summary @ weights.hidden).relu() @ weights.value
    return Pass(planes, heads, summary @ weights.heads.biases, log_odds[:, 0])
