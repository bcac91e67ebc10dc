import re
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
    command = ["java", "-jar", VALIDATOR, "--errors-only", *sorted(tmp_path.iterdir())]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.stderr, result.returncode) == ("", 0)


def test_the_templates_have_lines_that_can_be_read():
    for path in (ROOT / "templates").rglob("*.html"):
        assert max(map(len, path.read_text().splitlines())) <= 125, path


def test_the_layout_changes_only_at_the_sizes_that_have_a_name():
    styles = "".join(path.read_text() for path in (ROOT / "static/css").glob("*.css"))
    size = r"\((?:min|max)-(?:width|height): \w+\)|\((?:width|height) .*?\)"
    named = re.findall(size, (ROOT / "static/css/base.css").read_text().split("*/")[0])
    used = re.findall(size, " ".join(re.findall(r"@(?:media|container)[^{]*", styles)))
    assert set(used) == set(named)
