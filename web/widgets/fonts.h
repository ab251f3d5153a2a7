#pragma once

#include <cstddef>
#include <string_view>

#include "web/font_data.h"

struct ImFont;

// From text to glyphs, private to web/widgets.
namespace arcade::paint {

void loadFonts();

// The least piece of text that is drawn as one: a character of a bundled font, or something that the browser
// draws for us, such as 李, an emoji sequence or a word in a joined script.
struct Cluster {
    ImFont* font;
    unsigned glyph;
    std::size_t bytes;
    float advance;    // in ems
    float sizePerEm;  // ImGui measures a font from ascent to descent
};

// The first cluster of a text that is not empty.
Cluster firstCluster(std::string_view text, Typeface face);

}  // namespace arcade::paint
