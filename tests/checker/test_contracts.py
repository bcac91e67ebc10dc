"""The words that the worker, the server and the templates must agree on.

tsc holds the worker's JavaScript to protocol.js, and mypy its Python to faults.py.
"""

import re

import pytest

from tests.servers import ROOT
from tests.support import Page
from webapp.checker.output import ADVICE, DOUBTS, FAULT_KINDS

RUNNER = ROOT / "static/runner"
LISTS = {
    "FaultKind": (FAULT_KINDS, "fault", "faults"),
    "DoubtKind": (DOUBTS, "doubt", "doubts"),
    "AdviceKind": (ADVICE, "advice", "advice"),
}


def words_in(path, pattern):
    return set(re.findall(r'"([\w-]+)"', re.search(pattern, path.read_text())[1]))


@pytest.mark.parametrize("name", LISTS)
def test_the_protocol_and_the_server_have_the_same_kinds(name):
    assert words_in(RUNNER / "protocol.js", rf"\{{([^{{}}]*)\}} {name}\n") == set(LISTS[name][0])


def test_the_python_runner_has_no_other_kinds():
    kinds = words_in(RUNNER / "worker/languages/python/faults.py", r"Kind = Literal\[([^]]*)")
    assert set() < kinds <= set(FAULT_KINDS)


@pytest.mark.parametrize("name", LISTS)
def test_each_kind_has_its_macro_and_a_report(client, name):
    kinds, field, template = LISTS[name]
    macros = client.application.jinja_env.get_template(f"checker/{template}.html").module
    for kind in kinds:
        assert hasattr(macros, kind.replace("-", "_"))
        form = {"marks": "-", "fault": "crash", "line": 2, "language": "js", field: kind}
        assert Page(client.post("/wallet-exchange/debug", data=form)).words(".report")
