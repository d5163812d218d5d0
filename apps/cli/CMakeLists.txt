find_package(CLI11 REQUIRED)

# The subcommands are a library, so that Python's results are told and drawn by the same code.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|view)\\.cpp$")
add_library(mobwise_commands STATIC ${sources})
target_include_directories(mobwise_commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(mobwise_commands PUBLIC mobwise::requests)
mobwise_warnings(mobwise_commands)

add_executable(mobwise main.cpp commands/view.cpp)
set_target_properties(mobwise PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(mobwise PRIVATE mobwise_commands mobwise_viewer CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MOBWISE_VERSION="${PROJECT_VERSION}")
mobwise_warnings(mobwise)
