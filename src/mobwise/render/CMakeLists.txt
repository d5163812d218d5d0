pkg_check_modules(spng REQUIRED IMPORTED_TARGET GLOBAL spng)
mobwise_part(render PUBLIC mobwise::world PRIVATE PkgConfig::spng)
