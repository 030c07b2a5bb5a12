"""The simulated player's day: quests, shopping, and hunting whatever pays best."""

from collections.abc import Iterator
from random import Random

from crabcade.games.isle.bag import stacks
from crabcade.games.isle.formulas import sell_price
from crabcade.games.isle.messages import Accept, Buy, Complete, Discard, Equip, Sell
from crabcade.games.isle.quests import quest_log
from crabcade.games.isle.schema import Goal, Item
from crabcade.lab.isle.hunting import hunt
from crabcade.lab.isle.judgement import appeal, is_bearable, is_spare, is_upgrade
from crabcade.lab.isle.puppet import REACTION_MS, Puppet, Script

_POTIONS_CARRIED = 3
_FREE_SLOTS = 2


class Adventurer:
    def __init__(self, puppet: Puppet, random: Random, *, follows_quests: bool) -> None:
        self._puppet = puppet
        self._hero = puppet.hero
        self._content = puppet.content
        self._random = random
        self._follows_quests = follows_quests

    def live(self) -> Script:
        """Between two errands there is always a hunt, so one that cannot be done stalls nothing."""
        while True:
            yield REACTION_MS
            if self._hero.is_fallen:
                continue
            yield from self._run_errands()
            self._dress()
            if quarry := self._quarry():
                yield from hunt(self._puppet, quarry, self._random)

    def _run_errands(self) -> Script:
        tried = set()
        while errand := next((errand for errand in self._errands() if errand not in tried), None):
            tried.add(errand)
            yield from self._puppet.visit(errand[0])
            self._deal_with(errand[0])

    def _errands(self) -> Iterator[tuple[str, str]]:
        """Each as an NPC to visit and the reason."""
        here, content = self._hero.area.map.npcs, self._content
        for status in quest_log(self._hero.character, content) if self._follows_quests else ():
            quest = content.quests[status.key]
            if status.state == "offered" and quest.giver in here:
                yield quest.giver, status.key
            if status.state == "ready" and (quest.receiver in here or not self._quest_quarry()):
                yield quest.receiver, status.key
        to_buy = {goal.key for goal in self._open_goals() if goal.deed == "buy"}
        for npc in here:
            for key in content.npcs[npc].sells:
                if self._can_buy(content.items[key]) and (key in to_buy or self._is_needed(key)):
                    yield npc, key
        if self._free_slots() < _FREE_SLOTS:
            for map_id in self._puppet.reachable_maps():
                shops = [npc for npc in content.maps[map_id].npcs if content.npcs[npc].sells]
                yield from ((npc, "a full bag") for npc in shops[:1])

    def _deal_with(self, npc: str) -> None:
        send, character = self._puppet.send, self._hero.character
        if self._follows_quests:
            for status in quest_log(character, self._content):
                send(Complete(status.key))
            for status in quest_log(character, self._content):
                send(Accept(status.key))
        self._dress()
        if wares := self._content.npcs[npc].sells:
            self._trade(npc, wares)

    def _trade(self, npc: str, wares: tuple[str, ...]) -> None:
        send, content, bag = self._puppet.send, self._content, self._hero.character.bag
        for key, quantity in stacks(bag, content):
            if is_spare(self._hero, key, content) and not send(Sell(npc, key, quantity)):
                send(Discard(key, quantity))
        for goal in self._open_goals():
            if goal.deed == "buy":
                send(Buy(npc, goal.key or wares[0], goal.count))
        for key in reversed(wares):
            item = content.items[key]
            if self._can_buy(item) and self._is_needed(key):
                send(Buy(npc, key))
                self._dress()
            while item.restores_hp and self._lacks_potions() and self._can_buy(item):
                if not send(Buy(npc, key)):
                    break

    def _dress(self) -> None:
        for key in list(self._hero.character.bag):
            if is_upgrade(self._hero, self._content.items[key], self._content):
                self._puppet.send(Equip(key))

    def _is_needed(self, key: str) -> bool:
        return is_upgrade(self._hero, self._content.items[key], self._content)

    def _can_buy(self, item: Item) -> bool:
        content, character = self._content, self._hero.character
        takings = sum(
            sell_price(content.items[key], content.world.loot) * quantity
            for key, quantity in character.bag.items()
            if is_spare(self._hero, key, content)
        )
        return item.level <= self._hero.build.level and item.price <= character.gold + takings

    def _lacks_potions(self) -> bool:
        bag, items = self._hero.character.bag, self._content.items
        return sum(bag[key] for key in bag if items[key].restores_hp) < _POTIONS_CARRIED

    def _free_slots(self) -> int:
        used = len(stacks(self._hero.character.bag, self._content))
        return self._content.world.loot.bag_slots - used

    def _open_goals(self) -> list[Goal]:
        return [
            goal
            for status in quest_log(self._hero.character, self._content)
            if status.state == "active"
            for goal, count in zip(
                self._content.quests[status.key].goals, status.progress, strict=True
            )
            if count < goal.count
        ]

    def _huntable(self) -> list[str]:
        maps = (self._content.maps[key] for key in self._puppet.reachable_maps())
        kinds = (zone.monster for isle_map in maps for zone in isle_map.zones if zone.count)
        return list(dict.fromkeys(kinds))

    def _quest_quarry(self) -> str | None:
        monsters, goals = self._content.monsters, self._open_goals()
        for key in self._huntable():
            wanted = {("kill", key), *(("collect", drop.item_key) for drop in monsters[key].drops)}
            is_wanted = any((goal.deed, goal.key) in wanted for goal in goals)
            if is_wanted and is_bearable(self._hero, monsters[key]):
                return key
        return None

    def _quarry(self) -> str | None:
        def paying(key: str) -> float:
            return appeal(self._hero, self._content.monsters[key], self._content)

        return self._quest_quarry() or max(self._huntable(), key=paying, default=None)
