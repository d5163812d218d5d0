add_library(mobwise_c SHARED crowds.cpp paths.cpp worlds.cpp)
add_library(mobwise::c ALIAS mobwise_c)
target_include_directories(mobwise_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(mobwise_c PRIVATE mobwise::host)
set_source_files_properties(worlds.cpp PROPERTIES COMPILE_DEFINITIONS MOBWISE_VERSION="${PROJECT_VERSION}")
set_target_properties(mobwise_c PROPERTIES OUTPUT_NAME mobwise EXPORT_NAME c VERSION ${PROJECT_VERSION}
                                           SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
mobwise_warnings(mobwise_c)
mobwise_on_demand(mobwise_c)

# Hidden visibility alone would still export the standard library's templates.
if(APPLE)
  target_link_options(mobwise_c PRIVATE LINKER:-exported_symbol,_mobwise_*)
else()
  target_link_options(mobwise_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
