"""Each stand-in for Node does what the real Node does, or it throws."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.programs import DATA
from tests.runner.tab import check
from tests.servers import ROOT
from tests.support import WALLET, require
from webapp.checker.runner import task_of
from webapp.problems import WALLET_EXCHANGE

INPUT = "2\n10 21\n3 5\n"
START = """const fs = require("fs"), { stdin, stdout } = process;
const say = (...values) => console.log(JSON.stringify(values));
const lines = (more) => require("readline").createInterface({ input: stdin, ...more });
"""
_, SAME, FAILS, LACKING = (
    [each.strip() for each in part.split("\n\n")[1:] if each.strip()]
    for part in (DATA / "node.txt").read_text().split("\n=== ")
)


@pytest.fixture(scope="module")
def ours():
    require(shutil.which("node"), "Node")
    task = task_of(WALLET_EXCHANGE, (ROOT / ".cache/packages").as_uri())
    task["limits"] |= {"case_seconds": 600, "run_seconds": 600}
    programs = [*SAME, *FAILS, *LACKING]
    job = {"task": task, "programs": [START + each for each in programs], "input": INPUT}
    command = ["node", Path(__file__).with_name("stand_ins.mjs")]
    results = json.loads(subprocess.check_output(command, input=json.dumps(job), text=True))
    return dict(zip(programs, results, strict=True))


def in_node(code, folder):
    """What it prints, and whether it fails. Its input is a file, so no run depends on luck."""
    (folder / "main.js").write_text(START + code)
    (folder / "input").write_text(INPUT)
    with (folder / "input").open() as file:
        done = subprocess.run(["node", "main.js"], cwd=folder, stdin=file, capture_output=True)
    return done.stdout.decode(), bool(done.returncode)


@pytest.mark.parametrize("code", SAME + FAILS, ids=lambda code: code[:40])
def test_a_stand_in_does_what_node_does(ours, tmp_path, code):
    printed, fails = in_node(code, tmp_path)
    assert printed
    assert fails == (code in FAILS)
    assert (ours[code]["printed"], "error" in ours[code]) == (printed, fails), ours[code]
    assert "missed" not in ours[code]


@pytest.mark.parametrize("code", LACKING, ids=lambda code: code[:40])
def test_what_we_do_not_copy_throws(ours, tmp_path, code):
    assert not in_node(code, tmp_path)[1]
    assert any(words in ours[code]["error"] for words in ("lacks", "not a function", "module"))


READ = 'const n = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);\n'
ANSWER = 'for (let i = 1; n[i]; i += 2) console.log((n[i] + n[i + 1]) % 2 ? "Alice" : "Bob");\n'
LACKED = "if (n[0] > 0) process.cpuUsage();\n"  # One small edit would skip the call.


@pytest.mark.parametrize(
    "code",
    [
        READ + LACKED + ANSWER,
        READ + ANSWER + LACKED,
        f"{READ}try {{ {LACKED}{ANSWER} }} catch {{}}",
        f"{READ}try {{ {LACKED}{ANSWER} }} catch (error) {{ process.exit(1) }}",
        f"{READ}(async () => {{ {LACKED}{ANSWER} }})().catch(console.error)",
        f"process.on('uncaughtException', () => {{}});{READ}{LACKED}{ANSWER}",
    ],
    ids=["before", "after", "in a try", "exit code", "in a promise", "handler"],
)
def test_a_call_that_we_lack_is_shown_and_no_edit_skips_it(tab, code):
    page = tab(WALLET, "js").run(code)
    line = code[: code.index("cpuUsage")].count("\n") + 1
    check(page, "process.cpuUsage is not a function", line=str(line), diagnosis="incomplete")
    assert "our runner may lack it" in page.words(".advice")
    assert not page.select("#fix")


def test_a_program_that_does_without_what_we_lack_is_right(tab):
    check(tab(WALLET, "js").run(f"{READ}try {{ {LACKED} }} catch {{}}\n{ANSWER}"), "Every answer")


@pytest.mark.parametrize(
    "member",
    [
        *("process.release", "process.versions.v8", "process.stdin.readable", "module.filename"),
        *("process.stdout.writable", "require.cache", "console.table", "Buffer.poolSize"),
        *('require("fs").constants', 'require("fs").promises.open', 'require("path").sep'),
    ],
)
@pytest.mark.parametrize(
    "use",
    [
        "if (MEMBER) ANSWER",
        "if (!MEMBER) readline();\nANSWER",
        "if (!MEMBER) n[1]++;\nANSWER",
    ],
    ids=["silent", "crash", "wrong"],
)
def test_a_member_that_we_lack_is_named_and_no_line_is_blamed(tab, tmp_path, member, use):
    code = READ + use.replace("MEMBER", member).replace("ANSWER", ANSWER)
    assert in_node(code, tmp_path) == ("Alice\nBob\n", False)
    page = tab(WALLET, "js").run(code)
    assert f"because of {member.split('.')[-1]}." in page.words("[data-ours]")
    assert "our runner lacks" in page.words("[data-ours]")
    assert not page.select("#fix")


@pytest.mark.parametrize(
    "start",
    [
        "if (process.argv[1] === __filename)",
        "if (process.versions && process.versions.node)",
        "if (!module.parent && process.version && !process.stdin.isTTY)",
    ],
)
def test_a_usual_test_for_node_changes_no_report(tab, start):
    page = tab(WALLET, "js")
    check(page.run(f"{READ}{start}\n{ANSWER}"), "Every answer is right")
    wrong = ANSWER.replace("% 2", "% 3")
    check(page.run(f"{READ}{start}\n{wrong}"), "Look at line 3", ours=None)


def test_a_member_that_is_only_named_does_no_harm(tab):
    code = f'const {{ inspect }} = require("util");\n{READ}{ANSWER}'
    check(tab(WALLET, "js").run(code), "Every answer is right", ours=None)


@pytest.mark.parametrize("name", ["string_decoder", "stream", "node:perf_hooks"])
def test_a_module_that_we_lack_is_not_taken_for_a_variable(tab, tmp_path, name):
    code = f'const {{ StringDecoder, Stream }} = require("{name}");\n{READ}{ANSWER}'
    assert in_node(code, tmp_path) == ("Alice\nBob\n", False)
    assert "our runner may lack it" in tab(WALLET, "js").run(code).words(".advice")


def test_a_python_module_is_not_taken_for_a_variable(tab):
    page = tab(WALLET, "py").run("from bit_vector import BitVector\nprint(input())")
    assert page.words(".advice") == "There is no bit_vector here."


def test_no_step_is_shown_after_an_exit(tab):
    code = f"{READ}{ANSWER}(async () => process.exit())();\nlet after = 1;"
    page = tab(WALLET, "js").run_case(code, a=1, b=2)
    check(page, "Your code is right for (1, 2)")
    assert "after" not in page.words("#report")
