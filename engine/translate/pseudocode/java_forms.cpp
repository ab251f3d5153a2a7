#include <algorithm>
#include <map>
#include <utility>

#include "text/utf8.h"
#include "text/word_lists.h"
#include "translate/pseudocode/nodes.h"
#include "translate/pseudocode/plain_java.h"
#include "translate/usage.h"

namespace arcade::ocr {
namespace {

using translation::hasEffects;
using translation::integerLiteral;

constexpr std::pair<std::string_view, std::string_view> kPythonNames[] = {
    {"warn", "write"}, {"listText", "str"}, {"tuple", "list"}, {"characters", "list"}, {"indexOf", "find"}};

Expr inSmallLetters(Expr text) {
    return text.kind == ExprKind::Text ? textNode(utf8::lower(text.text))
                                       : builtinNode("lower", {std::move(text)});
}

// The same in Python's terms, or nothing.
std::optional<Expr> inPythonsTerms(Expr& call) {
    const std::string& name = call.text;
    std::vector<Expr>& given = call.operands;
    const auto both = [&](Operator op) { return binaryNode(op, std::move(given[0]), std::move(given[1])); };
    if (name == "present" || (name == "narrow" && given[1].integer == 32)) return std::move(given[0]);
    if (name == "sameBox") return both(Operator::Equal);
    if (name == "repeat") return both(Operator::Multiply);
    if (name == "charAt") return indexNode(std::move(given[0]), std::move(given[1]));
    if (name == "strip" || name == "parseWhole")
        return builtinNode(name == "strip" ? "strip" : "int", {std::move(given[0])});
    if (name == "round")
        return builtinNode("floor", {binaryNode(Operator::Add, std::move(given[0]), realNode(0.5))});
    if (isAmong(name, "floorReal ceilReal"))
        return builtinNode("float", {builtinNode(name == "floorReal" ? "floor" : "ceil", std::move(given))});
    if (name == "matches" && given[1].kind == ExprKind::Text && isAmong(given[1].text, "[0-9]+ \\d+"))
        return builtinNode("isdigit", {std::move(given[0])});
    if (name == "equalsIgnoreCase")
        return binaryNode(Operator::Equal, inSmallLetters(std::move(given[0])),
                          inSmallLetters(std::move(given[1])));
    if (name == "contains" && !(hasEffects(given[0]) && hasEffects(given[1])))
        return binaryNode(Operator::In, std::move(given[1]), std::move(given[0]));
    if (name == "keyed" && given[0].text.ends_with("Map")) return builtinNode("dictOf");
    // In pseudocode every character takes one place.
    if (name == "offsetByCodePoints" && !hasEffects(given[0]))
        return binaryNode(Operator::Add, std::move(given[1]), std::move(given[2]));
    if (name == "codePointCount" && !hasEffects(call) && integerLiteral(given[1]) == 0)
        return std::move(given[2]);
    if (name == "between" && !hasEffects(call)) {
        Expr end = given.size() > 2 ? given[2] : builtinNode("length", {given[0]});
        const std::optional<std::int64_t> start = integerLiteral(given[1]);
        return builtinNode("substring", {given[0], given[1],
                                         start ? plus(std::move(end), -*start)
                                               : binaryNode(Operator::Subtract, std::move(end), given[1])});
    }
    if (name == "between") return builtinNode("slice", std::move(given));
    if (isAmong(name, "printf formatText")) {
        // The second operand gives the values' types.
        Expr filled = binaryNode(Operator::Remainder, std::move(given[0]),
                                 node(ExprKind::Tuple, "", {given.begin() + 2, given.end()}));
        filled.span = call.span;
        return name == "printf" ? builtinNode(kWrite, {std::move(filled)}) : filled;
    }
    return std::nullopt;
}

void replaceBuiltin(Expr& expr, bool keepsOrder) {
    // Whether a remainder is 0 does not depend on which way it rounds.
    if ((expr.op == Operator::Equal || expr.op == Operator::NotEqual) &&
        integerLiteral(expr.operands[1]) == 0 && expr.operands[0].op == Operator::Remainder) {
        expr.operands[0] = builtinNode("floorMod", std::vector<Expr>(std::move(expr.operands[0].operands)));
    }
    // An object is shown by its toString, unless it is null.
    if (expr.kind == ExprKind::Conditional && expr.operands[0].op == Operator::IsNot &&
        expr.operands[1].text.starts_with("toString") && expr.operands[1].span == expr.span) {
        Expr call = std::move(expr.operands[1]);
        Expr& object = expr.operands[0].operands[0];
        call.operands[0] = std::move(object.kind == ExprKind::Assign ? object.operands[1] : object);
        expr = std::move(call);
    }
    if (expr.kind != ExprKind::Builtin) return;
    if (const auto* same =
            std::ranges::find(kPythonNames, expr.text, [](const auto& pair) { return pair.first; });
        same != std::end(kPythonNames)) {
        expr.text = same->second;
    }
    if (isAmong(expr.text, "keys values items") && !keepsOrder) expr.text = "in the map's own order";
    if (std::optional<Expr> plain = inPythonsTerms(expr)) {
        plain->span = expr.span;
        expr = std::move(*plain);
    }
}

void replaceStatement(Stmt& stmt) {
    if (stmt.kind != StmtKind::Evaluate || stmt.values[0].operands.size() != 3 ||
        !(isBuiltin(stmt.values[0], "replaceItem") || isBuiltin(stmt.values[0], "put"))) {
        return;
    }
    std::vector<Expr> given = std::move(stmt.values[0].operands);
    stmt.kind = StmtKind::Assign;
    stmt.targets = {indexNode(std::move(given[0]), std::move(given[1]))};
    stmt.values = {std::move(given[2])};
}

// Java's tree does not say how a statement was set out.
void noteLayout(Stmt& stmt, std::string_view source) {
    if (stmt.span.start.line == 0 || stmt.implied) return;
    const std::string_view before = source.substr(0, stmt.span.start.offset);
    const std::string_view above = before.substr(0, before.rfind('\n'));
    const auto lastLineIsBlank = [](std::string_view text) {
        return utf8::trimmed(text.substr(text.rfind('\n') + 1)).empty();
    };
    stmt.trailing = stmt.kind == StmtKind::Comment && !lastLineIsBlank(before);
    stmt.blankLineBefore = !stmt.trailing && stmt.span.start.line > 1 && lastLineIsBlank(above);
}

// A Java `for` is a first assignment, then a `while` that ends with the update.
std::optional<std::int64_t> strideOfCounting(const Stmt& first, const Stmt& loop,
                                             const translation::Usage& usage) {
    if (loop.kind != StmtKind::While || loop.text != "for" || loop.body.empty() ||
        first.kind != StmtKind::Assign || first.op != Operator::None ||
        translation::jumpsOut(loop.body, StmtKind::Continue)) {
        return std::nullopt;
    }
    const auto isCounter = [&](const Expr& expr) {
        return expr.kind == ExprKind::Name && first.targets[0].kind == ExprKind::Name &&
               expr.id == first.targets[0].id;
    };
    const Stmt& update = loop.body.back();
    const Expr& test = loop.values[0];
    const bool rises = test.op == Operator::Less || test.op == Operator::LessEqual;
    const bool falls = test.op == Operator::Greater || test.op == Operator::GreaterEqual;
    // Only the sum of two `int`s wraps.
    if (!(rises || falls) || !isCounter(test.operands[0]) ||
        update.op != (rises ? Operator::Add : Operator::Subtract) || !update.wraps ||
        !isCounter(update.targets[0]) || integerLiteral(update.values[0]).value_or(0) <= 0 ||
        !usage.staysFixed(test.operands[1], loop.body)) {
        return std::nullopt;
    }
    return rises ? update.values[0].integer : -update.values[0].integer;
}

// Pseudocode's counter, like Java's, may be changed by the body, and ends one step past its last value.
void replaceCounting(Tree& tree) {
    std::map<NodeId, std::int64_t> strides;
    const auto eachBlock = [&](const std::function<void(Block&)>& visit) {
        for (Routine& routine : tree.routines) {
            changeEachStmt(routine.body, [&](Stmt& stmt) {
                visit(stmt.body);
                for (Clause& clause : stmt.clauses) visit(clause.body);
            });
            visit(routine.body);
        }
    };
    const translation::Usage usage(tree);
    eachBlock([&](const Block& block) {
        for (std::size_t i = 1; i < block.size(); i++) {
            if (const auto stride = strideOfCounting(block[i - 1], block[i], usage))
                strides[block[i].id] = *stride;
        }
    });
    eachBlock([&](Block& block) {
        for (std::size_t i = 1; i < block.size(); i++) {
            Stmt& loop = block[i];
            if (!strides.contains(loop.id)) continue;
            Stmt first = std::exchange(block[i - 1], {.blankLineBefore = block[i - 1].blankLineBefore});
            Expr test = std::move(loop.values[0]);
            loop.kind = StmtKind::For;
            loop.blankLineBefore = false;
            loop.targets = std::move(first.targets);
            loop.values = {std::move(first.values[0]),
                           plus(std::move(test.operands[1]), test.op == Operator::Less      ? -1
                                                             : test.op == Operator::Greater ? 1
                                                                                            : 0),
                           integerNode(strides[loop.id])};
            loop.body.pop_back();
        }
    });
}

}  // namespace

void replaceJavaForms(Tree& tree) {
    bool keepsOrder = true;
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& expr) {
                keepsOrder =
                    keepsOrder && !(isBuiltin(expr, "keyed") && expr.operands[0].text != "LinkedHashMap");
            });
        });
    }
    for (Routine& routine : tree.routines) {
        changeEachStmt(routine.body, [&](Stmt& stmt) {
            changeEachExpr(stmt, [&](Expr& expr) { replaceBuiltin(expr, keepsOrder); });
            replaceStatement(stmt);
            noteLayout(stmt, tree.source);
        });
    }
    replaceCounting(tree);
}

}  // namespace arcade::ocr
