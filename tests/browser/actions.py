"""What a user does and sees."""

import re
import time

from playwright.sync_api import Error, expect

HTMX_IS_READY = "() => !window.htmx || document.querySelector('.with-htmx')"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name)


def go(page, name):
    """By the row of the game's pages."""
    with page.expect_navigation():
        link(page.get_by_role("navigation", name="This game"), name).click()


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
    if button(page, name).is_hidden():
        page.get_by_text("More ways to share").click()
    button(page, name).click()
    expect(page.get_by_text("Copied", exact=True).last).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def hold_steps(page):
    """A slow network: step requests wait in the list until the test lets them go."""
    held = []
    on_steps(page, lambda route: held.append(route))
    return held


def on_steps(page, handle):
    """Handles the steps that htmx asks for, and not those that are fetched ahead."""
    page.route(
        "**/step?*",
        lambda route: handle(route) if "hx-request" in route.request.headers else route.continue_(),
    )


def middle(part):
    box = part.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def clicks(page, target, count, gap, between):
    """Clicks at one spot, stamped `gap` seconds apart however busy this machine is.

    `between` waits for the page after each click, given the click's number.
    """
    target.scroll_into_view_if_needed()
    session, began = page.context.new_cdp_session(page), time.time()
    spot = {**middle(target), "button": "left"}
    for number in range(1, count + 1):
        click = {**spot, "clickCount": number, "timestamp": began + number * gap}
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, **click})
        between(number)


def double_click(page, target, move):
    """The page changes to `move` between the two clicks.

    With no script, a shield takes the second click. Here it lasts, however busy this machine is.
    """

    def lengthen_shield(route):
        styles = route.fetch().text()
        route.fulfill(body=re.sub(r"shield [\d.]+s", "shield 99s", styles), content_type="text/css")

    def wait_for_move(_):
        expect_hook(page, "move", move)
        page.wait_for_load_state()

    page.route("**/board.css", lengthen_shield)
    clicks(page, target, 2, 0.2, wait_for_move)
    settle(page)
    expect_hook(page, "move", move)


def wait_until(page, condition):
    for _ in range(1200):
        if condition():
            return
        page.wait_for_timeout(25)
    raise AssertionError("it never happened")


def settle(page):
    """Waits until whatever the page has asked for so far has come, and has been dealt with."""
    # Typing is sent after a pause of 200 ms. Timers fire in order, so this one comes later.
    page.context.request.get("/healthz")  # The one worker answers in order.
    if page.evaluate("Boolean(window.htmx)"):
        page.wait_for_function(HTMX_IS_READY)
        is_quiet = """() => new Promise((done) => setTimeout(() =>
            done(!document.querySelector(".htmx-request")), 210))"""
        wait_until(page, lambda: page.evaluate(is_quiet))


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.press("ControlOrMeta+v")


def solve_with_no_pause(page, **fields):
    """After a pause the result follows the fields, and takes the old game's place in history."""
    type_and_send = """(form, fields) => {
        for (const [name, typed] of Object.entries(fields)) {
            form.elements[name].value = typed;
            form.elements[name].dispatchEvent(new Event("input", { bubbles: true }));
        }
        form.requestSubmit();
    }"""
    with page.expect_navigation():
        page.locator("form.solve").first.evaluate(type_and_send, fields)


def evaluate_when_possible(page, script):
    """Through the browser's own protocol, as Playwright loses a page that Back has revived."""
    try:
        reply = page.context.new_cdp_session(page).send("Runtime.evaluate", {"expression": script})
    except Error:  # Another page is loading.
        return False
    return reply["result"].get("value") is True
