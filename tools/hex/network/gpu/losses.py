"""How far the network's answers are from their targets, in nats, as in ../native/losses.h."""

import torch
from batch import Inputs, Layout, Targets
from network import Pass
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

VALUE_WEIGHT, REPLY_WEIGHT, OWNER_WEIGHT, ANCHOR = 3, 0.15, 3, 0.001
EMPTY_FEATURE = 2


def compare(
    result: Pass, layout: Layout, inputs: Inputs, targets: Targets
) -> tuple[Tensor, Tensor]:
    """The loss of all boards together, and the mean divergences of the policy and of the value."""
    logits = layout.by_board(result.heads[:, :3].float()) + result.head_biases[:, None, :3]
    wanted = layout.by_board(targets.cells) * layout.exists[..., None]
    is_empty = (
        layout.by_board(inputs.features[:, EMPTY_FEATURE, None])[..., 0].bool() & layout.exists
    )

    def choice(head: int) -> tuple[Tensor, Tensor]:
        own, chances = logits[..., head], wanted[..., head]
        total, is_taught = own.masked_fill(~is_empty, -1e9).logsumexp(1), chances.sum(1)
        divergence = (chances.xlogy(chances) - chances * own).sum(1) + is_taught * total
        return divergence.sum(), ANCHOR / 2 * (is_taught * total.square()).sum()

    (policy, policy_anchor), (reply, reply_anchor) = choice(0), choice(1)
    win_rates, shows_owners = targets.boards.unbind(1)
    owners = cross_entropy(logits[..., 2], wanted[..., 2], reduction="none") * layout.exists
    owner = (owners.sum(1) * shows_owners / layout.cells).sum()
    entropy = -win_rates.xlogy(win_rates) - (1 - win_rates).xlogy(1 - win_rates)
    value = cross_entropy(result.log_odds, win_rates, reduction="sum") - entropy.sum()
    loss = (
        policy
        + policy_anchor
        + REPLY_WEIGHT * (reply + reply_anchor)
        + OWNER_WEIGHT * owner
        + VALUE_WEIGHT * value
    )
    return loss, torch.stack([policy, value]).detach() / layout.board_count
