"""What a request costs inside the app, for large inputs against small ones."""

from collections import deque
from io import BytesIO

from PIL import Image, ImageSequence
from werkzeug.test import EnvironBuilder, run_wsgi_app

from benchmarks.measure import Job, peak_bytes, report, seconds
from webapp import create_app

HUGE = 10**15
MULTIPART = "multipart/form-data"
MIDDLES = {
    "coin-game": (f"x={HUGE}&y={HUGE}&move={HUGE // 8}", "x=300&y=1200&move=150"),
    "wallet-exchange": (f"a={HUGE}&b={HUGE}&move={HUGE}", "a=150&b=150&move=150"),
}
HARD_RULES = ("x_value=1&y_value=1&target=1000", "x_value=1&y_value=2&target=1000&last=loses")
HARD_POSITIONS = (f"x={HUGE}&y={HUGE - 7}&move={HUGE // 10**4}", f"x={HUGE - 300}&y={HUGE}&move=1")
GIFS = ("/coin-game.{}?x=100&y=100&move=12", f"/wallet-exchange.{{}}?a={HUGE}&b={HUGE}&move=3")

app = create_app()


def fetch(link: str, cases: int = 0, empty_lines: int = 0) -> Job:
    rows = "\n" * empty_lines + "".join(f"{7919 * n} {10**9 - n}\n" for n in range(cases))
    builder = EnvironBuilder(link)
    if cases:
        builder = EnvironBuilder(link, method="POST", data={"cases": rows}, content_type=MULTIPART)
    environ = builder.get_environ()

    def job() -> None:
        environ["wsgi.input"].seek(0)
        body, status, _ = run_wsgi_app(app, environ)
        deque(body, maxlen=0)
        if status != "200 OK":
            raise RuntimeError(f"{link} gave {status}")

    return job


def run() -> None:
    for slug, queries in MIDDLES.items():
        for kind, path in (("step", "/step"), ("page", "")):
            jobs = [fetch(f"/{slug}{path}?{query}") for query in queries]
            what = f"{slug} {kind}, 10^15 / 300 moves"
            huge, small = seconds(*jobs, calls=100)
            report(f"{what}: time", huge / small, f"{huge * 1e6:.0f} µs", high=1.2)
            huge, small = map(peak_bytes, jobs)
            report(f"{what}: memory", huge / small, f"{huge / 1e3:.0f} KB", high=1.2)

    hard = [fetch(f"/coin-game?{at}&{rules}") for at in HARD_POSITIONS for rules in HARD_RULES]
    ordinary, *others = seconds(fetch("/coin-game?x=4&y=11"), *hard, calls=30)
    worst = max(others)
    report(
        "worst house-rule page / ordinary page", worst / ordinary, f"{worst * 1e3:.1f} ms", high=3
    )

    for query in GIFS:
        gif = Image.open(BytesIO(app.test_client().get(query.format("gif")).data))
        frames = len(list(ImageSequence.Iterator(gif)))
        jobs = [fetch(query.format(kind)) for kind in ("gif", "png")]
        whole, preview = seconds(*jobs, calls=1)
        what = f"a GIF's frame / a preview, {frames} frames"
        report(what, whole / frames / preview, f"{whole / frames * 1e3:.0f} ms", high=1)

    batch = "/wallet-exchange/batch"
    many, few = seconds(fetch(batch, 10_000), fetch(batch, 1000), calls=1)
    report("10,000 cases / 1,000 cases", many / few, f"{many * 1e3:.0f} ms", high=12)
    empty, most = seconds(fetch(batch, 1, 999_000), fetch(batch, 20_000), calls=1)
    report("a million empty lines / 20,000 cases", empty / most, f"{empty * 1e3:.0f} ms", high=1)
