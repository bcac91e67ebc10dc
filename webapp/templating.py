"""What templates may use beyond their own arguments."""

import posixpath
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import SimpleNamespace

from flask import Flask, get_template_attribute, request
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from webapp.checker.languages import LANGUAGES, source_text
from webapp.checker.runner import LIMITS
from webapp.drawing.scene import draw_stamps
from webapp.drawing.shapes import Group, Shape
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
        macros = vars(jinja.get_template(f"games/{problem.slug}/words.html").module)
        # A game has few moves, and a step tells them many times.
        remembered = {name: lru_cache(1024)(macros[name]) for name in ("brief", "option", "choice")}
        return SimpleNamespace(**macros | remembered)

    # Most of a board's shapes were on the board before it.
    @lru_cache(maxsize=4096)
    def paint_shape(shape: Shape) -> str:
        return str(get_template_attribute("components/board.html", "shape")(shape))

    @lru_cache(maxsize=1024)
    def around_group(role: str, x: float, y: float) -> list[str]:
        """What stands before a group's shapes, and what stands after them."""
        return str(get_template_attribute("components/board.html", "group")(role, x, y)).split("…")

    def paint_all(shapes: Sequence[Shape]) -> str:
        painted = []
        for shape in shapes:
            if isinstance(shape, Group):
                opening, closing = around_group(shape.role, shape.x, shape.y)
                painted += [opening, paint_all(shape.shapes), closing]
            else:
                painted.append(paint_shape(shape))
        return "".join(painted)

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

    origin = lru_cache(16)(settings.origin)

    def absolute(link: str) -> str:
        environ = request.environ
        return origin(environ["wsgi.url_scheme"], environ.get("HTTP_HOST", "")) + link

    jinja.filters.update(
        grouped=grouped,
        counted=counted,
        spelled=spelled,
        pair=pair,
        paint=lambda shapes: Markup(paint_all(shapes)),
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
