"""What a program does wrong, from its answers alone."""

import random
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from math import comb
from typing import NamedTuple

from webapp.checker import coin_game_bugs, wallet_exchange_bugs
from webapp.checker.bugs import Suspect, suspects
from webapp.problems import COIN_GAME, WALLET_EXCHANGE
from webapp.problems.problem import Problem
from webapp.simulation.game import Player, Position

RIGHT_PROGRAMS = {
    COIN_GAME: coin_game_bugs.RIGHT_PROGRAMS,
    WALLET_EXCHANGE: wallet_exchange_bugs.RIGHT_PROGRAMS,
}
MOST_NAMED = 3
ODDS = 20  # Against some suspect fitting by luck.
_PLENTY_WRONG = 30  # So many errors beat those odds, and counting the ways for more is slow.

Evidence = list[tuple[int, int, bool]]  # Two counts, and whether the program said Alice.


class Diagnosis(NamedTuple):
    suspects: Sequence[Suspect] = ()  # Each gives every answer. In the order of their file.
    too_few: bool = False  # Cases, to tell a mistake from luck.


def diagnose(
    problem: Problem,
    cases: Sequence[Position],
    right: Sequence[Player],
    given: Sequence[Player | None],
    language: str | None = None,
    ideas_only: bool = False,
) -> Diagnosis:
    """`given` may stop short of the cases, and must hold a wrong answer.

    Many slips give the same answers. So who can see the code asks for `ideas_only`.
    """
    answers = [(case, answer) for case, answer in zip(cases, given, strict=False) if answer]
    said = dict(answers)
    if any(said[case] != answer for case, answer in answers):
        return Diagnosis()  # It answers one case in two ways.
    winners = dict(zip(cases, right, strict=True))
    wrong = [case for case, answer in said.items() if answer != winners[case]]
    evidence = _most_telling_first(said, wrong)

    for bugs in (1,) if ideas_only else (1, 2):
        lineup = suspects(RIGHT_PROGRAMS[problem], problem.fields, bugs)
        if _could_fit_by_chance(len(lineup), len(said), len(wrong)):
            return Diagnosis(too_few=len(said) < problem.map_size**2)
        possible = (suspect for suspect in lineup if suspect.is_possible_in(language))
        if ideas_only:
            possible = (suspect for suspect in possible if suspect.is_whole_idea)
        if fitting := _fitting(possible, evidence):
            return Diagnosis(fitting)
    return Diagnosis()


def _could_fit_by_chance(suspects: int, answers: int, wrong: int) -> bool:
    """Whether these errors can fall in so few ways that some suspect may match them by luck."""
    if 2 * wrong > answers:  # Mostly wrong is as telling as any list of answers.
        return bool(2**answers < ODDS * suspects)
    return comb(answers, min(wrong, _PLENTY_WRONG)) < ODDS * suspects


def _most_telling_first(said: dict[Position, Player], wrong: list[Position]) -> Evidence:
    """Wrong and right answers in turn and far apart, so that a suspect soon misses one."""
    errors, shuffle = set(wrong), random.Random(0).sample
    others = [case for case in said if case not in errors]
    samples = (shuffle(group, min(len(group), 100)) for group in (wrong, others))
    early = [case for turn in zip_longest(*samples) for case in turn if case]
    return [(x, y, said[x, y] == "Alice") for x, y in chain(early, said)]


def _fitting(lineup: Iterable[Suspect], evidence: Evidence) -> list[Suspect]:
    found: list[Suspect] = []
    for suspect in lineup:
        run = suspect.run
        is_new = all(suspect.says != other.says for other in found)
        if is_new and all(run(first, second) is alice for first, second, alice in evidence):
            found.append(suspect)
            if len(found) == MOST_NAMED:
                break
    return found
