"""Compiles every kernel into numba's cache once, before the tests' many servers each try to."""

from concurrent.futures import ProcessPoolExecutor

from crabcade.catalog.installed import find_game, registrations


def warm_up(game_id):
    game = find_game(game_id)
    game.warm_up()
    game.warm_up_jobs()


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        list(pool.map(warm_up, registrations()))
