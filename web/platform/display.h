#pragma once

struct ImDrawData;
struct ImTextureData;

// The canvas, through SDL. Input does not come this way: it arrives at the HTML mirror.
namespace arcade::platform {

// Opens it, or opens it afresh after its WebGL context was lost. Returns whether WebGL is in use.
bool openDisplay(bool tryWebGl);

// Draws a frame, resizing the canvas to fit it.
void present(ImDrawData& frame);

ImTextureData* createTexture(int width, int height);
// It lasts until the next frame has been presented.
void releaseTexture(ImTextureData* texture);

}  // namespace arcade::platform
