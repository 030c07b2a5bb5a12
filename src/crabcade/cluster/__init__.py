"""Several nodes as one arcade: Redis says who owns each room, and carries frames to the owner."""

from crabcade.games.errors import InputError
from crabcade.rooms.host import Host
from crabcade.rooms.node import Node


def join_cluster(host: Host, redis_url: str) -> Node:
    try:
        from crabcade.cluster.node import ClusterNode
    except ImportError:
        raise InputError('Redis needs the cluster extra: pip install ".[cluster]"') from None
    return ClusterNode(host, redis_url)
