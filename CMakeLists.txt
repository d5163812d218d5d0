cmake_minimum_required(VERSION 3.22)
project(mobwise VERSION 0.1.0 DESCRIPTION "Creature AI for block and grid worlds" LANGUAGES CXX)

option(MOBWISE_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(MOBWISE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MOBWISE_BENCHMARKS "Build the benchmarks, which need the peers" OFF)
option(MOBWISE_FUZZERS "Build the fuzzers, which need Clang" OFF)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND PROJECT_IS_TOP_LEVEL)
  # Relative paths let one cache serve every clone.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE_PROGRAM})
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_EXTENSIONS OFF)
# One set of objects serves the program and the shared libraries, which export only what they mark.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

include(cmake/parts.cmake)

# A part may depend only on parts before it.
foreach(part core world decision formats navigation motion simulation mobs village wildlife tactics analysis render requests)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/mobwise/${part}/CMakeLists.txt)
    add_subdirectory(src/mobwise/${part})
  endif()
endforeach()

if(MOBWISE_PROGRAM)
  add_subdirectory(apps/cli)
endif()
if(MOBWISE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MOBWISE_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(MOBWISE_FUZZERS)
  add_subdirectory(fuzz)
elseif(PROJECT_IS_TOP_LEVEL)
  # Never built, but clang-tidy needs their flags.
  add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()
