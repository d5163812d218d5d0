"""Compares variants of an iron farm on Dask, and prints them from the best to the worst."""

import argparse
import itertools
from pathlib import Path

from distributed import Client

import mobwise

FARM = Path(__file__).with_name("modern-iron-farm.toml")
WINDOWS = ("air", "glass", "oak_trapdoor[half=top]")
PLATFORMS = ("stone_bricks", "glass", "oak_leaves")
PITS = ("lava", "air")


def variant(farm: mobwise.World, window: str, platform: str, pit: str) -> mobwise.Request:
    world = farm.copy()
    world.set((2, 65, 3), window)
    world.fill((1, 68, 1), (7, 68, 5), platform)
    world.fill((8, 65, 0), (10, 65, 6), pit)
    return mobwise.Request("farm", world, kind="iron", seed=1)


def judge(request: mobwise.Request) -> tuple[float, list[str]]:
    """Runs on a worker, which gets the farm with the request and needs no file."""
    result = request.run(threads=1)
    rate = sum(group["golems_an_hour"] or 0 for group in result["iron"]["groups"])
    return rate, [fault["code"] for fault in result["faults"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="such as tcp://HOST:8786 (default: a local cluster)")
    address = parser.parse_args().scheduler

    farm = mobwise.World(FARM)
    choices = list(itertools.product(WINDOWS, PLATFORMS, PITS))
    requests = [variant(farm, *choice) for choice in choices]
    with Client(address) if address else Client(dashboard_address=None) as client:
        verdicts = client.gather(client.map(judge, requests))

    print(f"{'Window':24}{'Platform':14}{'Pit':6}{'Golems an hour':>14}  Faults")
    for (window, platform, pit), (rate, faults) in sorted(
        zip(choices, verdicts, strict=True), key=lambda row: -row[1][0]
    ):
        print(f"{window:24}{platform:14}{pit:6}{rate:14.0f}  {', '.join(faults)}".rstrip())


if __name__ == "__main__":
    main()
