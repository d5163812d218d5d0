import gc
import weakref
from collections.abc import Callable
from typing import Any

import pytest

import mobwise
from mobwise import Self


def test_a_crowd_moves_as_simulate_does(meadow: mobwise.World) -> None:
    cast = [{"mob": mob, "at": (4.5 * index, 64, 0.5)} for index, mob in enumerate(["cow", "zombie", "villager"])]
    expected = meadow.simulate(creatures=cast, ticks=400, seed=3)
    crowd = mobwise.Crowd(meadow, seed=3, threads=2)
    for index, member in enumerate(expected.creatures):
        assert crowd.add(member.mob, member.start) == index + 1
    events = crowd.step(400)
    assert crowd.positions.tolist() == [member["end"] for member in expected.creatures]
    assert [(event.tick, event.what) for event in events] == [(event.tick, event.event) for event in expected.events]
    crowd.remove(2)
    assert crowd.ids.tolist() == [1, 3]
    with pytest.raises(TypeError, match=r"need a mobwise\.World"):
        mobwise.Crowd("examples/village.toml")  # type: ignore[arg-type]


def test_a_village_lives_as_simulate_does_and_notices_edits() -> None:
    farm = mobwise.World("examples/iron-farm.toml")
    villagers = [{"at": "0 64 -12", "count": 5}, {"at": "0 64 11", "count": 5}]
    expected = farm.simulate(ticks=30_000, seed=1)
    village = mobwise.Crowd(farm, rules="village", villagers=villagers, seed=1)
    events = village.step(30_000)
    assert [(event.tick, event.what) for event in events] == [(event.tick, event.event) for event in expected.events]
    assert village.positions.tolist() == [each["end"] for each in expected.creatures if each.get("fate") != "dead"]

    def newest_golem(ticks: int) -> int | None:
        return next((one.who for _ in range(ticks) for one in village.step() if one.what == "golem_spawned"), None)

    golem = newest_golem(100_000)
    assert golem is not None
    assert village.ids[-1] == golem
    village.remove(golem)
    assert golem not in village.ids
    assert not village.walk_to(village.add("cow", (0.5, 67, -11.5)), (0, 67, -11))

    farm.fill((-11, 64, -6), (10, 65, 5), "air")
    village.step(100)
    assert newest_golem(50_000) is None


def test_a_mob_that_is_sent_goes_round_a_new_wall(meadow: mobwise.World) -> None:
    crowd = mobwise.Crowd(meadow)
    zombie = crowd.add(mobwise.Mob("zombie", baby=True), (0.5, 64, 0.5), habits=False)
    assert crowd.walk_to(zombie, (12, 64, 0))
    crowd.step(5)
    assert crowd.poses["is_walking"].tolist() == [True]
    meadow.fill((6, 64, -3), (6, 66, 3), "stone")
    crowd.step(200)
    assert crowd.positions[0, 0] > 10


class Patrol(mobwise.Behaviour):
    settings = {"x": 0.0}  # noqa: RUF012

    def sense(self, me: Self) -> None:
        self.bid(500 if abs(me.position[0] - self.settings["x"]) > 3 else 0)

    def start(self, me: Self) -> None:
        me.go((self.settings["x"], 64, 0))

    def run(self, me: Self) -> None:
        if me.is_done:
            me.report("patrolled", amount=me.position[0])
            self.quit()

    def on_injury(self, me: Self, amount: float, attacker: int) -> None:
        me.report("yelped", attacker, amount)


def test_a_behaviour_in_python_takes_control(meadow: mobwise.World) -> None:
    guard = {"like": "gray_wolf", "behaviours": {"patrol": {"x": 20}}}
    habitat = mobwise.Habitat(meadow, behaviours=[Patrol], species={"guard": guard})
    dog = habitat.add("guard", (0, 64, 0))
    habitat.step(5)
    creature = habitat.creature(dog)
    assert creature is not None
    assert (creature.species, creature.behaviour) == ("guard", "patrol")
    assert next(event.amount for event in habitat.step(200) if event.what == "patrolled") == pytest.approx(20, abs=1.5)
    habitat.injure(dog, 0.25)
    assert [event.amount for event in habitat.step() if event.what == "yelped"] == [0.25]


