import pytest

from crabcade.cli.settings import read_settings
from crabcade.games.errors import InputError


@pytest.mark.parametrize(
    ("typed", "origin", "sub_path"),
    [
        ("https://Example.org:443/", "https://example.org", ""),
        (" http://example.org:8080/club/arcade/\r", "http://example.org:8080", "/club/arcade"),
        ("https://bücher.example/play", "https://xn--bcher-kva.example", "/play"),
        ("http://[::1]:8000", "http://[::1]:8000", ""),
    ],
)
def test_the_public_url_is_read_as_a_browser_reads_it(typed, origin, sub_path):
    settings = read_settings(public_url=typed)
    assert (settings.public_origin, settings.sub_path) == (origin, sub_path)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PUBLIC_URL", "example.org/arcade", "PUBLIC_URL: must be a whole address"),
        ("PUBLIC_URL", "https://example.org/a?b", "PUBLIC_URL: must be only"),
        ("PUBLIC_URL", "https://example.org/游戏", "PUBLIC_URL: must be only"),
        ("PUBLIC_URL", "https://example.org/isle", "one of the arcade's own paths"),
        ("LIMIT_GUESTS", "many", "LIMIT_GUESTS: must be a rate"),
        ("TRUSTED_PROXIES", "nginx", "TRUSTED_PROXIES: 'nginx' does not appear"),
        ("GITHUB_CLIENT_ID", "id", "GITHUB_CLIENT_SECRET: Field required"),
        ("OIDC_CLIENT_SECRET", "hush", "OIDC_ISSUER: Field required"),
    ],
)
def test_a_bad_setting_is_named_with_its_cause(monkeypatch, name, value, cause):
    monkeypatch.setenv(f"CRABCADE_{name}", value)
    with pytest.raises(InputError, match=cause) as raised:
        read_settings()
    assert "hush" not in str(raised.value)


def test_a_local_proxy_is_trusted_only_once_there_is_a_public_url():
    assert read_settings().trusted_proxies == []
    assert "127.0.0.0/8" in read_settings(public_url="https://example.org").trusted_proxies
