"""Turns tactics.json into tactics::standard_tables(). A row's keys stand in the order of its struct's fields."""

import json
from typing import Any

import cpp

ENUMERATIONS = {"family": "Family", "gait": "Gait", "kind": "Effect", "area": "Area"}


def field(key: str, value: Any, tables: dict[str, Any]) -> str:
    if key in ENUMERATIONS:
        return f"{ENUMERATIONS[key]}::{value}"
    match key:
        case "letter":
            return f"'{value}'"
        case "color":
            return f"0x{value[1:]}"
        case "range":
            return str(list(tables["ranges"]).index(value))
        case "cost":
            return cpp.braces(value.values())
        case "restores":
            return ",".join(cpp.boolean(what in value) for what in ("troops", "morale"))
        case "elements":
            return cpp.braces(cpp.boolean(element in value) for element in ("fire", "water", "rock"))
        case "learn":
            return cpp.braces(value.get(row["id"], 0) for row in tables["classes"])
    return json.dumps(value, ensure_ascii=False)


def main() -> None:
    (tables,) = cpp.inputs()
    ranges = [cpp.braces([cpp.text(name), cpp.braces(map(cpp.braces, at))]) for name, at in tables["ranges"].items()]
    lists = [
        [cpp.braces(field(key, value, tables) for key, value in row.items()) for row in tables[name]]
        for name in ("terrains", "classes", "stratagems")
    ]
    content = cpp.braces(cpp.braces(rows) for rows in (ranges, *lists))
    cpp.write(
        "mobwise/tactics/tables.hpp",
        [],
        "std::shared_ptr<const tactics::Tables> tactics::standard_tables() {"
        f"static const auto tables = std::make_shared<const Tables>(Tables{content}); return tables; }}",
    )


if __name__ == "__main__":
    main()
