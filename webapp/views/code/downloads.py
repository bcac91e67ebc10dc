"""Cases, their winners and source code, as text."""

from functools import cache

from flask import Blueprint, Response, abort

from webapp.checker.languages import LANGUAGES, source_text
from webapp.paths import Page
from webapp.problems.problem import Problem, judge_output
from webapp.simulation.game import Player
from webapp.views.replies import as_text

blueprint = Blueprint("downloads", __name__)

_EXTENSION = f"<any({', '.join(LANGUAGES)}):extension>"


@cache
def full_set_winners(problem: Problem) -> list[Player]:
    return problem.winners(problem.full_set)


@blueprint.get(Page.EDGE_CASES.route)
def edge_cases(problem: Problem) -> Response:
    return as_text(problem.judge_input(problem.edge_cases))


@blueprint.get(Page.EDGE_WINNERS.route)
def edge_case_answers(problem: Problem) -> Response:
    return as_text(judge_output(problem.winners(problem.edge_cases)))


@blueprint.get(Page.FULL_SET.route)
def full_set(problem: Problem) -> Response:
    return as_text(problem.judge_input(problem.full_set))


@blueprint.get(Page.FULL_SET_WINNERS.route)
def full_set_answers(problem: Problem) -> Response:
    return as_text(judge_output(full_set_winners(problem)))


@blueprint.get(Page.SOLUTION.route + _EXTENSION)
def solution(problem: Problem, extension: str) -> Response:
    return as_text(source_text(problem, "solution", extension))


@blueprint.get(Page.DRIVER.route + _EXTENSION)
def driver(problem: Problem, extension: str) -> Response:
    if not problem.has_driver:
        abort(404)
    return as_text(source_text(problem, "driver", extension))
