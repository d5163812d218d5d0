"""These tests are for the installed package. `make packages` runs them on a fresh wheel."""

from pathlib import Path

import pytest

import mobwise


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(Path(__file__).parents[2])


@pytest.fixture
def meadow() -> mobwise.World:
    world = mobwise.World()
    world.fill((-40, 60, -40), (40, 63, 40), "grass_block")
    return world
