# One library for each folder. A library may use only those listed after its name, and theirs.

function(arcade_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
  if(NOT sources)
    set(sources "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    file(CONFIGURE OUTPUT "${sources}" CONTENT "")
  endif()
  add_library(arcade_${name} STATIC ${sources})
  arcade_product(arcade_${name})
  arcade_precompile(arcade_${name} FLAGS -fno-exceptions)
  list(TRANSFORM ARGN PREPEND arcade_)
  target_link_libraries(arcade_${name} PUBLIC ${ARGN})
endfunction()

arcade_library(language)
arcade_library(machine language)
arcade_library(games machine)
arcade_library(flowchart games)
arcade_library(translate games)
arcade_library(odds games)
arcade_library(marking odds)
arcade_library(packaging games)

if(EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
  # The page is built for size, but odds and marking spend their time in the machine. Its compiler and Python's
  # library are most of its code and little of its time, so they stay small.
  get_target_property(hot_sources arcade_machine SOURCES)
  set(cold_sources ${hot_sources})
  set(cold_pattern "/machine/(compiler/|python/|liveness)")
  list(FILTER hot_sources EXCLUDE REGEX "${cold_pattern}")
  list(FILTER cold_sources INCLUDE REGEX "${cold_pattern}")
  add_library(arcade_machine_cold OBJECT ${cold_sources})
  arcade_product(arcade_machine_cold)
  set_target_properties(arcade_machine PROPERTIES SOURCES "${hot_sources};$<TARGET_OBJECTS:arcade_machine_cold>")
  target_compile_options(arcade_machine PRIVATE -O2)
endif()

add_library(arcade_engine INTERFACE)
target_link_libraries(arcade_engine INTERFACE arcade_flowchart arcade_translate arcade_marking arcade_packaging)

arcade_library(cli engine)
target_link_libraries(arcade_cli PRIVATE minizip)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/cli/main.cpp")
  add_executable(arcade cli/main.cpp)
  arcade_product(arcade)
  target_link_libraries(arcade PRIVATE arcade_cli)
  if(EMSCRIPTEN)
    # The same command for Node.js, so that the tests can compare WebAssembly's results with the native ones.
    target_link_options(arcade PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  endif()
endif()
file(GLOB cli_main CONFIGURE_DEPENDS cli/main.cpp)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_SOURCE_DIR}/assets/*")
list(FILTER assets EXCLUDE REGEX "\\.(png|jpg|ico)$|(^|/)\\.|~$")
arcade_embed(arcade_games
  TEMPLATE "${CMAKE_CURRENT_SOURCE_DIR}/games/embedded.cpp.in" ROOT "${PROJECT_SOURCE_DIR}/assets" FILES ${assets})
