"""Turns species.json into the table behind stock_species()."""

from collections.abc import Iterator
from typing import Any

import cpp

Json = dict[str, Any]


def figures(entry: Json) -> str:
    body, health = dict(entry["body"]), dict(entry["health"])
    width, height, _ = body.pop("box")
    health["breathes_water"] = health.pop("breathes") == "water"
    fields = {"width": width, "height": height, **body, **entry["move"], **health, **(entry["attack"] or {})}
    if mount := entry.get("mount"):
        fields |= {"seat": "Vec3" + cpp.braces(mount["seat"]), "saddled": mount["saddled"]}
    spelt = (f"f.{key}={cpp.boolean(value) if isinstance(value, bool) else value};" for key, value in fields.items())
    return f"[]{{Figures f;f.category=Category::{entry['category']};{''.join(spelt)}return f;}}()"


def setting(name: str, value: object) -> str:
    if isinstance(value, list):
        value = "0" + "".join(f"|bit_of(Category::{category})" for category in value)
    elif isinstance(value, dict):
        value = "0" + "".join(f"|bit_of(Food::{food})" for food, factor in value.items() if factor > 0)
    elif isinstance(value, str) or value is None:
        return cpp.braces([cpp.text(name), 0, cpp.text(value or "")])
    elif isinstance(value, bool):
        value = int(value)
    return cpp.braces([cpp.text(name), value, '""'])


def behaviours(name: str, entry: Json, tables: list[str]) -> Iterator[str]:
    for behaviour, settings in entry["behaviours"].items():
        table = f"{name}_{behaviour}" if settings else "{}"
        if settings:
            tables.append(cpp.array("StockSetting", table, (setting(*pair) for pair in settings.items())))
        yield cpp.braces([cpp.text(behaviour), table])


def main() -> None:
    (data,) = cpp.inputs()
    tables, rows = ["using namespace wildlife;"], []
    for name, entry in data["species"].items():
        items = list(behaviours(name, entry, tables))
        if items:
            tables.append(cpp.array("StockBehaviour", name, items))
        saddled_form = cpp.text(entry.get("mount", {}).get("saddled_form", ""))
        rows.append(cpp.braces([cpp.text(name), figures(entry), saddled_form, name if items else "{}"]))
    cpp.write(
        "mobwise/wildlife/stock.hpp",
        [*tables, cpp.array("StockSpecies", "rows", rows)],
        "std::span<const StockSpecies> wildlife::stock_species() { return rows; }",
    )


if __name__ == "__main__":
    main()
