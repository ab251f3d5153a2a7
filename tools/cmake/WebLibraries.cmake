# SDL2 and Dear ImGui for the browser.

arcade_source(sdl2)
arcade_source(imgui)

# SDL's own CMakeLists spends minutes probing for features whose answers are already in SDL_config_emscripten.h.
set(sdl2_patterns
  . atomic cpuinfo events file libm loadso/dlopen locale locale/emscripten render render/opengles2 render/software
  stdlib thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb)
list(TRANSFORM sdl2_patterns REPLACE "(.+)" "${sdl2_SOURCE_DIR}/src/\\1/*.c")
file(GLOB sdl2_sources ${sdl2_patterns})
list(FILTER sdl2_sources EXCLUDE REGEX "/SDL_(emscriptenevents|emscriptenmouse|gesture)\\.c$")
add_library(sdl2 STATIC ${sdl2_sources} "${PROJECT_SOURCE_DIR}/web/platform/sdl_unused.c")
target_compile_definitions(sdl2 PRIVATE
  eglGetProcAddress=findRendererFunction emscripten_request_fullscreen_strategy=refuseFullScreen)
# Leaves out the software renderer and the pixel-format converters: web/platform/rasteriser.cpp needs neither.
target_compile_definitions(sdl2 PRIVATE SDL_LEAN_AND_MEAN=1)
# Sound and input are the shell's. Starting SDL's video would otherwise bring these with it.
target_compile_definitions(sdl2 PRIVATE SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1 SDL_SENSOR_DISABLED=1)
target_include_directories(sdl2 SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")

add_library(imgui STATIC
  "${imgui_SOURCE_DIR}/imgui.cpp"
  "${imgui_SOURCE_DIR}/imgui_draw.cpp"
  "${imgui_SOURCE_DIR}/imgui_tables.cpp"
  "${imgui_SOURCE_DIR}/imgui_widgets.cpp"
  "${imgui_SOURCE_DIR}/backends/imgui_impl_sdlrenderer2.cpp")
target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}" "${imgui_SOURCE_DIR}/backends")
target_link_libraries(imgui PUBLIC sdl2)
target_compile_definitions(imgui PUBLIC
  IMGUI_USE_WCHAR32 IMGUI_DEFINE_MATH_OPERATORS= IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
  IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
target_compile_options(imgui PRIVATE -fno-exceptions -fno-rtti)

foreach(library sdl2 imgui)
  target_compile_options(${library} PRIVATE $<IF:$<CONFIG:MinSizeRel>,-Oz,-Os> -w)
  set_target_properties(${library} PROPERTIES UNITY_BUILD OFF)
endforeach()
