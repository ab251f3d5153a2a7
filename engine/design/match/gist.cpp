#include "design/match/gist.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "design/match/words.h"
#include "language/builtins.h"
#include "language/joined_text.h"
#include "language/outline/plan.h"
#include "language/outline/traffic.h"
#include "language/pseudocode/editor/printer.h"
#include "language/scaled_draw.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

bool isNumberLiteral(const Expr& expr) {
    return expr.kind == ExprKind::Integer || expr.kind == ExprKind::Real;
}

double numberOf(const Expr& expr) {
    return expr.kind == ExprKind::Integer ? static_cast<double>(expr.integer) : expr.real;
}

// A test as a key, and whether it says the opposite.
struct Claim {
    std::string key;
    bool negated = false;

    Claim operator!() const { return {key, !negated}; }
    std::string spelt() const { return negated ? "!" + key : key; }
};

// Spells keys, and gathers the words and leaves that it meets on the way.
class KeySpeller {
public:
    KeySpeller(const std::vector<const Expr*>& constants, bool withNames)
        : constants_(constants), withNames_(withNames) {}

    std::string step(const Stmt& stmt) {
        if (stmt.kind == StmtKind::Return)
            return "return " + (stmt.values.empty() ? "" : value(stmt.values[0]));
        std::string key;
        for (const Expr& target : stmt.targets)
            key += (target.kind == ExprKind::Name ? name(target.text) : value(target)) + "=";
        if (stmt.op == Operator::None) return key + (stmt.values.empty() ? "" : value(stmt.values[0]));
        return key +
               value(
                   {.kind = ExprKind::Binary, .op = stmt.op, .operands = {stmt.targets[0], stmt.values[0]}});
    }

    Claim test(const Expr& expr) {
        const std::vector<Expr>& operands = expr.operands;
        if (expr.kind == ExprKind::Unary && expr.op == Operator::Not) return !test(operands[0]);
        if (expr.kind == ExprKind::Chain) {
            std::vector<Claim> links;
            for (std::size_t at = 0; at < expr.comparisons.size(); ++at)
                links.push_back(comparison(operands[at], expr.comparisons[at], operands[at + 1]));
            return allOf(links);
        }
        if (isBuiltin(expr, "equalsIgnoreCase")) return comparison(operands[0], Operator::Equal, operands[1]);
        if (expr.kind != ExprKind::Binary || expr.op < Operator::Equal) return {value(expr)};
        if (expr.op == Operator::And) return allOf({test(operands[0]), test(operands[1])});
        if (expr.op == Operator::Or) return !allOf({!test(operands[0]), !test(operands[1])});
        return comparison(operands[0], expr.op, operands[1]);
    }

    // With what it has met. Only something with no more operators than that is short.
    void fill(Gist& gist, int mostOperators) {
        gist.words = std::move(words_);
        gist.sums = std::move(sums_);
        gist.computes = operators_ > 0 || calls_;
        if (intricate_ || operators_ > mostOperators) return;
        const std::set<std::string> leaves(leaves_.begin(), leaves_.end());
        gist.leaves.assign(leaves.begin(), leaves.end());
    }

private:
    static Claim allOf(const std::vector<Claim>& claims) {
        std::vector<std::string> parts;
        for (const Claim& claim : claims) {
            // Brackets mark a nested group, so a bare list of parts can be taken apart again.
            if (claim.negated || !claim.key.starts_with('\x01')) {
                std::string part = claim.spelt();
                std::ranges::replace(part, '\x01', '&');
                parts.push_back("(" + part + ")");
                continue;
            }
            for (const std::string_view part : piecesOf(std::string_view(claim.key).substr(1), '\x01'))
                parts.emplace_back(part);
        }
        std::ranges::sort(parts);
        return parts.size() == 1 ? claims[0] : Claim{"\x01" + joined(parts, "\x01")};
    }

