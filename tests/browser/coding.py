"""What a learner does and sees on the code page."""

from playwright.sync_api import expect

from tests.browser.actions import button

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


def run_case(page, **numbers):
    for name, typed in numbers.items():
        page.get_by_role("textbox", name=name, exact=True).fill(str(typed))
    button(page, "Run this case").click()
    return report_on(page)


def check(found, said, **hooks):
    assert {name: found[name] for name in hooks} == hooks, found["words"]
    assert said in found["words"]


def expect_marked(page, line):
    """The editor's first child is its field."""
    expect(page.locator(f".pce-line.marked:nth-child({line + 1})")).to_have_count(1)


def open_editor(visit, link, **options):
    page = visit(link, **options)
    expect(page.locator(".pce-textarea")).to_be_attached()
    return page
