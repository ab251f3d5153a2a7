#pragma once

struct ImDrawData;

// The canvas, through SDL. Input does not come this way: it arrives at the HTML mirror.
namespace arcade::platform {

// Opens it, or opens it afresh after its WebGL context was lost. Returns whether WebGL is in use.
bool openDisplay(bool tryWebGl);

// Draws a frame, resizing the canvas to fit it.
void present(ImDrawData& frame);

}  // namespace arcade::platform
