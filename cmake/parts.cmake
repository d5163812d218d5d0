# mobwise_part(NAME [PUBLIC targets...] [PRIVATE targets...])
# Makes the library mobwise::NAME from every source under the current folder.
function(mobwise_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(mobwise_${name} STATIC ${sources})
  add_library(mobwise::${name} ALIAS mobwise_${name})
  target_link_libraries(mobwise_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  mobwise_warnings(mobwise_${name})
  set_target_properties(mobwise_${name} PROPERTIES EXPORT_NAME ${name})
  mobwise_on_demand(mobwise_${name})
  set_property(GLOBAL APPEND PROPERTY MOBWISE_PARTS ${name})

  # Each part has an include root of its own, so a header of a part that is not linked cannot be found.
  set(root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${root}/mobwise)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/mobwise/${name} SYMBOLIC)
  target_include_directories(mobwise_${name} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# Unless the library is to be installed, it is compiled only for something that links it.
function(mobwise_on_demand target)
  if(NOT MOBWISE_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

function(mobwise_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endfunction()

# mobwise_table(PART SCRIPT inputs...)
# Compiles into the part the C++ that tools/tables/SCRIPT.py writes from files of data/.
function(mobwise_table part script)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/data/ OUTPUT_VARIABLE inputs)
  set(tools ${PROJECT_SOURCE_DIR}/tools/tables)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${script}_table.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND Python3::Interpreter -B ${tools}/${script}.py ${output} ${inputs}
    DEPENDS ${tools}/${script}.py ${tools}/cpp.py ${inputs}
    COMMENT "Writing the ${script} table")
  target_sources(mobwise_${part} PRIVATE ${output})
endfunction()
