// Takes the place of the parts of SDL that the page never uses, which would otherwise be in the first
// download. tools/cmake/WebLibraries.cmake leaves those out, or renames the calls to them.

#include <GLES2/gl2.h>
#include <SDL.h>
#include <emscripten/html5.h>

// Input is the shell's: the canvas has neither the focus nor the pointer.
struct SDL_WindowData;
void Emscripten_RegisterEventHandlers(struct SDL_WindowData* window) {}
void Emscripten_UnregisterEventHandlers(struct SDL_WindowData* window) {}
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
int SDL_GestureAddTouch(SDL_TouchID touch) {
    return 0;
}
int SDL_GestureDelTouch(SDL_TouchID touch) {
    return 0;
}
void SDL_GestureProcessEvent(SDL_Event* event) {}
void SDL_GestureQuit(void) {}

// So is full screen.
bool Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) {
    return false;
}
EMSCRIPTEN_RESULT refuseFullScreen(const char* target, bool defer,
                                   const EmscriptenFullscreenStrategy* strategy) {
    return EMSCRIPTEN_RESULT_NOT_SUPPORTED;
}

// Emscripten's eglGetProcAddress knows every function of WebGL. This knows those in the renderer's own list.
void (*findRendererFunction(const char* name))(void) {
#define SDL_PROC(result, function, parameters) \
    if (SDL_strcmp(name, #function) == 0) return (void (*)(void))function;
#include <../src/render/opengles2/SDL_gles2funcs.h>
    return NULL;
}
