#include "web/platform/display.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>

#include <vector>

#include "web/platform/rasteriser.h"

namespace arcade::platform {
namespace {

SDL_Window* sdlWindow = nullptr;
SDL_Renderer* sdlRenderer = nullptr;
std::vector<ImTextureData*> imageTextures;
std::vector<ImTextureData*> releasedTextures;

// The back end makes, updates and frees the textures in this list.
ImVector<ImTextureData*>& listTextures() {
    ImVector<ImTextureData*>& textures = ImGui::GetPlatformIO().Textures;
    textures = ImGui::GetIO().Fonts->TexList;
    for (ImTextureData* texture : imageTextures) textures.push_back(texture);
    for (ImTextureData* texture : textures) texture->RefCount = 1;
    return textures;
}

void destroyReleasedTextures() {
    for (ImTextureData* texture : releasedTextures) {
        texture->SetStatus(ImTextureStatus_WantDestroy);
        if (sdlRenderer != nullptr) ImGui_ImplSDLRenderer2_UpdateTexture(texture);
        std::erase(imageTextures, texture);
        delete texture;
    }
    releasedTextures.clear();
}

void closeDisplay() {
    if (sdlRenderer != nullptr) {
        listTextures();
        ImGui_ImplSDLRenderer2_Shutdown();
        SDL_DestroyRenderer(sdlRenderer);
    }
    if (sdlWindow != nullptr) SDL_DestroyWindow(sdlWindow);
    sdlRenderer = nullptr;
    sdlWindow = nullptr;
}

void presentInSoftware(const ImDrawData& frame) {
    SDL_Surface* surface = SDL_GetWindowSurface(sdlWindow);
    if (surface == nullptr) return;
    rasterise(frame, {static_cast<std::uint32_t*>(surface->pixels), surface->pitch / 4, surface->h});
    SDL_UpdateWindowSurface(sdlWindow);
}

}  // namespace

bool openDisplay(bool tryWebGl) {
    closeDisplay();
    // By default SDL listens to the whole window and cancels keys, Tab among them. The canvas never has the
    // focus.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_GetCurrentVideoDriver() == nullptr) SDL_VideoInit(nullptr);
    sdlWindow = SDL_CreateWindow(nullptr, 0, 0, 1, 1, 0);
    if (tryWebGl) sdlRenderer = SDL_CreateRenderer(sdlWindow, -1, SDL_RENDERER_ACCELERATED);
    if (sdlRenderer != nullptr) ImGui_ImplSDLRenderer2_Init(sdlRenderer);
    return sdlRenderer != nullptr;
}

void present(ImDrawData& frame) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(sdlWindow, &width, &height);
    const int wantedWidth = static_cast<int>(frame.DisplaySize.x);
    const int wantedHeight = static_cast<int>(frame.DisplaySize.y);
    if (width != wantedWidth || height != wantedHeight)
        SDL_SetWindowSize(sdlWindow, wantedWidth, wantedHeight);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

    frame.Textures = &listTextures();
    if (sdlRenderer == nullptr) {
        presentInSoftware(frame);
    } else {
        ImGui_ImplSDLRenderer2_RenderDrawData(&frame, sdlRenderer);
        SDL_RenderPresent(sdlRenderer);
    }
    destroyReleasedTextures();
}

ImTextureData* createTexture(int width, int height) {
    auto* texture = new ImTextureData;
    texture->Create(ImTextureFormat_RGBA32, width, height);
    texture->SetStatus(ImTextureStatus_WantCreate);
    return imageTextures.emplace_back(texture);
}

void releaseTexture(ImTextureData* texture) {
    releasedTextures.push_back(texture);
}

}  // namespace arcade::platform
