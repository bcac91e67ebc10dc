"""The main journeys in Firefox and WebKit, as the system packages them, through WebDriver."""

import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from tests.programs import DATA, SAMPLE_PROGRAMS, game_of
from tests.servers import ENVIRONMENT
from tests.support import require
from tests.tools import firefox, geckodriver

pytestmark = pytest.mark.wider


def open_firefox():
    require(firefox() and geckodriver(), "Firefox or geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox()
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))


@contextmanager
def open_webkit():
    """WebKitGTK has no headless mode, so it gets a screen in memory."""
    program = shutil.which("WebKitWebDriver")
    require(program and shutil.which("Xvfb"), "WebKitWebDriver or Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=ENVIRONMENT | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Tab:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site
        passing = [StaleElementReferenceException, ElementClickInterceptedException]
        self.until = WebDriverWait(driver, 120, 0.05, passing).until

    def open(self, link):
        self.driver.get(self.site + link)

    def find(self, selector):
        found = self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)
        # Until the stylesheets have come, a click would be aimed at the wrong place.
        self.until(lambda driver: driver.execute_script("return document.readyState") == "complete")
        return found

    def press(self, name):
        path = f"//*[self::button or self::a][normalize-space()='{name}' or @aria-label='{name}']"
        self.until(lambda driver: driver.find_element(By.XPATH, path), name).click()

    def expect(self, hook, value):
        self.find(f"[data-{hook}='{value}']")

    def expect_address(self, link):
        self.until(lambda driver: driver.current_url == self.site + link, link)


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(opener, id=name, marks=pytest.mark.xdist_group(name))
        for name, opener in {"firefox": open_firefox, "webkit": open_webkit}.items()
    ],
)
def tab(request, site):
    with request.param() as driver:
        driver.set_window_size(1366, 900)
        yield Tab(driver, site)


def test_solve_step_play_and_go_back(tab):
    tab.open("/coin-game")
    for name, typed in {"x": "5", "y": "2e1" + Keys.ENTER}.items():
        tab.find(f"#field-{name}").clear()
        tab.find(f"#field-{name}").send_keys(typed)
    tab.expect("winner", "Alice")
    tab.until(lambda driver: driver.execute_script("return Boolean(window.htmx)"))
    tab.find("#next").click()
    tab.expect("position", "4,16")
    tab.find("#next").send_keys(Keys.RIGHT)
    tab.expect("position", "3,12")
    tab.expect_address("/coin-game?x=5&y=2e1&move=2")

    tab.press("Code")
    tab.find(".pce-textarea")
    tab.driver.back()
    tab.expect("move", 2)
    tab.press("Play")
    tab.expect("move", 5)
    tab.find("#play[aria-label=Play]")


def test_space_plays_after_a_click_on_a_button(tab):
    tab.open("/wallet-exchange?a=2&b=2&move=2")
    tab.find("#previous").click()
    tab.expect("move", 1)
    tab.find("#previous").send_keys(" ")
    tab.expect("move", 4)


def test_a_copied_link_is_of_the_move_on_the_board(tab):
    tab.open("/wallet-exchange?a=3&b=5&move=2")
    tab.find("#next").click()
    tab.expect("move", 3)
    tab.press("Copy link")
    tab.until(lambda driver: "Copied" in tab.find("main").text)
    field = tab.find("#field-a")
    field.clear()
    field.send_keys(Keys.CONTROL, "v")
    link = f"{tab.site}/wallet-exchange?a=3&b=5&move=3"
    tab.until(lambda _: field.get_property("value") == link)


def test_play_a_game(tab):
    tab.open("/coin-game/play?x=3&y=12")
    tab.find("#choice-1").click()
    tab.expect("position", "1,4")
    tab.until(lambda _: tab.find("#choice-1").click() is None)  # Not as a double click's half.
    tab.expect("winner", "Alice")


def test_check_an_output_and_come_back_from_its_replay(tab, tmp_path):
    lengths = (min(x, (y - 1) // 4) for x in range(1, 101) for y in range(1, 101))
    output = tmp_path / "out.txt"
    output.write_text("".join("Alice\n" if length % 2 else "Bob\n" for length in lengths))
    tab.open("/coin-game/batch")
    tab.find("[name=answers_file]").send_keys(str(output))
    tab.press("Check my output")
    tab.expect("diagnosis", "mistake")
    tab.find("a[href^='/coin-game?x=1&y=4']").click()
    tab.expect("total-moves", 1)
    tab.driver.back()
    tab.expect("diagnosis", "mistake")


def run(tab, game, language, code):
    link = f"/{game}/debug?language={language}"
    if not tab.driver.current_url.endswith(link):
        tab.open(link)
    paste = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
    tab.driver.execute_script(paste, tab.find(".pce-textarea"), code)
    tab.find("#run").click()
    tab.find("#stop[hidden]")
    return tab.find("[data-diagnosis]")


@pytest.mark.parametrize(
    "name",
    ["coin-no-floor.js", "coin-hoard.js", "wallet-strings.js", "coin-strict.py", "coin-assert.c"],
)
def test_a_sample_program(tab, name):
    said, hooks = SAMPLE_PROGRAMS[name]
    report = run(tab, game_of(name), name.split(".")[1], (DATA / "programs" / name).read_text())
    assert said in " ".join(report.text.split())
    for hook, value in hooks.items():
        found = tab.driver.find_elements(By.CSS_SELECTOR, f"[data-{hook}]")
        values = [each.get_attribute(f"data-{hook}") for each in found]
        assert values == ([] if value is None else [value])


@pytest.mark.parametrize("third_line", ["let a = ;", "missing();"])
def test_the_line_of_a_javascript_error(tab, third_line):
    """WebKit does not tell the line of a crash."""
    report = run(tab, "coin-game", "js", f"function winningPlayer() {{\n\n{third_line}\n\n}}")
    is_told = tab.driver.name == "firefox" or "=" in third_line
    assert set(re.findall(r"line \d+", report.text.lower())) == ({"line 3"} if is_told else set())
