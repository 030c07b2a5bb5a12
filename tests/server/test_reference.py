import subprocess
import sys

from tests.support.command import crabcade
from tests.support.visitors import Visitor

CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance"


def test_the_page_lists_every_route_and_loads_nothing_from_elsewhere(server):
    visitor = Visitor(server)
    page, document = visitor.get("/docs").text, visitor.get("/openapi.json").json()
    routes = [f"{verb.upper()} {path}" for path, each in document["paths"].items() for verb in each]
    assert "POST /api/guests" in routes
    assert [route for route in routes if f"<h3>{route}</h3>" not in page] == []
    assert "//" not in page


def test_schemathesis_finds_no_server_error(serve, database_url, tmp_path):
    lifted = {f"limit_{each}": "99999/second" for each in ("player_requests", "errands", "renames")}
    server = serve(games="forge,isle", database=database_url, **lifted)
    admin, _ = Visitor(server, "Admin"), Visitor(server, "Other")
    crabcade("admin", "grant", "Admin", database=database_url)

    def fuzz(visitor, *selection):
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--checks", CHECKS, "--phases", "examples,coverage,fuzzing", "--seed", "8"]
        command += ["--max-examples", "15", "--generation-database", "none", "--no-color"]
        command += ["--suppress-health-check", "all", "--request-timeout", "60", *selection]
        command += ["--header", f"Cookie: {visitor.cookie}"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert ran.returncode == 0, ran.stdout + ran.stderr

    # Apart, as these end the session that all the others need.
    fuzz(admin, "--exclude-method", "DELETE")
    assert admin.read("me")["id"] == admin.player["id"]
    fuzz(admin, "--include-method", "DELETE")
    assert admin.get("/api/me").status_code == 401
