"""The line to the server. No reply comes and no time passes until the test says so."""

from tests.browser.actions import wait_until

# Numbers each of htmx's requests, and tells when one has ended, with a reply or without.
WATCH_REQUESTS = """(() => {
    const open = (window.openRequests = new Map());
    const name = (ctx) => ctx.request.headers["X-Number"];
    document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
        ctx.request.headers["X-Number"] = crypto.randomUUID();
        open.set(name(ctx), { ctx, ...Promise.withResolvers() });
    });
    document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
        open.get(name(ctx))?.resolve();
        open.delete(name(ctx));
    });
})()"""
FAILURES = [
    lambda route: route.abort(),
    lambda route: route.fulfill(status=502, body="Bad gateway"),
    lambda route: route.fulfill(status=503, headers={"Retry-After": "3"}),
    lambda route: route.fulfill(body="Sign in to this network"),
]
TYPING_PAUSE = 250  # Milliseconds. After it a page asks for what its fields hold.


class Line:
    def __init__(self, page):
        self.page, self.held = page, {}
        page.add_init_script(WATCH_REQUESTS)
        page.route(lambda url: "live=" in url or "/step?" in url, self._hold)
        page.clock.install(time=0)
        page.clock.pause_at(1000)

    def _hold(self, route):
        if number := route.request.headers.get("x-number"):
            self.held[number] = route
        else:
            route.abort()  # Fetched ahead, for a cache that routing has turned off.

    def open(self, load):
        """Loads a page, and lets htmx start on it."""
        load()

        def has_started():
            self.page.clock.run_for(1)
            return self.page.locator(".with-htmx:not(:has([inert]))").count()

        wait_until(self.page, has_started)
        # Playwright would lose a page that Back revives.
        self.page.evaluate("addEventListener('unload', () => {})")

    def wait(self, milliseconds=TYPING_PAUSE):
        self.page.clock.run_for(milliseconds)

    def waiting(self):
        """The requests that the page still wants an answer to."""
        return self.page.evaluate(
            "[...openRequests].filter(([, { ctx }]) => !ctx.request.signal.aborted)"
            ".map(([number]) => number)"
        )

    def answer(self, number, how=lambda route: route.continue_()):
        wait_until(self.page, lambda: number in self.held)
        how(self.held.pop(number))
        self.page.evaluate("number => openRequests.get(number)?.promise", number)

    def answer_all(self):
        """The newest first, and also those that the page has given up."""
        while numbers := self.waiting():
            self.answer(numbers[-1])
        for number in list(self.held):
            self.answer(number)

    def fail_all(self, dice):
        numbers = self.waiting()
        for number in numbers:
            self.answer(number, dice.choice(FAILURES))
        return bool(numbers)

    def catch_up(self):
        """On the home page one card may wait for the other."""
        for _ in range(2):
            self.wait()
            self.answer_all()
        self.wait(1)
