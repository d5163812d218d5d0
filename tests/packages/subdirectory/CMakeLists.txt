# A host that keeps a copy of mobwise in its own tree. CHECKOUT is that copy.
cmake_minimum_required(VERSION 3.22)
project(subdirectory LANGUAGES CXX)

add_subdirectory(${CHECKOUT} mobwise)
if(TARGET mobwise OR TARGET unit_tests)
  message(FATAL_ERROR "add_subdirectory has brought the program or the tests.")
endif()

add_executable(first_path ${CHECKOUT}/examples/embed/first_path.cpp)
target_link_libraries(first_path PRIVATE mobwise::navigation)
