"""A walk is a few rounds. In each the user does some things, on a line of one kind."""

import random

from tests.browser.walk.line import Line

ROUNDS = 5
LINES = ("prompt", "held", "out of order", "failing")


class Walk:
    """A subclass has the user's acts, and the model of what they have set."""

    def __init__(self, page, get, start, seed):
        self.page, self.get, self.start, self.dice = page, get, start, random.Random(seed)
        self.line, self.story = Line(page), [start]
        self.is_settled = True  # The page has had the replies to all that was done.
        self.has_failed = False
        self.line.open(lambda: page.goto(start))

    def run(self):
        try:
            for _ in range(ROUNDS):
                self.round(self.dice.choice(LINES))
            self.finish()
        except Exception as error:
            error.add_note("\n".join(self.story))
            raise

    def round(self, kind):
        self.tell(f"-- {kind}")
        for _ in range(self.dice.randint(1, 5)):
            self.dice.choice(self.acts())()
            self.is_settled = False
            self.reply(kind)
        self.settle()
        self.check()

    def reply(self, kind):
        if kind == "prompt":
            return self.settle()
        if self.dice.random() < 0.7:
            self.line.wait()
        if kind == "out of order" and self.dice.random() < 0.5:
            self.tell("a reply")
            for number in self.line.waiting()[-1:]:
                self.line.answer(number)
        if kind == "failing" and self.line.fail_all(self.dice):
            self.tell("a failure")
            assert "could not be loaded" in self.failure()
            self.failed()

    def failed(self):
        self.has_failed = True

    def settle(self):
        self.line.catch_up()
        for _ in range(20):  # The page tries again by itself.
            if not (self.has_failed and self.failure()):
                break
            self.line.wait(4000)
            self.line.answer_all()
        if self.has_failed:
            self.line.catch_up()
        self.is_settled, self.has_failed = True, False

    def failure(self):
        return self.page.locator("#failure").text_content()

    def tell(self, words):
        self.story.append(words)

    def has(self, selector):
        return self.page.locator(selector).first.is_visible()

    def address(self):
        """After a burst of changes, the address is written a little later."""
        self.line.wait(500)
        return self.page.evaluate("location.pathname + location.search")

    def come_back(self):
        """By a reload, or by Back from another page."""
        if self.dice.random() < 0.5:
            self.tell("reload")
            self.line.open(self.page.reload)
        else:
            self.tell("leave, and go Back")
            self.page.goto("/lesson-plan")
            self.line.open(self.page.go_back)

    def check_one_renderer(self):
        """The page has the words and the links that its address gives."""
        read = """() => {
            const page = document.body.cloneNode(true);
            page.querySelectorAll("#go-to-error, [hx-morph-skip]").forEach((each) => each.remove());
            const links = [...page.querySelectorAll("a, [readonly]")];
            return [document.title, ...page.textContent.split(/\\s+/).filter(Boolean),
                ...links.map((each) => each.href ?? each.value)];
        }"""
        walked = self.page.evaluate(read)
        self.address()
        self.line.open(self.page.reload)
        assert walked == self.page.evaluate(read)
