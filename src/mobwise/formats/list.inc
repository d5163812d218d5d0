// Java Edition's formats of schematic, in the order that they are tried. MOBWISE_FORMAT(name) stands for `read_name`.
MOBWISE_FORMAT(sponge)
MOBWISE_FORMAT(litematica)
MOBWISE_FORMAT(mcedit)
MOBWISE_FORMAT(structure)
