"""A provider's settings. `CRABCADE_GITHUB_CLIENT_ID` is `client_id` of the provider `github`."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, SecretStr


def _check_address(address: str) -> str:
    if not address.startswith(("https://", "http://")):
        raise ValueError("must begin with https://")
    return address


Address = Annotated[str, AfterValidator(_check_address)]


class PresetSettings(BaseModel, extra="forbid"):
    """The addresses are for a mirror, or a provider's self-hosted edition."""

    client_id: str
    client_secret: SecretStr
    authorize_url: Address | None = None
    token_url: Address | None = None
    user_url: Address | None = None


class OpenIdSettings(BaseModel, extra="forbid"):
    issuer: Address
    client_id: str
    client_secret: SecretStr | None = None
    label: str = "OpenID"
    scope: str = "openid profile"
