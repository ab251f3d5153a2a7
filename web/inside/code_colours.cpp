#include "web/inside/code_colours.h"

#include <algorithm>
#include <string>

#include "language/editing.h"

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

// The engine reads no Java, and this need only cope with what the translator writes.
Ink takeJavaToken(std::string_view text, std::size_t& at) {
    constexpr std::string_view kKeywords =
        " boolean break case catch char class continue default do double else false final for if import int "
        "long new"
        " null private public return static switch throw true try var void while ";
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const auto isWordPart = [&](char c) {
        return isDigit(c) || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_';
    };
    const std::size_t start = at++;
    const char first = text[start];
    if (text.substr(start).starts_with("//") || text.substr(start).starts_with("/*")) {
        at = text[at] == '/' ? text.find('\n', at) : std::min(text.find("*/", at), text.size()) + 2;
        return Ink::Comment;
    }
    if (first == '"' || first == '\'') {
        while (at < text.size() && text[at] != first) at += text[at] == '\\' ? 2 : 1;
        ++at;
        return Ink::Text;
    }
    if (!isWordPart(first)) return Ink::Plain;
    while (at < text.size() && (isWordPart(text[at]) || (isDigit(first) && text[at] == '.'))) ++at;
    if (isDigit(first)) return Ink::Number;
    if (kKeywords.find(" " + std::string(text.substr(start, at - start)) + " ") != std::string_view::npos)
        return Ink::Keyword;
    return text.substr(at).starts_with('(') ? Ink::Function : Ink::Plain;
}

}  // namespace

std::vector<Ink> inksOf(std::string_view text, Syntax syntax) {
    std::vector<Ink> inks;
    if (syntax == Syntax::Java) {
        for (std::size_t at = 0; at < text.size();) {
            const Ink ink = takeJavaToken(text, at);
            inks.resize(std::min(at, text.size()), ink);
        }
        return inks;
    }
    for (const Highlight& part :
         highlight(text, syntax == Syntax::Python ? Language::Python : Language::Pseudocode)) {
        inks.resize(part.start, Ink::Plain);
        inks.resize(part.end, inkOf(part.colour));
    }
    inks.resize(text.size(), Ink::Plain);
    return inks;
}

}  // namespace arcade::inside
