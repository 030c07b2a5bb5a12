"""Carries out admins' actions in the running arcade.

It follows their log in the database, which is how the command line and other nodes reach it.
"""

import asyncio
import logging

from sqlalchemy import Connection

from crabcade.games.errors import Refusal
from crabcade.players.accounts import find_account
from crabcade.players.moderation import Action, actions_after, last_action_id
from crabcade.players.roll_calls import Playing, answer_roll_calls, is_roll_called
from crabcade.rooms.clock import Clock
from crabcade.rooms.node import Node
from crabcade.rooms.protocol import Notice
from crabcade.store.database import Database

log = logging.getLogger(__name__)

NOTICE_MS = 10 * 60_000


class Steward:
    def __init__(self, database: Database, node: Node, clock: Clock) -> None:
        self._database = database
        self._node = node
        self._clock = clock
        # Earlier actions are in the accounts already, and a restart that was announced is over.
        self._last_id = database.read_now(last_action_id)
        self._announcement: Action | None = None
        self._turn = asyncio.Lock()

    @property
    def notice(self) -> str | None:
        latest = self._announcement
        is_fresh = latest is not None and self._clock() < latest.at_ms + NOTICE_MS
        return latest.text if latest and latest.text and is_fresh else None

    async def online(self) -> list[Playing]:
        return [Playing(*presence) for presence in await self._node.online()]

    async def catch_up(self) -> None:
        """An action that fails is tried again on the next call."""
        async with self._turn:
            actions, roll_called = await self._database.read(_read_news, self._last_id)
            for action in actions:
                await self._carry_out(action)
                self._last_id = action.id
            if roll_called:
                await self._database.write(answer_roll_calls, await self.online())

    async def _carry_out(self, action: Action) -> None:
        admin = "The command line" if action.admin is None else f"Admin {action.admin}"
        log.info("%s: %s, player %s, %r", admin, action.kind, action.player, action.text)
        if action.player is None:
            self._announcement = action
            if action.text:
                self._node.host.broadcast(Notice(action.text))
        elif account := await self._database.read(find_account, action.player):
            # Every node reads the log, so each sees only to its own rooms.
            if account.banned:
                await self._node.host.evict(account.id, Refusal("banned"))
            else:
                self._node.host.update_player(account.player)


def _read_news(connection: Connection, last_id: int) -> tuple[list[Action], bool]:
    return actions_after(connection, last_id), is_roll_called(connection)
