"""A pupil's quiz or worksheet so far, as one short parameter that goes along from tab to tab."""

from typing import NamedTuple
from zlib import crc32

from webapp.inputs.form import PROGRESS, Form
from webapp.problems.setup import Setup


class Progress(NamedTuple):
    seed: str
    answers: list[str]

    def written(self, setup: Setup) -> str:
        return "~".join([_tag(setup), self.seed, *self.answers])


def read_progress(form: Form, name: str, setup: Setup) -> Progress | None:
    """With none under this name, it is the other page's set with no answers."""
    for each in (name, *PROGRESS):
        tag, *parts = form.manner.get(each, "").split("~")
        if tag == _tag(setup):
            return Progress(parts[0], parts[1:] if each == name else [])
    return None


def _tag(setup: Setup) -> str:
    """Answers belong to one game under one set of rules."""
    return f"{crc32(f'{setup.problem.slug} {setup.rules}'.encode()):x}"
