"""Turns mobs.json and mob_quirks.json into the table behind mob_kinds()."""

from collections.abc import Iterator
from typing import Any

import cpp

Json = dict[str, Any]


def forms_of(mob: Json) -> Iterator[tuple[str, Json]]:
    """Each form's initialiser, and the mob's figures in that form."""
    yield "{}", mob
    for flag in ("baby", "bound"):
        if flag in mob:
            yield f"{{.{flag}=true}}", mob | mob[flag]
    for size, changes in mob.get("sizes", {}).items():
        yield f"{{.size={size}}}", mob | changes


def fields(values: Json) -> str:
    return cpp.braces(f".{name}={value}" for name, value in values.items())


def traveller(mob: Json) -> str:
    flags = {
        "floats": "can_float",
        "passes_doors": "can_pass_doors",
        "opens_doors": "can_open_doors",
        "crosses_fences": "can_walk_over_fences",
        "stands_on_lava": "stands_on_lava",
        "walks_on_powder_snow": "walks_on_powder_snow",
        "prefers_shallow_water": "prefers_shallow_water",
        "searches_on_land": "can_breach",
    } | {quirk: quirk for quirk in ("hops_on_pads", "climbs_for_free", "wades_when_pressed")}
    return fields(
        {"mode": f"TravelMode::{mob['evaluator']}"}
        | {key: cpp.f32(mob[key]) for key in ("width", "height", "step_height")}
        | {"max_fall": mob["max_fall"], "path_length": cpp.f32(mob["path_length"])}
        | {"node_allowance": mob["visit_budget"]}
        | {field: cpp.boolean(mob[key]) for field, key in flags.items()}
        | {"costs": cpp.braces([cpp.braces(cpp.f32(cost) for cost in mob["costs"])])}
    )


def kind(name: str, form: str, mob: Json) -> str:
    attributes = ("movement_speed", "flying_speed", "jump_strength", "gravity", "safe_fall_distance", "max_health")
    return fields(
        {"name": cpp.text(name), "form": form}
        | {key: cpp.text(mob[key]) for key in ("category", "variant")}
        | {"navigator": f"NavigatorKind::{mob['navigator']}", "move_control": f"MoveControlKind::{mob['move_control']}"}
        | {"traveller": traveller(mob)}
        | {key: cpp.f32(mob[key]) for key in ("eye_height", "follow_range", "required_path_length")}
        | {key: cpp.boolean(mob[key]) for key in ("pushed_by_fluids", "fire_immune", "falls_by_health")}
        | {"can_steer": cpp.boolean(not mob["cannot_steer"])}
        | {key: repr(float(mob.get(key, 0))) for key in attributes}
    )


def main() -> None:
    data, quirks = cpp.inputs()
    rows = [
        kind(name, form, figures)
        for name, mob in sorted(data["mobs"].items())
        for form, figures in forms_of(mob | {quirk: name in names for quirk, names in quirks.items()})
    ]
    cpp.write(
        "mobwise/navigation/mob_kind.hpp",
        [cpp.array("MobKind", "kinds", rows)],
        "std::span<const MobKind> mob_kinds() { return kinds; }",
    )


if __name__ == "__main__":
    main()
