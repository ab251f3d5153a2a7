# One library for each folder. A library may use only those listed after its name, and theirs.

function(arcade_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
  add_library(arcade_${name} STATIC ${sources})
  arcade_product(arcade_${name})
  arcade_precompile(arcade_${name} FLAGS -fno-exceptions)
  list(TRANSFORM ARGN PREPEND arcade_)
  target_link_libraries(arcade_${name} PUBLIC ${ARGN})
endfunction()

arcade_library(text)
arcade_library(language text)
arcade_library(machine language)
arcade_library(games machine)
arcade_library(flowchart games)
arcade_library(translate games)
arcade_library(explore games)
arcade_library(odds explore)
arcade_library(marking explore)
arcade_library(design flowchart translate marking)
arcade_library(steps marking)
arcade_library(packaging games)
arcade_library(classroom design packaging)
target_link_libraries(arcade_classroom PRIVATE minizip)

# Only the page plays on tables.
arcade_library(table marking)

# Builds a library for speed, apart from the files that match the pattern.
function(arcade_hot name cold_pattern)
  get_target_property(hot_sources arcade_${name} SOURCES)
  set(cold_sources ${hot_sources})
  list(FILTER hot_sources EXCLUDE REGEX "/${name}/(${cold_pattern})")
  list(FILTER cold_sources INCLUDE REGEX "/${name}/(${cold_pattern})")
  add_library(arcade_${name}_cold OBJECT ${cold_sources})
  arcade_product(arcade_${name}_cold)
  set_target_properties(arcade_${name} PROPERTIES SOURCES "${hot_sources};$<TARGET_OBJECTS:arcade_${name}_cold>")
  target_compile_options(arcade_${name} PRIVATE -O2)
endfunction()

if(EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
  # The page is built for size, but odds and marking spend their time in these. What runs once for each program, or
  # seldom, is most of their code and stays small.
  arcade_hot(machine "compiler/|python/|java/|liveness|disassembler|exceptions|files|pattern|pseudocode/(array|file)_")
  arcade_hot(explore "relevance|rewriting|subject|list_bets")
  arcade_hot(odds "pay_lines|paytable|stored_|wording")
endif()

add_library(arcade_engine INTERFACE)
target_link_libraries(arcade_engine INTERFACE arcade_odds arcade_steps arcade_classroom)

arcade_library(cli engine)
target_link_libraries(arcade_cli PRIVATE minizip)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(arcade_cli PRIVATE Threads::Threads)
endif()

if(ARCADE_SANITIZE)
  target_compile_options(arcade_machine PRIVATE -fsanitize=undefined -fno-sanitize-recover=all)
elseif(NOT EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL Release)
  # These run once for each program, and compile a third sooner like this.
  foreach(name IN ITEMS language flowchart translate design steps table packaging classroom cli)
    target_compile_options(arcade_${name} PRIVATE -O1)
  endforeach()
endif()

add_executable(arcade cli/main.cpp)
arcade_product(arcade)
target_link_libraries(arcade PRIVATE arcade_cli)
if(EMSCRIPTEN)
  # The same command for Node.js, so that the tests can compare WebAssembly's results with the native ones.
  target_link_options(arcade PRIVATE -O1 -Wl,--lto-O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
endif()

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_SOURCE_DIR}/assets/*")
list(FILTER assets EXCLUDE REGEX "\\.(png|jpg|ico)$|(^|/)\\.|~$")
# These stay out of the first download. So does all but the game.json of a game that is played on a table.
set(later_pattern "^(steps|shelf)/|^games/[^/]+/(steps\\.json|plain\\.txt)$")
foreach(asset IN LISTS assets)
  if(asset MATCHES "^(games/[^/]+/)task\\.json$")
    string(APPEND later_pattern "|^${CMAKE_MATCH_1}")
  endif()
endforeach()
set(later_assets ${assets})
list(FILTER later_assets INCLUDE REGEX "${later_pattern}")
list(FILTER later_assets EXCLUDE REGEX "^games/.*/game\\.json$")
list(REMOVE_ITEM assets ${later_assets})
arcade_embed(arcade_games
  TEMPLATE "${CMAKE_CURRENT_SOURCE_DIR}/games/embedded_later.cpp.in" ROOT "${PROJECT_SOURCE_DIR}/assets" FILES ${later_assets})
arcade_embed(arcade_games
  TEMPLATE "${CMAKE_CURRENT_SOURCE_DIR}/games/embedded.cpp.in" ROOT "${PROJECT_SOURCE_DIR}/assets" FILES ${assets})
