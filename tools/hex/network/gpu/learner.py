"""A network that answers and learns."""

import network
import torch
from batch import Answers, Inputs, Layout, Targets
from losses import compare
from optimiser import Optimiser
from sparsity import Sparsity
from weights import Weights

AVERAGED_STEPS = 500


class Learner:
    """It changes its tensors in place and reads none back, so that its calls can be recorded."""

    def __init__(self, weights: Weights) -> None:
        self.averaged = weights.like(weights.values.clone())
        """A running average of the weights, which plays better than they do."""
        self.learning = weights.like(weights.values.detach())
        for matrix in self.learning.matrices:
            matrix.requires_grad_()
        self.optimiser = Optimiser(weights)
        self.sparsity = Sparsity(weights)
        self.pace = weights.values.new_zeros(())
        """The share of the full learning rates."""
        self.losses = weights.values.new_zeros(2)
        """A running average of the policy's and the value's."""

    def answer(self, layout: Layout, inputs: Inputs, answers: Answers) -> None:
        result = network.run(self.averaged, layout, inputs, self.sparsity.charges)
        answers.logits.copy_(result.heads[:, 0])
        answers.log_odds.copy_(result.log_odds)

    def learn(self, layout: Layout, inputs: Inputs, targets: Targets) -> None:
        result = network.run(self.learning, layout, inputs, self.sparsity.charges)
        loss, losses = compare(result, layout, inputs, targets)
        slopes = torch.cat(
            [each.flatten() for each in torch.autograd.grad(loss, self.learning.matrices)]
        )
        with torch.no_grad():
            # A slope that is too large for float16 is left out.
            self.optimiser.descend(slopes.nan_to_num(0, 0, 0), self.pace)
            self.averaged.values.lerp_(self.learning.values, 1 / AVERAGED_STEPS)
            self.sparsity.observe(result.planes)
            self.losses.lerp_(losses, 1 / AVERAGED_STEPS)
