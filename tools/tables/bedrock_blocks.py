"""Turns bedrock_blocks.json.gz into the table behind bedrock_blocks(). Blocks with the same rules share them."""

import cpp


def main() -> None:
    (table,) = cpp.inputs()
    arrays: dict[tuple[str, ...], str] = {}
    rows = []
    for name, rules in sorted(table["blocks"].items()):
        spelt = tuple(cpp.braces(map(cpp.text, rule)) for rule in rules.items() if rule[0])
        array = arrays.setdefault(spelt, f"rules{len(arrays)}") if spelt else "{}"
        rows.append(cpp.braces([cpp.text(name), cpp.text(rules[""]), array]))
    cpp.write(
        "mobwise/formats/bedrock_blocks.hpp",
        [
            *(cpp.array("BedrockRule", array, rules) for rules, array in arrays.items()),
            cpp.array("BedrockBlock", "blocks", rows),
        ],
        "std::span<const BedrockBlock> bedrock_blocks() { return blocks; }",
    )


if __name__ == "__main__":
    main()
