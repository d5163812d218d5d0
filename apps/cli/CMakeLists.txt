find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(mobwise ${sources})
set_target_properties(mobwise PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(mobwise PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(mobwise PRIVATE mobwise::requests CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MOBWISE_VERSION="${PROJECT_VERSION}")
mobwise_warnings(mobwise)
