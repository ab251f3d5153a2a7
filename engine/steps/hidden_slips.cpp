#include "steps/hidden_slips.h"

#include <algorithm>
#include <string>
#include <vector>

#include "language/builtins.h"
#include "language/whole_tree.h"

namespace arcade::steps {
namespace {

VariableId variableSetBy(const Stmt& stmt) {
    const bool sets = stmt.kind == StmtKind::Assign && stmt.targets[0].kind == ExprKind::Name;
    return sets ? stmt.targets[0].id : -1;
}

bool drawsOrAsks(const Stmt& stmt) {
    bool found = false;
    forEachExpr(stmt, [&](const Expr& part) {
        found = found || hasTrait(part, BuiltinFacts::kDraws | BuiltinFacts::kAsks);
    });
    return found;
}

std::optional<Diagnostic> leftoverIn(const Tree& program, const Block& block, std::string_view starter) {
    for (auto stmt = block.begin(); stmt != block.end(); ++stmt) {
        const VariableId variable = variableSetBy(*stmt);
        if (variable < 0 || stmt->op != Operator::None || drawsOrAsks(*stmt)) continue;
        const auto own = std::find_if(block.begin(), stmt, [&](const Stmt& earlier) {
            return variableSetBy(earlier) == variable && drawsOrAsks(earlier);
        });
        const bool fixed = stmt->values[0].kind <= ExprKind::Text;
        if (own == stmt || !fixed || starter.find(program.textOf(stmt->span)) == starter.npos) continue;
        return Diagnostic{stmt->span,
                          "This sets " + stmt->targets[0].text + " again, so what line " +
                              std::to_string(own->span.start.line) + " put in it is lost.",
                          "It was only there until you wrote yours. Delete it."};
    }
    return std::nullopt;
}

// `a == b or c`, where c is a text, or holds a pick or an answer.
std::optional<Diagnostic> halfTest(const Tree& program, const Expr& test, const std::vector<bool>& picked) {
    if (test.kind != ExprKind::Binary || test.op != Operator::Or) return std::nullopt;
    const Expr& whole = test.operands[0];
    const Expr& half = test.operands[1];
    const bool isValue =
        half.kind == ExprKind::Text || (half.kind == ExprKind::Name && half.id >= 0 && picked[half.id]);
    if (!isValue || whole.kind != ExprKind::Binary || whole.op != Operator::Equal) return std::nullopt;
    const std::string words(program.textOf(half.span));
    return Diagnostic{half.span, "By itself, " + words + " counts as true.",
                      "Each side of the or needs a whole test, such as " +
                          std::string(program.textOf(whole.operands[0].span)) + " == " + words + "."};
}

bool draws(const Block& block) {
    bool found = false;
    forEachStmt(block, [&](const Stmt& stmt) {
        forEachExpr(stmt, [&](const Expr& part) { found = found || hasTrait(part, BuiltinFacts::kDraws); });
    });
    return found;
}

bool isFalse(const Expr& value) {
    return value.kind == ExprKind::Boolean && value.integer == 0;
}

// `false` itself, or a variable that is set to nothing else, as Java needs for a loop.
bool isAlwaysFalse(const Tree& program, const Expr& test) {
    if (test.kind != ExprKind::Name || test.id < 0) return isFalse(test);
    int uses = 0;
    bool setFalse = false;
    forEachStmtIn(program, [&](const Stmt& stmt) {
        if (variableSetBy(stmt) == test.id) setFalse |= isFalse(stmt.values[0]);
        if (stmt.kind == StmtKind::While && stmt.values[0].kind == ExprKind::Name) return;
        forEachExpr(stmt, [&](const Expr& part) {
            uses += part.kind == ExprKind::Name && part.id == test.id ? 1 : 0;
        });
    });
    return setFalse && uses == 1;
}

Diagnostic neverTrue(const Tree& program, const Expr& test) {
    return {test.span,
            std::string(program.textOf(test.span)) + " is never true, so the lines inside never run.",
            "Put the real test in its place."};
}

// The `false` of an `if` whose lines are of the kind that is `wanted`.
std::optional<Diagnostic> falseIf(const Tree& program, const Stmt& stmt, bool (*wanted)(const Block&)) {
    for (const Clause& clause : stmt.clauses) {
        if (stmt.kind == StmtKind::If && !clause.values.empty() && isFalse(clause.values[0]) &&
            wanted(clause.body))
            return neverTrue(program, clause.values[0]);
    }
    return std::nullopt;
}

// A program that is made from a chart has `false` for each test that was in English.
std::optional<Diagnostic> standInTest(const Tree& program, const Stmt& stmt) {
    const auto drawsIn = [](const Routine& routine) { return draws(routine.body); };
    if (stmt.kind != StmtKind::While || !isAlwaysFalse(program, stmt.values[0]) ||
        (!draws(stmt.body) && std::ranges::any_of(program.routines, drawsIn)))
        return falseIf(program, stmt, draws);
    Diagnostic slip = neverTrue(program, stmt.values[0]);
    slip.advice =
        program.language == Language::Java
            ? R"(To ask the player, make a Scanner and test keyboard.nextLine().equals("y") instead.)"
            : R"(To ask the player, put input("Play? ") == "y" in its place.)";
    return slip;
}

}  // namespace

std::optional<Diagnostic> hiddenSlipIn(const Tree& program, std::string_view starter) {
    std::optional<Diagnostic> slip;
    const auto note = [&](std::optional<Diagnostic> found) {
        if (!slip) slip = std::move(found);
    };
    std::vector<bool> picked(program.variables.size());
    for (const Routine& routine : program.routines) {
        note(leftoverIn(program, routine.body, starter));
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            // Comparing a pick with something gives true or false, which may well stand by itself.
            if (variableSetBy(stmt) >= 0 && drawsOrAsks(stmt) && stmt.values[0].kind != ExprKind::Binary)
                picked[variableSetBy(stmt)] = true;
            note(standInTest(program, stmt));
            note(leftoverIn(program, stmt.body, starter));
            for (const Clause& clause : stmt.clauses) note(leftoverIn(program, clause.body, starter));
            forEachExpr(stmt, [&](const Expr& part) { note(halfTest(program, part, picked)); });
        });
    }
    return slip;
}

std::optional<Diagnostic> assignmentNeverRun(const Tree& program) {
    const auto assigns = [](const Block& block) {
        return std::ranges::count(block, StmtKind::Assign, &Stmt::kind) > 0;
    };
    std::optional<Diagnostic> slip;
    forEachStmtIn(program, [&](const Stmt& stmt) {
        if (!slip) slip = falseIf(program, stmt, assigns);
    });
    return slip;
}

}  // namespace arcade::steps
