cmake_minimum_required(VERSION 3.25)
project(GlassArcade VERSION 1.0.0 DESCRIPTION "Games with glass backs, for first programming courses" LANGUAGES C CXX)

option(ARCADE_TESTS "Build the doctest suites" ON)
option(ARCADE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ARCADE_FUZZERS "Build the libFuzzer targets in tests/fuzz (needs Clang)" OFF)
option(ARCADE_BENCHMARKS "Build the programs in tests/benchmarks" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(Compiler)
include(HeaderLibraries)
include(Embed)

add_subdirectory(engine)
if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
