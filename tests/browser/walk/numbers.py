"""A walk over a page with a game's numbers: the home page, a start, a result or the embed."""

from urllib.parse import parse_qsl, urlsplit

from tests.browser.actions import paste
from tests.browser.walk.walk import Walk
from webapp.simulation.coin_game import CoinGame
from webapp.simulation.replay import Replay
from webapp.simulation.wallet_exchange import WalletExchange

COUNTS = {"0": 0, "3": 3, "7": 7, "26": 26, " 45": 45, "1e2": 100, "140": 140, "1,000": 1000}
RULES = {"x_value": ("75", "25"), "target": ("115", "140")}
USUAL = {"x_value": "75", "target": "115", "last": "wins", "hide": False, "speed": "1"}
TYPOS = ["", "1e", "seven", "2.5"]
CASES = {
    ("x", "y"): ["83 91", 'Wrong Answer\nInput\nx =\n83\ny =\n91\nOutput\n"Alice"'],
    ("a", "b"): ["83 91", "Input\n1\n83 91\nParticipant's output\nAlice\nJury's answer\nBob"],
}
CONTROLS = """() => Object.fromEntries([...document.querySelectorAll(
    ".counts input, #field-x_value, #field-target, #field-last, #hide, #speed, #go-to",
)].map((each) => [each.id.replace("field-", ""), each.id == "hide" ? each.checked : each.value]))"""


def numbers_of(texts, pair):
    """The position and the rules, or None if a field cannot be read."""
    if any(texts.get(name) in TYPOS for name in (*pair, *RULES)):
        return None
    position = tuple(COUNTS.get(texts[name]) or int(texts[name]) for name in pair)
    return position, tuple(texts.get(name, USUAL[name]) for name in (*RULES, "last"))


class NumbersWalk(Walk):
    """The model is `texts`, which holds what the user has set in each control."""

    def __init__(self, *args):
        super().__init__(*args)
        self.texts = self.page.evaluate(CONTROLS)
        self.link = dict(parse_qsl(urlsplit(self.start).query))  # The embed has no fields.
        self.pairs = [pair for pair in CASES if pair[0] in self.link | self.texts]
        self.pasted = set()  # The pairs whose case may not have been read yet.

    def game(self, pair):
        return numbers_of(self.link | self.texts, pair)

    def acts(self):
        acts = [self.leave_and_return]
        if self.has(".counts input"):
            acts += [self.type_count] * 4 + [self.paste_case] * 2 + [self.undo_a_paste]
        if self.has("#house-rules"):
            acts += [self.set_rule] * 2
        return acts + [self.tick] * 2 * self.has("#hide")

    def set(self, name, text):
        self.tell(f"{name}: {text!r}")
        self.texts[name] = text

    def type(self, name, text):
        field = self.page.locator(f"#field-{name}")
        field.press("ControlOrMeta+a")
        self.page.keyboard.press("Backspace")
        self.page.keyboard.type(text)
        self.set(name, text)

    def type_count(self):
        pair = self.dice.choice(self.pairs)
        names = pair if pair in self.pasted else [self.dice.choice(pair)]
        self.pasted.discard(pair)
        for name in names:
            self.type(name, self.dice.choice([*COUNTS, *COUNTS, *TYPOS]))

    def paste_case(self):
        pair = self.dice.choice(self.pairs)
        field, text = self.page.locator(f"#field-{self.dice.choice(pair)}"), CASES[pair]
        field.focus()
        field.evaluate("field => field.setSelectionRange(999, 999)")
        if self.dice.random() < 0.5:
            paste(self.page, field, self.dice.choice(text))
        else:  # As a phone's keyboard does.
            self.page.keyboard.insert_text(self.dice.choice(text))
        self.tell(f"pasted: {field.input_value()!r}")
        self.set(pair[0], "83")
        self.set(pair[1], "91")
        self.pasted.add(pair)

    def set_rule(self):
        if not self.has("#field-last"):
            self.page.locator("#house-rules summary").click()
        name = self.dice.choice([*RULES, "last"])
        if name == "last":
            self.set(name, self.dice.choice(["wins", "loses"]))
            self.page.locator("#field-last").select_option(self.texts[name])
        else:
            self.type(name, self.dice.choice([*RULES[name] * 2, "seven"]))

    def tick(self):
        self.page.locator("#hide").click()
        self.set("hide", not self.texts["hide"])

    def mend_typos(self):
        """An address holds no typo, so only a page with none comes back whole."""
        self.settle()
        for name, text in list(self.texts.items()):
            if text in TYPOS and name != "go-to":
                if not self.has(f"#field-{name}"):
                    self.page.locator("#house-rules summary").click()
                self.type(name, USUAL.get(name, "7"))
                self.is_settled = False
        self.settle()
        self.check()

    def leave_and_return(self):
        self.mend_typos()
        self.come_back()
        self.returned()

    def undo_a_paste(self):
        self.mend_typos()
        if any(self.texts[pair[0]] == "83" for pair in self.pairs):
            return
        before = self.model()
        self.paste_case()
        self.settle()
        self.tell("Back")
        with self.page.expect_event("load"):
            self.page.evaluate("history.back()")
        self.line.open(lambda: None)
        vars(self).update(before)
        self.returned()

    def model(self):
        return {"texts": dict(self.texts)}

    def returned(self):
        self.check()

    def settle(self):
        super().settle()
        self.pasted.clear()

    def check(self):
        self.check_controls()
        assert not self.failure()
        for pair in self.pairs:
            if game := self.game(pair):
                self.check_board(pair, game[0])
                self.check_address(pair)

    def check_controls(self):
        assert self.page.evaluate(CONTROLS) == self.texts
        for name, text in self.texts.items():
            if self.page.locator(f"#field-{name}").count():
                message = self.page.locator(f"#field-{name}-error")
                assert bool(message.text_content().strip()) == (text in TYPOS), name

    def check_board(self, pair, position):
        card = f":is(#cards > *, #frame):has(#field-{pair[0]})"
        words = self.page.locator(f"{card} .board > [role=img]").get_attribute("aria-label")
        start = self.get(f"/?{pair[0]}={position[0]}&{pair[1]}={position[1]}&{self.rules()}")
        assert words in [board["aria-label"] for board in start.select(".board > [role=img]")]

    def rules(self):
        return "&".join(f"{name}={self.texts.get(name, USUAL[name])}" for name in RULES)

    def check_address(self, pair):
        opened = self.get(self.address())
        assert opened.status == 200
        for name, text in self.texts.items():
            if name in (*pair, *RULES):
                assert opened.select_one(f"#field-{name}")["value"] == text
            elif name in ("last", "speed"):
                menu = opened.select_one(f"select[name={name}] [selected]")
                assert menu.get("value", menu.text) == text
            elif name == "hide":
                assert opened.select_one("#hide").has_attr("checked") == text

    def finish(self):
        self.mend_typos()
        self.check_one_renderer()


def replay_of(pair, position, rules):
    if pair == ("a", "b"):
        return Replay(WalletExchange(), position)
    x_value, target, last = rules
    return Replay(CoinGame(int(x_value), 10, int(target), last), position)