    const Expr& resolved(const Expr& expr) const {
        const Expr* constant = expr.kind == ExprKind::Name && expr.id >= 0 ? constants_[expr.id] : nullptr;
        return constant && constant->operands.empty() && constant->kind != ExprKind::Name ? *constant : expr;
    }

    Claim comparison(const Expr& left, Operator op, const Expr& right) {
        switch (op) {
            case Operator::Less: return below(left, right, false);
            case Operator::LessEqual: return below(left, right, true);
            case Operator::Greater: return !below(left, right, true);
            case Operator::GreaterEqual: return !below(left, right, false);
            case Operator::NotIn: return !comparison(left, Operator::In, right);
            case Operator::NotEqual:
            case Operator::IsNot: return !comparison(left, Operator::Equal, right);
            default: break;
        }
        if (op == Operator::In && isListOrTuple(right) && !right.operands.empty()) {
            std::vector<Claim> misses;
            for (const Expr& item : right.operands)
                misses.push_back(!comparison(left, Operator::Equal, item));
            return !allOf(misses);
        }
        if (op != Operator::In && right.kind == ExprKind::Boolean)
            return right.integer != 0 ? test(left) : !test(left);
        std::string sides[] = {value(left), value(right)};
        if (op == Operator::In) return {sides[0] + " in " + sides[1]};
        std::ranges::sort(sides);
        return {sides[0] + "==" + sides[1]};
    }

    // Whole numbers are compared far more often than others, so `i <= 3` counts as `i < 4`, and `i <= n - 1`
    // as `i < n`.
    Claim below(const Expr& left, const Expr& right, bool orEqual) {
        const Expr& limit = resolved(right);
        if (isNumberLiteral(resolved(left)) && !isNumberLiteral(limit)) return !below(right, left, !orEqual);
        const bool offByOne = limit.kind == ExprKind::Binary &&
                              limit.op == (orEqual ? Operator::Subtract : Operator::Add) &&
                              limit.operands[1].kind == ExprKind::Integer && limit.operands[1].integer == 1;
        if (offByOne) return below(left, limit.operands[0], !orEqual);
        const std::string low = value(left);
        const std::string high = value(right);
        if (!orEqual) return {low + "<" + high};
        if (!isNumberLiteral(limit) || numberOf(limit) != std::floor(numberOf(limit)))
            return !Claim{high + "<" + low};
        return {low + "<" + spelt(numberOf(limit) + 1)};
    }

    static std::string spelt(double number) {
        const std::string text = formatReal(number);
        return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
    }

    std::string leaf(std::string_view text) {
        addTellingWords(words_, text);
        return leaves_.emplace_back(squashed(text));
    }

    std::string name(std::string_view text) {
        std::string key = leaf(text);
        return withNames_ ? key : "_";
    }

    std::string list(const Expr& expr) {
        std::vector<std::string> keys;
        for (const Expr& operand : expr.operands) keys.push_back(value(operand));
        return "(" + joined(keys, ",") + ")";
    }

    std::string message(const Expr& expr) {
        intricate_ = true;
        std::string key;
        for (const TextPart& part : partsOfText(expr))
            key += part.value ? value(*part.value) : leaf(part.words);
        return key;
    }

    std::string builtin(const Expr& expr) {
        intricate_ = true;
        if (hasTrait(expr, BuiltinFacts::kPrints)) return "print " + message(expr);
        if (hasTrait(expr, BuiltinFacts::kAsks)) {
            message(expr);
            return "input";
        }
        if (hasTrait(expr, BuiltinFacts::kDraws) || asScaledDraw(expr)) {
            const std::string items = isBuiltin(expr, "choice") ? value(expr.operands[0]) : "";
            return items.empty() ? leaf("random") : items + "[" + leaf("random") + "]";
        }
        // One language converts or copies where another has no need to.
        if (!expr.operands.empty() &&
            isAmong(expr.text, "int float copy list present narrow single parseWhole cast"))
            return value(expr.operands[0]);
        calls_ = true;
        if (factsOf(expr.text) == nullptr) return leaf(expr.text) + list(expr);
        return expr.text + list(expr);
    }

