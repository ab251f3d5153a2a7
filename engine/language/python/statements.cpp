// Statements that open no block, and comments.

#include "language/python/library.h"
#include "language/python/parser.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::python {
namespace {

// The text of a line before an offset, without its indent.
std::string_view lineBefore(std::string_view source, std::size_t offset) {
    const std::string_view before = source.substr(0, offset);
    return utf8::trimmed(before.substr(before.rfind('\n') + 1));
}

bool followsBlankLine(std::string_view source, std::size_t offset) {
    int breaks = 0;
    for (; offset > 0 && utf8::trimmed(source.substr(offset - 1, 1)).empty(); offset--) {
        if (source[offset - 1] == '\n') breaks++;
    }
    return offset > 0 && breaks > 1;
}

}  // namespace

Stmt& Parser::begin(Block& block, StmtKind kind) {
    Stmt& stmt = block.emplace_back();
    stmt.kind = kind;
    stmt.span = peek().span;
    stmt.blankLineBefore = followsBlankLine(tree_.source, here().offset);
    return stmt;
}

// Takes the comments before the next token, stopping at one that is left of the block.
void Parser::comments(Block& block, int leastColumn) {
    for (; nextComment_ < comments_.size(); nextComment_++) {
        const Token& comment = comments_[nextComment_];
        const Position start = comment.span.start;
        if (start.offset >= here().offset) break;
        const bool trailing = !lineBefore(tree_.source, start.offset).empty();
        if (!trailing && start.column < leastColumn) break;
        Stmt& stmt = block.emplace_back();
        stmt.kind = StmtKind::Comment;
        stmt.span = comment.span;
        stmt.text = comment.text.substr(1);
        stmt.trailing = trailing;
        stmt.blankLineBefore = followsBlankLine(tree_.source, start.offset);
    }
}

// A string on its own does nothing, and is how Python writes a longer comment.
void Parser::docstring(Block& block, const Expr& text) {
    const bool blankLineBefore = block.back().blankLineBefore;
    block.pop_back();
    bool first = true;
    for (const std::string_view line : piecesOf(utf8::trimmed(text.text), '\n')) {
        Stmt& stmt = block.emplace_back();
        stmt.kind = StmtKind::Comment;
        stmt.span = text.span;
        stmt.text = phrase({" ", utf8::trimmed(line)});
        stmt.blankLineBefore = blankLineBefore && first;
        first = false;
    }
}

void Parser::supportedStatement(Block& block) {
    if (at("if")) return ifStatement(begin(block, StmtKind::If));
    if (at("while")) return loop(begin(block, StmtKind::While));
    if (at("for")) return loop(begin(block, StmtKind::ForEach));
    if (at("try")) return tryStatement(begin(block, StmtKind::Try));
    if (at("def") && inClassBody()) return method(begin(block, StmtKind::Define), "");
    if (at("def")) return definition(begin(block, StmtKind::Define));
    if (atMatch()) return matchStatement(block);
    if (at("class")) return classStatement(block, "");
    if (at("with")) return withStatement(block);
    if (at("@")) return decorated(block) ? void() : decorators();

    const Token& first = peek();
    if (utf8::lower(first.text) == "end" && peek(2).kind == TokenKind::Newline &&
        isAmong(utf8::lower(peek(1).text), "if while for function procedure")) {
        problems_.mistake(first.span, phrase({"Python has no end ", peek(1).text, "."}), kNoClosers);
    }
    do {
        simpleStatement(block);
    } while (accept(";") && peek().kind != TokenKind::Newline);
    if (peek().kind != TokenKind::Newline && previousEnd_ == first.span.end && atExpression()) {
        const std::string word = utf8::lower(first.text);
        if (word == "print") {
            problems_.mistake(first.span, "print needs brackets in Python 3.", "Write print(\"like this\").");
        } else if (isAmong(word, "elseif elsif")) {
            problems_.mistake(first.span, phrase({"Python writes ", first.text, " as elif."}));
        } else if (isAmong(word, "if elif while for def return import")) {
            problems_.mistake(first.span, phrase({"Python writes ", word, " in small letters."}));
        }
    }
    if (peek().kind != TokenKind::Newline) unexpected("the end of the line");
    advance();
}

