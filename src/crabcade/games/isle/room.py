"""The one room that holds the whole Isle."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Any

from crabcade.games.contract import Context, Player, Room, Stored
from crabcade.games.effects import Effects, PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.isle import chat, dealings, heroes, monsters, orders, skills, spawning, travel
from crabcade.games.isle.character import Character, new_character
from crabcade.games.isle.content import Content
from crabcade.games.isle.messages import Choose, Intent, Order, Say, View
from crabcade.games.isle.presence import destroy, show_afresh
from crabcade.games.isle.reload import reloaded
from crabcade.games.isle.timers import Chore
from crabcade.games.isle.world import World
from crabcade.games.saves import decode_saved

_CHORES: Mapping[Chore, Callable[[World, Any], None]] = {
    "pursue": orders.pursue,
    "rest": heroes.rest,
    "end_buffs": skills.end_buffs,
    "revive": travel.revive,
    "think": monsters.think,
    "slam": monsters.land_slam,
    "respawn": spawning.respawn,
    "census": spawning.take_census,
    "rot": destroy,
}


class IsleRoom(Room[Content, Intent]):
    seat_grace_ms = 10_000

    def __init__(self, context: Context[Content], now_ms: int) -> None:
        self.world = World(context.tables, context.seeds.fresh(), now_ms, solo=context.solo)
        self._seated: dict[PlayerId, Player] = {}
        """Includes those who have yet to choose a class, and so have no hero."""

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        world = self._world_at(now_ms)
        if player.id in self._seated:
            # The hero in play is newer than anything stored.
            return self.update_player(player, now_ms)
        if len(self._seated) >= world.rules.crowd.max_players:
            raise Refusal("isle_full")
        if (data := stored.saves.get("main")) is not None:
            travel.admit(world, player, decode_saved(data, Character)).stored = data
        self._seated[player.id] = player
        return world.take_effects()

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        world = self._world_at(now_ms)
        if hero := world.heroes.get(player):
            orders.stand_down(world, hero)
        return world.take_effects()

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        world = self._world_at(now_ms)
        del self._seated[player]
        if hero := world.heroes.get(player):
            travel.dismiss(world, hero)
        return world.take_effects()

    def act(self, player: PlayerId, intent: Intent, now_ms: int) -> Effects:
        world = self._world_at(now_ms)
        hero = world.heroes.get(player)
        if isinstance(intent, Choose) and intent.hero_class not in world.content.classes:
            raise Refusal("unknown_class")
        if hero is None:
            self._begin(self._seated[player], intent)
        elif isinstance(intent, Say):
            chat.say(world, hero, intent.text)
        elif hero.is_fallen:
            raise Refusal("fallen")
        elif isinstance(intent, Choose):
            dealings.change_class(world, hero, intent.hero_class)
        elif isinstance(intent, Order):
            orders.obey(world, hero, intent)
        else:
            dealings.deal(world, hero, intent)
        return world.take_effects()

    def view(self, player: PlayerId, now_ms: int) -> View:
        world = self._world_at(now_ms)
        if hero := world.heroes.get(player):
            return travel.view_of(world, hero)
        return View(None, world.solo, self._seated[player].muted)

    def due_ms(self) -> int | None:
        due_ms = self.world.timers.next_due_ms()
        return None if due_ms is None else ceil(due_ms)

    def advance(self, now_ms: int) -> Effects:
        world = self._world_at(now_ms)
        for chore, subject in world.timers.pop_due(now_ms):
            _CHORES[chore](world, subject)
        return world.take_effects()

    def checkpoint(self, now_ms: int) -> Effects:
        world = self._world_at(now_ms)
        for hero in world.heroes.values():
            heroes.save(world, hero)
        return world.take_effects()

    def update_player(self, player: Player, now_ms: int) -> Effects:
        world = self._world_at(now_ms)
        before, self._seated[player.id] = self._seated[player.id], player
        if player != before and (hero := world.heroes.get(player.id)):
            hero.player = player
            show_afresh(world, hero)
            world.tell(hero, travel.view_of(world, hero))
        return world.take_effects()

    def update_tables(self, tables: Content, now_ms: int) -> Effects:
        self.world = reloaded(self._world_at(now_ms), tables)
        return self.world.take_effects()

    def _begin(self, player: Player, intent: Intent) -> None:
        if not isinstance(intent, Choose):
            raise Refusal("no_hero")
        world = self.world
        hero = travel.admit(world, player, new_character(intent.hero_class, world.content))
        heroes.save(world, hero)
        world.tell(hero, travel.view_of(world, hero))

    def _world_at(self, now_ms: int) -> World:
        self.world.now_ms = now_ms
        return self.world
