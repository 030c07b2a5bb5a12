from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def start_nodes(serve_toy, postgres, redis):
    """Two nodes, started at the same moment on an empty database."""

    def start(**settings):
        settings |= {"database": postgres.new_database(), "redis": redis.url}
        with ThreadPoolExecutor() as pool:
            return list(pool.map(lambda _: serve_toy(**settings), range(2)))

    return start
