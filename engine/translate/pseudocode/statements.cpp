#include <algorithm>

#include "text/utf8.h"
#include "translate/pseudocode/writer.h"

namespace arcade::ocr {
namespace {

using translation::hasEffects;

// Whether `a, b = x, y` can be two assignments.
bool canBeSplit(const Expr& target, const Expr& value) {
    if (!isListOrTuple(target) || !isListOrTuple(value) || target.operands.size() != value.operands.size())
        return false;
    for (std::size_t i = 0; i < target.operands.size(); i++) {
        if (target.operands[i].kind != ExprKind::Name) return false;
        for (const Expr& later : std::span(value.operands).subspan(i + 1)) {
            if (translation::mentions(later, target.operands[i].id) || translation::mayChangeVariables(later))
                return false;
        }
    }
    return true;
}

}  // namespace

Block Writer::collect(const std::function<void()>& write) {
    Block statements;
    Block* outer = std::exchange(block_, &statements);
    const Span span = span_;
    const bool blankLineDue = std::exchange(blankLineDue_, false);
    write();
    block_ = outer;
    span_ = span;
    blankLineDue_ = blankLineDue;
    return statements;
}

Block Writer::block(const Block& body) {
    return collect([&] {
        for (const Stmt& stmt : body) statement(stmt);
    });
}

void Writer::append(Block statements) {
    for (Stmt& stmt : statements) {
        stmt.blankLineBefore |= std::exchange(blankLineDue_, false);
        block_->push_back(std::move(stmt));
    }
}

Stmt& Writer::emit(StmtKind kind, std::vector<Expr> values) {
    // An `except` is written once for each line that can fail, and they can be inside one another.
    constexpr int kMostStatements = 30'000;
    if (++statementsWritten_ > kMostStatements)
        refuse(span_, "The pseudocode for this would be far too long.");
    for (Expr& each : values) each.bracketed = false;
    return block_->emplace_back(Stmt{.kind = kind,
                                     .span = span_,
                                     .blankLineBefore = std::exchange(blankLineDue_, false),
                                     .values = std::move(values)});
}

void Writer::emitAssign(Expr target, Expr value) {
    const bool array = target.kind == ExprKind::Name && value.kind == ExprKind::List;
    Stmt& stmt = emit(StmtKind::Assign, {std::move(value)});
    stmt.targets.push_back(std::move(target));
    if (array) stmt.declaration = Declaration::Array;
}

void Writer::emitIf(Expr condition, Block body, std::optional<Block> otherwise) {
    condition.bracketed = false;
    std::vector<Clause>& clauses = emit(StmtKind::If).clauses;
    clauses.push_back({.span = span_, .values = {std::move(condition)}, .body = std::move(body)});
    if (!otherwise) return;
    if (otherwise->size() != 1 || otherwise->front().kind != StmtKind::If)
        return clauses.push_back({.body = std::move(*otherwise)});
    for (Clause& clause : otherwise->front().clauses) clauses.push_back(std::move(clause));
}

void Writer::statement(const Stmt& stmt) {
    if (refusal_) return;
    if (stmt.span.start.line > 0) span_ = stmt.span;
    blankLineDue_ |= stmt.blankLineBefore;
    switch (stmt.kind) {
        case StmtKind::Comment: {
            Stmt& comment = emit(StmtKind::Comment);
            const std::string_view words = utf8::trimmed(stmt.text);
            comment.text = words.empty() ? "" : " " + std::string(words);
            comment.trailing = stmt.trailing;
            return;
        }
        case StmtKind::Assign: return assign(stmt);
        case StmtKind::Evaluate: return evaluate(stmt.values[0]);
        case StmtKind::If: return ifStatement(stmt.clauses);
        case StmtKind::Switch: return switchStatement(stmt);
        case StmtKind::While:
        case StmtKind::DoUntil:
        case StmtKind::For:
        case StmtKind::ForEach: return loop(stmt);
        case StmtKind::Break:
            if (!loops_.empty() && loops_.back()) emitAssign(*loops_.back(), booleanNode(false));
            [[fallthrough]];
        case StmtKind::Continue: emit(stmt.kind); return;
        case StmtKind::Return: return returnStatement(stmt);
        case StmtKind::Try: return tryStatement(stmt);
        case StmtKind::Define:
            if (const ClassId owner = tree_.routines[stmt.routine].owner; owner >= 0)
                return writeClass(owner);
            if (const Block& main = tree_.routines[kMainRoutine].body;
                std::ranges::any_of(main, [&](const Stmt& each) { return &each == &stmt; })) {
                emit(StmtKind::Define).routine = stmt.routine;
            }
            return;
        case StmtKind::Pass:
        case StmtKind::Global:
        case StmtKind::Import: return;
    }
}

void Writer::evaluate(const Expr& expr) {
    if (expr.kind == ExprKind::Builtin && builtinStatement(expr)) return;
    if (expr.kind == ExprKind::Assign && expr.op == Operator::None)
        return assignTo(expr.operands[0], expr.operands[1]);
    if (expr.kind == ExprKind::Conditional) {
        if (const Expr* branch = certainBranch(expr)) return evaluate(*branch);
        Expr test = condition(expr.operands[0]);
        Block body = collect([&] { evaluate(expr.operands[1]); });
        return emitIf(std::move(test), std::move(body), collect([&] { evaluate(expr.operands[2]); }));
    }
    Term result = isCall(expr) ? Term{call(expr)} : value(expr);
    if (isCall(result.expr) || isBuiltin(result.expr, "input")) {
        emit(StmtKind::Evaluate, {std::move(result.expr)});
    } else if (hasEffects(result.expr)) {
        kept(std::move(result), "unused");
    }
}

void Writer::assign(const Stmt& stmt) {
    const Expr& first = stmt.targets[0];
    if (stmt.op != Operator::None) {
        update(first, stmt.op, stmt.values[0], stmt.span);
        return;
    }
    if (stmt.targets.size() == 1) return assignTo(first, stmt.values[0]);
    const Term each = steady(value(stmt.values[0]));
    for (const Expr& target : stmt.targets) store(target, each);
}

void Writer::assignTo(const Expr& target, const Expr& given) {
    if (canBeSplit(target, given)) {
        for (std::size_t i = 0; i < target.operands.size(); i++)
            assignTo(target.operands[i], given.operands[i]);
        return;
    }
    if (given.kind == ExprKind::Comprehension && target.kind == ExprKind::Name &&
        !translation::mentions(given, target.id) && !translation::mayChangeVariables(given)) {
        return comprehension(given, variable(target.id));
    }
    if (!hasEffects(target)) return giveTo([&](Term term) { store(target, std::move(term)); }, given);
    if (!semantics_.goesLeftToRight) return store(target, kept(value(given)));
    Expr cell = place(target);
    emitAssign(std::move(cell), value(given).expr);
}

void Writer::store(const Expr& target, Term given) {
    if (isListOrTuple(target)) {
        const bool lasts = given.expr.kind == ExprKind::Name && !translation::mentions(target, given.expr.id);
        const Shape shape = given.shape;
        Term all{items(std::move(given), target.span)};
        if (!lasts) all = kept(std::move(all), "parts");
        for (std::size_t i = 0; i < target.operands.size(); i++) {
            store(target.operands[i], {indexNode(all.expr, integerNode(static_cast<std::int64_t>(i))),
                                       shape.only(kTuple) ? shape.part(i) : shape.item()});
        }
        return;
    }
    if (target.kind != ExprKind::Index || !shapes_.of(target.operands[0]).may(kDict))
        return emitAssign(place(target), std::move(given.expr));
    Term key = value(target.operands[1]);
    noteMeeting(shapes_.of(target.operands[0]).part(0), key.shape);
    emit(StmtKind::Evaluate,
         {helper("store", {place(target.operands[0]), std::move(key.expr), std::move(given.expr)})});
}

// Gives the target, to read its new value from.
Term Writer::update(const Expr& target, Operator op, const Expr& given, const Span& span) {
    const bool keyed = target.kind == ExprKind::Index && shapes_.of(target.operands[0]).may(kDict);
    if (keyed && hasEffects(target)) return refuseUnknown(span, "Put the key in a variable first.");
    const Term cell{keyed ? value(target).expr : place(target), shapes_.of(target)};
    Term before = cell;
    Term change;
    Block ahead = collect([&] { change = value(given); });
    if (!ahead.empty() && translation::mayChangeVariables(given)) before = kept(std::move(before));
    append(std::move(ahead));
    if (cell.shape.only(kList) && op == Operator::Add) change = {items(change, span), cell.shape};
    Term after = arithmetic(op, std::move(before), std::move(change), span);
    if (keyed) {
        store(target, std::move(after));
    } else {
        emitAssign(cell.expr, std::move(after.expr));
    }
    return cell;
}

// A target that can be written out again and again.
Expr Writer::place(const Expr& target) {
    if (target.kind == ExprKind::Name) return variable(target.id);
    if (target.kind == ExprKind::Field) return attribute(target, steady(value(target.operands[0]), "holder"));
    if (target.kind != ExprKind::Index || shapes_.of(target.operands[0]).may(kDict))
        return refuseUnknown(span_, "Keep what is changed in a variable of its own.").expr;
    Term sequence{place(target.operands[0]), shapes_.of(target.operands[0])};
    Term index = value(target.operands[1]);
    if (hasEffects(index.expr) || translation::mayChangeVariables(target.operands[1]))
        index = kept(std::move(index), "position");
    return item(std::move(sequence), std::move(index), target.span);
}

// `a if b else c` becomes an `if`, each of whose branches takes its own value.
void Writer::giveTo(const std::function<void(Term)>& take, const Expr& given) {
    if (given.kind != ExprKind::Conditional) return take(value(given));
    if (const Expr* branch = certainBranch(given)) return giveTo(take, *branch);
    Expr test = condition(given.operands[0]);
    Block body = collect([&] { giveTo(take, given.operands[1]); });
    emitIf(std::move(test), std::move(body), collect([&] { giveTo(take, given.operands[2]); }));
}

void Writer::returnStatement(const Stmt& stmt) {
    const bool isFunction = out_.routines[routine_].returnsValue;
    if (!stmt.values.empty() && isFunction)
        return giveTo([&](Term term) { emit(StmtKind::Return, {std::move(term.expr)}); }, stmt.values[0]);
    if (routine_ == kMainRoutine) {
        emit(StmtKind::Evaluate, {builtinNode("exit")});
    } else {
        emit(StmtKind::Return, std::vector<Expr>(isFunction ? 1 : 0));
    }
}

void Writer::ifStatement(std::span<const Clause> clauses) {
    span_ = clauses[0].span;
    Expr test = condition(clauses[0].values[0]);
    // As in `if __name__ == "__main__"`.
    if (test.kind == ExprKind::Boolean && test.integer != 0) return append(block(clauses[0].body));
    emitIf(std::move(test), block(clauses[0].body));
    for (std::size_t i = 1; i < clauses.size() && !refusal_; i++) {
        const Clause& clause = clauses[i];
        Clause written{.span = span_ = clause.span};
        const Block ahead = collect([&] {
            for (const Expr& each : clause.values)
                written.values.emplace_back(condition(each)).bracketed = false;
        });
        if (!ahead.empty()) {
            // Its condition takes statements, so the rest go inside an `else`.
            Block rest = collect([&] { ifStatement(clauses.subspan(i)); });
            return block_->back().clauses.push_back({.span = clause.span, .body = std::move(rest)});
        }
        written.body = block(clause.body);
        block_->back().clauses.push_back(std::move(written));
    }
}

void Writer::switchStatement(const Stmt& stmt) {
    Term subject = value(stmt.values[0]);
    std::vector<Clause> cases;
    for (const Clause& clause : stmt.clauses) {
        Clause written{.span = clause.span};
        for (const Expr& each : clause.values) {
            Expr test = equality(Operator::Equal, {{}, subject.shape}, value(each), each.span);
            if (test.op != Operator::Equal) {
                refuse(each.span,
                       "This case and the value that it is compared with may be of different types.");
                return;
            }
            written.values.push_back(std::move(test.operands[1]));
        }
        written.body = block(clause.body);
        cases.push_back(std::move(written));
    }
    if (cases.empty()) return evaluate(stmt.values[0]);
    emit(StmtKind::Switch, {std::move(subject.expr)}).clauses = std::move(cases);
}

void Writer::loop(const Stmt& stmt) {
    std::optional<Expr> finished;
    if (!stmt.clauses.empty()) emitAssign(*(finished = newVariable("finished")), booleanNode(true));
    loops_.push_back(finished);
    if (stmt.kind == StmtKind::ForEach) {
        eachLoop(stmt.targets[0], stmt.values[0], [&] { return block(stmt.body); });
    } else if (stmt.kind == StmtKind::For) {
        std::vector<Expr> ends = exprsOf(values(stmt.values));
        if (ends.size() > 2 && translation::integerLiteral(ends[2]) == 1) ends.pop_back();
        Block body = block(stmt.body);
        Stmt& written = emit(StmtKind::For, std::move(ends));
        written.targets.push_back(variable(stmt.targets[0].id));
        written.body = std::move(body);
    } else {
        conditionalLoop(stmt);
    }
    loops_.pop_back();
    if (finished) emitIf(*finished, block(stmt.clauses[0].body));
}

void Writer::conditionalLoop(const Stmt& stmt) {
    Expr test;
    Block ahead = collect([&] { test = condition(stmt.values[0]); });
    Block body = collect([&] {
        if (stmt.kind == StmtKind::While && !ahead.empty()) {
            append(std::move(ahead));
            emitIf(negated(std::exchange(test, booleanNode(true))), collect([&] { emit(StmtKind::Break); }));
            return append(block(stmt.body));
        }
        if (!ahead.empty() && translation::jumpsOut(stmt.body, StmtKind::Continue))
            refuseUnknown(stmt.values[0].span, "Work out the condition in a variable first.");
        append(block(stmt.body));
        append(std::move(ahead));
    });
    emit(stmt.kind, {std::move(test)}).body = std::move(body);
}

void Writer::eachLoop(const Expr& target, const Expr& sequence, const std::function<Block()>& body) {
    const std::vector<Expr>& bounds = sequence.operands;
    const std::optional<std::int64_t> step =
        bounds.size() == 3 ? translation::integerLiteral(bounds[2]) : std::optional<std::int64_t>(1);
    // Pseudocode's counter ends one past the last value, and the body can change it.
    const bool counts = isBuiltin(sequence, "range") && step.value_or(0) != 0 &&
                        target.kind == ExprKind::Name &&
                        (usage_[target.id].onlyInOwnLoops || tree_.variables[target.id].hidden);
    std::vector<Expr> header;
    if (counts) {
        header = exprsOf(values(bounds));
        if (header.size() == 1) header.insert(header.begin(), integerNode(0));
        header[1] = plus(std::move(header[1]), *step > 0 ? -1 : 1);
    } else {
        Term collection = value(sequence);
        header.push_back(collection.shape.only(kText) ? std::move(collection.expr)
                                                      : items(std::move(collection), sequence.span));
    }
    Expr counter = target.kind == ExprKind::Name ? variable(target.id) : newVariable("entry");
    Block statements = collect([&] {
        if (target.kind != ExprKind::Name) store(target, {counter, shapes_.of(sequence).item()});
        append(body());
    });
    Stmt& written = emit(counts ? StmtKind::For : StmtKind::ForEach, std::move(header));
    written.targets.push_back(std::move(counter));
    written.body = std::move(statements);
}

}  // namespace arcade::ocr