void Parser::simpleStatement(Block& block) {
    Stmt& stmt = begin(block, StmtKind::Evaluate);
    const Token& first = peek();
    if (accept("pass ...")) {
        stmt.kind = StmtKind::Pass;
    } else if (accept("break continue")) {
        stmt.kind = first.text == "break" ? StmtKind::Break : StmtKind::Continue;
        if (!inLoop_ && !skipping_)
            problems_.mistake(first.span, phrase({first.text, " can only be used inside a loop."}));
    } else if (accept("return")) {
        stmt.kind = StmtKind::Return;
        if (routine_ == kMainRoutine && !skipping_)
            problems_.mistake(first.span, "return can only be used inside a function.");
        if (atExpression()) {
            stmt.values.push_back(expressionList());
            tree_.routines[routine_].returnsValue = routine_ != kMainRoutine;
        }
    } else if (accept("global nonlocal")) {
        stmt.kind = StmtKind::Global;
        stmt.text = first.text;
        do {
            stmt.targets.push_back(name());
        } while (accept(","));
    } else if (at("import from")) {
        import(stmt);
    } else if (accept("del")) {
        deletion(stmt);
    } else if (at("raise assert")) {
        raise(stmt);
    } else {
        assignment(stmt);
    }
    stmt.span = spanFrom(first.span.start);
    if (stmt.kind == StmtKind::Import) stmt.text = tree_.textOf(stmt.span);
    if (stmt.kind == StmtKind::Evaluate && stmt.values[0].kind == ExprKind::Text) {
        docstring(block, Expr(stmt.values[0]));
    }
}

void Parser::assignment(Stmt& stmt) {
    Expr value = expressionList();
    const std::string_view symbol = peek().text;
    const InfixOperator* update =
        symbol.ends_with('=') ? findInfix(symbol.substr(0, symbol.size() - 1)) : nullptr;
    if (at(":") && peek(1).kind == TokenKind::Newline) {
        problems_.mistake(value.span, phrase({quoted(tree_.textOf(value.span)), " cannot start a block."}),
                          "Blocks start with if, elif, else, while, for, def, try or except.");
    }
    if (value.kind == ExprKind::Assign && !value.bracketed)
        problems_.mistake(value.span, "Python gives a variable its value with =, not :=.");
    if ((value.kind == ExprKind::Name || value.kind == ExprKind::Index || isBuiltin(value, kAttribute)) &&
        accept(":")) {
        if (inClassBody()) annotated_.push_back(value.span.start.offset);
        annotation(routine_ == kMainRoutine);
        if (!at("=")) {
            stmt.kind = StmtKind::Pass;
            if (value.kind == ExprKind::Name) stmt.targets.push_back(std::move(value));
            return;
        }
    }
    while (at("=") || (update && stmt.targets.empty())) {
        advance();
        stmt.kind = StmtKind::Assign;
        stmt.targets.push_back(std::move(value));
        value = expressionList();
        if (update) break;
    }
    if (!update && stmt.targets.size() == 1 && isBuiltin(stmt.targets[0], "slice")) {
        stmt.kind = StmtKind::Evaluate;
        stmt.values.swap(stmt.targets);
        stmt.values[0].text = "setSlice";
        stmt.values[0].span.end = previousEnd_;
        return add(stmt.values[0], std::move(value));
    }
    if (!update && stmt.targets.size() == 1 && stmt.targets[0].kind == ExprKind::Name &&
        isBuiltin(value, kLambda)) {
        return namedLambda(stmt, std::move(value));
    }
    stmt.values.push_back(std::move(value));
    for (const Expr& target : stmt.targets) checkTarget(target);
    if (update) changeInPlace(stmt, update->symbol);
}

