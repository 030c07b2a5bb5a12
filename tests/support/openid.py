"""Canaille, a real OpenID Connect provider that checks PKCE and nonces, on a loopback port."""

import socket
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.support.programs import ROOT
from tests.support.services import Service

CLIENT_ID, CLIENT_SECRET, PASSWORD = "arcade", "hush-client-secret", "correct horse battery"
USERS = ("ada", "grace")


class OpenIdProvider(Service):
    def __init__(self, *callbacks):
        if find_spec("canaille") is None:
            pytest.skip("needs Canaille: make test installs it under Python 3.11 to 3.14")
        super().__init__()
        self._callbacks = callbacks
        # Another site than the arcade's 127.0.0.1, so that SameSite rules apply on the way back.
        self.issuer = f"http://localhost:{self.port}"
        self.settings = {
            "oidc_issuer": self.issuer,
            "oidc_client_id": CLIENT_ID,
            "oidc_client_secret": CLIENT_SECRET,
            "oidc_label": "Club",
        }

    def _launch(self):
        command = [sys.executable, "-m", __name__, str(self.port), *self._callbacks]
        return subprocess.Popen(command, cwd=ROOT)

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def log_in(page, user):
    """Fill in the provider's own pages, up to its question of consent."""
    page.locator("input[name=login]").fill(user)
    page.keyboard.press("Enter")
    page.locator("input[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")


def _serve(port, *callbacks):
    from canaille import create_app
    from canaille.app import models
    from werkzeug.serving import make_server

    config = {
        "SECRET_KEY": "for tests",
        "SERVER_NAME": f"localhost:{port}",
        "PREFERRED_URL_SCHEME": "http",
        "CANAILLE": {"DATABASE": "memory", "FORCE_HTTPS": False, "JAVASCRIPT": False},
        "CANAILLE_OIDC": {"TRUSTED_DOMAINS": []},
    }
    app = create_app(config)
    with app.app_context():
        for user in USERS:
            names = {"user_name": user, "display_name": user.title(), "family_name": "Player"}
            app.backend.save(models.User(password=PASSWORD, **names))
        client = models.Client(
            client_id=CLIENT_ID,
            client_secret=CLIENT_SECRET,
            client_name="Arcade",
            redirect_uris=list(callbacks),
            scope=["openid", "profile"],
            response_types=["code"],
            grant_types=["authorization_code"],
            token_endpoint_auth_method="client_secret_basic",
        )
        app.backend.save(client)
        client.audience = [client]
        app.backend.save(client)
    make_server("127.0.0.1", int(port), app, threaded=True).serve_forever()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
