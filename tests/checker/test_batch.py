from io import BytesIO
from urllib.parse import unquote

import pytest

from tests.programs import DATA
from tests.support import Page

WALLET = "/wallet-exchange/batch"
FAULTS = {
    "wallet-wrong-count.txt": "announces 4 cases, but 3 were found",
    "wallet-bad-line.txt": "Line 3: “eight” cannot be read. That is not a number.",
    "coin-odd-lines.txt": "Line 5: the last case lacks its second number",
    "wallet-empty-cell.tsv": "Line 2: “12,345” has an empty cell",
    "wallet-empty-cell-semicolon.csv": "Line 2: “2,5” has an empty cell",
    "wallet-empty-first-cell.tsv": "Line 1: “5” is either a count of cases, or a case with",
    "wallet-shifted-row.csv": "Line 3: it looks like 1,000 split across two columns",
    "wallet-rounded.csv": "Line 3: a spreadsheet has rounded “1.23457E+11”",
    "wallet-total-row.csv": "Line 4: “Total” may mean that this row sums up the others",
    "coin-ditto-marks.csv": "Line 3: a quote mark joins it to the case below",
    "coin-empty-column.tsv": "Line 1: “2” is either a count of cases, or a case with an empty cell",
    "coin-bad-line-after-note.txt": "Line 3: “x” cannot be read",
}


@pytest.mark.parametrize(
    "path", sorted([*DATA.glob("batch/*"), *DATA.glob("pasted/*")]), ids=lambda path: path.name
)
def test_files_pasted_uploaded_and_sent_as_a_body(client, path):
    link, data = WALLET if "wallet" in path.name else "/coin-game/batch", path.read_bytes()
    text = data.decode("utf-16" if "powershell" in path.name else "utf-8")
    fault = FAULTS.get(path.name)
    for kind in ("text/plain", "application/x-www-form-urlencoded"):
        body = client.post(link, data=data, content_type=kind)
        assert (body.mimetype, body.status_code) == ("text/plain", 400 if fault else 200)
        assert fault in body.text if fault else body.text == "Alice\nBob\nAlice\n"
    for fields in ({"cases": text}, {"cases_file": (BytesIO(data), path.name)}):
        page = Page(client.post(link, data=fields))
        kept = page.select_one("#cases").text.lstrip("\ufeff\n")
        assert kept.splitlines() == text.lstrip("\ufeff\n").splitlines()
        if fault:
            assert (page.status, page.select("#output")) == (400, [])
            assert fault in page.words("#cases-error")
        else:
            assert page.select_one("#output").text == "Alice\nBob\nAlice\n"


def test_the_first_wrong_case_is_named_and_linked(client):
    fields = {"cases": "1 1\n2 1\n4 7\n3 1", "answers": "bob alice bob alice"}
    page = Page(client.post(WALLET, data=fields))
    assert (page.hook("first-mismatch"), page.words(".score")) == ("3", "2 of 4 right")
    assert page.select_one(".true-game a")["href"] == "/wallet-exchange?a=3&b=1"
    assert (page.hook("diagnosis"), [row.td.text for row in page.select("tbody tr")]) == (
        "unknown",
        list("3412"),
    )
    assert "too few cases" in page.words(".finding")
    assert page.find("a", string="Check it on the full set of 1,000 cases")
    download = page.select_one("[download][href^='data:']")["href"]
    assert unquote(download) == "data:text/plain,Bob\nAlice\nAlice\nBob\n"


@pytest.mark.parametrize("slug", ["coin-game", "wallet-exchange"])
def test_the_edge_cases_pass_their_own_expected_output(client, slug):
    cases = client.get(f"/{slug}/edge-cases.txt").text
    answers = client.get(f"/{slug}/edge-cases-expected.txt").text
    page = Page(client.post(f"/{slug}/batch", data={"cases": cases, "answers": answers}))
    assert page.hook("first-mismatch") is None
    assert "Every answer is right" in page.words()


def test_too_many_answers_are_refused(client):
    page = Page(client.post(WALLET, data={"cases": "1 1", "answers": "Bob Bob"}))
    assert (page.status, page.hook("first-mismatch")) == (400, None)
    assert "1 case but 2 answers" in page.words("#answers-error")


def test_a_title_and_text_replaced_by_a_file_are_both_shown(client):
    fields = {"cases": "9 9", "cases_file": (BytesIO(b"Week 3\na,b\n1,2"), "in.csv")}
    page = Page(client.post(WALLET, data=fields))
    assert "Line 1 was read as a title: “Week 3”" in page.words()
    assert page.words(".field details pre") == "9 9"


@pytest.mark.parametrize(("text", "used"), [("Bob", "Alice"), ("Bob\nBob", "Bob Bob")])
def test_of_a_file_and_a_text_the_newer_one_is_used(client, text, used):
    served = Page(client.post(WALLET, data={"set": "full", "answers": "Bob"}))
    fields = {field["name"]: field["value"] for field in served.select("[type=hidden]")}
    fields |= {"answers": text, "answers_file": (BytesIO(b"Alice"), "out.txt")}
    page = Page(client.post(WALLET, data=fields))
    assert page.words("#answers") == used
    assert ("not the file" in page.words()) == (used != "Alice")


def test_each_button_uses_its_own_box(client):
    output = client.get("/wallet-exchange/full-set-expected.txt").text
    fields = {"set": "full", "cases": "1 2\n2 2", "answers": output}
    solved = Page(client.post(WALLET, data={**fields, "solve": 1}))
    assert (solved.words("#output"), solved.hook("diagnosis")) == ("Alice Bob", None)
    assert Page(client.post(WALLET, data=fields)).hook("right") == "1000"
    assert Page(client.post(WALLET, data={**fields, "answers": "Alice Bob"})).hook("right") == "2"


