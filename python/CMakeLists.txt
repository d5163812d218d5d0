find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  mobwise_advice(advice python3-dev)
  message(FATAL_ERROR "The Python package cannot be built. ${advice}")
endif()

# pip puts nanobind in a new folder for each build. A copy at a fixed place lets ccache serve the objects.
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_cmake
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
list(TRANSFORM nanobind_cmake REPLACE cmake$ "" OUTPUT_VARIABLE nanobind_home)
foreach(folder cmake ext include src)
  file(COPY ${nanobind_home}${folder} DESTINATION nanobind)
endforeach()
include(${CMAKE_CURRENT_BINARY_DIR}/nanobind/cmake/nanobind-config.cmake)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
target_link_libraries(_core PRIVATE mobwise::host mobwise_commands)
mobwise_warnings(_core)

if(SKBUILD)
  install(TARGETS _core DESTINATION mobwise)
  install(TARGETS mobwise DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
