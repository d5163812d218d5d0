"""Writes the tables behind the game's sine and arctangent, so that no program computes them as it starts."""

import math

import cpp


def main() -> None:
    sines = (math.sin(i * math.pi * 2 / 65536) for i in range(65536))
    arcs = (math.asin(k / 256) for k in range(256))
    cpp.write(
        "mobwise/core/trigonometry.hpp",
        [],
        "constinit const std::array<float, 65536> trigonometry::sines"
        + cpp.braces(f"\nfloat({sine!r})" for sine in sines)
        + ";\nconstinit const std::array<trigonometry::Arc, 256> trigonometry::arcs"
        + cpp.braces([cpp.braces(cpp.braces([repr(arc), repr(math.cos(arc))]) for arc in arcs)])
        + ";",
    )


if __name__ == "__main__":
    main()
