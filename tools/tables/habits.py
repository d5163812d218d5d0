"""Turns wander.json and lures.json into the table behind all_habits(), with a row for each mob of mobs.json."""

from collections.abc import Callable, Iterator
from typing import Any

import cpp

Json = dict[str, Any]
RARE_FIELDS: dict[str, Callable[[Any], str]] = {"floats_from": repr, "walk_ticks": cpp.braces, "shuns_sun": cpp.boolean}


def pick(entry: Json) -> str:
    kind = {"default": "plain"}.get(entry["pick"], entry["pick"])
    reach = cpp.braces([entry.get("horizontal", 10), entry.get("vertical", 7)])
    return cpp.braces([f"PickKind::{kind}", reach, cpp.f32(entry.get("chance", 0))])


def goal_fields(goals: list[Json]) -> Iterator[str]:
    by_name = {goal["goal"]: goal for goal in goals}
    if stroll := by_name.get("stroll"):
        figures = [stroll["priority"], pick(stroll), stroll["speed"], stroll["interval"]]
        yield ".stroll=StrollHabit" + cpp.braces([*figures, cpp.boolean(stroll["idle_test"])])
    if "float" in by_name:
        yield f".float_priority={by_name['float']['priority']}"
        yield f".floats_first={cpp.boolean(goals[0]['goal'] == 'float')}"


def one_shots(entries: list[Json]) -> list[str]:
    return [
        cpp.braces([pick(entry), cpp.f32(entry["speed"]), "Occasion::" + entry.get("when", "always").replace(" ", "_")])
        for entry in entries
    ]


def prey(ranks: list[list[str]], mobs: Json, hostile: list[str]) -> Iterator[str]:
    for rank, entries in enumerate(ranks):
        for entry in entries:
            starred, _, condition = entry.partition(":")
            group = starred.rstrip("*")
            if group not in (*mobs, "player", "hostile"):
                raise SystemExit(f"lures.json: no mob is called {group}")
            for name in hostile if group == "hostile" else [group]:
                when = f"PreyCondition::{condition or 'always'}"
                yield cpp.braces([cpp.text(name), rank, when, cpp.boolean(starred != group)])


def main() -> None:
    wander, lures, data = cpp.inputs()
    mobs = data["mobs"]
    hostile = [name for name in mobs if mobs[name]["category"] == "monster" and name not in lures["not_hostile_prey"]]
    ranks = {name: ranks for names, ranks in lures["prey"].items() for name in names.split()}
    odds = lures["looks_for_prey_one_in"]
    tables, rows = [], []
    for name in sorted(mobs):
        mob = wander["mobs"].get(name, {})
        fields = [
            f".name={cpp.text(name)}",
            f".walk_value=WalkValue::{mob.get('walk_value', 'none')}",
            ".idle_extra=IdleExtra::" + mob.get("idle_extra", "never").replace(" ", "_"),
            *goal_fields(mob.get("goals", [])),
            *(f".{key}={spell(mob[key])}" for key, spell in RARE_FIELDS.items() if key in mob),
        ]
        for field, element, items in (
            ("one_shots", "OneShot", one_shots(mob.get("one_shots", []))),
            ("prey", "Prey", list(prey(ranks.get(name, []), mobs, hostile))),
        ):
            if items:
                tables.append(cpp.array(element, f"{name}_{field}", items))
                fields.append(f".{field}={name}_{field}")
        fields.append(f".looks_for_prey_one_in={odds.get(name, odds['usual'])}")
        fields += [f".{flag}={cpp.boolean(name in lures[flag])}" for flag in ("shoots", "drawn_by_eggs")]
        fields.append(f".frightens_villagers_within={lures['frightens_villagers_within'].get(name, 0)}")
        rows.append(cpp.braces(fields))
    cpp.write(
        "mobwise/mobs/habits.hpp",
        [*tables, cpp.array("Habits", "rows", rows)],
        "std::span<const Habits> all_habits() { return rows; }",
    )


if __name__ == "__main__":
    main()
