#pragma once

#include "web/widgets/color.h"

namespace arcade {

// Every ink has a contrast of 4.5:1 on every ground, and every line and series 3:1. A test holds them to it.
struct Theme {
    bool dark;

    // Grounds.
    Color page;
    Color pageLow;  // the page shades to this at the bottom
    Color card;     // a panel
    Color raised;   // a control or tile on a card
    Color sunken;   // a well: code, a chart, a text box
    Color accentSoft;
    Color goodSoft;
    Color badSoft;
    Color infoSoft;

    // Inks.
    Color text;
    Color muted;
    Color accent;
    Color good;
    Color bad;
    Color info;
    Color codeKeyword;
    Color codeText;
    Color codeNumber;
    Color codeComment;
    Color codeFunction;

    // Lines.
    Color outline;  // the edge of a control, an axis
    Color focus;
    Color series[5];

    Color primary;  // the gold fill of the main button
    Color onPrimary;
    Color hairline;  // decoration only
    Color shadow;
};

const Theme& theme();

}  // namespace arcade
