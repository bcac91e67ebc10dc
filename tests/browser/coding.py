"""What a learner does and sees on the code page."""

from textwrap import dedent, indent

from playwright.sync_api import expect

from tests.browser.actions import button
from tests.support import FIELDS

COIN, WALLET = FIELDS
FIRST_RUN = 180_000  # A busy machine needs a minute to start the compiler.
HOOKS = ["language", "diagnosis", "right", "unanswered", "line", "ours", "steps", "answer"]
READ_HOOKS = """(names) => Object.fromEntries(
    names.map((name) => {
        const all = document.querySelectorAll(`[data-${name}]`);
        return [name, all.length ? [...all].map((each) => each.dataset[name]).join("|") : null];
    })
)"""


def report_on(page):
    """The report's hooks and words, once the search for a line has ended too."""
    page.wait_for_function("() => document.getElementById('stop').hidden", timeout=FIRST_RUN)
    return page.evaluate(READ_HOOKS, HOOKS) | {
        "words": " ".join(page.locator("#report").inner_text().split())
    }


def run(page, code):
    page.get_by_label("Your code").fill(code)
    button(page, "Run").click()
    return report_on(page)


def start_case(page, **numbers):
    for name, typed in numbers.items():
        page.get_by_role("textbox", name=name, exact=True).fill(str(typed))
    button(page, "Run this case").click()


def run_case(page, **numbers):
    start_case(page, **numbers)
    return report_on(page)


def check(found, said, **hooks):
    assert {name: found[name] for name in hooks} == hooks, found["words"]
    assert said in found["words"]
    assert ("too slow" in found["words"]) == ("too slow" in said)


def expect_marked(page, line):
    expect(page.locator(f"#lines .marked:nth-child({line})")).to_have_count(1)


def method(language, body):
    """The body starts on line 3."""
    body = dedent(body).strip("\n")
    return {
        "py": f"class Solution:\n  def winningPlayer(self, x, y):\n{indent(body, '    ')}",
        "js": f"// My answer\nvar winningPlayer = function (x, y) {{\n{body}\n}};",
        "cpp": f"class Solution {{ public:\nstring winningPlayer(int x, int y) {{\n{body}\n}} }};",
        "c": f"// My answer\nchar* losingPlayer(int x, int y) {{\n{body}\n}}",
    }[language]
