"""The loops over all cells, in Triton. A plane is [row][channel], in float16."""

import triton
import triton.language as tl

# A hexadecimal digit a tap, from the right: 2 more than its steps east or south.
NEIGHBOURS = (0x3211232, 0x1123322)
BRIDGES = (0x4310132, 0x1013432)


@triton.jit
def _tap(
    row: tl.tensor,
    link: tl.tensor,
    tap: tl.tensor,
    EASTS: tl.constexpr,
    SOUTHS: tl.constexpr,
    FIRST_BIT: tl.constexpr,
) -> tuple[tl.tensor, tl.tensor]:
    """The rows that a tap reads, and which of them are on the board."""
    east, south = (EASTS >> 4 * tap & 15) - 2, (SOUTHS >> 4 * tap & 15) - 2
    source = row + east * (link << 24 >> 24) + south * (link << 16 >> 24)
    return source, (link >> (FIRST_BIT + tap) & 1) != 0


@triton.jit
def convolve(
    plane: tl.tensor,
    links: tl.tensor,
    weights: tl.tensor,
    biases: tl.tensor,
    boards: tl.tensor,
    output: tl.tensor,
    row_count: tl.tensor,
    INPUTS: tl.constexpr,
    OUTPUTS: tl.constexpr,
    EASTS: tl.constexpr,
    SOUTHS: tl.constexpr,
    FIRST_BIT: tl.constexpr,
    ROWS: tl.constexpr,
    STEP: tl.constexpr,
) -> None:
    """With `biases` it ends in a ReLU, and with `boards` each board has biases of its own."""
    row = tl.program_id(0) * ROWS + tl.arange(0, ROWS)
    link = tl.load(links + row, row < row_count, 0)
    columns, step = tl.arange(0, OUTPUTS)[None, :], tl.arange(0, STEP)
    sums = tl.zeros((ROWS, OUTPUTS), tl.float32)
    for index in range(7 * INPUTS // STEP):
        source, inside = _tap(row, link, index // (INPUTS // STEP), EASTS, SOUTHS, FIRST_BIT)
        first = index % (INPUTS // STEP) * STEP
        values = tl.load(
            plane + source[:, None] * INPUTS + first + step[None, :], inside[:, None], 0.0
        )
        factors = tl.load(weights + (index * STEP + step[:, None]) * OUTPUTS + columns)
        sums = tl.dot(values, factors, sums)
    if biases is not None:
        if boards is not None:
            board = tl.load(boards + row, row < row_count, 0)
            sums += tl.load(biases + board[:, None] * OUTPUTS + columns)
        else:
            sums += tl.load(biases + columns)
        # The engine's int16 hold no more than this.
        sums = tl.minimum(tl.maximum(sums, 0.0), 128.0)
    tl.store(
        output + row[:, None] * OUTPUTS + columns, sums.to(tl.float16), row[:, None] < row_count
    )


@triton.jit
def weight_slopes(
    plane: tl.tensor,
    links: tl.tensor,
    errors: tl.tensor,
    parts: tl.tensor,
    row_count: tl.tensor,
    share: tl.tensor,
    INPUTS: tl.constexpr,
    OUTPUTS: tl.constexpr,
    EASTS: tl.constexpr,
    SOUTHS: tl.constexpr,
    FIRST_BIT: tl.constexpr,
    ROWS: tl.constexpr,
) -> None:
    """Writes [part][tap][input][output]. Each part sums its `share` of the rows."""
    tap, part = tl.program_id(0), tl.program_id(1)
    inputs, outputs = tl.arange(0, INPUTS), tl.arange(0, OUTPUTS)
    sums = tl.zeros((INPUTS, OUTPUTS), tl.float32)
    for done in range(0, share, ROWS):
        row = part * share + done + tl.arange(0, ROWS)
        link = tl.load(links + row, row < row_count, 0)
        source, inside = _tap(row, link, tap, EASTS, SOUTHS, FIRST_BIT)
        values = tl.load(plane + source[:, None] * INPUTS + inputs[None, :], inside[:, None], 0.0)
        error = tl.load(
            errors + row[:, None] * OUTPUTS + outputs[None, :], row[:, None] < row_count, 0.0
        )
        sums = tl.dot(tl.trans(values), error, sums)
    tl.store(
        parts + ((7 * part + tap) * INPUTS + inputs[:, None]) * OUTPUTS + outputs[None, :], sums
    )


@triton.jit
def pool(
    plane: tl.tensor,
    starts: tl.tensor,
    pooled: tl.tensor,
    CHANNELS: tl.constexpr,
    ROWS: tl.constexpr,
) -> None:
    """Writes [board][sums, maxima][channel]."""
    board, channel = tl.program_id(0), tl.arange(0, CHANNELS)
    end = tl.load(starts + board + 1)
    sums = tl.zeros((ROWS, CHANNELS), tl.float32)
    maxima = tl.zeros((ROWS, CHANNELS), tl.float32)
    for first in range(tl.load(starts + board), end, ROWS):
        row = first + tl.arange(0, ROWS)[:, None]
        values = tl.load(plane + row * CHANNELS + channel[None, :], row < end, 0.0).to(tl.float32)
        sums += values
        maxima = tl.maximum(maxima, values)
    tl.store(pooled + 2 * board * CHANNELS + channel, tl.sum(sums, 0))
    tl.store(pooled + (2 * board + 1) * CHANNELS + channel, tl.max(maxima, 0))


@triton.jit
def undo_relu(
    plane: tl.tensor,
    errors: tl.tensor,
    starts: tl.tensor,
    pooled: tl.tensor,
    pooled_errors: tl.tensor,
    charge: tl.tensor,
    before: tl.tensor,
    totals: tl.tensor,
    CHANNELS: tl.constexpr,
    ROWS: tl.constexpr,
) -> None:
    """
    Writes a plane's errors `before` its ReLU, and each board's `totals` of those. It adds the
    errors of what was `pooled`, and the `charge` that sparsity.py describes.
    """
    board, channel = tl.program_id(0), tl.arange(0, CHANNELS)[None, :]
    start, end = tl.load(starts + board), tl.load(starts + board + 1)
    typical, outlier = tl.load(charge + channel), tl.load(charge + CHANNELS + channel)
    push = tl.load(charge + 2 * CHANNELS + channel) / (end - start)
    pull = tl.load(charge + 3 * CHANNELS + channel) / (end - start)
    if pooled is not None:
        maxima = tl.load(pooled + (2 * board + 1) * CHANNELS + channel)
        of_sums = tl.load(pooled_errors + 2 * board * CHANNELS + channel)
        of_maxima = tl.load(pooled_errors + (2 * board + 1) * CHANNELS + channel)
    sums = tl.zeros((ROWS, CHANNELS), tl.float32)
    for first in range(start, end, ROWS):
        row = first + tl.arange(0, ROWS)[:, None]
        values = tl.load(plane + row * CHANNELS + channel, row < end, 0.0).to(tl.float32)
        error = tl.load(errors + row * CHANNELS + channel, row < end, 0.0).to(tl.float32)
        if pooled is not None:
            error += of_sums + tl.where(values == maxima, of_maxima, 0.0)
        evens, odds = tl.split(tl.reshape(values, (ROWS, CHANNELS // 2, 2)))
        length = tl.sqrt(evens * evens + odds * odds + 1e-12)
        lengths = tl.reshape(tl.join(length, length), (ROWS, CHANNELS))
        factors = tl.where(lengths < typical, push, tl.where(lengths > outlier, 0.0, pull))
        error = tl.where(values > 0, error + factors * values / lengths, 0.0)
        tl.store(before + row * CHANNELS + channel, error.to(tl.float16), row < end)
        sums += error
    tl.store(totals + board * CHANNELS + tl.arange(0, CHANNELS), tl.sum(sums, 0))
