"""What a program answered, wherever it was run."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from webapp.simulation.game import Player

FaultKind = Literal[
    "compile",  # It does not compile, and would not anywhere.
    "curly-quote",  # These three are the cause of a line that does not compile.
    "odd-space",
    "odd-character",
    "no-method",  # There is no method, or no main, to call.
    "no-input",  # A method tries to read input.
    "shape",  # A whole program expects its input laid out in another way.
    "unsupported",  # It needs something that a judge may have and a browser does not.
    "python-2",
    "throw",  # A C++ exception that the code would catch, and our compiler cannot.
    "deep",  # The browser's own stack is full.
    "slow",  # All the cases together, or what comes before them, took too long.
    "unchecked",  # A check of ours failed, which Codeforces does not make.
    "crash",
    "recursion",  # It passed a limit of recursion that the judge has too.
    "memory",
    "no-value",  # It returned None, null or undefined.
    "empty",  # It returned an empty string.
    "other",  # It gave something that is not one name.
    "silent",  # It printed nothing for a case.
    "stuck",  # One case took too long.
    "long-game",  # It answered the small cases, and took too long over the last and largest.
    "flood",  # It printed too much.
    "stopped",  # The learner stopped it.
]
FAULT_KINDS: tuple[FaultKind, ...] = get_args(FaultKind)
CANNOT_START = ("compile", "curly-quote", "odd-space", "odd-character", "no-method", "no-input")
MAY_BE_OURS = ("unsupported", "python-2", "throw", "deep", "slow", "unchecked")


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
