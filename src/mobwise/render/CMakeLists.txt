mobwise_part(render PUBLIC mobwise::world PRIVATE PkgConfig::mobwise_spng)
