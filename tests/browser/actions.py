"""What a user does and sees."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_hook(page, name, value):
    expect(page.locator(f"[data-{name}]")).to_have_attribute(f"data-{name}", str(value))


def go_to(page, typed):
    field = page.get_by_role("textbox", name="Go to move")
    field.fill(str(typed))
    field.press("Enter")


def solve(page, **fields):
    for name, typed in fields.items():
        page.locator(f"#field-{name}").fill(str(typed))
    page.locator(f"#field-{name}").press("Enter")


def copied(page, name="Copy link"):
    button(page, name).click()
    expect(page.get_by_text("Copied", exact=True).last).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def hold_steps(page):
    """A slow network: step requests wait in the list until the test lets them go."""
    held = []
    page.route("**/step?*", lambda route: held.append(route))
    return held


def wait_until(page, condition):
    for _ in range(200):
        if condition():
            return
        page.wait_for_timeout(25)
    raise AssertionError("it never happened")
