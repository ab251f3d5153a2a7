#include "language/python/nodes.h"

#include <utility>

namespace arcade::python {

Expr node(ExprKind kind, const Span& span) {
    return {.kind = kind, .span = span};
}

Expr node(ExprKind kind, const Span& span, Expr&& first) {
    Expr expr = node(kind, span);
    add(expr, std::move(first));
    return expr;
}

Expr node(ExprKind kind, const Span& span, Expr&& first, Expr&& second) {
    Expr expr = node(kind, span, std::move(first));
    add(expr, std::move(second));
    return expr;
}

Expr binaryNode(Operator op, Expr&& left, Expr&& right) {
    Expr expr = node(ExprKind::Binary, {left.span.start, right.span.end}, std::move(left), std::move(right));
    expr.op = op;
    return expr;
}

Expr choiceNode(const Span& span, Expr&& test, Expr&& ifTrue, Expr&& ifFalse) {
    Expr expr = node(ExprKind::Conditional, span, std::move(test), std::move(ifTrue));
    add(expr, std::move(ifFalse));
    return expr;
}

Expr textNode(std::string_view text, const Span& span) {
    Expr expr = node(ExprKind::Text, span);
    expr.text = text;
    return expr;
}

Expr nameNode(std::string_view name, const Span& span) {
    Expr expr = textNode(name, span);
    expr.kind = ExprKind::Name;
    return expr;
}

Expr integerNode(std::int64_t number, const Span& span) {
    Expr expr = node(ExprKind::Integer, span);
    expr.integer = number;
    return expr;
}

Expr builtinNode(Words name, const Span& span) {
    Expr expr = textNode(name.text, span);
    expr.kind = ExprKind::Builtin;
    return expr;
}

Expr builtinNode(Words name, const Span& span, Expr&& first) {
    Expr expr = builtinNode(name, span);
    add(expr, std::move(first));
    return expr;
}

void add(Expr& parent, Expr&& operand) {
    parent.operands.push_back(std::move(operand));
}

void addFirst(Expr& parent, Expr&& operand) {
    parent.operands.insert(parent.operands.begin(), std::move(operand));
}

void wrap(Expr& expr, const char* builtin) {
    expr = builtinNode(builtin, expr.span, std::move(expr));
}

void replace(Expr& expr, Expr&& part) {
    Expr taken = std::move(part);
    expr = std::move(taken);
}

Expr refusalNode(const Diagnostic& refusal, const Span& span) {
    Expr expr = builtinNode("unsupported", span, textNode(refusal.message, span));
    add(expr, textNode(refusal.advice, span));
    return expr;
}

void replaceWithRefusal(Stmt& stmt, const Diagnostic& refusal) {
    stmt = {.kind = StmtKind::Evaluate, .span = stmt.span, .blankLineBefore = stmt.blankLineBefore};
    stmt.values.push_back(refusalNode(refusal, refusal.span));
}

void Problems::report(const Span& span, Words message, Words advice, Cause cause) {
    if (!error_) error_ = {span, message.text, advice.text, Severity::Error, cause};
}

void Problems::mistake(const Span& span, Words message, Words advice) {
    report(span, message, advice, Cause::Mistake);
}

void Problems::unsupported(const Span& span, Words construct, Words advice) {
    report(span, unsupportedMessage(construct), advice, Cause::Unsupported);
}

void Problems::refuse(const Span& span, const Expr& refusal) {
    report(span, refusal.operands[0].text, refusal.operands[1].text, Cause::Unsupported);
}

std::optional<Diagnostic> Problems::takeRefusal() {
    return error_ && error_->cause == Cause::Unsupported ? std::exchange(error_, std::nullopt) : std::nullopt;
}

std::vector<Diagnostic> Problems::take() {
    return error_ ? std::vector{*error_} : std::move(warnings_);
}

void Problems::tooDeep(const Span& span, Words what, int limit) {
    report(span, phrase({what.text, " goes more than ", std::to_string(limit), " levels deep."}),
           "Split it into smaller parts.", Cause::Limit);
}

void Problems::limitNames(const Span& span, std::size_t count) {
    constexpr std::size_t kMostNames = 255;
    if (count <= kMostNames) return;
    report(span, phrase({"This has more than ", std::to_string(kMostNames), " names."}), "Use a list.",
           Cause::Limit);
}

bool Problems::wantsWarnings() const {
    constexpr std::size_t kMostWarnings = 20;
    return !error_ && warnings_.size() < kMostWarnings;
}

void Problems::warn(const Span& span, Words message, Words advice) {
    if (!wantsWarnings()) return;
    warnings_.push_back({span, message.text, advice.text, Severity::Warning});
}

std::string unsupportedMessage(Words construct) {
    return phrase({construct.text, " is not supported in the arcade's Python."});
}

}  // namespace arcade::python