    std::string value(const Expr& written) {
        const Expr& expr = resolved(written);
        if (joinsText(expr) && !isBuiltin(expr, "printf")) return message(expr);
        switch (expr.kind) {
            case ExprKind::None: return "none";
            case ExprKind::Boolean: return leaf(expr.integer != 0 ? "true" : "false");
            case ExprKind::Integer:
            case ExprKind::Real: return leaf(spelt(numberOf(expr)));
            case ExprKind::Text: return leaf(expr.text);
            case ExprKind::Name:
            case ExprKind::Field: return name(expr.text);
            case ExprKind::Builtin: return builtin(expr);
            case ExprKind::Chain: return "(" + test(expr).spelt() + ")";
            case ExprKind::Unary:
            case ExprKind::Binary: return operation(expr);
            default: break;
        }
        intricate_ = true;
        if (expr.kind == ExprKind::Index) {
            const std::string items = value(expr.operands[0]);
            return items + "[" + value(expr.operands[1]) + "]";
        }
        calls_ = calls_ || !expr.text.empty();
        const std::string called = expr.text.empty() ? "" : name(expr.text);
        return called + list(expr);
    }

    std::string operation(const Expr& expr) {
        if (expr.op == Operator::Negate || expr.op == Operator::Plus)
            return std::string(pseudocode::symbolOf(expr.op)) + value(expr.operands[0]);
        if (expr.op >= Operator::Equal) return "(" + test(expr).spelt() + ")";
        ++operators_;
        if (expr.op <= Operator::Subtract) addTellingWords(words_, expr.op == Operator::Add ? "add" : "take");
        std::string sides[] = {value(expr.operands[0]), value(expr.operands[1])};
        if (expr.op == Operator::Add || expr.op == Operator::Multiply) std::ranges::sort(sides);
        const Operator op = expr.op == Operator::Quotient ? Operator::Divide : expr.op;
        std::string key = "(" + sides[0] + std::string(pseudocode::symbolOf(op)) + sides[1] + ")";
        if (op <= Operator::Divide && expr.operands[0].operands.empty() && expr.operands[1].operands.empty())
            sums_.push_back({key, op, {std::min(sides[0], sides[1]), std::max(sides[0], sides[1])}});
        return key;
    }

    const std::vector<const Expr*>& constants_;
    bool withNames_;
    std::vector<std::string> words_;
    std::vector<std::string> leaves_;
    std::vector<Sum> sums_;
    int operators_ = 0;
    bool calls_ = false;
    bool intricate_ = false;
};

int senseOfTest(const Expr& test) {
    if (test.kind == ExprKind::Unary && test.op == Operator::Not) return -senseOfTest(test.operands[0]);
    if (test.kind == ExprKind::Chain) return 0;
    if (test.kind != ExprKind::Binary) return 1;
    if (test.op == Operator::And || test.op == Operator::Or) {
        const int left = senseOfTest(test.operands[0]);
        return left == senseOfTest(test.operands[1]) ? left : 0;
    }
    const Expr& right = test.operands[1];
    const int truth = right.kind == ExprKind::Boolean && right.integer == 0 ? -1 : 1;
    if (test.op == Operator::Equal || test.op == Operator::In || test.op == Operator::Is) return truth;
    return test.op == Operator::NotEqual || test.op == Operator::NotIn || test.op == Operator::IsNot ? -truth
                                                                                                     : 0;
}

// English keeps what it was read as, but is known by its own words.
Gist inEnglish(Gist gist, std::string_view sentence) {
    gist.english = true;
    gist.shape.clear();
    gist.words.clear();
    addTellingWords(gist.words, sentence);
    return gist;
}

}  // namespace

