#include <algorithm>
#include <utility>

#include "language/limits.h"
#include "language/python/parser.h"

namespace arcade::python {
namespace {

constexpr InfixOperator kInfixOperators[] = {
    {"or", kOr, Operator::Or},
    {"and", kAnd, Operator::And},
    {"==", kComparison, Operator::Equal},
    {"!=", kComparison, Operator::NotEqual},
    {"<", kComparison, Operator::Less},
    {"<=", kComparison, Operator::LessEqual},
    {">", kComparison, Operator::Greater},
    {">=", kComparison, Operator::GreaterEqual},
    {"in", kComparison, Operator::In},
    {"not", kComparison, Operator::NotIn},
    {"is", kComparison, Operator::Is},
    {"|", kBitOr, Operator::None},
    {"^", kBitXor, Operator::None},
    {"&", kBitAnd, Operator::None},
    {"<<", kShift, Operator::None},
    {">>", kShift, Operator::None},
    {"+", kSum, Operator::Add},
    {"-", kSum, Operator::Subtract},
    {"*", kProduct, Operator::Multiply},
    {"/", kProduct, Operator::Divide},
    {"//", kProduct, Operator::Quotient},
    {"%", kProduct, Operator::Remainder},
    {"**", kPower, Operator::Power},
};

int heightOf(const Expr& expr) {
    int height = 0;
    for (const Expr& operand : expr.operands) height = std::max(height, heightOf(operand) + 1);
    return height;
}

}  // namespace

const InfixOperator* findInfix(std::string_view symbol) {
    for (const InfixOperator& infix : kInfixOperators) {
        if (infix.symbol == symbol) return &infix;
    }
    return nullptr;
}

// The caller puts expressionDepth_ back when it has finished.
bool Parser::deeper() {
    if (++expressionDepth_ > kMaxExpressionDepth) {
        problems_.tooDeep(peek().span, "This expression", kMaxExpressionDepth);
    }
    return !problems_.failed();
}

bool Parser::atExpression() const {
    const TokenKind kind = peek().kind;
    return kind == TokenKind::Name || kind == TokenKind::Number || kind == TokenKind::String ||
           at("( [ { - + ~ * not lambda None True False");
}

// One expression, or a tuple without brackets.
Expr Parser::expressionList(int lowest) {
    const Position start = here();
    Expr first = starred(lowest);
    if (!at(",")) return first;
    Expr tuple = node(ExprKind::Tuple, {}, std::move(first));
    while (accept(",") && atExpression()) add(tuple, starred(lowest));
    tuple.span = spanFrom(start);
    return tuple;
}

Expr Parser::starred(int lowest) {
    const Position start = here();
    if (!accept("*")) return lowest == 0 ? expression() : operation(lowest);
    Expr items = lowest == 0 ? expression() : operation(lowest);
    return builtinNode(kStar, spanFrom(start), std::move(items));
}

Expr Parser::expression() {
    const int depth = expressionDepth_;
    Expr expr = at("lambda") ? lambda() : operation(kOr);
    if (accept("if") && deeper()) {
        const Position start = expr.span.start;
        expr = node(ExprKind::Conditional, {}, operation(kOr), std::move(expr));
        expect("else");
        add(expr, expression());
        expr.span = spanFrom(start);
    }
    if (expr.kind == ExprKind::Name && !expr.bracketed && accept(":=") && deeper()) {
        const Position start = expr.span.start;
        expr = node(ExprKind::Assign, {}, std::move(expr), expression());
        expr.span = spanFrom(start);
    }
    // A chain to the left, as in `(a + b) + c`, grows the tree without the parser going any deeper.
    if (heightOf(expr) > kMaxExpressionDepth) {
        problems_.tooDeep(expr.span, "This expression", kMaxExpressionDepth);
    }
    expressionDepth_ = depth;
    return expr;
}

Expr Parser::lambda() {
    Expr expr = builtinNode(kLambda, advance().span);
    deeper();
    while (peek().kind == TokenKind::Name) {
        add(expr, name());
        problems_.limitNames(expr.span, expr.operands.size());
        if (!accept(",")) break;
    }
    if (at("= * ** /")) problems_.unsupported(expr.span, "This lambda");
    expect(":");
    add(expr, expression());
    expr.span.end = previousEnd_;
    return expr;
}

Operator Parser::comparisonOperator() {
    const InfixOperator* infix = findInfix(peek().text);
    if (!infix || infix->precedence != kComparison) return Operator::None;
    advance();
    if (infix->op == Operator::NotIn) expect("in");
    return infix->op == Operator::Is && accept("not") ? Operator::IsNot : infix->op;
}

Expr Parser::operation(int lowest) {
    const int depth = expressionDepth_;
    Expr left = prefixed(lowest);
    while (const InfixOperator* infix = findInfix(peek().text)) {
        if (infix->precedence < lowest || !deeper()) break;
        const Position start = left.span.start;
        left = node(ExprKind::Binary, {}, std::move(left));
        if (infix->precedence == kComparison) {
            for (Operator op = comparisonOperator(); op != Operator::None; op = comparisonOperator()) {
                left.comparisons.push_back(op);
                add(left, operation(kBitOr));
            }
            if (left.comparisons.size() == 1) {
                left.op = left.comparisons.back();
                left.comparisons.clear();
            } else {
                left.kind = ExprKind::Chain;
            }
        } else {
            advance();
            add(left, operation(infix->precedence == kPower ? kSign : infix->precedence + 1));
            left.op = infix->op;
            if (infix->op == Operator::None) {
                left.kind = ExprKind::Builtin;
                left.text = infix->symbol;
            }
        }
        left.span = spanFrom(start);
    }
    expressionDepth_ = depth;
    return left;
}

Expr Parser::prefixed(int lowest) {
    const bool negation = at("not") && lowest <= kNot;
    if (!negation && !at("- + ~")) return primary();
    const Token& sign = advance();
    if (sign.text == "+" && peek().kind == TokenKind::Newline) {
        problems_.mistake(sign.span, "Python has no ++.", "Write += 1 to add one.");
    }
    deeper();
    Expr expr = node(ExprKind::Unary, sign.span, operation(negation ? kNot : kSign));
    expressionDepth_--;
    expr.span.end = previousEnd_;
    if (sign.text == "~") {
        expr.kind = ExprKind::Builtin;
        expr.text = "~";
    } else {
        expr.op = negation ? Operator::Not : sign.text == "-" ? Operator::Negate : Operator::Plus;
    }
    return expr;
}

Expr Parser::primary() {
    const int depth = expressionDepth_;
    Expr expr = atom();
    while (at("( [ .") && deeper()) {
        const Position start = expr.span.start;
        if (at("(")) {
            wrap(expr, kCall);
            arguments(expr);
        } else if (accept(".")) {
            wrap(expr, kAttribute);
            add(expr, name());
            expr.operands.back().kind = ExprKind::Text;
            expr.operands.back().text = memberName(expr.operands.back().text);
        } else {
            subscript(expr);
        }
        expr.span = spanFrom(start);
    }
    expressionDepth_ = depth;
    return expr;
}

Expr Parser::atom() {
    const Token& token = peek();
    if (token.kind == TokenKind::Name) return name();
    if (token.kind == TokenKind::Number) return number();
    if (token.kind == TokenKind::String) return strings();
    if (at("( [")) return bracketed();
    if (at("{")) return braced();
    Expr expr = node(ExprKind::None, token.span);
    if (accept("True False")) {
        expr.kind = ExprKind::Boolean;
        expr.integer = token.text == "True" ? 1 : 0;
    } else if (!accept("None")) {
        unexpected("a value");
    }
    return expr;
}

Expr Parser::bracketed() {
    const Token& opener = advance();
    const bool round = opener.text == "(";
    deeper();
    Expr expr = node(round ? ExprKind::Tuple : ExprKind::List, {});
    if (!at(") ]")) {
        add(expr, starred());
        if (at("for")) {
            replace(expr, comprehension(std::move(expr.operands[0])));
            if (round) wrap(expr, kGenerator);
        } else if (round && !at(",")) {
            replace(expr, std::move(expr.operands[0]));
            expr.bracketed = true;
        } else {
            while (accept(",") && atExpression()) add(expr, starred());
        }
    }
    close(opener);
    expr.span = spanFrom(opener.span.start);
    return expr;
}

Expr Parser::braced() {
    const Token& opener = advance();
    deeper();
    Expr expr = builtinNode("dictOf", {});
    bool isDict = true;
    // `{"a": 1, **more, "z": 2}` is `{"a": 1} | more | {"z": 2}`.
    std::optional<Expr> merged;
    const auto merge = [&](Expr&& more) {
        if (merged) wrap(*merged, "|");
        merged ? add(*merged, std::move(more)) : void(merged = std::move(more));
        merged->span = spanFrom(opener.span.start);
    };
    while (atExpression() || (isDict && at("**"))) {
        if (accept("**") && deeper()) {
            expr.span = spanFrom(opener.span.start);
            merge(std::exchange(expr, builtinNode("dictOf", {})));
            merge(operation(kBitOr));
            if (!accept(",")) break;
            continue;
        }
        const bool first = expr.operands.empty() && !merged;
        add(expr, first || !isDict ? starred() : expression());
        if (first) isDict = at(":");
        if (isDict) {
            expect(":");
            add(expr, expression());
        }
        if (first && at("for")) {
            Expr item = node(ExprKind::Tuple, spanFrom(expr.operands[0].span.start));
            item.operands = std::move(expr.operands);
            expr = builtinNode(isDict ? "dict" : "set", {},
                               comprehension(std::move(isDict ? item : item.operands[0])));
            break;
        }
        if (!isDict) expr.text = "setOf";
        if (!accept(",")) break;
    }
    close(opener);
    expr.span = spanFrom(opener.span.start);
    if (!isDict &&
        std::ranges::any_of(expr.operands, [](const Expr& item) { return isBuiltin(item, kStar); })) {
        expr.kind = ExprKind::List;
        expr.text.clear();
        wrap(expr, "set");
    }
    if (!merged) return expr;
    merge(std::move(expr));
    return std::move(*merged);
}

Expr Parser::comprehension(Expr&& item) {
    Expr expr = node(ExprKind::Comprehension, item.span, std::move(item));
    const int depth = expressionDepth_;
    while (at("for if") && deeper()) {
        const Token& keyword = advance();
        if (keyword.text == "if") {
            add(expr, operation(kOr));
            continue;
        }
        Expr generate = node(ExprKind::Generate, {}, expressionList(kBitOr));
        checkTarget(generate.operands[0]);
        expect("in");
        add(generate, operation(kOr));
        generate.span = spanFrom(keyword.span.start);
        add(expr, std::move(generate));
    }
    expressionDepth_ = depth;
    expr.span.end = previousEnd_;
    return expr;
}

void Parser::arguments(Expr& call) {
    const Token& opener = advance();
    std::string keywords;
    while (!at(")") && peek().kind != TokenKind::End) {
        if (const Position start = here(); accept("**")) {
            Expr entries = expression();
            add(call, builtinNode(kStars, spanFrom(start), std::move(entries)));
            if (accept(",") && !at(")")) problems_.unsupported(peek().span, "An argument after a **");
            break;
        }
        if (peek().kind == TokenKind::Name && peek(1).text == "=") {
            const Token& keyword = advance();
            advance();
            if (isAmong(keyword.text, keywords.c_str())) {
                problems_.mistake(keyword.span, phrase({quoted(keyword.text), " is given twice."}));
            }
            problems_.limitNames(keyword.span, call.operands.size());
            keywords += phrase({keyword.text, " "});
            Expr argument = builtinNode(kKeyword, keyword.span, textNode(keyword.text, keyword.span));
            add(argument, expression());
            argument.span.end = previousEnd_;
            add(call, std::move(argument));
        } else {
            if (!keywords.empty() && at("*"))
                problems_.unsupported(peek().span, "A * after a named argument");
            if (!keywords.empty()) {
                problems_.mistake(peek().span, "An argument without a name cannot follow one with a name.");
            }
            add(call, starred());
            if (at("for") && call.operands.size() == 2) {
                call.operands[1] = comprehension(std::move(call.operands[1]));
                wrap(call.operands[1], kGenerator);
                break;
            }
        }
        if (!accept(",")) break;
    }
    close(opener);
}

void Parser::subscript(Expr& expr) {
    const Token& opener = advance();
    const auto bound = [&] { return atExpression() ? expression() : node(ExprKind::None, opener.span); };
    Expr index = at(":") ? bound() : expressionList();
    if (accept(":")) {
        wrap(expr, "slice");
        add(expr, std::move(index));
        add(expr, bound());
        add(expr, accept(":") ? bound() : node(ExprKind::None, opener.span));
        if (at(",")) problems_.unsupported(peek().span, "A slice with a comma after it");
    } else {
        expr = node(ExprKind::Index, {}, std::move(expr), std::move(index));
    }
    close(opener);
}

}  // namespace arcade::python
