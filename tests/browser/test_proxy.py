import pytest

from tests.support.account import click, expect_name, open_menu
from tests.support.browser import wait_until_live
from tests.support.nginx import Nginx
from tests.support.providers import StandIns


@pytest.mark.parametrize(
    ("sub_path", "strips"), [("", False), ("/club/arcade", False), ("/club/arcade", True)]
)
def test_pages_cookies_sockets_and_logins_work_through_nginx(
    serve, visit, tmp_path, sub_path, strips
):
    nginx = Nginx(tmp_path, sub_path, strips=strips)
    with StandIns() as providers:
        server = serve(games="forge", public_url=nginx.url, **providers.settings)
        with nginx.in_front_of(server):
            page = visit(ignore_https_errors=True, service_workers="block", reduced_motion="reduce")
            failed = []
            page.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
            page.goto(nginx.url)
            page.locator(f"a[href='{nginx.url}/forge']").first.click()
            wait_until_live(page)

            open_menu(page)
            click(page, "Sign in with GitHub")
            expect_name(page, "ada")
            wait_until_live(page)
            assert (page.url, failed) == (f"{nginx.url}/forge", [])
            [cookie] = page.context.cookies()
            assert (cookie["path"], cookie["secure"]) == (sub_path or "/", True)
            assert page.request.get(f"{nginx.url}/metrics").status == 403
            assert page.request.get(f"{nginx.url}/docs").ok
            page.close()
