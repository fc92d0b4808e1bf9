"""The kernels against plain PyTorch. Without a GPU, Triton's interpreter runs them."""

import os
import tempfile
import unittest
from pathlib import Path

import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
os.environ["TRITON_INTERPRET"] = str(int(DEVICE == "cpu"))

import network  # noqa: E402
from batch import Answers, Inputs, Layout, Targets  # noqa: E402
from hall import Hall  # noqa: E402
from learner import Learner  # noqa: E402
from weights import FEATURES, Weights  # noqa: E402

SHIPPED = Path(__file__).parents[4] / "src/games/hex/engine/wasm/network.bin"
NEIGHBOURS = [(0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
BRIDGES = [(0, 0), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1)]


def small_learner():
    values = (torch.rand(30_000, generator=torch.Generator().manual_seed(1)) - 0.5) / 5
    values = values.to(DEVICE)
    count = sum(matrix.numel() for matrix in Weights(32, "nBb", values).matrices)
    return Learner(Weights(32, "nBb", values[:count]))


def lessons():
    """From games that the playouts alone have judged."""
    hall = Hall(seed=2, tables=4, shifts=1, seats=1, effort=1)
    layout = Layout(hall.cells, "cpu")
    inputs, answers, targets = Inputs.of(layout), Answers.of(layout), Targets.of(layout)
    hall.play(0, None, inputs)
    while hall.count_samples().min() < 20:
        answers.log_odds.copy_(inputs.playout_log_odds)
        hall.play(0, answers, inputs)
    hall.draw_lessons(inputs, targets)
    # The policy to learn is each board's first empty cell.
    for cells, features in zip(
        *(each.split(hall.cells.tolist()) for each in (targets.cells, inputs.features))
    ):
        cells[:, 0] = torch.arange(len(cells)) == features[:, 2].argmax()
    inputs, targets = (
        type(each)(*(part.to(DEVICE) for part in each)) for each in (inputs, targets)
    )
    return Layout(hall.cells, DEVICE), inputs, targets


def run_plainly(weights, features, odds):
    """One board inside its border, as the engine has it. The features say where each cell is."""
    x, y = ((features[:, channel] * 12).round().long() + 2 for channel in (22, 20))
    columns, rows = int(x.max()) + 3, int(y.max()) + 3
    plane = features.new_zeros(rows, columns, FEATURES)
    plane[1:-1, 1:-1, :4] = features.new_tensor([0.5, 0.5, 0, 1])
    plane[1:-1, 2:-2, :4] = features.new_tensor([1, 0, 0, 1])
    plane[2:-2, 1:-1, :4] = features.new_tensor([0, 1, 0, 1])
    plane[y, x] = cells = features[:, :FEATURES]

    def summary():
        sums = cells.sum(0) / (8 * len(cells) ** 0.5)
        return torch.cat([odds.new_ones(1), odds[None], sums, cells.amax(0) / 2])

    for layer in weights.layers:
        taps = BRIDGES if layer.reads_bridges else NEIGHBOURS
        patches = torch.cat([plane[y + south, x + east] for east, south in taps], 1)
        biases = summary() @ layer.biases if layer.pools else layer.biases
        cells = (patches @ layer.weights + biases).relu()
        plane = cells.new_zeros(rows, columns, weights.channels).index_put((y, x), cells)
    return cells @ weights.heads.weights, odds + (summary() @ weights.hidden).relu() @ weights.value


class NetworkTest(unittest.TestCase):
    layout, inputs, targets = lessons()

    def assert_near(self, found, wanted):
        self.assertLessEqual(float((found - wanted).detach().norm()), 0.03 * wanted.detach().norm())

    def test_answers_and_slopes_are_the_plain_ones(self):
        learner = small_learner()
        weights, inputs = learner.learning, self.inputs
        found = network.run(weights, self.layout, inputs, learner.sparsity.charges)
        boards = zip(
            inputs.features.float().split(self.layout.cells.tolist()), inputs.playout_log_odds
        )
        heads, log_odds = map(torch.cat, zip(*(run_plainly(weights, *board) for board in boards)))
        self.assert_near(found.heads, heads)
        self.assert_near(found.log_odds, log_odds)

        def slopes(heads, log_odds):
            loss = heads.float().square().sum() + 10 * log_odds.sum()
            used = [each for each in weights.matrices if each is not weights.heads.biases]
            return torch.autograd.grad(loss, used)

        for pair in zip(slopes(found.heads, found.log_odds), slopes(heads, log_odds)):
            self.assert_near(*pair)

    def test_learning_lowers_both_losses(self):
        learner, losses = small_learner(), []
        learner.pace.fill_(5)
        for _ in range(12):
            learner.losses.zero_()
            learner.learn(self.layout, self.inputs, self.targets)
            losses.append(learner.losses.clone())
        self.assertTrue((losses[-1] < 0.9 * losses[0]).all(), losses)

    def test_weights_are_written_as_they_were_read(self):
        with tempfile.TemporaryDirectory() as folder:
            Weights.read(SHIPPED, DEVICE).write(Path(folder, "copy.bin"))
            self.assertEqual(Path(folder, "copy.bin").read_bytes(), SHIPPED.read_bytes())
