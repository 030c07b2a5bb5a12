"""Bounded types for what a request names. PostgreSQL fails on a NUL, or on a huge integer."""

from typing import Annotated

from pydantic import Field

Key = Annotated[str, Field(max_length=128, pattern=r"^[^\x00]*$")]
PlayerNumber = Annotated[int, Field(ge=1, lt=2**31)]
# Well above what is kept, so that a long name gets the refusal that states the real limit.
TypedText = Annotated[str, Field(max_length=1_000)]
