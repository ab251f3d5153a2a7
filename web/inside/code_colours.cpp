#include "web/inside/code_colours.h"

#include "language/editing.h"
#include "web/widgets/theme.h"

namespace arcade::inside {
namespace {

Ink inkOf(Colour colour) {
    switch (colour) {
        case Colour::Keyword: return Ink::Keyword;
        case Colour::Builtin:
        case Colour::Routine: return Ink::Function;
        case Colour::Number: return Ink::Number;
        case Colour::Text: return Ink::Text;
        case Colour::Comment:
        case Colour::LineNumber: return Ink::Comment;
        default: return Ink::Plain;
    }
}

Color colourOf(Ink ink) {
    switch (ink) {
        case Ink::Keyword: return theme().codeKeyword;
        case Ink::Text: return theme().codeText;
        case Ink::Number: return theme().codeNumber;
        case Ink::Comment: return theme().codeComment;
        case Ink::Function: return theme().codeFunction;
        case Ink::Plain: break;
    }
    return theme().text;
}

}  // namespace

std::vector<Ink> inksOf(std::string_view text, Language language) {
    std::vector<Ink> inks;
    for (const Highlight& part : highlight(text, language)) {
        inks.resize(part.start, Ink::Plain);
        inks.resize(part.end, inkOf(part.colour));
    }
    inks.resize(text.size(), Ink::Plain);
    return inks;
}

void paintInked(Vec2 at, std::string_view part, std::string_view text, std::span<const Ink> inks,
                TextStyle style) {
    while (!part.empty()) {
        const auto start = static_cast<std::size_t>(part.data() - text.data());
        std::size_t size = 1;
        while (size < part.size() && inks[start + size] == inks[start]) ++size;
        style.color = colourOf(inks[start]);
        paint::textAt(at, part.substr(0, size), style);
        at.x += paint::textWidth(part.substr(0, size), style);
        part.remove_prefix(size);
    }
}

}  // namespace arcade::inside
