"""JSON replies, and their descriptions for OpenAPI."""

from typing import Any

import msgspec
from fastapi import Response

REPLY_SCHEMAS: dict[str, Any] = {}
"""The structs that `answers` has been told of, by name. FastAPI knows only pydantic's models."""


class Failure(msgspec.Struct):
    """Why a request was refused."""

    code: str
    details: dict[str, str | float]


def json_reply(document: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, media_type="application/json")


def answers(reply: object = None) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: this type, or with None no content, or else a `Failure`."""
    refused: dict[int | str, dict[str, Any]] = {"default": _describe("Refused", Failure)}
    return refused if reply is None else {200: _describe("Done", reply), **refused}


def _describe(description: str, reply: object) -> dict[str, Any]:
    (schema,), parts = msgspec.json.schema_components(
        [reply], ref_template="#/components/schemas/{name}"
    )
    REPLY_SCHEMAS.update(parts)
    return {"description": description, "content": {"application/json": {"schema": schema}}}
