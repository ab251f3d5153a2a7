#pragma once

#include <optional>
#include <string>

#include "web/widgets/geometry.h"

struct ImDrawList;
struct ImFont;
struct ImFontAtlas;

// All that needs ImGui's internal header, which may change at any of its releases.
namespace arcade::paint {

ImFontAtlas& fontAtlas();

struct DrawLists {
    ImDrawList& page;
    ImDrawList& overlay;
};

DrawLists drawLists();
// Empties both lists. ImGui's NewFrame would too, but would add its windows and widgets to the download.
void resetDrawLists(Vec2 deviceSize);

struct GlyphPicture {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    bool coloured = false;
    std::string rgba;  // empty for a glyph that draws nothing
};

// Gives nothing for a glyph that the font lacks.
using GlyphPainter = std::optional<GlyphPicture> (*)(unsigned glyph, int size);

// There can be only one.
ImFont* addPaintedFont(GlyphPainter painter);

}  // namespace arcade::paint
