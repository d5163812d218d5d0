"""Writes data/legacy_blocks.json.gz and data/bedrock_blocks.json.gz from the npm package minecraft-data (MIT).

Both files are committed, so only this script needs npm. Run it from anywhere: python3 tools/import_minecraft_data.py
"""

import gzip
import json
import re
import subprocess
import tarfile
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

PACKAGE = "minecraft-data@3.119.0"
CREDIT = {
    "source": f"The npm package {PACKAGE}, by Romain Beaumont and the PrismarineJS contributors",
    "licence": "MIT",
}
DATA = Path(__file__).resolve().parent.parent / "data"
ROOT = "package/minecraft-data/data/"
# Later Bedrock versions map to Java versions after 1.21.10.
NEWEST_BEDROCK = (1, 21, 111)

Settings = dict[str, str]
State = tuple[str, Settings]
Pair = tuple[Settings, State]


def read_package() -> dict[str, Any]:
    """The files that are needed, by their path under the package's data folder."""
    wanted = re.compile(ROOT + r"(pc/common/legacy|pc/1\.12/blocks|bedrock/[\d.]+/blocksB2J)\.json")
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            for member in archive:
                if (match := wanted.fullmatch(member.name)) and (content := archive.extractfile(member)):
                    files[match[1]] = json.load(content)
    return files


def parse(text: str) -> State:
    name, _, settings = text.removeprefix("minecraft:").rstrip("]").partition("[")
    pairs = (setting.split("=") for setting in settings.split(",") if setting)
    return name, {key.removeprefix("minecraft:"): value for key, value in pairs}


def spell(name: str, settings: Settings) -> str:
    return name + (
        "[" + ",".join(f"{key}={value}" for key, value in sorted(settings.items())) + "]" if settings else ""
    )


def legacy_blocks(files: dict[str, Any]) -> dict[str, Any]:
    # The package says "light_gray" for two blocks that 1.12 called "silver".
    ids = {block["name"]: block["id"] for block in files["pc/1.12/blocks"]}
    return {
        "ids": ids | {"silver_shulker_box": 227, "silver_glazed_terracotta": 243},
        "states": {key: spell(*parse(state)) for key, state in files["pc/common/legacy"]["blocks"].items()},
    }


def shared_settings(states: list[State]) -> Settings:
    """The properties on which all of the states that have them agree."""
    values: dict[str, set[str]] = defaultdict(set)
    for _, settings in states:
        for key, value in settings.items():
            values[key].add(value)
    return {key: found.pop() for key, found in values.items() if len(found) == 1}


def translation(pairs: list[Pair]) -> dict[str, str]:
    """Under "", what a Bedrock name alone says of the Java state; under "key=value", what that property adds."""
    states = [java for _, java in pairs]
    name = Counter(name for name, _ in states).most_common(1)[0][0]
    base = shared_settings(states)
    by_setting: dict[str, list[State]] = defaultdict(list)
    for bedrock, java in pairs:
        for key, value in bedrock.items():
            by_setting[f"{key}={value}"].append(java)
    rules = {"": spell(name, base)}
    for setting, found in by_setting.items():
        names = {each for each, _ in found}
        other_name = "" if len(names) > 1 or names == {name} else names.pop()
        if rule := spell(other_name, {key: value for key, value in shared_settings(found).items() if key not in base}):
            rules[setting] = rule
    return rules


def bedrock_blocks(files: dict[str, Any]) -> dict[str, Any]:
    versions = {tuple(map(int, path.split("/")[1].split("."))): files[path] for path in files if "bedrock" in path}
    blocks: dict[str, dict[str, str]] = defaultdict(dict)
    # Where versions disagree the newest wins, and properties that it has dropped keep their old meaning.
    for version in sorted(each for each in versions if each <= NEWEST_BEDROCK):
        pairs: dict[str, list[Pair]] = defaultdict(list)
        for bedrock, java in versions[version].items():
            name, settings = parse(bedrock)
            stored = {key: {"true": "1", "false": "0"}.get(value, value) for key, value in settings.items()}
            pairs[name].append((stored, parse(java)))
        for name, found in pairs.items():
            blocks[name] |= translation(found)
    # A bed's colour is in its block entity, and Java's item frames are entities.
    for name, java in {"bed": "red_bed", "frame": "air", "glow_frame": "air"}.items():
        blocks[name][""] = java
    return {"blocks": blocks}


def write(name: str, table: dict[str, Any]) -> None:
    text = json.dumps(CREDIT | table, indent=1, sort_keys=True)
    (DATA / name).write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    package = read_package()
    write("legacy_blocks.json.gz", legacy_blocks(package))
    write("bedrock_blocks.json.gz", bedrock_blocks(package))
