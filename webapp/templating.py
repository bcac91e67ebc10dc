"""What templates may use beyond their own arguments."""

from functools import cache, lru_cache

from flask import Flask, get_template_attribute, request
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from webapp.checker.languages import LANGUAGES
from webapp.drawing.shapes import Shape
from webapp.paths import Page
from webapp.phrases import counted, duration, grouped, pair, tail
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem
from webapp.settings import Settings
from webapp.views.downloads import source_text


def set_up_templates(app: Flask, settings: Settings, static_version: str) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True

    @cache
    def words(problem: Problem) -> object:
        """The macros that put this game into sentences."""
        return jinja.get_template(f"games/{problem.slug}/words.html").module

    @cache
    def board_of(problem: Problem) -> object:
        """The macro that paints this game's board."""
        return get_template_attribute(f"games/{problem.slug}/board.html", "board")

    @lru_cache(maxsize=4096)
    def paint_shape(shape: Shape) -> str:
        """Most of a board's shapes were on the board before it."""
        return str(get_template_attribute("components/paint.html", "shape")(shape))

    @cache
    def source(problem: Problem, kind: str, extension: str) -> Markup:
        text, lexer = source_text(problem, kind, extension), get_lexer_by_name(extension)
        return Markup(highlight(text, lexer, HtmlFormatter(nowrap=True)))

    jinja.filters.update(
        grouped=grouped,
        counted=counted,
        pair=pair,
        tail=tail,
        tails=lambda position: f"{tail(position[0])}, {tail(position[1])}",
        duration=duration,
        paint=lambda shapes: Markup("".join(map(paint_shape, shapes))),
        absolute=lambda link: (settings.public_url or request.host_url.rstrip("/")) + link,
        static=lambda name: f"/static/{name}?v={static_version}",
    )
    jinja.globals.update(
        problems=PROBLEMS.values(),
        settings=settings,
        Page=Page,
        release=static_version,
        board_of=board_of,
        words=words,
        source=source,
        languages=LANGUAGES.values(),
    )
