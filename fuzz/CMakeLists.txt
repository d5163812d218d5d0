function(mobwise_fuzzer name source library)
  add_executable(${name}_fuzzer ${source})
  target_link_libraries(${name}_fuzzer PRIVATE mobwise::${library})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  mobwise_warnings(${name}_fuzzer)
endfunction()

mobwise_fuzzer(nbt nbt_fuzzer.cpp formats)
mobwise_fuzzer(region region_fuzzer.cpp formats)
mobwise_fuzzer(request request_fuzzer.cpp requests)
foreach(format sponge litematica mcedit structure bedrock_structure)
  mobwise_fuzzer(${format} schematic_fuzzer.cpp formats)
  target_compile_definitions(${format}_fuzzer PRIVATE MOBWISE_READER=read_${format})
endforeach()

if(MOBWISE_FUZZERS)
  # Instrumenting the same headers for each source would take most of the build's time.
  set_target_properties(mobwise_formats PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
endif()
