"""A walk over a quiz or a worksheet. The model is the pupil's answers."""

from tests.browser.walk.walk import Walk

ANSWERS = """() => [...document.querySelector("[data-answers]").elements]
    .filter((each) => each.type == "text" ? each.value : each.checked && !each.disabled)
    .map((each) => [each.name, each.value])"""
TYPO = "1e"


class AnswersWalk(Walk):
    """`answers` has the name and the value of each: a question, or a cell's W or L."""

    def __init__(self, *args):
        super().__init__(*args)
        self.answers, self.is_marked = set(), False

    def acts(self):
        acts = [self.leave_and_return, self.open_the_class_link, self.go_by_the_tabs]
        if self.is_marked:
            return [*acts, self.clear]
        acts += [self.mark] * 8 + [self.ask_for_a_check, self.clear, self.go_back_to_the_plan]
        return acts + [self.type] * 3 * self.has("#questions [type=text]")

    def mark(self):
        boxes = self.page.locator("[data-answers] :is([type=radio], [type=checkbox]):enabled")
        box = boxes.nth(self.dice.randrange(min(boxes.count(), 12)))
        answer = name, value = box.get_attribute("name"), box.get_attribute("value")
        self.tell(f"{name}: {value}")
        box.press("Space")
        if name.startswith("q"):
            self.answers = {each for each in self.answers if each[0] != name} | {answer}
        else:  # A second press clears the cell.
            others = {each for each in self.answers if each[1] != value}
            self.answers = others | ({answer} - self.answers)

    def type(self):
        fields = self.page.locator("#questions [type=text]")
        field = fields.nth(self.dice.randrange(fields.count()))
        name, text = field.get_attribute("name"), self.dice.choice(["3", "12", "", TYPO])
        self.tell(f"{name}: {text!r}")
        field.fill(text)
        self.answers = {each for each in self.answers if each[0] != name}
        self.answers |= {(name, text)} if text else set()

    def load(self, words, press):
        self.tell(words)

        def load():
            with self.page.expect_navigation():
                press()

        self.line.open(load)

    def ask_for_a_check(self):
        self.load("check", self.page.get_by_role("button", name="Check my").click)
        self.is_marked = len(self.answers) == 5 and self.has("#questions") and not self.typos()

    def clear(self):
        self.settle()
        if self.answers:
            self.load("Clear", self.page.get_by_role("link", name="Clear").click)
            self.answers, self.is_marked = set(), False

    def typos(self):
        return {each for each in self.answers if each[1] == TYPO}

    def returned(self):
        """No reply has been waited for, and still only a typo may be lost."""
        held = self.held()
        self.answers -= self.typos() - held
        self.check()

    def leave_and_return(self):
        self.address()
        self.come_back()
        self.wait_for_the_work()

    def open_the_class_link(self):
        self.tell("the class link")
        self.page.goto(self.start, wait_until="commit")
        self.wait_for_the_work()

    def go_by_the_tabs(self):
        if not self.answers:
            return
        self.tell("to Watch, and back by the tab")
        tab = self.page.locator(".tabs [aria-current]").text_content()
        self.page.goto(self.start.replace("/quiz", "").replace("/worksheet", ""))
        self.page.get_by_role("link", name=tab, exact=True).click()
        self.wait_for_the_work()

    def go_back_to_the_plan(self):
        """Past older pages of this same work, which must not take its place."""
        self.tell("Back to the lesson plan, and then the class link")
        while "lesson-plan" not in self.page.url:
            self.page.evaluate("addEventListener('unload', () => {})")
            self.page.go_back(wait_until="commit")
            if "lesson-plan" not in self.page.url:
                self.page.wait_for_selector("main:not(:has([inert]))")
        self.open_the_class_link()

    def wait_for_the_work(self):
        """A page with no answers loads the one that has them."""
        self.line.open(lambda: self.page.wait_for_selector("[data-answers]"))
        self.returned()

    def held(self):
        return set(map(tuple, self.page.evaluate(ANSWERS)))

    def check(self):
        assert not self.failure()
        opened = self.get(self.address())
        if self.is_marked:
            assert "of 5 right" in self.page.locator("h1").text_content()
            assert opened.words("h1") == self.page.locator("h1").text_content()
            assert "Not answered" not in opened.words()
            return
        assert self.held() == self.answers
        assert self.page.locator("[aria-invalid]").count() == len(self.typos())
        fields = opened.select("[data-answers] :is([checked]:not([disabled]), [type=text])")
        in_address = {(each["name"], each["value"]) for each in fields if each["value"]}
        assert in_address - self.typos() == self.answers - self.typos()

    def finish(self):
        self.open_the_class_link()
