"""The fields of a form that is posted, pasted or uploaded."""

from hashlib import sha256
from typing import NamedTuple

from werkzeug.wrappers import Request

from webapp.inputs import InputError
from webapp.inputs.form import Form
from webapp.inputs.lines import decode

TEXTS = ("cases", "answers")
URL_ENCODED = "application/x-www-form-urlencoded"
FORM_TYPES = (URL_ENCODED, "multipart/form-data")


class Pasted(NamedTuple):
    form: Form  # With each uploaded file in the place of its text.
    replaced: dict[str, str]  # Text that a file took the place of.
    unused_files: list[str]  # The fields in which newer text took the place of a file.


def read_pasted(request: Request) -> Pasted:
    typed = dict.fromkeys(TEXTS, "") | request.form.to_dict() | request.args.to_dict()
    pasted = Pasted(Form(typed), {}, [])
    for name in TEXTS:
        upload = request.files.get(f"{name}_file") or request.files.get(name)
        if not upload:
            continue
        if _was_edited(name, typed):
            pasted.unused_files.append(name)
            continue
        try:
            text = decode(upload.read())
        except InputError as error:
            pasted.form.errors[name] = str(error)
            continue
        if typed[name].strip() and _plain(typed[name]) != _plain(text):
            pasted.replaced[name] = typed[name]
        typed[name] = text
    return pasted


def digest(text: str) -> str:
    return sha256(_plain(text).encode()).hexdigest()[:12]


def _was_edited(name: str, typed: dict[str, str]) -> bool:
    """Back keeps a chosen file, so text that changed since the page was served is the newer.

    The page sends the digest of the text that it was served with. Its script, which knows
    the true order, takes that out when a file is chosen.
    """
    served = typed.get(f"{name}_served")
    return bool(served and typed[name].strip()) and digest(typed[name]) != served


def _plain(text: str) -> str:
    return text.replace("\r", "").strip()
