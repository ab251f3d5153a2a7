#include "language/pseudocode/slashes.h"

#include <unordered_set>

#include "language/pseudocode/words.h"

namespace arcade::pseudocode {
namespace {

using Names = std::unordered_set<std::string>;

Names variablesIn(const std::vector<Token>& tokens) {
    Names names;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const bool method = i > 0 && tokens[i - 1].is(".");
        if (tokens[i].isName() && !method && !tokens[i + 1].is("(")) names.insert(tokens[i].text);
    }
    return names;
}

// Whether a comment is only arithmetic on numbers and variables, as far as its end or to a bracket that
// closes one of the statement's own.
bool readsAsDivisor(const std::string& comment, const Names& variables, bool inBrackets) {
    // The leading symbol keeps a number from being taken for a line number.
    const std::vector<Token> tokens = tokenize("/ " + comment);
    bool wantsValue = true;
    int depth = 0;
    for (std::size_t i = 1; tokens[i].kind != TokenKind::End && tokens[i].kind != TokenKind::Comment; ++i) {
        const Token& token = tokens[i];
        if (token.isAny("( [")) {
            ++depth;
            wantsValue = true;
        } else if (wantsValue) {
            if (token.isAny("- +")) continue;
            const bool call = token.kind == TokenKind::Word && tokens[i + 1].is("(");
            if (token.kind != TokenKind::Number && !(token.isName() && variables.contains(token.text)) &&
                !(call && !builtinFunction(token.key).empty())) {
                return false;
            }
            wantsValue = false;
        } else if (token.isAny(") ]")) {
            if (--depth < 0) return inBrackets;
        } else if (token.is(".") && !builtinMethod(tokens[i + 1].key).empty()) {
            ++i;
        } else if (token.is(",")) {
            if (depth == 0) return inBrackets && comment.find(')') != std::string::npos;
            wantsValue = true;
        } else if (token.needsMore() || token.isAny("to step")) {
            wantsValue = true;
        } else if (!token.isAny("then do : ;")) {
            return false;
        }
    }
    return !wantsValue && depth == 0;
}

}  // namespace

void rejectDividingSlashes(std::vector<Token>& tokens) {
    const Names variables = variablesIn(tokens);
    int depth = 0;
    bool hasValue = false;  // Unlike `print(x)`, `next i` or a subroutine's header.
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        Token& token = tokens[i];
        if (token.isAny("( [")) ++depth;
        if (token.isAny(") ]") && depth > 0) --depth;
        if (depth == 0 && token.kind == TokenKind::LineEnd && (i == 0 || !tokens[i - 1].needsMore())) {
            hasValue = false;
        }
        if (depth == 0 && !token.is(",") &&
            (token.needsMore() || token.isAny("return if elseif elif while until switch set") ||
             (token.isAny("print output display") && !tokens[i + 1].is("(")))) {
            hasValue = true;
        }
        if (token.kind != TokenKind::Comment || token.key != "//" || i == 0) continue;
        const Token& before = tokens[i - 1];
        const bool afterValue =
            before.endsValue() ||
            (before.isName() && !before.isAny("do repeat end next") && variables.contains(before.text));
        if (!afterValue || !(hasValue || depth > 0) || !readsAsDivisor(token.text, variables, depth > 0))
            continue;
        token.kind = TokenKind::Error;
        token.text = "This // could start a comment, or could divide as it does in Python.";
        token.advice = "To divide, write DIV. For a comment, write # instead.";
    }
}

}  // namespace arcade::pseudocode
