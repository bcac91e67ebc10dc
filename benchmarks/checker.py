"""How much the checker can say of wrong programs, and what a check costs."""

import re
from collections import Counter

from benchmarks import wrong_programs
from benchmarks.measure import Job, report, seconds
from benchmarks.pages import app
from webapp.paths import Page
from webapp.problems.coin_game import COIN_GAME
from webapp.problems.problem import Problem
from webapp.problems.wallet_exchange import WALLET_EXCHANGE

PROGRAMS = {COIN_GAME: wrong_programs.COIN_GAME, WALLET_EXCHANGE: wrong_programs.WALLET_EXCHANGE}


def post(problem: Problem, **fields: str) -> Job:
    return lambda: app.test_client().post(problem.path(Page.BATCH), data=fields).text


def output(problem: Problem, program: wrong_programs.Program) -> str:
    return "".join("Alice\n" if program(*case) else "Bob\n" for case in problem.full_set)


def run() -> None:
    found: Counter[str] = Counter()
    for problem, programs in PROGRAMS.items():
        checks = [post(problem, set="full", answers=output(problem, each)) for each in programs]
        found.update(re.findall(r'data-diagnosis="(\w+)"', str(check()))[0] for check in checks)
        solve = post(problem, cases=problem.judge_input(problem.full_set))
        batch, *times = seconds(solve, *checks, calls=1)
        what = f"{problem.slug}: slowest check / solving the set"
        report(what, max(times) / batch, f"{max(times) * 1e3:.0f} ms", high=3)
    total, named = found.total(), found["mistake"]
    report("wrong programs named", named / total, f"{named} of {total}", low=0.8)
    on_the_judge()


def on_the_judge() -> None:
    """What the edge cases alone can tell."""
    words = []
    for problem, programs in PROGRAMS.items():
        for program in programs:
            cases = enumerate(problem.edge_cases, 1)
            taps = {f"c{number}": "Alice" if program(*case) else "Bob" for number, case in cases}
            page = app.test_client().get(
                problem.path(Page.CODE), query_string={"language": "other", **taps}
            )
            words += re.findall(r'data-diagnosis="(\w+)"', page.text)
    total = len(words)
    caught, named = total - words.count("right"), words.count("mistake")
    report("wrong programs that the edge cases catch", caught / total, f"{caught} of {total}")
    report("wrong programs that the edge cases name", named / total, f"{named} of {total}")
