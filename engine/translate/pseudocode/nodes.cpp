#include "translate/pseudocode/nodes.h"

#include <algorithm>

#include "translate/usage.h"

namespace arcade::ocr {
namespace {

void visitNames(const Expr& target, const std::function<void(VariableId)>& visit) {
    if (target.kind == ExprKind::Name) visit(target.id);
    if (!isListOrTuple(target)) return;
    for (const Expr& part : target.operands) visitNames(part, visit);
}

}  // namespace

Expr integerNode(std::int64_t number) {
    if (number >= 0 || number == INT64_MIN) return {.kind = ExprKind::Integer, .integer = number};
    return {.kind = ExprKind::Unary, .op = Operator::Negate, .operands = {integerNode(-number)}};
}

Expr realNode(double number) {
    if (number >= 0) return {.kind = ExprKind::Real, .real = number};
    return {.kind = ExprKind::Unary, .op = Operator::Negate, .operands = {realNode(-number)}};
}

Expr textNode(std::string text) {
    return {.kind = ExprKind::Text, .text = std::move(text)};
}

Expr booleanNode(bool truth) {
    return {.kind = ExprKind::Boolean, .integer = truth ? 1 : 0};
}

Expr node(ExprKind kind, std::string_view text, std::vector<Expr> operands) {
    // Inside a list or a call, brackets add nothing.
    for (Expr& operand : operands) operand.bracketed = false;
    return {.kind = kind, .text = std::string(text), .operands = std::move(operands)};
}

Expr builtinNode(std::string_view name, std::vector<Expr> operands) {
    return node(ExprKind::Builtin, name, std::move(operands));
}

Expr binaryNode(Operator op, Expr left, Expr right) {
    Expr both{.kind = ExprKind::Binary, .op = op};
    both.operands.push_back(std::move(left));
    both.operands.push_back(std::move(right));
    return both;
}

Expr indexNode(Expr sequence, Expr index) {
    return node(ExprKind::Index, "", {std::move(sequence), std::move(index)});
}

Expr negated(Expr condition) {
    constexpr std::pair<Operator, Operator> kOpposites[] = {{Operator::Equal, Operator::NotEqual},
                                                            {Operator::Less, Operator::GreaterEqual},
                                                            {Operator::Greater, Operator::LessEqual},
                                                            {Operator::In, Operator::NotIn}};
    if (condition.kind == ExprKind::Boolean) return booleanNode(condition.integer == 0);
    if (condition.op == Operator::Not) return std::move(condition.operands[0]);
    for (const auto& [one, other] : kOpposites) {
        if (condition.op != one && condition.op != other) continue;
        condition.op = condition.op == one ? other : one;
        return condition;
    }
    Expr opposite{.kind = ExprKind::Unary, .op = Operator::Not};
    opposite.operands.push_back(std::move(condition));
    return opposite;
}

Expr plus(Expr number, std::int64_t more) {
    constexpr std::int64_t kLargestFolded = INT32_MAX;
    const auto small = [](const Expr& expr) {
        const std::optional<std::int64_t> value = translation::integerLiteral(expr);
        return value && *value >= -kLargestFolded && *value <= kLargestFolded ? value : std::nullopt;
    };
    if (more == 0) return number;
    if (more < -kLargestFolded || more > kLargestFolded)
        return binaryNode(Operator::Add, std::move(number), integerNode(more));
    if (const auto value = small(number)) return integerNode(*value + more);
    if (number.op == Operator::Add || number.op == Operator::Subtract) {
        if (const auto last = small(number.operands[1]))
            return plus(std::move(number.operands[0]), (number.op == Operator::Add ? *last : -*last) + more);
    }
    return binaryNode(more > 0 ? Operator::Add : Operator::Subtract, std::move(number),
                      integerNode(more > 0 ? more : -more));
}

Expr joinedTexts(std::vector<Expr> texts) {
    std::vector<Expr> pieces;
    const auto add = [&](Expr piece) {
        if (piece.kind == ExprKind::Text && !pieces.empty() && pieces.back().kind == ExprKind::Text) {
            pieces.back().text += piece.text;
        } else if (piece.kind != ExprKind::Text || !piece.text.empty()) {
            pieces.push_back(std::move(piece));
        }
    };
    for (Expr& text : texts) {
        if (!isBuiltin(text, kJoined)) {
            add(std::move(text));
            continue;
        }
        for (Expr& piece : text.operands) add(std::move(piece));
    }
    if (pieces.empty()) return textNode("");
    return pieces.size() == 1 ? std::move(pieces[0]) : builtinNode(kJoined, std::move(pieces));
}

bool isSteady(const Expr& expr) {
    const bool plain = expr.kind <= ExprKind::Name || expr.kind == ExprKind::Index ||
                       expr.kind == ExprKind::Field || expr.op == Operator::Negate ||
                       isBuiltin(expr, "length");
    return plain && std::ranges::all_of(expr.operands, isSteady);
}

void forEachAssigned(const Stmt& stmt, const std::function<void(VariableId)>& visit) {
    if (stmt.kind == StmtKind::Global) return;
    for (const Expr& target : stmt.targets) visitNames(target, visit);
}

}  // namespace arcade::ocr
