# The language level, warnings and instrumentation that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# The Dev build type compiles and links as quickly as possible.
set(CMAKE_C_FLAGS_DEV "-O0")
set(CMAKE_CXX_FLAGS_DEV "-O0")

if(EMSCRIPTEN)
  # Unoptimised WebAssembly is too slow to explore a game's odds.
  set(CMAKE_CXX_FLAGS_DEV "-O1")
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
  # Only when compiling: at the link, -flto would have Emscripten build its system libraries a second time.
  add_compile_options($<$<CONFIG:MinSizeRel>:-flto> $<$<AND:$<CONFIG:MinSizeRel>,$<COMPILE_LANGUAGE:CXX>>:-fno-c++-static-destructors>)
  add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)
  # Emscripten wants a later Binaryen than conda-forge has. The pinned one works.
  add_link_options(-Wno-version-check)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_UNITY_BUILD)
  # g++ would spend a twelfth of its time collecting garbage. The size is in KB.
  add_compile_options(--param=ggc-min-heapsize=524288)
endif()

if(ARCADE_SANITIZE OR ARCADE_FUZZERS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(ARCADE_SANITIZE)
  # A check at every use of a pointer nearly doubles the time to compile. AddressSanitizer still stops a null or wild
  # one, and the machine, which lays out memory of its own, has them all (engine/CMakeLists.txt).
  add_compile_options(-fno-sanitize=null,alignment,pointer-overflow,object-size)
  # The other builds give the warnings. Finding them, and writing each check out in place, take a third of the time.
  add_compile_options(-w $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
endif()
if(ARCADE_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Link to arcade_options to compile as the project's own code.
add_library(arcade_options INTERFACE)
target_include_directories(arcade_options INTERFACE "${PROJECT_SOURCE_DIR}/engine" "${PROJECT_SOURCE_DIR}")
target_compile_options(arcade_options INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers -fno-rtti
  # A fused multiply-add rounds differently, and a seed must play alike on every processor.
  -ffp-contract=off)

# Compiles a target as part of the product, which has no exceptions. doctest needs them for REQUIRE.
function(arcade_product target)
  target_link_libraries(${target} PUBLIC arcade_options)
  target_compile_options(${target} PRIVATE -fno-exceptions)
endfunction()
