// Colours, indents and labels. All three work from tokens, so that half-written code is no trouble.

#include <optional>

#include "language/python/lexer.h"
#include "language/python/library.h"
#include "language/python/python.h"

namespace arcade::python {
namespace {

// `match` and `case` are keywords only at the start of a line that ends with a colon.
bool opensBlock(const Token* token) {
    while (token[1].kind != TokenKind::Newline && token[1].kind != TokenKind::Comment &&
           token[1].kind != TokenKind::End)
        token++;
    return token->text == ":";
}

std::optional<Colour> colourOf(const Token& token, std::string_view before) {
    switch (token.kind) {
        case TokenKind::Keyword: return Colour::Keyword;
        case TokenKind::Number: return Colour::Number;
        case TokenKind::String:
        case TokenKind::OpenString: return Colour::Text;
        case TokenKind::Comment: return Colour::Comment;
        case TokenKind::StrayCharacter: return Colour::Invalid;
        case TokenKind::Symbol:
            return isAmong(token.text, "( ) [ ] { } , . : ;") ? std::nullopt
                                                              : std::optional(Colour::Operator);
        case TokenKind::Name:
            if (before.empty() && isAmong(token.text, "match case") && opensBlock(&token))
                return Colour::Keyword;
            if ((&token)[1].text != "(") return std::nullopt;
            return before == "." || (before != "def" && findLibraryFunction(token.text)) ? Colour::Builtin
                                                                                         : Colour::Routine;
        default: return std::nullopt;
    }
}

struct Statement {
    int indent;
    std::string_view first;
    std::string_view last;
};

// The blocks that a line starting with this word can follow.
const char* partnersOf(std::string_view word) {
    if (word == "elif") return "if elif";
    if (word == "else") return "if elif for while except";
    return word == "except" ? "try except" : word == "case" ? "case" : "";
}

}  // namespace

std::vector<Highlight> highlight(std::string_view text) {
    std::vector<Highlight> highlights;
    std::string_view before;
    for (const Token& token : tokenize(text)) {
        if (const std::optional<Colour> colour = colourOf(token, before)) {
            highlights.push_back({token.span.start.offset, token.span.end.offset, *colour});
        }
        before = token.text;
    }
    return highlights;
}

int suggestIndent(std::string_view text) {
    const std::size_t lineStart = text.rfind('\n') + 1;
    const auto indentAt = [&](std::size_t offset) {
        int width = 0;
        for (offset = text.substr(0, offset).rfind('\n') + 1;
             offset < text.size() && (text[offset] == ' ' || text[offset] == '\t'); offset++) {
            width += text[offset] == '\t' ? kIndentWidth : 1;
        }
        return width;
    };

    std::vector<Statement> enclosing;  // The latest statement, after the headers of the blocks around it.
    std::vector<int> brackets;
    std::string_view own;
    bool ended = true;
    for (const Token& token : tokenize(text)) {
        const auto offset = static_cast<std::size_t>(token.span.start.offset);
        if (token.kind == TokenKind::Newline) ended = true;
        if (token.text.empty() || token.kind == TokenKind::Comment) continue;
        if (offset >= lineStart) {
            own = token.text;
            break;
        }
        if (static_cast<std::size_t>(token.span.end.offset) >= lineStart)
            return indentAt(lineStart);  // Inside text.
        if (ended) {
            const int indent = indentAt(offset);
            while (!enclosing.empty() && enclosing.back().indent >= indent) enclosing.pop_back();
            enclosing.push_back({indent, token.text});
        }
        ended = false;
        enclosing.back().last = token.text;
        if (isAmong(token.text, "( [ {")) brackets.push_back(token.span.start.offset);
        if (isAmong(token.text, ") ] }") && !brackets.empty()) brackets.pop_back();
    }
    if (enclosing.empty()) return 0;
    if (!brackets.empty()) return indentAt(brackets.back()) + (isAmong(own, ") ] }") ? 0 : kIndentWidth);

    // Indentation is meaning here, so a line that the student has already moved out stays out.
    for (std::size_t i = enclosing.size(); i-- > 0;) {
        const bool reachable = enclosing[i].indent <= indentAt(lineStart);
        if (reachable && isAmong(enclosing[i].first, partnersOf(own))) return enclosing[i].indent;
    }
    const Statement& latest = enclosing.back();
    if (latest.last == ":") return latest.indent + kIndentWidth;
    const bool leaves = isAmong(latest.first, "return break continue pass raise") && enclosing.size() > 1;
    return leaves ? enclosing[enclosing.size() - 2].indent : latest.indent;
}

std::string label(std::string_view text) {
    std::string label;
    Position previousEnd;
    for (const Token& token : tokenizeField(text, {0, 1, 1})) {
        if (token.text.empty() || token.kind == TokenKind::Comment) continue;
        const bool hugsBracket = token.span.start.line > previousEnd.line &&
                                 (label.empty() || isAmong(label.substr(label.size() - 1), "( [ {") ||
                                  isAmong(token.text, ") ] }"));
        if (token.span.start.offset > previousEnd.offset && !hugsBracket) label += ' ';
        const bool severalLines = token.span.end.line > token.span.start.line;
        for (const char c : token.text) {
            const bool blank = c == '\n' || c == '\t' || (severalLines && c == ' ');
            if (!blank || !label.ends_with(' ')) label += blank ? ' ' : c;
        }
        previousEnd = token.span.end;
    }
    return label;
}

}  // namespace arcade::python
