// Tokens and types.

#include "language/java/syntax/parser.h"

#include <algorithm>

#include "language/java/files.h"
#include "language/limits.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::java {

void forEachNode(const Node& node, const std::function<void(const Node&)>& visit) {
    visit(node);
    for (const Node& part : node.parts) forEachNode(part, visit);
}

Parser::Nesting::Nesting(Parser& parser, int& depth) : depth_(depth) {
    if (++depth_ <= kMaxBlockDepth) return;
    parser.problems_.pastLimit(
        parser.peek().span,
        {"This is inside more than ", std::to_string(kMaxBlockDepth),
         &depth == &parser.blockDepth_ ? " blocks" : " brackets", ", which is the limit."});
}

Parser::Parser(std::string_view source, Problems& problems, bool isLibrary)
    : source_(source), problems_(problems), isLibrary_(isLibrary) {
    Tokens read = tokenize(source);
    if (read.error) problems.add(*read.error);
    tokens_ = std::move(read.tokens);
    comments_ = std::move(read.comments);
    if (!isLibrary) findUnclosedBlock();
}

// With a } missing, each later one closes the wrong block, and the grammar notices only at the end. The first
// that stands to the left of its block's opening line gives the place away.
void Parser::findUnclosedBlock() {
    if (std::ranges::count(tokens_, "{", &Token::text) <= std::ranges::count(tokens_, "}", &Token::text))
        return;
    struct Open {
        std::size_t at;
        int margin;
        std::size_t left = 0;  // The first token after it that is back at its margin.
    };
    std::vector<Open> open;
    int margin = 0;  // Of the line on which the statement began.
    int brackets = 0;
    for (std::size_t at = 0; at < tokens_.size(); at++) {
        const Token& token = tokens_[at];
        const Position place = token.span.start;
        const bool startsLine = at == 0 || tokens_[at - 1].span.end.line < place.line;
        if (startsLine && brackets <= 0 && (at == 0 || tokens_[at - 1].isAny("; { } :")))
            margin = place.column;
        if (startsLine && !open.empty() && open.back().left == 0 && place.column <= open.back().margin)
            open.back().left = at;
        brackets += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        if (token.is("{")) open.push_back({at, margin});
        if (!token.is("}") || open.empty()) continue;
        const Open block = open.back();
        open.pop_back();
        if (!startsLine || place.column >= block.margin) continue;
        const int line = tokens_[block.at].span.start.line;
        if (tokens_[block.at + 1].span.start.line == line) return;
        const Position gap = tokens_[block.left - 1].span.end;
        return problems_.mistake(
            {gap, gap}, {"The { on line ", std::to_string(line), " has no } to close it."},
            {"Going by the indentation, it belongs after line ", std::to_string(gap.line), "."});
    }
}

const Token& Parser::peek(std::size_t ahead) const {
    return problems_.any() || at_ + ahead >= tokens_.size() ? tokens_.back() : tokens_[at_ + ahead];
}

const Token& Parser::take() {
    return atEnd() ? peek() : tokens_[at_++];
}

bool Parser::accept(std::string_view text) {
    if (!peek().is(text)) return false;
    at_++;
    return true;
}

void Parser::expect(std::string_view text) {
    if (accept(text)) return;
    if (peek().isAny("and or not AND OR")) {
        return problems_.mistake(peek().span, {"Java has no word ", quoted(peek().text), "."},
                                 {"Write && for and, || for or, and ! for not."});
    }
    const Span gap{previous().span.end, previous().span.end};
    const bool lineEnds = peek().span.start.line > gap.start.line || atEnd() || peek().is("}");
    if (text == ";" && lineEnds) {
        return problems_.mistake(gap, {"A semicolon is missing at the end of this statement."},
                                 {"Put ; after ", quoted(previous().text), "."});
    }
    const bool valuesMeet = (previous().kind == TokenKind::Text || peek().kind == TokenKind::Text) &&
                            previous().kind != TokenKind::Symbol && peek().kind != TokenKind::Symbol;
    if (valuesMeet) {
        return problems_.mistake(gap, {"Nothing joins ", quoted(previous().text), " to what follows it."},
                                 {"Put + between them. For a quotation mark inside text, write \\\"."});
    }
    problems_.mistake(
        gap, {quoted(text), " is missing after ", quoted(previous().text), "."},
        {atEnd() ? "The program ends first." : phrase({"Java found ", quoted(peek().text), " instead."})});
}

