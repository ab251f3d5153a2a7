# The arcade as WebAssembly. tools/dist.py splits and packs it, and adds the shell to make dist/.

include(WebLibraries)
set(ARCADE_FONTS "" CACHE PATH "The folder of typefaces that serve.py prepares")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

# Pixels and vertices pass through these, so they are built for speed in every kind of build.
file(GLOB hot_sources platform/rasteriser.cpp widgets/canvas.cpp widgets/fonts.cpp widgets/paint.cpp widgets/text.cpp
  art/canvas.cpp art/field.cpp)
list(REMOVE_ITEM sources ${hot_sources})
add_library(arcade_web_hot OBJECT ${hot_sources})
arcade_product(arcade_web_hot)
target_link_libraries(arcade_web_hot PRIVATE imgui)
target_compile_options(arcade_web_hot PRIVATE -O2)

add_executable(arcade_web ${sources})
arcade_product(arcade_web)
target_link_libraries(arcade_web PRIVATE arcade_web_hot arcade_engine arcade_table imgui)
arcade_embed(arcade_web
  TEMPLATE "${CMAKE_CURRENT_SOURCE_DIR}/font_data.cpp.in" ROOT "${ARCADE_FONTS}"
  FILES regular.ttf bold.ttf)
arcade_embed(arcade_web
  TEMPLATE "${CMAKE_CURRENT_SOURCE_DIR}/code_font_data.cpp.in" ROOT "${ARCADE_FONTS}" FILES mono.ttf)

set(script_options
  -sMODULARIZE -sEXPORT_NAME=createArcade -sENVIRONMENT=web -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  # SDL's software renderer calls createContext.
  -sEXPORTED_RUNTIME_METHODS=createContext,UTF8ToString,stringToNewUTF8,HEAPU8,HEAPF32)

if(CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
  # The link is made in two steps, because tools/split.py reads the relocations that the optimiser discards.
  list(APPEND script_options -sTEXTDECODER=2 -sGL_TRACK_ERRORS=0 -Wno-experimental)
  set_target_properties(arcade_web PROPERTIES SUFFIX .linked.wasm)
  # The map says where the download's bytes go.
  target_link_options(arcade_web PRIVATE --oformat=bare -Wl,--emit-relocs,--Map=arcade_web.map)
  get_directory_property(shared_options LINK_OPTIONS)
  add_custom_command(TARGET arcade_web POST_BUILD
    COMMAND "${EMSCRIPTEN_ROOT_PATH}/emstrip" arcade_web.linked.wasm -o arcade_web.stripped.wasm
    COMMAND "${CMAKE_CXX_COMPILER}" --post-link arcade_web.stripped.wasm -o arcade_web.js
      -Oz ${shared_options} ${script_options}
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" VERBATIM)
elseif(CMAKE_BUILD_TYPE STREQUAL Dev)
  target_compile_options(arcade_web PRIVATE -O0)
  arcade_precompile(arcade_web FLAGS -O0 -fno-exceptions)
  target_link_options(arcade_web PRIVATE -O0 --profiling-funcs)
endif()
target_link_options(arcade_web PRIVATE ${script_options})