GistMaker::GistMaker(const Tree& tree, const Tree& code)
    : tree_(tree), english_(code), constants_(tree.variables.size()) {
    std::vector<int> settings(tree.variables.size());
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            for (const Expr& target : stmt.targets) {
                if (target.kind != ExprKind::Name || target.id < 0 || stmt.kind == StmtKind::Global) continue;
                const Variable& variable = tree_.variables[target.id];
                const bool capitals = variable.name.size() > 1 && utf8::upper(variable.name) == variable.name;
                bool fixed = stmt.kind == StmtKind::Assign && stmt.op == Operator::None &&
                             (variable.constant || capitals);
                forEachExpr(stmt, [&](const Expr& part) {
                    fixed = fixed && part.kind != ExprKind::Call && !hasTrait(part, BuiltinFacts::kEffects);
                });
                constants_[target.id] = ++settings[target.id] == 1 && fixed ? stmt.values.data() : nullptr;
            }
        });
    }
}

std::optional<double> GistMaker::fixedNumber(const Expr& expr) const {
    if (isNumberLiteral(expr)) return numberOf(expr);
    if (expr.kind == ExprKind::Unary && expr.op == Operator::Negate && isNumberLiteral(expr.operands[0]))
        return -numberOf(expr.operands[0]);
    const bool named = expr.kind == ExprKind::Name && isConstant(expr.id);
    return named && isNumberLiteral(*constants_[expr.id]) ? fixedNumber(*constants_[expr.id]) : std::nullopt;
}

Gist GistMaker::ofCode(const Stmt& stmt) const {
    KeySpeller speller(constants_, true);
    Gist gist{.key = speller.step(stmt), .shape = KeySpeller(constants_, false).step(stmt)};
    speller.fill(gist, 1);
    if (stmt.values.empty() || !hasTrait(stmt.values[0], BuiltinFacts::kPrints)) return gist;
    forEachExpr(stmt.values[0], [&](const Expr& part) {
        if (part.kind == ExprKind::Name) gist.shown.push_back(squashed(part.text));
    });
    return gist;
}

Gist GistMaker::ofCode(const Expr& condition) const {
    KeySpeller speller(constants_, true);
    const Claim claim = speller.test(condition);
    const Claim bare = KeySpeller(constants_, false).test(condition);
    Gist gist{.key = claim.key, .negated = claim.negated, .shape = bare.key, .sense = senseOfTest(condition)};
    speller.fill(gist, 0);
    if (claim.key.starts_with('\x01')) gist.connective = claim.negated ? -1 : 1;
    if (gist.leaves.size() == 2 && gist.key.find("==") != std::string::npos)
        gist.rightness = gist.negated ? -1 : 1;
    return gist;
}

Gist GistMaker::ofStep(const Stmt& stmt) const {
    if (!outline::isSentence(stmt)) return ofCode(stmt);
    const std::string& sentence = stmt.values[0].operands[0].text;
    const outline::Traffic traffic = outline::trafficOf(tree_, stmt.values[0]);
    const std::optional<Stmt> step =
        traffic == outline::Traffic::None ? english_.stepIn(sentence) : std::nullopt;
    Gist gist = inEnglish(step ? ofCode(*step) : Gist{}, sentence);
    if (utf8::lower(sentence).find("crement") != std::string::npos &&
        sentence.find(" by ") == std::string::npos)
        addTellingWords(gist.words, "1");
    const std::optional<Expr> shown =
        traffic == outline::Traffic::Output ? english_.variableIn(sentence) : std::nullopt;
    if (shown) gist.shown = {shown->text};
    return gist;
}

Gist GistMaker::ofTest(const Expr& condition) const {
    if (!outline::isSentence(condition)) return ofCode(condition);
    const std::string& sentence = condition.operands[0].text;
    const std::optional<Expr> test = english_.testIn(sentence);
    Gist gist = inEnglish(test ? ofCode(*test) : Gist{}, sentence);
    gist.sense = senseOfSentence(sentence);
    gist.rightness = rightnessOfSentence(sentence);
    if (!test) gist.connective = connectiveOfSentence(sentence);
    return gist;
}

}  // namespace arcade::design