void Parser::close(const Token& opener) {
    if (accept("}")) return;
    problems_.mistake({previous().span.end, previous().span.end},
                      {"The { on line ", std::to_string(opener.span.start.line), " has no } to close it."},
                      {"Each { needs its own }. The one that is missing may belong further up."});
}

std::string_view Parser::name(std::string_view of) {
    if (peek().isName()) return take().text;
    if (peek().kind == TokenKind::Keyword) {
        problems_.mistake(peek().span,
                          {quoted(peek().text), " is one of Java's own words, so it cannot name ", of, "."},
                          {"Choose another name."});
    }
    unexpected(phrase({"the name of ", of}));
    return {};
}

void Parser::unexpected(std::string_view wanted) {
    problems_.mistake(atEnd() ? previous().span : peek().span,
                      {"Java expected ", wanted, " here, but found ",
                       atEnd() ? "the end of the program" : quoted(peek().text), "."},
                      {"Look just before it for something that is missing or left over."});
}

Span Parser::from(Position start) const {
    return {start, previous().span.end.offset < start.offset ? start : previous().span.end};
}

void Parser::takeComments(std::vector<Node>& into) {
    for (; commentsTaken_ < comments_.size(); commentsTaken_++) {
        const Token& comment = comments_[commentsTaken_];
        if (comment.span.start.offset > peek().span.start.offset) break;
        if (!fileNamedBy(comment.text).empty()) {
            file_++;
            package_.clear();
            continue;
        }
        const std::string_view inside =
            comment.text.substr(2, comment.text.size() - (comment.text[1] == '*' ? 4 : 2));
        for (const std::string_view line : piecesOf(inside, '\n')) {
            if (!utf8::trimmed(line).empty())
                into.push_back({.form = Form::Comment, .span = comment.span, .text = line});
        }
    }
}

std::optional<std::size_t> Parser::endOfType(std::size_t ahead) const {
    if (!peek(ahead).isName() && !peek(ahead).isAny(kPrimitiveTypes)) return std::nullopt;
    for (ahead++; peek(ahead).is(".") && peek(ahead + 1).isName();) ahead += 2;
    for (int open = 0; open > 0 || peek(ahead).is("<"); ahead++) {
        const Token& token = peek(ahead);
        if (!token.isName() && !token.isAny("< > , . ? [ ] extends super") && !token.isAny(kPrimitiveTypes))
            return std::nullopt;
        open += token.is("<") ? 1 : token.is(">") ? -1 : 0;
        if (open > kMaxBlockDepth) return std::nullopt;
    }
    while (peek(ahead).is("[") && peek(ahead + 1).is("]")) ahead += 2;
    return ahead;
}

TypeName Parser::type() {
    TypeName result = typeWithoutDimensions();
    result.dimensions = dimensions();
    result.span = from(result.span.start);
    return result;
}

TypeName Parser::typeWithoutDimensions() {
    const Nesting nesting(*this, bracketDepth_);
    TypeName result{peek().span};
    if (peek().is("?")) problems_.unsupported(peek().span, {"a type with ? in it"});
    if (!peek().isName() && !peek().isAny(kPrimitiveTypes) && !peek().is("void"))
        unexpected("a type, such as int or String,");
    result.name = take().text;
    while (peek().is(".") && peek(1).isName()) {
        take();
        result.name = take().text;
        result.qualified = true;
    }
    if (accept("<")) {
        result.diamond = peek().is(">");
        while (!result.diamond && (result.arguments.empty() || accept(",")))
            result.arguments.push_back(type());
        expect(">");
    }
    result.span = from(result.span.start);
    return result;
}

int Parser::dimensions() {
    constexpr int kMostDimensions = 8;
    int count = 0;
    for (; peek().is("[") && peek(1).is("]"); at_ += 2) count++;
    if (count <= kMostDimensions) return count;
    problems_.pastLimit(previous().span,
                        {"An array may have at most ", std::to_string(kMostDimensions), " dimensions."});
    return 0;
}

}  // namespace arcade::java
