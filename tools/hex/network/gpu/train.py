"""Trains the Hex network by self-play on an NVIDIA GPU. docs/hex-training.md gives the commands."""

import argparse
import itertools
import os
import sys
import time
from pathlib import Path

import torch
from hall import Hall
from learner import Learner
from shift import Shift
from weights import Weights

SHIFTS = 3
"""The cores play one, the next is on its way, and the GPU answers the third."""
SAMPLES_TO_BEGIN = 40
"""Each table has so many before anything is learnt, or the network would forget what it knew."""
WARMING_STEPS = 400
COOLING_SHARE = 0.5


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("weights", type=Path, help="the network to start from")
    parser.add_argument("folder", type=Path, help="for each generation's network")
    parser.add_argument(
        "--generations", type=positive, default=20, help="the generation to stop at"
    )
    parser.add_argument("--seconds", type=positive, default=60, help="the length of a generation")
    parser.add_argument(
        "--tables", type=positive, default=1024, help="the positions in a step of learning"
    )
    parser.add_argument(
        "--seats", type=positive, default=6, help="evaluations for each position learnt from"
    )
    parser.add_argument(
        "--effort", type=positive, default=1, help="multiplies the simulations a move"
    )
    parser.add_argument("--seed", type=positive, default=1, help="the seed of all chance")
    return parser.parse_args()


def train(options: argparse.Namespace) -> None:
    def path_of(generation: int) -> Path:
        return Path(options.folder, f"network-{generation}.bin")

    options.folder.mkdir(parents=True, exist_ok=True)
    done = max(
        (each for each in range(options.generations + 1) if path_of(each).exists()), default=0
    )
    learner = Learner(Weights.read(path_of(done) if done else options.weights, "cuda"))
    hall = Hall(
        hash((options.seed, done)) % 2**31, options.tables, SHIFTS, options.seats, options.effort
    )
    shifts = itertools.cycle(
        [Shift(hall, index, options.seats, learner) for index in range(SHIFTS)]
    )
    start, steps = time.monotonic() - done * options.seconds, 0
    for generation in range(done + 1, options.generations + 1):
        while (reached := (time.monotonic() - start) / options.seconds) < generation:
            learns = steps > 0 or int(hall.count_samples().min()) >= SAMPLES_TO_BEGIN
            steps += learns
            left = 1 - reached / options.generations
            learner.pace.fill_(min(1, steps / WARMING_STEPS, left / COOLING_SHARE))
            next(shifts).work(learns)
        learner.averaged.write(path_of(generation))
        policy, value = learner.losses.tolist()
        print(
            f"generation {generation}: {int(hall.count_samples().sum())} positions, {steps} steps, "
            f"losses {policy:.4f} (policy) and {value:.4f} (value), "
            f"{learner.sparsity.active_share:.1%} of the pairs active",
            flush=True,
        )


if __name__ == "__main__":
    chosen = parse_options()
    if not torch.cuda.is_available():
        sys.exit("train: PyTorch finds no GPU; train.js needs none")
    # The hall shares PyTorch's threads, which by default leave half of the processor idle.
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    torch.set_float32_matmul_precision("high")
    try:
        # A graph cannot be recorded from the default stream.
        with torch.cuda.stream(torch.cuda.Stream()):
            train(chosen)
    except (OSError, ValueError) as error:
        sys.exit(f"train: {error}")
