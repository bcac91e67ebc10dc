"""The code page in Chromium: how often it marks the faulty line, and the time of a second Run."""

import subprocess
import time
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import urlopen

from playwright.sync_api import Page

from benchmarks.browser import browser_and_port
from benchmarks.measure import report
from tests.programs import DATA, game_of, marked_programs
from webapp.checker.languages import LANGUAGES
from webapp.problems import PROBLEMS

SLIPS = Path(__file__).with_name("one_edit_programs.txt")
ROUNDS = 5
# A sample program, and how many times the terminal's time its second Run may take.
TIMED = {
    "coin-strict.py": 2,
    "wallet-no-else.py": 2,
    "coin-no-floor.js": 2,
    "wallet-strings.js": 2,
    "coin-never-set.cpp": 5,
    "wallet-brackets.cpp": 5,
}
RUN = """async () => {
    const when = (id, holds) => new Promise((done) => {
        const part = document.getElementById(id), watched = { childList: true, attributes: true };
        new MutationObserver(() => holds(part) && done(performance.now())).observe(part, watched);
    });
    const began = performance.now();
    document.getElementById("run").click();
    const [shown, ended] = await Promise.all([
        when("report", (part) => part.firstChild),
        when("stop", (part) => part.hidden),
    ]);
    return [(shown - began) / 1000, (ended - shown) / 1000];
}"""
LINES_NAMED = """[...document.querySelectorAll("[data-line], #other-lines [data-number]")]
    .map(({ dataset }) => Number(dataset.line ?? dataset.number))"""


def run_code(page: Page, code: str) -> tuple[float, float]:
    """The seconds until the report with its steps, and from then until the search has ended."""
    page.fill(".pce-textarea", code)
    until_report, search = page.evaluate(RUN)
    return until_report, search


def in_terminal(site: str, game: str, language: str, code: str) -> float:
    """The page's command, and the upload of its output."""
    problem = PROBLEMS[game]
    if problem.has_driver:
        driver = urlopen(f"{site}/{game}/driver.{language}").read().decode()
        code = driver.replace("YOUR CODE HERE", code)
    with TemporaryDirectory() as folder:
        Path(folder, f"Main.{language}").write_text(code)
        Path(folder, "in.txt").write_text(problem.judge_input(problem.full_set))
        command = LANGUAGES[language].command("" if problem.has_driver else "in.txt")
        began = time.perf_counter()
        subprocess.run(command, shell=True, cwd=folder, check=True, capture_output=True)
        form = urlencode({"set": "full", "answers": Path(folder, "out.txt").read_text()})
        urlopen(f"{site}/{game}/batch", form.encode()).read()
        return time.perf_counter() - began


def run() -> None:
    with browser_and_port() as (browser, port):
        site = f"http://127.0.0.1:{port}"

        @cache
        def editor(game: str, language: str) -> Page:
            page = browser.new_page()
            page.goto(f"{site}/{game}/debug?language={language}")
            return page

        for name, target in TIMED.items():
            game = game_of(name)
            language, code = name.split(".")[1], (DATA / "programs" / name).read_text()
            first, _ = run_code(editor(game, language), code)
            changed = (code + "\n" * count for count in range(1, ROUNDS + 1))  # To compile again.
            here = median(run_code(editor(game, language), each)[0] for each in changed)
            there = median(in_terminal(site, game, language, code) for _ in range(ROUNDS))
            detail = f"{here:.2f} s / {there:.2f} s; the first took {first:.1f} s"
            report(f"{name}: a second Run / the terminal", here / there, detail, high=target)

        named: dict[str, list[bool]] = defaultdict(list)
        first_named: Counter[str] = Counter()
        searches, second_run = [], 0.0
        for game, language, code, line, _ in marked_programs(SLIPS):
            page = editor(game, language)
            until_report, search = run_code(page, code)
            marked = page.evaluate(LINES_NAMED)
            is_right = bool(page.locator("[data-diagnosis=right]").count())
            if is_right == bool(line) or (is_right and marked):
                raise RuntimeError(f"this program got a report that is not true:\n{code}")
            if not line:
                second_run = until_report
                continue
            named[language].append(line in marked)
            first_named[language] += marked[:1] == [line]
            if line not in marked:
                print(f"  named {marked}, not {line}: {code.splitlines()[line - 1].strip()}")
            if language == "cpp":
                searches.append(search / second_run)
        for language, found in named.items():
            marks = first_named[language] / len(found)
            detail = f"{first_named[language]} of {len(found)}; {sum(found)} among those named"
            report(f"{language}: the edited line is marked", marks, detail, low=0.8)
        detail = f"the longest took {max(searches):.0f}"
        report("cpp: the median search / a second Run", median(searches), detail, high=15)
