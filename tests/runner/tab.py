"""What a learner does and sees on the code page, in Node."""

import re
from types import SimpleNamespace

from tests.support import Page


class Tab:
    def __init__(self, host, site, game, language, limits):
        self.host, self.limits = host, limits
        self.url = f"{site}/{game}/debug" + (f"?language={language}" if language else "")
        host("open", self.url, limits, {})

    def reload(self):
        self.host("open", self.url, self.limits, self.read().kept)
        return self.read()

    def type(self, text, selector="#code"):
        self.host("type", selector, text)
        return self

    def click(self, selector):
        self.host("click", selector)
        return self

    def wait_for(self, status):
        self.host("waitFor", status)
        return self

    def wait_for_part(self, selector):
        self.host("waitForPart", selector)
        return self

    def read(self):
        """The page once any run and its search have ended."""
        reply = self.host("read")
        # Words that stand in boxes of their own need a space between them.
        html = re.sub(r"<(/td|/p|/pre|span class=\"change)", r" \g<0>", reply["html"])
        page = Page(SimpleNamespace(text=html, status_code=200))
        page.values, page.kept = reply["values"], reply["kept"]
        page.workers_started, page.is_loaded = reply["workersStarted"], reply["isLoaded"]
        return page

    def run(self, code):
        return self.type(code).click("#run").read()

    def run_case(self, code=None, **numbers):
        if code:
            self.type(code)
        for name, typed in numbers.items():
            self.type(str(typed), f"#one-case [name={name}]")
        return self.click("#one-case button").read()


def check(page, said, **hooks):
    words = page.words("#report")
    assert {name: page.hook(name) for name in hooks} == hooks, words
    assert said in words, words
    assert ("is too slow" in words) == ("is too slow" in said)
    assert ("Try it on" in words) == (page.hook("diagnosis") == "right")
