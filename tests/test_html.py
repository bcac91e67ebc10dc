import shutil
import subprocess

import pytest

from tests.servers import ROOT
from tests.support import EVERY_KIND_OF_PAGE, require
from tests.tools import VALIDATOR


@pytest.mark.wider
def test_every_kind_of_page_validates(client, tmp_path):
    require(shutil.which("java") and VALIDATOR.exists(), "Java or the HTML validator")
    for index, link in enumerate([*EVERY_KIND_OF_PAGE, "/coin-game?x=4&y=11&autoplay=1"]):
        (tmp_path / f"{index}.html").write_bytes(client.get(link).data)
    but_htmx = ["--filterpattern", ".*Attribute .hx-.* not allowed.*"]
    command = ["java", "-jar", VALIDATOR, "--errors-only", *but_htmx, *sorted(tmp_path.iterdir())]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.stderr, result.returncode) == ("", 0)


def test_the_templates_have_lines_that_can_be_read():
    for path in (ROOT / "templates").rglob("*.html"):
        assert max(map(len, path.read_text().splitlines())) <= 125, path