def hunt(world: mobwise.World, prepare: Callable[[mobwise.Hooks], object]) -> list[mobwise.Event]:
    habitat = mobwise.Habitat(world, seed=1, time="midnight")
    prepare(habitat.hooks)
    wolf, cow = habitat.add("gray_wolf", (0, 64, 0)), habitat.add("black_cow", (4, 64, 0), still=True)
    habitat.add("seagull", (8, 64, 8))
    habitat.direct(wolf, lambda me: me.chase(cow, seconds=10))
    habitat.drop("meat", (0, 64, 2), 5)
    return habitat.step(2400)


def test_every_hook_is_called_with_its_subject(meadow: mobwise.World) -> None:
    seen: dict[str, str] = {}

    def watch(hooks: mobwise.Hooks) -> None:
        for name in hooks.__dataclass_fields__:
            getattr(hooks, name).append(lambda _, subject, name=name: seen.setdefault(name, type(subject).__name__))

    assert hunt(meadow, watch) == hunt(meadow, lambda _: None)
    for name, field in mobwise.Hooks.__dataclass_fields__.items():
        assert str(field.type).endswith(f".{seen[name]}]")


def test_hooks_change_what_happens(meadow: mobwise.World) -> None:
    def injuries(prepare: Callable[[mobwise.Hooks], object]) -> list[float]:
        return [event.amount for event in hunt(meadow, prepare) if event.what == "injured" and event.who == 2]

    usual = injuries(lambda _: None)
    assert injuries(lambda hooks: hooks.on_blow(lambda _, blow: setattr(blow, "hits", False))) == []
    stronger = injuries(lambda hooks: hooks.on_factors_update(lambda _, factors: factors.multiply("strength", 2)))
    assert stronger[0] == pytest.approx(2 * usual[0])


@pytest.mark.parametrize(
    ("act", "error", "words"),
    [
        (lambda *_: 1 / 0, ZeroDivisionError, "division"),
        (lambda world, _: world.set((0, 70, 0), "stone"), mobwise.Error, "within a step"),
        (lambda _, habitat: habitat.step(), mobwise.Error, "within a step"),
    ],
)
def test_an_exception_in_a_hook_leaves_the_habitat_usable(
    meadow: mobwise.World, act: Callable[..., object], error: type[Exception], words: str
) -> None:
    habitat = mobwise.Habitat(meadow)
    habitat.add("gray_wolf", (0, 64, 0))
    habitat.hooks.on_factors_update.append(lambda *_: act(meadow, habitat))
    with pytest.raises(error, match=words):
        habitat.step(100)
    habitat.hooks.on_factors_update.clear()
    habitat.injure(1, 0.1)
    assert [event.tick for event in habitat.step() if event.what == "injured"] == [2]


def test_a_hook_may_search_but_not_keep_me(meadow: mobwise.World) -> None:
    habitat = mobwise.Habitat(meadow)
    habitat.add("gray_wolf", (0, 64, 0))
    player = habitat.add_player((3, 64, 0))
    kept: list[Any] = []
    habitat.direct(
        1, lambda me: kept.extend([me, meadow.path("wolf", me.position, (5, 64, 5)), me.nearby(5), habitat.ids])
    )
    me, path, nearby, ids = kept
    assert (path.reached, [(seen.id, seen.is_player) for seen in nearby], ids.tolist()) == (True, [(player, True)], [1])
    with pytest.raises(mobwise.Error, match="expired"):
        _ = me.position


def test_a_habitat_that_its_hook_refers_to_is_collected(meadow: mobwise.World) -> None:
    def make() -> weakref.ref[mobwise.Habitat]:
        habitat = mobwise.Habitat(meadow)
        habitat.hooks.on_eat.append(lambda *_: habitat)
        habitat.step()
        return weakref.ref(habitat)

    watch = make()
    gc.collect()
    assert watch() is None


def test_python_code_refuses_threads(meadow: mobwise.World) -> None:
    with pytest.raises(mobwise.Error, match="one thread"):
        mobwise.Habitat(meadow, behaviours=[Patrol], threads=2)
