"""How the worker reads what a program gave, and how it keeps the program within its limits."""

import pytest

from webapp.checker.runner import LIMITS

CASES = [[1, 1], [1, 2], [2, 2], [2, 3]]
# Stands for a compiled program. `body` gets the cases of its input, and `print`.
ASK = """async (body, cases) => {
    const print = (text) => meter.print(`${text}\\n`);
    const run = (input) => {
        const rows = input.trim().split("\\n").slice(1).map((row) => row.split(" ").map(Number));
        new Function("cases", "print", "Fault", body)(rows, print, Fault);
    };
    meter.begin(LIMITS.run_seconds);
    const { outcomes, fault, isUnplaced } = await askProgram({ run }, cases);
    const kinds = [...outcomes.map((each) => each.fault), fault].map((each) => each?.kind);
    return [marksOf(outcomes), kinds.filter(Boolean), Boolean(isUnplaced)];
}"""
EACH = "for (const [a, b] of cases) "
ANSWER = "print((a + b) % 2 ? 'Alice' : 'Bob');"


@pytest.mark.parametrize(
    ("printed", "marks"),
    [
        ("Alice\nBob\n", "AB"),
        ("  Alice Bob \r\n\nBob", "ABB"),
        ("alice\nBob", "aB"),
        ("AliceBob\nBob", "aBB"),
        ("Alice\n7\nBob\nBob", "AbB"),
        ("Alice\nBob\ndone", "Ab"),
        ("done", ""),
    ],
)
def test_printed_text(in_worker, printed, marks):
    assert in_worker("js", "(text) => marksOf(readPrinted(text))", printed) == marks


def test_returned_text(in_worker):
    read = {
        **{"Alice": "A", "Bob": "B", "BOB": "b", "Alice wins": "a"},
        **{"": "empty", "Alice or Bob": "other", "Carol": "other"},
    }
    function = """(texts) => texts.map((text) => {
        meter.begin(LIMITS.run_seconds);
        const { mark, fault } = callMethod({ ask: () => text }, [1, 1]);
        return fault?.kind ?? mark;
    })"""
    assert in_worker("js", function, list(read)) == list(read.values())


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
    in_worker, body, marks, faults, is_unplaced
):
    assert in_worker("js", ASK, body, CASES) == [marks, faults, is_unplaced]


def test_the_meter_allows_each_limit_and_no_more(in_worker):
    function = """(printed, stored, steps) => {
        const calls = [
            (more) => meter.print("a".repeat(printed + more)),
            (more) => meter.store(stored + more),
            (more) => meter.count(steps + more),
        ];
        meter.begin(60);
        meter.allowedSteps = steps;
        return calls.map((call) => [0, 1].map((more) => {
            meter.beginCall();
            call(more);
            return meter.stop;
        }));
    }"""
    limits = LIMITS.output_characters, LIMITS.memory_megabytes * 2**20, 1000
    assert in_worker("js", function, *limits) == [
        [None, "flood"],
        [None, "memory"],
        [None, "stuck"],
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
    in_worker, megabytes_each_second, stop, seconds
):
    function = """(megabytesEachSecond) => {
        let seconds = 0;
        meter.now = () => seconds * 1000;
        return ["first call", "next call"].map(() => {
            seconds = 0;
            meter.begin(LIMITS.run_seconds);
            meter.beginCall();
            for (const megabytes of megabytesEachSecond) {
                seconds += 1;
                meter.store(megabytes * 2 ** 20);
                if (meter.count(meter.STEPS_BETWEEN_CHECKS)) break;
            }
            return [meter.stop, seconds];
        });
    }"""
    assert in_worker("js", function, megabytes_each_second) == [[stop, seconds]] * 2


@pytest.mark.parametrize("lines", [3, LIMITS.step_rows, LIMITS.step_rows + 1, 999])
def test_every_row_is_shown_or_counted(in_worker, lines):
    function = """(lines) => {
        meter.beginCall();
        steps.begin("");
        steps.isOn = true;
        for (let line = 1; line <= lines; line++) steps.add(line, [["n", "1"]]);
        return steps.end();
    }"""
    kept, half = in_worker("js", function, lines), LIMITS.step_rows // 2
    shown = [row["line"] for row in kept["first"] + kept["last"]]
    everything = list(range(1, lines + 1))
    assert shown == sorted({*everything[:half], *everything[-half:]})
    assert kept["leftOut"] == lines - len(shown)
