pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(liblz4 REQUIRED IMPORTED_TARGET GLOBAL liblz4)
mobwise_part(formats PUBLIC mobwise::world PRIVATE PkgConfig::libdeflate PkgConfig::liblz4)
