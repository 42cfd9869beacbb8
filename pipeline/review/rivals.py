"""The answers that lost a choice, and how nearly each of them won."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pipeline.forest.codes import Array, Index
from pipeline.forest.runs import highest_in_group
from pipeline.grammar.choosing import Choice
from pipeline.grammar.decisions import FRONTING, LANDING_SITE, ORDER

LEAST_ODDS = 0.02  # against the answer that won; below them a choice was not close
NO, YES = 0, 1


class Rivals(NamedTuple):
    """One item for each answer that lost."""

    at: Index  # the question's row
    answers: Array
    odds: Array


def rivals_of(choice: Choice) -> Rivals:
    """Call it from a listener, while the forest is as the question saw it."""
    question = choice.question
    won = np.arange(len(choice.answers)), choice.answers
    odds = choice.probabilities / np.maximum(choice.probabilities[won], 1e-6)[:, None]
    odds[won] = 0
    if adjust := _SETTLED_TOGETHER.get(question.decision.name):
        adjust(choice, odds)
    at, answers = np.nonzero((odds >= LEAST_ODDS) & question.applicable)
    return Rivals(at, answers, np.minimum(odds[at, answers], 1))


def _against_the_winner(choice: Choice, odds: Array, group: Index) -> None:
    """Where one candidate of a group says yes, another that is forced to takes its place: "Heute kommt er"."""
    yes, has_won = choice.probabilities[:, YES], choice.answers == YES
    winner = highest_in_group(yes * has_won, group)
    beaten = ~has_won & (winner > 0) & (choice.sureness == 1)  # it had no say of its own
    odds[beaten, YES] = yes[beaten] / winner[beaten]
    # Where some candidate must win, the sureness is the winner's share, and its "no" only repeats a rival's "yes".
    odds[has_won & ~np.isclose(choice.sureness, yes), NO] = 0


def _fronting(choice: Choice, odds: Array) -> None:
    _against_the_winner(choice, odds, choice.question.nodes.parent.ids)


def _landing(choice: Choice, odds: Array) -> None:
    _against_the_winner(choice, odds, choice.question.nodes.ids)


def _order(choice: Choice, odds: Array) -> None:
    """Swapping two siblings also passes those between them, so it is less likely than their own pair says."""
    between = np.abs(choice.question.nodes.rank.astype(np.intp) - choice.question.others["other"].rank) - 1
    odds *= 0.5 ** between[:, None]


_SETTLED_TOGETHER: dict[str, Callable[[Choice, Array], None]] = {
    FRONTING.name: _fronting,
    LANDING_SITE.name: _landing,
    ORDER.name: _order,
}
