"""Our verdict against that of the real compilers and interpreters."""

import re

import pytest

from tests.programs import DATA, game_of
from tests.runner.judges import judge_accepts
from tests.runner.tab import check

pytestmark = pytest.mark.wider

_, *BLOCKS = re.split(r"(?m)^=== ", (DATA / "disputed.txt").read_text())
ROWS = [(*block.split("\n")[0].split(" | "), block.split("\n", 1)[1]) for block in BLOCKS]
DISPUTED = {name: rest for name, *rest in ROWS}


@pytest.mark.parametrize("name", DISPUTED)
def test_we_agree_or_lead_to_the_judge(tab, tmp_path, name):
    verdict, said, code = DISPUTED[name]
    game, language = game_of(name), name.split(".")[1]
    assert judge_accepts(game, language, code, tmp_path) == (verdict == "accepts")
    limits = {} if said in ("ours", "differs") else {"search_seconds": 0}
    page = tab(game, language, **limits).run(code)
    if said in ("ours", "differs"):
        words = "Run a few cases on the judge" if said == "ours" else "Then our runner differs"
        check(page, words, ours="" if said == "ours" else None)
        assert "Look at line" not in page.words("#report")
    else:
        check(page, "Every answer is right" if verdict == "accepts" else said, ours=None)
    assert (page.hook("diagnosis") == "right") == (said == "right")