void Parser::changeInPlace(Stmt& stmt, std::string_view symbol) {
    const Expr& target = stmt.targets[0];
    if (target.kind != ExprKind::Name && target.kind != ExprKind::Index && !isBuiltin(target, kAttribute)) {
        problems_.mistake(target.span, phrase({symbol, "= changes one variable at a time."}));
    }
    stmt.op = findInfix(symbol)->op;
    if (stmt.op != Operator::None) return;
    if (target.kind != ExprKind::Name) problems_.unsupported(target.span, phrase({symbol, "= on an item"}));
    const bool changesSets = isAmong(symbol, "| & ^");
    Expr change =
        builtinNode(phrase({symbol, changesSets ? "=" : ""}), spanFrom(target.span.start), Expr(target));
    add(change, std::move(stmt.values[0]));
    stmt.values[0] = std::move(change);
}

void Parser::checkTarget(const Expr& target) {
    if (isBuiltin(target, kAttribute)) return;
    if (isListOrTuple(target)) {
        for (const Expr& item : target.operands) checkTarget(item);
    } else if (isBuiltin(target, kStar) || isBuiltin(target, "slice")) {
        problems_.unsupported(target.span, phrase({"Assigning to ", quoted(tree_.textOf(target.span))}));
    } else if (target.kind != ExprKind::Name && target.kind != ExprKind::Index && !problems_.failed()) {
        problems_.mistake(target.span,
                          phrase({quoted(tree_.textOf(target.span)), " cannot be given a value."}),
                          "Put one variable's name on the left of =, or write == to compare.");
    }
}

void Parser::deletion(Stmt& stmt) {
    Expr target = expressionList();
    if (isBuiltin(target, "slice")) {
        target.text = "setSlice";
    } else if (target.kind == ExprKind::Index) {
        target.kind = ExprKind::Builtin;
        target.text = "deleteItem";
    } else {
        problems_.unsupported(target.span, "del of anything but one item or slice");
    }
    stmt.values.push_back(std::move(target));
}

void Parser::raise(Stmt& stmt) {
    const Token& keyword = advance();
    if (keyword.text == "assert") {
        Expr test = node(ExprKind::Conditional, {}, expression(), node(ExprKind::None, keyword.span));
        Expr failure = builtinNode("raise", test.operands[0].span, textNode("AssertionError", keyword.span));
        if (accept(",")) add(failure, expression());
        add(test, std::move(failure));
        test.span = spanFrom(keyword.span.start);
        return stmt.values.push_back(std::move(test));
    }
    if (!namesException(peek().text))
        problems_.unsupported(
            keyword.span,
            "raise without the name of a built-in exception, or of an empty class made from one,");
    Expr call = builtinNode("raise", {}, textNode(peek().text, peek().span));
    advance();
    if (at("(")) arguments(call);
    if (accept("from") && !accept("None")) name();
    call.span = spanFrom(keyword.span.start);
    if (call.operands.size() > 2) problems_.unsupported(call.span, "An exception with several arguments");
    stmt.values.push_back(std::move(call));
}

std::string Parser::dottedName() {
    if (at(".")) problems_.unsupported(peek().span, "Importing from another file");
    std::string path = name().text;
    while (accept(".")) path += phrase({".", name().text});
    return path;
}

void Parser::import(Stmt& stmt) {
    stmt.kind = StmtKind::Import;
    const std::string module = accept("from") ? dottedName() + "." : "";
    expect("import");
    const Token& opener = peek();
    const bool inBrackets = !module.empty() && accept("(");
    do {
        if (inBrackets && at(")")) break;
        const Position start = here();
        const std::string imported = !module.empty() && accept("*") ? "*" : dottedName();
        const std::string bound = accept("as") ? name().text : imported;
        stmt.values.push_back(textNode(bound, spanFrom(start)));
        stmt.values.push_back(textNode(module + imported, spanFrom(start)));
    } while (accept(","));
    if (inBrackets) close(opener);
}

}  // namespace arcade::python
