"""Where a request comes from, and where it thinks we are. Proxies are accounted for by now."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from crabcade.server.settings import Settings

_FORWARDING_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_IPV6_HOUSEHOLD_BITS = 64


def address_of(caller: HTTPConnection) -> str:
    """What per-address limits count by. A home has a whole IPv6 network to choose from."""
    try:
        address = ip_address(caller.client.host if caller.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), _IPV6_HOUSEHOLD_BITS), False))
    return str(address)


def is_local(caller: HTTPConnection) -> bool:
    """Made on this machine, and not merely passed on by a proxy that runs here."""
    if any(name in caller.headers for name in _FORWARDING_HEADERS):
        return False
    return caller.client is not None and ip_address(caller.client.host).is_loopback


def is_secure(settings: Settings, caller: HTTPConnection) -> bool:
    return (settings.public_url or caller.scope["scheme"]).startswith(("https", "wss"))


def is_from_our_page(settings: Settings, caller: HTTPConnection) -> bool:
    """Browsers say where a request began, and no page can forge that. A bot says nothing."""
    origin, site = caller.headers.get("origin"), caller.headers.get("sec-fetch-site")
    if site is not None and site not in ("same-origin", "none"):
        return False
    if origin is None:
        return True
    is_this_host = origin.partition("://")[2] == caller.headers.get("host")
    return site == "same-origin" or is_this_host or origin == settings.public_origin


def site_url(settings: Settings, caller: HTTPConnection, path: str) -> str:
    root = settings.public_url or f"{caller.scope['scheme']}://{caller.headers.get('host')}"
    return f"{root}/{path}"
