"""Finding the way between maps."""

from collections.abc import Mapping

from crabcade.games.isle.atlas import IsleMap, Portal


def roads_from(maps: Mapping[str, IsleMap], start: str) -> dict[str, list[Portal]]:
    """The portals that lead to each map that can be reached, nearest map first."""
    roads: dict[str, list[Portal]] = {start: []}
    frontier = [start]
    for here in frontier:
        for portal in maps[here].portals:
            if portal.map not in roads:
                roads[portal.map] = [*roads[here], portal]
                frontier.append(portal.map)
    return roads
