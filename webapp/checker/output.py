"""What a program answered, wherever it was run."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from webapp.simulation.game import Player

FaultKind = Literal[
    "compile",  # It does not compile.
    "no-method",  # There is no method, or no main, to call.
    "unsupported",  # It needs something that a judge may have and a browser does not.
    "crash",
    "throw",  # A C++ exception, which our compiler cannot catch.
    "none",  # It returned None, null or undefined.
    "empty",  # It returned an empty string.
    "other",  # It gave something that is not one name.
    "silent",  # It printed nothing for a case.
    "stuck",  # One case took too long.
    "slow",  # All the cases together took too long.
    "flood",  # It printed too much.
    "stopped",  # The learner stopped it.
]
FAULT_KINDS: tuple[FaultKind, ...] = get_args(FaultKind)


class Fault(NamedTuple):
    """Why the first case with no answer has none."""

    kind: FaultKind
    text: str = ""  # After a run in the browser, only the browser has this.
    line: int = 0  # Of the learner's code.


class Stray(NamedTuple):
    """Text in or beside an answer, which is not just Alice or Bob."""

    case: int  # From 0.
    text: str = ""
    line: int = 0  # Of the output.


class Output(NamedTuple):
    answers: Sequence[Player | None]  # Case by case. They may stop short.
    fault: Fault | None = None
    misspelt: Stray | None = None  # The first that a judge would reject.
    ignored: Stray | None = None  # The first line that a method printed beside its answers.
    is_placed: bool = True  # Whether each answer is known to stand at its own case.
