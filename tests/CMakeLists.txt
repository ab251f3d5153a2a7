# Each folder of native/ is one doctest program, <folder>_tests. Each file of fuzz/ and benchmarks/ is a program.

# Helpers for all of them.
file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS native/support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/(doctest_main|source_dir)\\.cpp$")
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources} native/support/source_dir.cpp)
target_include_directories(test_support PUBLIC native)
target_link_libraries(test_support PUBLIC arcade_games)
arcade_precompile(test_support)
# Only one file learns the path, so that the compiler cache can share the rest between checkouts.
set_source_files_properties(native/support/source_dir.cpp PROPERTIES
  COMPILE_DEFINITIONS "ARCADE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" SKIP_UNITY_BUILD_INCLUSION ON)

if(ARCADE_TESTS)
  add_library(doctest_main OBJECT native/support/doctest_main.cpp)
  target_link_libraries(doctest_main PRIVATE arcade_options)
  target_compile_options(doctest_main PRIVATE -O0)

  file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/native" native/*.test.cpp)
  list(TRANSFORM suites REPLACE "/.*" "")
  list(REMOVE_DUPLICATES suites)
  list(REMOVE_ITEM suites support)
  foreach(suite IN LISTS suites)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "native/${suite}/*.cpp")
    add_executable(${suite}_tests ${sources})
    # Optimising a test's own code takes longer than it saves.
    target_compile_options(${suite}_tests PRIVATE -O0)
    arcade_precompile(${suite}_tests HEADERS doctest/doctest.h)
    target_link_libraries(${suite}_tests PRIVATE doctest_main test_support)
    if(TARGET arcade_${suite})
      target_link_libraries(${suite}_tests PRIVATE arcade_${suite})
    endif()
    add_test(NAME ${suite} COMMAND ${suite}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  endforeach()

  add_executable(generate_programs translate/generate_programs.cpp)
  target_link_libraries(generate_programs PRIVATE test_support)
endif()

# Makes <prefix>_<name> from each <folder>/<name>.cpp and a library. Further arguments are linker options.
function(arcade_program_per_file folder prefix library)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${prefix}_${name} "${source}")
    target_link_libraries(${prefix}_${name} PRIVATE test_support ${library})
    target_link_options(${prefix}_${name} PRIVATE ${ARGN})
  endforeach()
endfunction()

if(ARCADE_FUZZERS)
  arcade_program_per_file(fuzz fuzz arcade_games -fsanitize=fuzzer)
  target_link_libraries(fuzz_marking PRIVATE arcade_marking)
endif()
if(ARCADE_BENCHMARKS)
  arcade_program_per_file(benchmarks benchmark arcade_engine)
endif()
