"""One layer of the network, forwards and backwards."""

from typing import Any, NamedTuple

import kernels
import torch
from batch import Layout
from torch import Tensor
from weights import TAPS

# The fastest shapes on an H100.
CONVOLVING = {"ROWS": 256, "num_warps": 8, "num_stages": 4}
SLOPING = {"ROWS": 64, "num_warps": 4, "num_stages": 5}
MOST_STEP, SLOPE_PARTS, BOARD_ROWS = 64, 37, 16


class Wiring(NamedTuple):
    """What a layer reads, and whether the next one needs its output pooled."""

    layout: Layout
    links: Tensor
    reads_bridges: bool
    is_pooled: bool

    @property
    def taps(self) -> tuple[int, int, int]:
        return (*kernels.BRIDGES, 16 + TAPS) if self.reads_bridges else (*kernels.NEIGHBOURS, 16)


def _convolve(wiring: Wiring, plane: Tensor, weights: Tensor, biases: Tensor | None) -> Tensor:
    rows, (_, inputs, outputs) = len(plane), weights.shape
    boards = wiring.layout.boards if biases is not None and len(biases) > 1 else None
    output = plane.new_empty(rows, outputs)
    kernels.convolve[(-(-rows // CONVOLVING["ROWS"]),)](
        plane,
        wiring.links,
        weights,
        biases,
        boards,
        output,
        rows,
        inputs,
        outputs,
        *wiring.taps,
        STEP=min(inputs, MOST_STEP),
        **CONVOLVING,
    )
    return output


def _weight_slopes(wiring: Wiring, plane: Tensor, errors: Tensor) -> Tensor:
    (rows, inputs), outputs = plane.shape, errors.shape[1]
    share = -(-rows // (SLOPE_PARTS * SLOPING["ROWS"])) * SLOPING["ROWS"]
    parts = torch.empty(-(-rows // share), TAPS, inputs, outputs, device=plane.device)
    kernels.weight_slopes[(TAPS, len(parts))](
        plane, wiring.links, errors, parts, rows, share, inputs, outputs, *wiring.taps, **SLOPING
    )
    return parts.sum(0)


class Convolution(torch.autograd.Function):
    """From a plane to the next, and to that one's sums and maxima on each board."""

    @staticmethod
    def forward(
        context: Any, plane: Tensor, weights: Tensor, biases: Tensor, charge: Tensor, wiring: Wiring
    ) -> tuple[Tensor, Tensor | None]:
        layout, halves, pooled = wiring.layout, weights.half(), None
        output = _convolve(wiring, plane, halves, biases)
        if wiring.is_pooled:
            channels = output.shape[1]
            pooled = biases.new_empty(layout.board_count, 2, channels)
            kernels.pool[(layout.board_count,)](output, layout.starts, pooled, channels, BOARD_ROWS)
        context.save_for_backward(plane, halves, output, pooled)
        context.rest = wiring, charge, biases.shape
        return output, pooled

    @staticmethod
    def backward(context: Any, *slopes: Any) -> tuple[Tensor | None, Tensor, Tensor, None, None]:
        plane, weights, output, pooled = context.saved_tensors
        wiring, charge, bias_shape = context.rest
        layout, channels = wiring.layout, output.shape[1]
        after, of_pooled = (None if each is None else each.contiguous() for each in slopes)
        errors = torch.empty_like(output)
        totals = charge.new_empty(layout.board_count, channels)
        kernels.undo_relu[(layout.board_count,)](
            output,
            after,
            layout.starts,
            pooled,
            of_pooled,
            charge,
            errors,
            totals,
            channels,
            BOARD_ROWS,
        )
        of_plane = None
        if context.needs_input_grad[0]:
            # Taps 4 to 6 are opposite to 1 to 3.
            opposite = torch.cat([weights[:1], weights[4:], weights[1:4]]).mT.contiguous()
            of_plane = _convolve(wiring, errors, opposite, None)
        return (
            of_plane,
            _weight_slopes(wiring, plane, errors),
            totals.sum_to_size(bias_shape),
            None,
            None,
        )