def test_the_limit_itself_is_allowed(client):
    body = "20000\n" + "1 2\n" * 20_000
    assert client.post(WALLET, data=body, content_type="text/plain").text == "Alice\n" * 20_000


def test_a_text_of_exactly_a_million_bytes_is_read_and_comes_back(client):
    body = "1 2".ljust(1_000_000, "\n")
    assert client.post(WALLET, data=body, content_type="text/plain").text == "Alice\n"
    for fields in ({"cases": body}, {"cases_file": (BytesIO(body.encode()), "in.txt")}):
        page = Page(client.post(WALLET, data=fields, content_type="multipart/form-data"))
        assert page.words("#output") == "Alice"
        assert page.words("textarea[name=cases]") == "1 2"


@pytest.mark.parametrize(("escapes", "status"), [(400_000, 200), (400_001, 413)])
def test_the_limit_on_escapes(client, escapes, status):
    body = "cases=1+2" + "%0A" * escapes
    kind = "application/x-www-form-urlencoded"
    assert client.post(WALLET, data=body, content_type=kind).status_code == status


@pytest.mark.parametrize(
    "body", ["1 2\n" * 20_001, " " * 1_000_001, " " * 8_000_000], ids=["cases", "bytes", "request"]
)
def test_past_a_limit(client, body):
    plain = client.post(WALLET, data=body, content_type="text/plain")
    assert (plain.status_code, plain.mimetype) == (400, "text/plain")
    for fields in ({"cases": body}, {"cases_file": (BytesIO(body.encode()), "in.txt")}):
        assert "the limit is" in Page(client.post(WALLET, data=fields)).words()
    assert "20,000 cases" in plain.text


def test_house_rules_are_refused_not_ignored(client):
    reply = client.post("/coin-game/batch?x_value=25", data="3\n18", content_type="text/plain")
    assert reply.status_code == 400
    assert "judge's rules only" in reply.text


def test_each_row_shows_its_own_case(client):
    page = Page(client.post(WALLET, data={"cases": "1 1\n2 1\n4 7"}))
    rows = [(row.a.text, row.a["href"], row.b.text) for row in page.select(".cases tbody tr")]
    assert rows == [
        ("1, 1", "/wallet-exchange?a=1&b=1", "Bob"),
        ("2, 1", "/wallet-exchange?a=2&b=1", "Alice"),
        ("4, 7", "/wallet-exchange?a=4&b=7", "Alice"),
    ]


def test_the_lines_that_were_passed_over_are_named(client):
    page = Page(
        client.post(WALLET, data={"cases": (DATA / "pasted/wallet-sample-box.txt").read_text()})
    )
    assert [int(line.text.split()[1]) for line in page.select(".passed")] == [1, 2, 7, 8, 9, 10, 11]


@pytest.mark.parametrize("sheet", ["a,b\n1,2\n,\n1,1", "1\t2\n\t\n1\t1", 'a,b,c\n1,2,"\n"\n\n1,1'])
def test_a_sheet_with_an_empty_row_gets_a_download_that_lines_up(client, sheet):
    link = Page(client.post(WALLET, data={"cases": sheet})).select_one(".notice [download]")
    assert unquote(link["href"]) == "data:text/plain,Alice\n\nBob\n"


def test_an_empty_row_below_the_header_is_kept_too(client):
    link = Page(client.post(WALLET, data={"cases": "a,b\n,\n1,2"})).select_one(".notice [download]")
    assert unquote(link["href"]) == "data:text/plain,\nAlice\n"


def test_a_count_beside_an_empty_cell_is_read_with_a_note(client):
    for cases, noted in (("1,\n1,2", True), ("1\n1,2", False)):
        page = Page(client.post(WALLET, data={"cases": cases}))
        assert ("We read it as the number of cases" in page.words()) == noted


def test_a_workbook_is_not_shown_as_bytes(client):
    book = b"PK\x03\x04\x14\x00\x06\x00[Content_Types].xml"
    page = Page(client.post(WALLET, data={"cases": "1 2", "cases_file": (BytesIO(book), "a.xlsx")}))
    assert "save it as CSV" in page.words("#cases-error")
    assert page.words("#cases") == "1 2"
    assert "save it as CSV" in client.post(WALLET, data=book, content_type="text/plain").text


def test_a_note_whose_second_line_looks_like_a_case_is_still_a_note(client):
    sheet = 'a,b,note\n2,5,"like\n2,2,but odd"\n6,8,x\n'
    assert client.post(WALLET, data=sheet, content_type="text/plain").text == "Alice\nBob\n"


def test_a_link_with_cases_shows_their_winners_before_any_instructions(get):
    words = get(f"{WALLET}?cases=1+4%0A5+3").words("main")
    assert words.index("Winners of 2 cases") < words.index("Get the input")
    assert "Run your program in a terminal" not in words


@pytest.mark.parametrize(("own", "status"), [("", 200), ("1", 400)])
def test_own_keeps_a_long_output_with_the_own_cases(client, own, status):
    winners = client.get("/wallet-exchange/full-set-expected.txt").text
    fields = {"set": "full", "cases": "1 2", "answers": winners, "own": own}
    page = Page(client.post("/wallet-exchange/batch", data=fields))
    assert (page.status, page.hook("diagnosis") == "right") == (status, not own)
