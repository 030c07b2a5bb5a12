"""Plays whole games, on every core."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import fmean, median

import msgspec

from crabcade.games.merge.match import Match
from crabcade.games.merge.moves import ClawMove, DropMove, Move
from crabcade.games.merge.physics.frames import compile_kernels
from crabcade.games.merge.replay import Replay, record
from crabcade.games.merge.schema import Rules, to_frames
from crabcade.lab.merge.players import PLAYERS, Player, PlayerName

DROP_EVERY_MS = 800
MAX_DROPS = 5_000
"""Ends a game under tables so kind that the box never fills."""


class Outcome(msgspec.Struct):
    replay: Replay
    drops: int
    top_level: int


class Report(msgspec.Struct):
    player: PlayerName
    games: int
    mean_score: float
    mean_drops: float
    median_score: float
    best_score: int
    top_levels: dict[int, int]
    """How many games peaked at each level."""


def play_game(rules: Rules, name: PlayerName, seed: int, max_drops: int = MAX_DROPS) -> Outcome:
    match, player = Match(rules, seed), PLAYERS[name](rules, seed)
    wait = to_frames(max(DROP_EVERY_MS, rules.play.drops.cooldown_ms))
    moves: list[Move] = []
    while not match.progress.is_over and match.progress.drops < max_drops:
        for move in _turn(match, player):
            match.play(move)
            moves.append(move)
        match.run(wait)
    return Outcome(record(match, moves), match.progress.drops, max(match.tally.made, default=1))


def _turn(match: Match, player: Player) -> Iterator[Move]:
    frame = match.progress.frame
    if player.uses_claws and match.tally.claws and match.world.danger_frames:
        yield ClawMove(frame, min(match.world.bodies(), key=lambda body: body.y).id)
    yield DropMove(frame, player.aim(match))


def play_games(
    rules: Rules, name: PlayerName, seeds: Sequence[int], workers: int | None = None
) -> Iterator[Outcome]:
    """In the order of the seeds. The outcomes do not depend on how many workers there are."""
    # Before any worker starts, so that all of them find the kernels in numba's cache.
    compile_kernels()
    play, workers = partial(play_game, rules, name), min(workers or os.cpu_count() or 1, len(seeds))
    if workers <= 1:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(workers, mp_context=get_context("spawn"))
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def summarize(name: PlayerName, outcomes: Sequence[Outcome]) -> Report:
    scores = [outcome.replay.score for outcome in outcomes]
    levels = sorted(outcome.top_level for outcome in outcomes)
    return Report(
        player=name,
        games=len(outcomes),
        mean_score=fmean(scores),
        mean_drops=fmean(outcome.drops for outcome in outcomes),
        median_score=median(scores),
        best_score=max(scores),
        top_levels={level: levels.count(level) for level in levels},
    )
