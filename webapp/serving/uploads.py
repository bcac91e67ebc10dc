"""What the page for many cases is asked: its texts, pasted or uploaded, and its buttons."""

from hashlib import sha256
from typing import NamedTuple

from werkzeug.wrappers import Request

from webapp.checker.languages import LANGUAGES
from webapp.inputs import noting
from webapp.inputs.form import read_form
from webapp.inputs.lines import decode
from webapp.inputs.reader import Reader
from webapp.problems.problem import Problem

TEXTS = ("cases", "answers")
URL_ENCODED = "application/x-www-form-urlencoded"
FORM_TYPES = (URL_ENCODED, "multipart/form-data")


class Pasted(NamedTuple):
    texts: dict[str, str]  # With each uploaded file in the place of its text.
    errors: dict[str, str]
    replaced: dict[str, str]  # Text that a file took the place of.
    unused_files: list[str]  # The fields in which newer text took the place of a file.
    language: str | None
    has_house_rules: bool
    wants_edge_cases: bool
    wants_only_winners: bool
    allows_full_set: bool


def read_pasted(request: Request, problem: Problem) -> Pasted:
    fields = Reader(request.form.to_dict() | request.args.to_dict())
    texts = {name: fields.typed.get(name, "") for name in TEXTS}
    replaced, unused_files = {}, []
    for name, typed in texts.items():
        upload = request.files.get(f"{name}_file") or request.files.get(name)
        if upload and _was_edited(typed, fields.typed.get(f"{name}_served")):
            unused_files.append(name)
        elif upload:
            with noting(fields.errors, name):
                texts[name] = decode(upload.read())
            if typed.strip() and _plain(typed) != _plain(texts[name]):
                replaced[name] = typed
    form = read_form(fields.typed, problem, unused=problem.fields)
    is_own = fields.flag("own") or fields.flag("solve")
    return Pasted(
        texts,
        fields.errors,
        replaced,
        unused_files,
        language=fields.word("language") if fields.word("language") in LANGUAGES else None,
        has_house_rules=bool(form.setup.rules or form.errors),
        wants_edge_cases=fields.flag("edge_cases"),
        wants_only_winners=fields.flag("solve"),
        allows_full_set=fields.word("set") == "full" and not is_own,
    )


def digest(text: str) -> str:
    return sha256(_plain(text).encode()).hexdigest()[:12]


def _was_edited(typed: str, served: str | None) -> bool:
    """Back keeps a chosen file, so text that changed since the page was served is the newer.

    The page sends the digest of the text that it was served with. Its script, which knows
    the true order, takes that out when a file is chosen.
    """
    return bool(served and typed.strip()) and digest(typed) != served


def _plain(text: str) -> str:
    return text.replace("\r", "").strip()
