"""Draws each pair of channels towards being zero on most cells: see ../native/sparsity.h."""

import torch
from torch import Tensor
from weights import Weights

CHARGE, AIM, OUTLIER, MEMORY = 2, 0.15, 3, 32
SPACING = 83
"""One row in so many is enough for the means. No board has a multiple of it."""


class Sparsity:
    def __init__(self, weights: Weights) -> None:
        layers, channels, device = len(weights.layers), weights.channels, weights.values.device
        self.means = torch.zeros(4, layers, channels // 2, device=device)
        """For each pair: the share that is active, and the faint, strong and outlying lengths."""
        self.charges = torch.zeros(layers, 4, channels, device=device)
        """For each channel: its pair's typical length, an outlier's, the push and the pull."""

    @property
    def active_share(self) -> float:
        return float(self.means[0].mean())

    def _typical(self) -> Tensor:
        return (self.means[1:].sum(0) + 1e-3) / (self.means[0] + 1e-3)

    def observe(self, planes: list[Tensor]) -> None:
        values = torch.stack([plane[::SPACING] for plane in planes]).float()
        lengths = torch.hypot(values[..., ::2], values[..., 1::2])
        typical = self._typical()[:, None]
        is_faint, is_outlier = lengths < typical, lengths > OUTLIER * typical
        kinds = [
            lengths.sign(),
            lengths * is_faint,
            lengths * ~(is_faint | is_outlier),
            OUTLIER * typical * is_outlier,
        ]
        self.means.lerp_(torch.stack([kind.mean(1) for kind in kinds]), 1 / MEMORY)

        active, faint, strong, _ = self.means
        typical = self._typical()
        push = CHARGE / active.numel() * (active - AIM) / typical * (active > 0)
        pull = -push * faint / torch.maximum(strong, faint / 2 + 1e-6)
        by_pair = torch.stack([typical, OUTLIER * typical, push, pull], 1)
        self.charges.view(*by_pair.shape, 2).copy_(by_pair[..., None])
