# The operations speak for every other part.
get_property(parts GLOBAL PROPERTY MOBWISE_PARTS)
list(TRANSFORM parts PREPEND mobwise::)
mobwise_part(requests PUBLIC ${parts} PRIVATE simdjson::simdjson tomlplusplus::tomlplusplus)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/village.toml)
file(READ ${PROJECT_SOURCE_DIR}/examples/village.toml demo_scene)
configure_file(operations/demo_scene.cpp.in demo_scene.cpp @ONLY)
target_sources(mobwise_requests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/demo_scene.cpp)
