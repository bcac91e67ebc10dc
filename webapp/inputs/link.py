"""The link of a page that follows its fields.

While somebody types, the page asks for its fields and for `was`, the query of what it shows now.
"""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from webapp.inputs.form import Form
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem

_OF_THE_PAGE = ("form", "start", "language")  # These hold whatever is typed,
_OF_THE_GAME = ("move", "cell", "quiz", "guess")  # and these while the game stays the same.


def read_link(args: Mapping[str, str]) -> Form:
    """A field that has been changed and cannot be read is unfinished, and keeps its old value."""
    sent = dict(args.items())
    form = Form(sent)
    if "was" not in sent:
        return form
    earlier = dict(parse_qsl(sent.pop("was"), keep_blank_values=True))
    kept: tuple[str, ...] = _OF_THE_PAGE
    for problem in filter(form.has_position, PROBLEMS.values()):
        trial = Form(sent)
        trial.setup(problem)
        for name in trial.errors:
            if name in sent and sent[name] != earlier.get(name):
                form.unfinished[name] = sent.pop(name)
                if name in earlier:
                    sent[name] = earlier[name]
        if _stays_at_its_move(problem, Form(earlier), Form(sent)):
            kept += _OF_THE_GAME
    sent |= {name: earlier[name] for name in kept if name in earlier}
    return form


def _stays_at_its_move(problem: Problem, earlier: Form, now: Form) -> bool:
    """The same game does, unless its last move would show a result that is now to be hidden."""
    setup = now.setup(problem)
    length = setup.game.length(setup.position)
    would_tell = now.hide and not earlier.hide and earlier.moves_made(length) == length
    return setup.params == earlier.setup(problem).params and not would_tell
