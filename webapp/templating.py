"""What templates may use beyond their own arguments.

Flask escapes .html templates and not .jinja ones. Those draw and narrate the game, are given only
its numbers and names, and run on every step, where escaping those would be a large cost.
"""

from functools import cache

from flask import Flask, request
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from webapp.drawing.board import draw_board
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem
from webapp.problems.setup import Setup
from webapp.settings import Settings
from webapp.simulation.game import Position, State

_TIME_UNITS = (("year", 31_557_600), ("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))


def grouped(number: int) -> str:
    return f"{number:,}"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def pair(position: Position) -> str:
    """Ungrouped, since a comma already stands between the counts."""
    return f"({position[0]}, {position[1]})"


def tail(number: int) -> str:
    """The digits that change from one move to the next, as HTML."""
    return str(number) if number < 100_000 else f"&hellip;{number % 10_000:04}"


def duration(seconds: float) -> str:
    for unit, size in _TIME_UNITS:
        if seconds >= size:
            return "about " + counted(int(float(f"{seconds / size:.2g}") + 0.5), unit)
    return "under a second"


def set_up_templates(app: Flask, settings: Settings, static_version: str) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True

    @cache
    def words(problem: Problem) -> object:
        """The macros that put this game into sentences."""
        return jinja.get_template(f"games/{problem.slug}/words.jinja").module

    @cache
    def solution(problem: Problem) -> Markup:
        with app.open_resource(f"templates/games/{problem.slug}/solution.py", "r") as source:
            return Markup(highlight(source.read(), PythonLexer(), HtmlFormatter(nowrap=True)))

    jinja.filters.update(
        grouped=grouped,
        counted=counted,
        pair=pair,
        tail=tail,
        duration=duration,
        absolute=lambda link: (settings.public_url or request.host_url.rstrip("/")) + link,
        static=lambda name: f"/static/{name}?v={static_version}",
    )
    jinja.globals.update(
        problems=PROBLEMS.values(),
        settings=settings,
        Setup=Setup,
        State=State,
        draw_board=draw_board,
        words=words,
        solution=solution,
    )
