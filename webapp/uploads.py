"""The fields of a form that is posted, pasted or uploaded, at a bounded cost."""

import re
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.wrappers import Request

from webapp.inputs import InputError
from webapp.inputs.form import Form
from webapp.inputs.lines import decode

TEXTS = ("cases", "answers")
URL_ENCODED = "application/x-www-form-urlencoded"
FORM_TYPES = (URL_ENCODED, "multipart/form-data")
MOST_FIELDS = 100
_LONGEST_PART_HEAD = 4000
_BLANK_LINE = re.compile(rb"\r\n\r\n|\r\r|\n\n")
_PIECE = re.compile(rb"[^%]*(?:%[^%]*){0,10000}")


class Pasted(NamedTuple):
    form: Form  # With each uploaded file in the place of its text.
    replaced: dict[str, str]  # Text that a file took the place of.
    unused_files: list[str]  # The fields in which newer text took the place of a file.


def read_pasted(request: Request) -> Pasted:
    if request.mimetype == URL_ENCODED:
        sent, files = _url_encoded(request.get_data()), {}
    else:
        _refuse_long_part_heads(request)
        sent, files = request.form.to_dict(), request.files.to_dict()
    typed = dict.fromkeys(TEXTS, "") | sent | request.args.to_dict()
    pasted = Pasted(Form(typed), {}, [])
    for name in TEXTS:
        upload = files.get(f"{name}_file") or files.get(name)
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


def _refuse_long_part_heads(request: Request) -> None:
    """Werkzeug sets no limit on the header lines of a part, and needs 100 bytes for each."""
    body, boundary = request.get_data(), request.mimetype_params.get("boundary")
    if not boundary:
        return
    for part in re.finditer(b"--" + re.escape(boundary.encode()) + rb"(?!--)", body):
        end = part.end() + _LONGEST_PART_HEAD
        if end < len(body) and not _BLANK_LINE.search(body, part.end(), end):
            raise RequestEntityTooLarge


def _url_encoded(body: bytes) -> dict[str, str]:
    """In pieces, since the standard library needs 200 bytes for each %xx that it is given."""

    def unquote(text: bytes) -> str:
        pieces = _PIECE.findall(text.replace(b"+", b" "))
        return b"".join(map(unquote_to_bytes, pieces)).decode(errors="replace")

    fields = (field.partition(b"=") for field in reversed(body.split(b"&", MOST_FIELDS)))
    return {unquote(name): unquote(value) for name, _, value in fields}
