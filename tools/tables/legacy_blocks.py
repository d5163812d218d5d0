"""Turns legacy_blocks.json.gz into the tables behind legacy_states() and legacy_names()."""

import cpp


def key_of(text: str) -> int:
    block, data = text.split(":")
    return int(block) * 16 + int(data)


def main() -> None:
    (table,) = cpp.inputs()
    states = sorted((key_of(key), state) for key, state in table["states"].items())
    names = sorted(table["ids"].items())
    cpp.write(
        "mobwise/formats/legacy_blocks.hpp",
        [
            cpp.array("LegacyState", "states", (cpp.braces([key, cpp.text(state)]) for key, state in states)),
            cpp.array("LegacyName", "names", (cpp.braces([cpp.text(name), number]) for name, number in names)),
        ],
        "std::span<const LegacyState> legacy_states() { return states; }\n"
        "std::span<const LegacyName> legacy_names() { return names; }",
    )


if __name__ == "__main__":
    main()
