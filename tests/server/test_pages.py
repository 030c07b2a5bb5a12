import re

import pytest

from tests.support.visitors import Visitor, refusal


def main_script(visitor):
    return re.search(r'src="(/static/\w+/shell/main.js)"', visitor.get("/").text)[1]


@pytest.mark.parametrize("path", ["/", "/forge", "/forge/", "/profile", "/admin"])
def test_each_screen_has_the_page_under_a_strict_policy(server, path):
    page = Visitor(server).get(path)
    assert "<title>Tom&#x27;s &lt;Pier&gt;</title>" in page.text
    assert page.headers["cache-control"] == "no-cache"
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]


def test_a_game_that_is_switched_off_is_not_there(server):
    visitor = Visitor(server)
    assert refusal(visitor.get("/api/games/isle/tables")) == (404, "no_such_game")
    assert refusal(visitor.get("/api/leaderboards/isle")) == (404, "not_found")
    page = visitor.get("/isle", headers={"Accept": "text/html"})
    assert (page.status_code, page.text) == (404, visitor.get("/").text)


def test_static_files_are_compressed_and_kept_for_good(server):
    visitor = Visitor(server)
    packed = visitor.get(main_script(visitor))
    assert packed.headers["content-encoding"] == "gzip"
    assert packed.headers["content-type"].startswith("text/javascript")
    assert "immutable" in packed.headers["cache-control"]
    for accepted in ("identity", "gzip;q=0"):
        plain = visitor.get(packed.url, headers={"Accept-Encoding": accepted})
        assert ("content-encoding" in plain.headers, plain.text) == (False, packed.text)


def test_a_page_of_another_build_gets_no_module_of_this_one(server):
    visitor = Visitor(server)
    reply = visitor.get(re.sub(r"/static/\w+", "/static/0123456789ab", main_script(visitor)))
    assert (reply.status_code, reply.headers["cache-control"]) == (404, "no-store")


@pytest.mark.parametrize("path", ["/", "/api/games/forge/tables"])
def test_what_may_change_is_not_sent_again_until_it_does(server, path):
    visitor = Visitor(server)
    tag = visitor.get(path).headers["etag"]
    assert visitor.get(path, headers={"If-None-Match": tag}).status_code == 304
    assert visitor.get(path, headers={"If-None-Match": '"old"'}).status_code == 200
