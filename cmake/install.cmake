# The package that find_package(mobwise) reads. Its targets come in sets, each needing other libraries of the system.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mobwise)

get_property(parts GLOBAL PROPERTY MOBWISE_PARTS)
foreach(part ${parts})
  set(set files)
  if(part IN_LIST MOBWISE_BASE_PARTS)
    set(set base)
  endif()
  list(APPEND sets ${set})
  install(TARGETS mobwise_${part} EXPORT mobwise-${set} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY src/mobwise/${part} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mobwise
          FILES_MATCHING PATTERN *.hpp PATTERN *.inc)
endforeach()

if(TARGET mobwise)
  install(TARGETS mobwise)
endif()

list(REMOVE_DUPLICATES sets)
foreach(set ${sets})
  install(EXPORT mobwise-${set} NAMESPACE mobwise:: DESTINATION ${package_folder})
endforeach()
write_basic_package_version_file(mobwise-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/mobwise-config.cmake cmake/packages.cmake ${PROJECT_BINARY_DIR}/mobwise-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
