// Pseudocode has no exceptions. The usual `try` guards turning an answer into a number, and becomes an `if`
// that tests the answer first.

#include <algorithm>

#include "language/builtins.h"
#include "text/word_lists.h"
#include "translate/pseudocode/writer.h"

namespace arcade::ocr {
namespace {

constexpr std::string_view kBadNumbers = "ValueError NumberFormatException InputMismatchException";
// These come only from outside the program, or with a bad number.
constexpr std::string_view kFromOutside =
    "KeyboardInterrupt EOFError InterruptedException IOException NoSuchElementException UnicodeError "
    "UnicodeDecodeError UnicodeEncodeError";
constexpr std::string_view kNeverFail =
    "print write input keywords str format fstring length upper lower strip isdigit isalpha capitalize title "
    "abs "
    "isWholeNumber isNumber round sleep system flush append count fraction";

bool stopsEarly(const Expr& expr) {
    return expr.op == Operator::And || expr.op == Operator::Or || expr.kind == ExprKind::Conditional ||
           expr.kind == ExprKind::Comprehension;
}

// Whether `part` is sure to be worked out, with no effect before it.
bool comesFirst(const Expr& whole, const Expr& part) {
    if (&whole == &part) return true;
    for (const Expr& operand : whole.operands) {
        if (whole.kind != ExprKind::Comprehension && comesFirst(operand, part)) return true;
        if (translation::hasEffects(operand) || stopsEarly(whole)) return false;
    }
    return false;
}

}  // namespace

struct Writer::Catch {
    const Stmt& stmt;
    const Clause* badNumber = nullptr;
    bool catchesMore = false;
};

void Writer::tryStatement(const Stmt& stmt) {
    Catch caught{stmt};
    for (const Clause& clause : handlersOf(stmt)) {
        bool takesBadNumber = clause.values.empty();
        caught.catchesMore |= clause.values.empty();
        for (const Expr& name : clause.values) {
            takesBadNumber |= isAmong(name.text, kBadNumbers);
            caught.catchesMore |= !isAmong(name.text, kBadNumbers) && !isAmong(name.text, kFromOutside);
        }
        if (takesBadNumber && caught.badNumber == nullptr) caught.badNumber = &clause;
    }
    guarded(stmt.body, caught);
    const Clause* last = finallyOf(stmt);
    if (last == nullptr) return;
    Block closing = block(last->body);
    const auto leaves = [](const Block& body) {
        bool jumps = false;
        forEachStmt(body, [&](const Stmt& inner) {
            jumps = jumps || (inner.kind >= StmtKind::Break && inner.kind <= StmtKind::Return);
        });
        return jumps;
    };
    const bool doesSomething =
        std::ranges::any_of(closing, [](const Stmt& inner) { return inner.kind != StmtKind::Comment; });
    if (doesSomething && (leaves(stmt.body) || std::ranges::any_of(stmt.clauses, leaves, &Clause::body)))
        refuse(last->span, "OCR pseudocode has no finally, and this try can be left early.");
    append(std::move(closing));
}

void Writer::guarded(std::span<const Stmt> statements, const Catch& caught) {
    for (; !statements.empty() && !refusal_; statements = statements.subspan(1)) {
        const Stmt& stmt = statements.front();
        std::set<RoutineId> seen;
        std::vector<const Expr*> failures;
        findFailures(stmt, caught, seen, failures);
        if (failures.empty()) {
            statement(stmt);
            continue;
        }
        const Expr& cast = *failures[0];
        const bool simple = stmt.body.empty() && stmt.clauses.empty() && !stmt.values.empty();
        const bool isCast = (isBuiltin(cast, "int") || isBuiltin(cast, "float")) && cast.operands.size() == 1;
        if (failures.size() > 1 || !simple || !isCast || caught.badNumber == nullptr ||
            !comesFirst(stmt.values[0], cast)) {
            refuse(failures.back()->span,
                   "OCR pseudocode cannot catch an error, and this one would be caught.",
                   "Test for the problem with an if. A try that only turns an answer into a number is "
                   "translated.");
            return;
        }
        span_ = stmt.span;
        const Term answer = steady(value(cast.operands[0]), "answer");
        Block success = collect([&] {
            workedOut_[cast.operands.data()] = answer;
            statement(stmt);
            workedOut_.erase(cast.operands.data());
            guarded(statements.subspan(1), caught);
        });
        return emitIf(helper(cast.text == "int" ? "isWholeNumber" : "isNumber", {answer.expr}),
                      std::move(success), block(caught.badNumber->body));
    }
    if (const Clause* otherwise = elseOf(caught.stmt)) append(block(otherwise->body));
}

// Lists what may fail in a way that is caught, in a statement and in all that it calls.
void Writer::findFailures(const Stmt& stmt, const Catch& caught, std::set<RoutineId>& seen,
                          std::vector<const Expr*>& failures) const {
    if (caught.badNumber == nullptr && !caught.catchesMore) return;
    // InputMismatchException comes only from a Scanner, which converts an answer just as it was typed.
    const bool onlyScanned =
        !caught.catchesMore && std::ranges::none_of(caught.badNumber->values, [](const Expr& name) {
            return isAmong(name.text, "ValueError NumberFormatException");
        });
    const auto mayFail = [&](const Expr& expr) {
        if (expr.kind != ExprKind::Builtin) {
            const bool divides = expr.op >= Operator::Divide && expr.op <= Operator::Remainder &&
                                 translation::integerLiteral(expr.operands[1]).value_or(0) == 0;
            return expr.kind == ExprKind::Method ||
                   (caught.catchesMore && (divides || expr.kind == ExprKind::Index));
        }
        if (isAmong(expr.text, "int float"))
            return !expr.operands.empty() && shapes_.of(expr.operands[0]).may(kText) &&
                   (!onlyScanned || expr.operands[0].kind != ExprKind::Builtin ||
                    isBuiltin(expr.operands[0], "input"));
        if (isAmong(expr.text, "random randrange"))
            return caught.catchesMore && !std::ranges::all_of(expr.operands, translation::isLiteral);
        return caught.catchesMore ? !isAmong(expr.text, kNeverFail)
                                  : isAmong(expr.text, "index remove raise sqrt");
    };
    // A list of work, since calls can be deeper than the stack.
    std::vector<const Block*> pending;
    const auto search = [&](const Stmt& inner) {
        forEachExpr(inner, [&](const Expr& expr) {
            if (mayFail(expr)) failures.push_back(&expr);
            if (expr.kind == ExprKind::Call && seen.insert(expr.id).second)
                pending.push_back(&tree_.routines[expr.id].body);
        });
    };
    search(stmt);
    pending.push_back(&stmt.body);
    for (const Clause& clause : stmt.clauses) pending.push_back(&clause.body);
    const std::function<void(const Block&)> searchBlock = [&](const Block& body) {
        for (const Stmt& inner : body) {
            search(inner);
            // An inner `try` that is translated lets nothing through that this one's would be for.
            if (inner.kind != StmtKind::Try || caught.catchesMore) searchBlock(inner.body);
            for (const Clause& clause : inner.clauses) searchBlock(clause.body);
        }
    };
    while (!pending.empty()) {
        const Block* next = pending.back();
        pending.pop_back();
        searchBlock(*next);
    }
}

}  // namespace arcade::ocr
