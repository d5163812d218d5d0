find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE MOBWISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC mobwise::world GTest::gmock GTest::gtest_main rapidcheck)
mobwise_warnings(test_support)

# One program for each part that has a folder here. It may use any part to set its scene.
add_custom_target(unit_tests)
get_property(parts GLOBAL PROPERTY MOBWISE_PARTS)
list(TRANSFORM parts PREPEND mobwise:: OUTPUT_VARIABLE libraries)
foreach(part ${parts})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${part}/*.cpp)
  if(sources)
    add_executable(${part}_tests ${sources})
    target_link_libraries(${part}_tests PRIVATE test_support ${libraries})
    mobwise_warnings(${part}_tests)
    add_dependencies(unit_tests ${part}_tests)
    gtest_discover_tests(${part}_tests TEST_PREFIX ${part}. DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit)
  endif()
endforeach()

add_subdirectory(manual)

add_executable(c_tests c/interface_test.cpp)
target_link_libraries(c_tests PRIVATE mobwise::c GTest::gmock GTest::gtest_main)
target_compile_features(c_tests PRIVATE cxx_std_20)
mobwise_warnings(c_tests)
add_dependencies(unit_tests c_tests)
gtest_discover_tests(c_tests TEST_PREFIX c. WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                     PROPERTIES LABELS unit)

if(TARGET mobwise)
  file(GLOB case_files CONFIGURE_DEPENDS recorded/cases/*.jsonl recorded/cases/*.jsonl.gz)
  foreach(file ${case_files})
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME cases.${name}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/recorded/run_cases.py $<TARGET_FILE:mobwise> ${file})
    set_tests_properties(cases.${name} PROPERTIES LABELS cases SKIP_RETURN_CODE 77)
  endforeach()

  # The program from end to end, as a person runs it.
  file(GLOB program_tests CONFIGURE_DEPENDS cli/*_test.py)
  foreach(file ${program_tests})
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME cli.${name} COMMAND Python3::Interpreter -B ${file})
    set_tests_properties(cli.${name} PROPERTIES LABELS cli ENVIRONMENT MOBWISE=$<TARGET_FILE:mobwise>)
  endforeach()
endif()
