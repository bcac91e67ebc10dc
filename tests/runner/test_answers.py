"""How the worker reads what a program gave, and how it keeps the program within its limits."""

import json

import pytest

from tests.programs import DATA, method
from tests.support import COIN
from webapp.checker.printed import read_output
from webapp.checker.runner import LIMITS, task_of
from webapp.problems import COIN_GAME, WALLET_EXCHANGE

TABLE = json.loads((DATA / "answers.json").read_text())
TASK = task_of(COIN_GAME, "")
JUDGE = "worker/language.js worker/judge/meter.js worker/judge/answers.js worker/judge/asking.js"
CASES = [[1, 1], [1, 2], [2, 2], [2, 3]]
# Stands for a compiled program. `body` gets the cases of its input, and `print`.
ASK = """async (task, body, cases) => {
    const meter = new Meter();
    const print = (text) => meter.print(`${text}\\n`);
    const run = (input) => {
        const rows = input.trim().split("\\n").slice(1).map((row) => row.split(" ").map(Number));
        new Function("cases", "print", "Fault", body)(rows, print, Fault);
    };
    meter.begin(task);
    const { outcomes, fault, isUnplaced } = await askProgram({ run, meter }, cases, () => {});
    const kinds = [...outcomes.map((each) => each.fault), fault].map((each) => each?.kind);
    return [marksOf(outcomes), kinds.filter(Boolean), Boolean(isUnplaced)];
}"""
EACH = "for (const [a, b] of cases) "
ANSWER = "print((a + b) % 2 ? 'Alice' : 'Bob');"


@pytest.mark.parametrize(("printed", "marks", "flaw"), TABLE["printed for two cases"])
def test_the_worker_and_the_server_read_printed_text_alike(call, printed, marks, flaw):
    outcomes = call(JUDGE, "(text) => readPrinted(text, 2)", printed)
    assert "".join(each["mark"] for each in outcomes) == marks
    assert next((each["flaw"] for each in outcomes if "flaw" in each), None) == flaw
    output = read_output(printed, [(1, 2), (1, 1)], WALLET_EXCHANGE)
    assert "".join(name[0] for name in output.answers) == marks.upper()
    first_flawed = next((at for at, mark in enumerate(marks) if mark.islower()), None)
    assert (output.misspelt and (output.misspelt.case, output.misspelt.flaw)) == (
        flaw and (first_flawed, flaw)
    )


@pytest.mark.parametrize("language", ["py", "js"])
@pytest.mark.wider
def test_the_worker_and_a_driver_read_returned_values_alike(tab, terminal, language):
    values, marks = zip(*TABLE["returned"], strict=True)
    code = method(language, f"return {json.dumps(values)}[(y - 1) % {len(values)}]")
    lines = terminal(COIN, language, code).output.splitlines()
    page = tab(COIN, language).type(code)
    for y, mark in enumerate(marks, 1):
        output = read_output(f"Bob\n{lines[y - 1]}\nBob", COIN_GAME.full_set[:3], COIN_GAME)
        here = page.run_case(x=1, y=y)
        winner = {"A": "Alice", "B": "Bob"}.get(mark.upper())
        assert output.answers[1] == here.hook("answer") == winner, values[y - 1]
        assert ("would reject" in here.words("#report")) == mark.islower()


@pytest.mark.parametrize(
    ("body", "marks", "faults", "is_unplaced"),
    [
        (EACH + ANSWER, "BABA", [], False),
        (EACH + f"if (a !== b) {ANSWER}", "-A-A", ["silent"] * 2, False),
        (EACH + f"if (b === 2) print(0); else {ANSWER}", "B--A", ["other"] * 2, False),
        (EACH + f"if (b === 3) throw new Fault('crash'); else {ANSWER}", "BAB-", ["crash"], False),
        (
            EACH + f"if (a === 2) throw new Fault('stuck'); else {ANSWER}",
            "BA-",
            ["stuck", "slow"],
            False,
        ),
        (f"cases = cases.slice(0, 3); {EACH}{ANSWER}", "BAB", [], True),
        (f"if (cases[2]) throw new Fault('stuck'); {EACH}{ANSWER}", "", ["slow"], True),
        (f"if (cases[2]) throw new Fault('crash'); {EACH}{ANSWER}", "", ["crash"], True),
        ("if (cases.length) throw new Fault('crash'); print('Bob')", "", ["shape"], False),
    ],
    ids=["right", "skips", "other text", "crash", "endless", "ends early", "slow", "full", "shape"],
)
def test_a_missing_answer_is_placed_only_where_single_cases_agree(
    call, body, marks, faults, is_unplaced
):
    assert call(JUDGE, ASK, TASK, body, CASES) == [marks, faults, is_unplaced]


def test_the_meter_allows_each_limit_and_no_more(call):
    function = """(task, printed, stored, steps) => {
        const meter = new Meter();
        const calls = [
            (more) => meter.print("a".repeat(printed + more)),
            (more) => meter.hold(stored + more),
            (more) => meter.count(steps + more),
        ];
        meter.begin(task);
        meter.allowedSteps = steps;
        return calls.map((call) => [0, 1].map((more) => {
            meter.beginCall();
            call(more);
            return meter.stop;
        }));
    }"""
    limits = LIMITS.output_characters, COIN_GAME.judge.memory_megabytes * 2**20, 1000
    assert call(JUDGE, function, TASK, *limits) == [
        ["", "flood"],
        ["", "memory"],
        ["", "stuck"],
    ]


@pytest.mark.parametrize(
    ("megabytes_each_second", "stop", "seconds"),
    [
        ([300] * 9, "memory", 2),
        ([80] * 9, "memory", 7),
        ([40] * 9, "slow", 9),
        ([10] * 9, "stuck", 3),
        ([200] + [0] * 8, "stuck", 4),
    ],
    ids=["quick device", "slow device", "the run ends", "little memory", "one table"],
)
def test_a_call_gets_more_time_only_while_it_fills_the_memory(
    call, megabytes_each_second, stop, seconds
):
    function = """(task, megabytesEachSecond) => {
        const own = new Meter();
        let seconds = 0;
        own.now = () => seconds * 1000;
        return ["first call", "next call"].map(() => {
            let held = (seconds = 0);
            own.begin(task);
            own.beginCall();
            for (const megabytes of megabytesEachSecond) {
                seconds += 1;
                own.hold((held += megabytes * 2 ** 20));
                if (own.count(5000)) break;
            }
            return [own.stop, seconds];
        });
    }"""
    assert call(JUDGE, function, TASK, megabytes_each_second) == [[stop, seconds]] * 2


@pytest.mark.parametrize("lines", [3, LIMITS.step_rows, LIMITS.step_rows + 1, 999])
def test_every_row_is_shown_or_counted(call, lines):
    function = """(task, lines) => {
        const job = { code: "", task, meter: new Meter() };
        const recorder = Object.assign(new Recorder(job), { isOn: true });
        for (let line = 1; line <= lines; line++) recorder.add(line, { values: [["n", "1"]] });
        return recorder.end();
    }"""
    kept = call(f"{JUDGE} worker/explain/recorder.js", function, TASK, lines)
    half = LIMITS.step_rows // 2
    shown = [row["line"] for row in kept["first"] + kept["last"]]
    everything = list(range(1, lines + 1))
    assert shown == sorted({*everything[:half], *everything[-half:]})
    assert kept["leftOut"] == lines - len(shown)
