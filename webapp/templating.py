"""What templates may use beyond their own arguments."""

import posixpath
import re
from functools import cache, lru_cache
from pathlib import Path

from flask import Flask, get_template_attribute, request
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from webapp.checker.languages import LANGUAGES, source_text
from webapp.checker.runner import LIMITS
from webapp.drawing.scene import draw_stamps
from webapp.drawing.shapes import Shape
from webapp.inputs.meanings import FIELD_LENGTH
from webapp.paths import Page
from webapp.phrases import counted, grouped, pair, spelled
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem
from webapp.settings import Settings

_IMPORT = re.compile(r'^import [^;]*"(\..*)";', re.MULTILINE)


def set_up_templates(app: Flask, settings: Settings, static_version: str) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True

    @cache
    def words(problem: Problem) -> object:
        """The macros that put this game into sentences."""
        return jinja.get_template(f"games/{problem.slug}/words.html").module

    @lru_cache(maxsize=4096)  # Most of a board's shapes were on the board before it.
    def paint(shape: Shape) -> Markup:
        return Markup(get_template_attribute("components/board.html", "shape")(shape))

    @cache
    def source(problem: Problem, kind: str, extension: str) -> Markup:
        text, lexer = source_text(problem, kind, extension), get_lexer_by_name(extension)
        return Markup(highlight(text, lexer, HtmlFormatter(nowrap=True)))

    @cache
    def modules_of(script: str) -> list[str]:
        """It and all that it imports, so that a page can ask for them at once."""
        paths = _IMPORT.findall(Path(app.root_path, "static", script).read_text(encoding="utf-8"))
        imported = (posixpath.normpath(f"{script}/../{path}") for path in paths)
        return sorted({script}.union(*map(modules_of, imported)))

    @pass_context  # Or Jinja would work out a constant link once, with the first visitor's host.
    def absolute(_: Context, link: str) -> str:
        return settings.origin(request.scheme, request.headers.get("Host", "")) + link

    jinja.filters.update(
        grouped=grouped,
        counted=counted,
        spelled=spelled,
        pair=pair,
        paint=paint,
        absolute=absolute,
        static=lambda name: f"/static/{static_version}/{name}",
    )
    jinja.globals.update(
        problems=PROBLEMS.values(),
        settings=settings,
        Page=Page,
        release=static_version,
        stamps_of=draw_stamps,
        limits=LIMITS,
        words=words,
        field_length=FIELD_LENGTH,
        modules_of=modules_of,
        source=source,
        languages=LANGUAGES.values(),
    )
