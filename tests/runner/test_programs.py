"""Whole programs as learners write them, from tests/data/programs and tests/data/templates."""

import pytest

from tests.programs import DATA, SAMPLE_PROGRAMS, game_of, method
from tests.runner.tab import check
from tests.support import mostly_wider

# `make test` runs these, and `make test-wider` the rest.
FEW = (
    *("coin-strict.py", "coin-flor.py", "coin-equals-plus.py", "wallet-no-else.py"),
    *("coin-no-floor.js", "coin-small-a.js", "wallet-capital-log.js", "wallet-dev-stdin.js"),
    *("wallet-last-digit.js", "wallet-word-process.js", "wallet-on-exit.js", "coin-space.js"),
    *("wallet-no-std.cpp", "wallet-end.cpp", "wallet-comma.cpp", "coin-overflow.cpp"),
    *("wallet-prinf.c", "coin-no-last-return.c", "coin-or.c", "wallet-nested.c"),
    *("coin-half-return.py", "coin-misspelt-method.py", "wallet-misspelt-main.c", "coin-array.py"),
    *("wallet-open-quote.py", "coin-stops-early.py", "wallet-count-as-text.py"),
    *("wallet-pause.js", "wallet-exit-in-a-promise.js", "wallet-write-callback.js"),
    *("wallet-half-return.py", "coin-true-division.py"),
)
NEVER_END = ("coin-endless.js", "coin-hoard.js", "wallet-slow.py", "wallet-never-swaps.py")
# We stop these as the judge does, or read them in another way, and a terminal does not.
ANOTHER_COUNT = (
    *("wallet-deep.cpp", "coin-old-template.py", "coin-short-malloc.c"),
    *("coin-overflow.cpp", "coin-no-last-return.c", "wallet-word-process.js"),
    "wallet-no-else.py",
)
COMPARABLE = [name for name in SAMPLE_PROGRAMS if name not in (*NEVER_END, *ANOTHER_COUNT)]
# The templates that are right, and that we cannot run.
OUR_GAPS = (
    *("wallet-catches.cpp", "wallet-clashing-names.cpp", "wallet-find-first.cpp"),
    *("wallet-nested.c", "wallet-old-style.c"),
)
TEMPLATES = [path.name for path in sorted(DATA.glob("templates/*")) if path.name not in OUR_GAPS]


def code_of(name):
    (path,) = DATA.glob(f"*/{name}")
    return path.read_text()


@pytest.mark.parametrize("name", mostly_wider(SAMPLE_PROGRAMS, but=FEW))
def test_a_program_gets_its_report(tab, name):
    said, hooks = SAMPLE_PROGRAMS[name]
    limits = {"case_seconds": 1} if name in NEVER_END else {}
    if "line" not in hooks:
        limits["search_seconds"] = 0
    page = tab(game_of(name), **limits).run(code_of(name))
    check(page, said, language=name.split(".")[1], **hooks)


@pytest.mark.parametrize("name", mostly_wider(TEMPLATES, but=FEW))
def test_a_right_template_is_called_right(tab, name):
    page = tab(game_of(name)).run(code_of(name))
    check(page, "Every answer is right", diagnosis="right", ours=None, language=name.split(".")[1])


@pytest.mark.parametrize("name", mostly_wider(OUR_GAPS, but=FEW))
def test_a_right_template_that_we_cannot_run_is_not_blamed(tab, name):
    page = tab(game_of(name)).run(code_of(name))
    assert page.select_one("#report a[href*='language=other']")
    assert (page.hook("ours") is not None) == (name == "wallet-catches.cpp")
    assert "Look at line" not in page.words("#report")


@pytest.mark.parametrize("name", mostly_wider(COMPARABLE, but=("coin-strict.py", "coin-or.c")))
def test_a_terminal_gets_the_same_count_of_right_answers(tab, terminal, name):
    game, code = game_of(name), code_of(name)
    here = tab(game, search_seconds=0).run(code)
    assert terminal(game, name.split(".")[1], code).page.hook("right") == here.hook("right")


def test_a_terminals_output_does_not_tell_which_cases_were_skipped(tab, terminal):
    game, code = "wallet-exchange", code_of("wallet-no-else.py")
    right = tab(game, search_seconds=0).run(code).hook("right")
    assert terminal(game, "py", code).page.words(".report h2") == f"{right} answers for 1,000 cases"


@pytest.mark.parametrize(("printed", "said"), [("", "abort()"), ("no coins", "no coins")])
def test_a_program_that_aborts_is_told_its_last_words(tab, printed, said):
    code = method("c", f'fputs("{printed}", stderr);\nabort();')
    page = tab("coin-game", search_seconds=0).run(code)
    assert page.words(".trouble").endswith(f"first at (1, 1): {said}")
