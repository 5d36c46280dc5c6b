import pytest

EXAMPLE = "tiles: L5 I3 P5\n##..\n####\n###.\n####\n"
QUERY = "?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx\n"


def test_the_link_leads_to_the_local_game_unless_a_site_is_given(run):
    assert run("link", text=EXAMPLE) == (0, f"http://127.0.0.1:8000/{QUERY}", "")
    site = "https://example.org/ubongo/"
    assert run("link", "--site", site, text=EXAMPLE) == (0, site + QUERY, "")


@pytest.mark.parametrize(
    ("site", "whole"),
    [("http://a", "http://a/"), ("http://a/v1.2", "http://a/v1.2/"), ("http://a/index.html",) * 2],
)
def test_a_folder_gets_its_final_slash(run, site, whole):
    assert run("link", "--site", site, text=EXAMPLE) == (0, whole + QUERY, "")


def test_what_the_page_would_refuse_gets_no_link(run):
    message = "ubongo: the puzzle has no solution: the tile I4 fits nowhere\n"
    assert run("link", text="tiles: I4\n##\n##") == (2, "", message)


@pytest.mark.parametrize(
    "site",
    [
        "",
        "example.org",
        "ftp://a/",
        "http://",
        "http://[",
        "http://a:b/",
        "http://a/ b",
        "http://a/?b",
    ],
)
def test_a_bad_site_is_refused(run, site):
    status, out, err = run("link", "--site", site, text=EXAMPLE)
    assert (status, out) == (2, "")
    assert "argument --site" in err
    assert "address" in err
