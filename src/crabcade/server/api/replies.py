"""JSON replies."""

import msgspec
from fastapi import Response


def json_reply(document: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, media_type="application/json")
