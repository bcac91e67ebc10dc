"""A walk over a replay. The model adds the move that the user has asked for."""

from tests.browser.walk.numbers import NumbersWalk, replay_of

KEYS = {"first": "Home", "previous": "ArrowLeft", "next": "ArrowRight", "last": "End"}


class ReplayWalk(NumbersWalk):
    """`move` is None while it depends on when the replies come. The next check reads it."""

    def __init__(self, *args):
        super().__init__(*args)
        (self.pair,) = self.pairs
        self.board = self.game(self.pair)  # The game on the board, or None if that depends too.
        self.games = {self.board}  # Each that the fields have held since the last check.
        self.is_hidden = "hide" in self.link
        self.move, self.is_playing = self.seen(), False
        self.is_only_playing = True  # No press and no typing has been waiting since Play.
        self.may_have_new_go_to = self.may_have_stopped = False

    def seen(self):
        return int(self.page.locator("#strip").get_attribute("data-place"))

    def end(self):
        """A hidden game of no moves needs one step to show its result."""
        return max(replay_of(self.pair, *self.board).length, self.is_hidden)

    def acts(self):
        acts = super().acts()
        if self.has("#next"):  # While it is about to be hidden, the replay is covered.
            acts += [self.step] * 8 + [self.play] * 5 + [self.pick_move] * 3 + [self.speed] * 3
            acts += [self.slide] * 2 * self.has("#slider") + [self.go_to] * 3 * self.has("#go-to")
            acts += [self.pick_cell] * self.has("#method")
        return acts

    # What the user sets

    def set(self, name, text):
        super().set(name, text)
        if name in ("speed", "go-to"):
            return
        self.may_have_new_go_to = True
        if name != "hide":
            self.stop()
        game, was_hidden = self.game(self.pair), self.is_hidden
        was_at_end = self.board and self.move == self.end()
        self.is_hidden = self.texts.get("hide", was_hidden)
        game = game or (self.board if self.is_settled else None)  # A typo leaves the board.
        if not game:
            self.move = self.board = None
            return
        if game not in self.games or (self.is_settled and self.board not in (None, game)):
            self.move = 0
        elif not self.board or (not self.is_settled and (name != "hide" or was_at_end)):
            self.move = None
        elif was_at_end and self.is_hidden and not was_hidden:
            self.move = 0
        self.board = game
        self.games.add(game)
        if self.move:
            self.move = min(self.move, self.end())

    def speed(self):
        self.set("speed", self.dice.choice(["0.5", "1", "2", "4"]))
        self.page.locator("#speed").select_option(self.texts["speed"])

    def pick_cell(self):
        self.tell("a cell of the lesson")
        self.page.locator("#method button").nth(self.dice.randrange(20)).click()

    # What the user presses

    def stop(self):
        """Play's moves are nobody's presses, so a press goes on from the move that is seen."""
        if self.is_playing:
            self.move = self.seen() if self.is_only_playing else None
        self.is_playing = False

    def press(self, words, move):
        """`move` takes the move so far, and gives the one that is asked for."""
        self.stop()
        self.tell(f"{words}, with move {self.seen()} on the board")
        if self.board and (self.move is not None or move(0) == move(5)):
            asked = move(self.move or 0)
            # Nobody knows where a hidden game ends, so presses past its end may add up.
            is_past = self.is_hidden and self.end() < asked < 10**15 and not self.is_settled
            self.move = None if is_past else max(0, min(asked, self.end()))
        else:
            self.move = None

    def step(self):
        name = self.dice.choice([*KEYS, "next", "next", "previous"])
        moves = {"first": lambda _: 0, "previous": lambda at: at - 1, "next": lambda at: at + 1}
        self.press(name, moves.get(name, lambda _: 10**16))
        if self.dice.random() < 0.5:
            self.page.locator(f"#{name}").evaluate("each => each.scrollIntoView({block: 'end'})")
            self.page.locator(f"#{name}").click(force=True)  # At an end it is marked as disabled.
        else:
            self.page.evaluate("document.activeElement.blur(), board.scrollIntoView()")
            self.page.keyboard.press(KEYS[name])

    def pick_move(self):
        cells = self.page.locator("#strip button:visible, #move-list button:visible")
        if count := cells.count():
            cell = cells.nth(self.dice.randrange(count))
            number = int(cell.get_attribute("value"))
            self.press(f"cell or row {number}", lambda _: number)
            cell.click()

    def slide(self):
        slider = self.page.locator("#slider")
        number = self.dice.randint(0, int(slider.get_attribute("max")))
        self.press(f"slide to {number}", lambda _: number)
        slider.fill(str(number))

    def go_to(self):
        text = self.dice.choice(["2", "1e1", "33", "soon"])
        self.page.locator("#go-to").fill(text)
        self.set("go-to", text)
        if self.dice.random() < 0.7:
            self.press("Go", lambda at: at if text == "soon" else int(float(text)))
            self.page.locator("#go-to").press("Enter")

    def play(self):
        button = self.page.locator("#play")
        self.tell(label := button.get_attribute("aria-label"))
        if label == "Pause":
            self.stop()
        else:
            self.is_playing, self.is_only_playing, self.move = True, self.is_settled, None
        button.click(force=True)
        if label == "Pause":
            assert button.get_attribute("aria-label") == "Play"

    # What must hold

    def failed(self):
        """A press that has failed says so, and does not land."""
        super().failed()
        self.may_have_stopped = True
        self.move = None

    def settle(self):
        super().settle()
        self.is_only_playing = True

    def mend_typos(self):
        self.pause()
        super().mend_typos()

    def pause(self):
        if self.is_playing and self.page.locator("[aria-label=Pause]").count():
            self.stop()
            self.page.locator("#play").dispatch_event("click")
        self.stop()

    def model(self):
        kept = {"board": self.board, "games": {self.board}, "move": self.move}
        return super().model() | kept

    def returned(self):
        self.may_have_new_go_to = True
        self.check()

    def check_controls(self):
        """Go to move comes and goes with the length of the game, and so with the hiding."""
        if self.may_have_new_go_to:
            self.texts.pop("go-to", None)
            if self.page.locator("#go-to").count():
                self.texts["go-to"] = self.page.locator("#go-to").input_value()
        self.may_have_new_go_to = False
        super().check_controls()

    def check(self):
        self.check_controls()
        if self.is_playing and not self.may_have_stopped and self.dice.random() < 0.5:
            return self.check_playing()
        self.pause()
        self.may_have_stopped = False
        self.settle()
        if self.board and self.has("#next"):
            self.check_move()
            self.check_next_press()
            assert not self.failure()
        if self.game(self.pair):
            self.games = {self.board}
            self.check_address(self.pair)
        opened = self.get(self.address())
        assert opened.select_one("#strip")["data-place"] == str(self.seen())
        assert ("hide=1" in opened.hook("address")) == self.is_hidden

    def check_playing(self):
        """It goes on at the pace of the menu, until the end."""
        before, speed = self.seen(), float(self.texts["speed"])
        self.line.wait(int(1000 / speed))
        self.line.answer_all()
        assert self.seen() == before + 1 or self.page.locator("#strip[data-over]").count()

    def check_move(self):
        if self.move is None:
            self.move = self.seen()
        replay = replay_of(self.pair, *self.board)
        made = min(self.move, replay.length)
        board = self.page.locator("[data-move]")
        assert (self.seen(), board.get_attribute("data-move")) == (self.move, str(made))
        assert board.get_attribute("data-position") == "{},{}".format(*replay.state(made).position)
        winners = self.page.locator("[data-winner]")
        is_told = not self.is_hidden or self.move == self.end()
        assert [each.get_attribute("data-winner") for each in winners.all()] == [
            replay.winner
        ] * is_told
        if self.has("#slider"):
            assert self.page.locator("#slider").input_value() == str(self.move)
        assert self.page.locator("#play").get_attribute("aria-label") == "Play"

    def check_next_press(self):
        name, by = ("previous", -1) if self.move == self.end() else ("next", 1)
        self.press(f"check: {name}", lambda at: at + by)
        self.page.locator(f"#{name}").dispatch_event("click")
        self.settle()
        self.check_move()
