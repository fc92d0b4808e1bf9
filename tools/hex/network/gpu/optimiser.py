"""Muon and Adam, for the same matrices as in ../native/optimiser.h."""

import torch
from torch import Tensor
from weights import WEIGHT_LIMIT, Weights

MUON_RATE, ADAM_RATE, SUMMARY_RATE = 0.003, 0.0015, 0.00015
WEIGHT_DECAY, MOMENTUM, SQUARES_MOMENTUM = 0.03, 0.9, 0.99


def _orthogonalise(matrices: Tensor) -> Tensor:
    """Brings the singular values of each of some tall matrices near 1."""
    near = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-10)).bfloat16()
    for _ in range(5):
        gram = near.mT @ near
        factor = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        near = torch.baddbmm(near, near, factor, beta=3.4445)
    return near.float()


def _muon_groups(weights: Weights) -> list[list[Tensor]]:
    """The matrices that Muon moves, those of one shape together."""
    matrices = [layer.weights for layer in weights.layers]
    matrices += [layer.biases for layer in weights.layers if layer.pools] + [weights.hidden]
    groups: dict[torch.Size, list[Tensor]] = {}
    for matrix in matrices:
        groups.setdefault(matrix.shape, []).append(matrix)
    return list(groups.values())


class Optimiser:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.momentum = torch.zeros_like(weights.values)
        self.squares = torch.zeros_like(weights.values)
        self.rates = weights.like(torch.full_like(weights.values, ADAM_RATE))
        self.rates.heads.biases.fill_(SUMMARY_RATE)
        for group in _muon_groups(self.rates):
            for matrix in group:
                matrix.fill_(MUON_RATE)

    def descend(self, slopes: Tensor, pace: Tensor) -> None:
        """One step down `slopes`, at `pace` times the full learning rates."""
        self.momentum.lerp_(slopes, 1 - MOMENTUM)
        self.squares.lerp_(slopes.square(), 1 - SQUARES_MOMENTUM)
        steps = self.weights.like(self.momentum * (self.squares + 1e-12).rsqrt())
        ahead = self.weights.like(slopes.lerp(self.momentum, MOMENTUM))
        for sources, targets in zip(_muon_groups(ahead), _muon_groups(steps)):
            for direction, target in zip(_orthogonalise(torch.stack(sources)), targets):
                target.copy_(direction)
        values = self.weights.values
        values -= pace * self.rates.values * (steps.values + WEIGHT_DECAY * values)
        values.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)
