"""Turns gaits.json into the table behind special_gaits().

Each entry sets some fields of `Gait` for some mobs. A string names a value of the field's own enumeration.
"""

from collections import defaultdict

import cpp


def assignment(field: str, value: str | bool | float) -> str:
    if isinstance(value, str):
        return f"gait.{field}=decltype(gait.{field})::{value};"
    return f"gait.{field}={cpp.boolean(value) if isinstance(value, bool) else cpp.f32(value)};"


def main() -> None:
    (entries,) = cpp.inputs()
    settings: dict[str, str] = defaultdict(str)
    for entry in entries:
        for mob in entry.pop("mobs"):
            settings[mob] += "".join(assignment(field, value) for field, value in entry.items())
    rows = [cpp.braces([cpp.text(mob), f"[]{{Gait gait;{text}return gait;}}()"]) for mob, text in settings.items()]
    cpp.write(
        "mobwise/motion/gait.hpp",
        [cpp.array("NamedGait", "gaits", rows)],
        "std::span<const NamedGait> special_gaits() { return gaits; }",
    )


if __name__ == "__main__":
    main()
