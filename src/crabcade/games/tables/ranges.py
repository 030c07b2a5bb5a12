"""The ranges that several games' tables have in common."""

from typing import Annotated, TypeAlias

from msgspec import Meta

DAY_MS = 86_400_000

Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Duration: TypeAlias = Annotated[int, Meta(ge=0, le=DAY_MS)]
"""In milliseconds."""
