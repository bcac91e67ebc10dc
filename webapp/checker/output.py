"""What a program answered, wherever it was run."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from webapp.simulation.game import Player

FaultKind = Literal[
    "compile",
    "no-header",  # It lacks an #include, which the judge does not provide.
    "no-import",
    "no-return",  # A function can reach its end, and the judge refuses that.
    "not-public",
    "own-main",  # A method comes with a main, and the judge has its own.
    "file",  # It reads or writes a file, in the place of the usual streams.
    "no-method",  # There is no method, or no main, to call.
    "no-input",  # A method tries to read input.
    "shape",  # A whole program expects its input laid out in another way.
    "python-2",
    "throw",  # A C++ exception that the code would catch, and our compiler cannot.
    "deep",  # The browser's own stack is full.
    "size",  # A number is too large for a size, which has 32 bits here.
    "slow",  # All the cases together, or what comes before them, took too long.
    "large",  # It asks for more memory than the limit, but may never use all of it.
    "crash",
    "assert",
    "past-the-end",  # It reads on after its input has ended.
    "bad-memory",  # It touches memory that is not its own, and the judge checks that.
    "overflow",  # A signed number overflows, and the judge checks that.
    "recursion",  # It passed a limit of recursion that the judge has too.
    "memory",
    "no-value",  # It gave None, null or undefined.
    "empty",  # It returned an empty string.
    "other",  # It gave something that is not one name.
    "silent",  # It printed nothing for a case.
    "stuck",  # One case took too long.
    "long-game",  # It answered the small cases, and took too long over the last and largest.
    "flood",  # It printed too much.
    "stopped",  # The learner stopped it.
]
FAULT_KINDS: tuple[FaultKind, ...] = get_args(FaultKind)
Kinds = tuple[FaultKind, ...]
DOES_NOT_COMPILE: Kinds = ("compile", "no-header", "no-return", "not-public", "own-main")
CANNOT_START: Kinds = (*DOES_NOT_COMPILE, "no-method", "no-input")
LACKS_SOMETHING: Kinds = ("python-2", "no-import", "file")
OUR_LIMITS: Kinds = ("python-2", "throw", "deep", "size")
TOO_MUCH: Kinds = ("deep", "slow", "large")  # The line at which a browser gave out is not at fault.
NO_ERROR: Kinds = ("no-value", "empty", "other", "silent", "stopped")

# Why its answers here do not settle whether it is right.
Doubt = Literal[
    "warning",  # The compiler warns of something that works only by luck.
    "time",  # It took longer than the judge allows.
    "only-python-2",  # It is right in only one of the judge's versions of its language.
    "only-python-3",
    "only-64-bits",
    "narrow",  # It is wrong here, and uses something that has 32 bits, or is missing, only here.
]
OUR_DOUBTS: tuple[Doubt, ...] = ("only-python-2", "only-python-3", "only-64-bits", "narrow")
DOUBTS: tuple[Doubt, ...] = get_args(Doubt)

# Plain words for an everyday slip.
Advice = Literal[
    "curly-quote",
    "odd-space",
    "odd-character",
    "open-quote",
    "no-name",
    "no-member",
    "must-be",
    "needs-std",
    "instead",
    "never-read",
    "lacking",
]
ADVICE: tuple[Advice, ...] = get_args(Advice)

Flaw = Literal["spelling", "extra", "joined"]  # A wrong form, a line too many, or no line breaks.
FLAWS: tuple[Flaw, ...] = get_args(Flaw)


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
    flaw: Flaw = "spelling"


class Output(NamedTuple):
    answers: Sequence[Player | None]  # Case by case. They may stop short.
    fault: Fault | None = None
    misspelt: Stray | None = None  # The first that a judge would reject.
    ignored: Stray | None = None  # The first line that a method printed beside its answers.
    is_placed: bool = True  # Whether each answer is known to stand at its own case.
    doubt: Doubt | None = None
    advice: Advice | None = None  # On the fault, or else on the slip.
    slip: int = 0  # The line on which the compiler sees a likely mistake.
    is_older: bool = False  # It is written for the judge's older version of its language.
