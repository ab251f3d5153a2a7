#include "flowchart/textbook.h"

#include <algorithm>
#include <cctype>
#include <span>
#include <vector>

#include "language/builtins.h"
#include "language/joined_text.h"
#include "language/labels.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::flowchart {
namespace {

struct Idiom {
    std::string_view builtin;
    std::size_t operands;
    std::string_view words;  // A digit stands for that operand.
};

constexpr Idiom kIdioms[] = {
    {"random", 2, "a random number from 0 to 1"},
    {"randrange", 1, "a random number below 0"},
    {"nextInt", 2, "a random number below 1"},
    {"keyboard", 1, "the keyboard"},
    {"generator", 0, "a source of random numbers"},
    {"present", 1, "0"},
    {"narrow", 1, "0"},
    {"parseWhole", 1, "0 as a whole number"},
    {"addItem", 2, "Put 1 at the end of 0"},
    {"choice", 1, "a random item of 0"},
    {"length", 1, "the length of 0"},
    {"lower", 1, "0 in small letters"},
    {"upper", 1, "0 in capitals"},
    {"strip", 1, "0 trimmed"},
    {"int", 1, "0 as a whole number"},
    {"float", 1, "0 as a number"},
    {"min", 2, "the smaller of 0 and 1"},
    {"max", 2, "the larger of 0 and 1"},
    {"sum", 1, "the total of 0"},
    {"round", 1, "0 rounded"},
    {"round", 2, "0 rounded to 1 places"},
    {"count", 2, "the number of 1 in 0"},
    {"append", 2, "Put 1 at the end of 0"},
    {"shuffle", 1, "Shuffle 0"},
    {"sort", 1, "Sort 0"},
    {"sleep", 1, "Pause"},
};

struct Relation {
    Operator op;
    std::string_view words;
    std::string_view opposite;
};

constexpr Relation kRelations[] = {
    {Operator::Equal, "equal to", "not equal to"},
    {Operator::NotEqual, "not equal to", "equal to"},
    {Operator::Is, "equal to", "not equal to"},
    {Operator::IsNot, "not equal to", "equal to"},
    {Operator::Less, "less than", "at least"},
    {Operator::LessEqual, "at most", "more than"},
    {Operator::Greater, "more than", "at most"},
    {Operator::GreaterEqual, "at least", "less than"},
    {Operator::In, "in", "not in"},
    {Operator::NotIn, "not in", "in"},
};

const Relation* relationOf(Operator op) {
    const auto* found = std::ranges::find(kRelations, op, &Relation::op);
    return found == std::end(kRelations) ? nullptr : found;
}

bool joinsTests(const Expr& expr) {
    return expr.kind == ExprKind::Binary && (expr.op == Operator::And || expr.op == Operator::Or);
}

class TextbookWriter {
public:
    explicit TextbookWriter(const Tree& tree) : tree_(tree) {}

    std::string statement(const Stmt& stmt) const {
        if (stmt.kind == StmtKind::Return)
            return stmt.values.empty() ? "Return" : "Return " + value(stmt.values[0]);
        if (stmt.kind == StmtKind::Assign) return assignment(stmt);
        if (stmt.kind != StmtKind::Evaluate) return "";
        const Expr& call = stmt.values[0];
        if (isBuiltin(call, "exit") || isBuiltin(call, "systemExit")) return "End";
        if (const Expr* asking = askingIn(call)) return "INPUT" + promptOf(*asking);
        if (!hasTrait(call, BuiltinFacts::kPrints)) return value(call);
        const std::string shown = message(call);
        return "OUTPUT " + (shown.empty() ? "a blank line" : shown);
    }

    std::string asking(const Stmt& printing, const Stmt& reading) const {
        const bool simple = reading.kind == StmtKind::Assign || reading.kind == StmtKind::Evaluate;
        const Expr* read =
            simple && printing.kind == StmtKind::Evaluate ? askingIn(reading.values[0]) : nullptr;
        if (!read || !partsOfText(*read).empty() || !hasTrait(printing.values[0], BuiltinFacts::kPrints))
            return "";
        const std::string prompt = message(printing.values[0]);
        const bool asks =
            isBuiltin(printing.values[0], "write") || prompt.ends_with('?') || prompt.ends_with(':');
        if (!asks || prompt.empty()) return "";
        return statement(reading) + (reading.kind == StmtKind::Assign ? ":" : "") +
               promptOf(printing.values[0]);
    }

    std::string test(const Expr& expr, bool negated = false) const {
        if (isBuiltin(expr, "equalsIgnoreCase"))
            return compared(expr.operands[0], Operator::Equal, expr.operands[1], negated);
        if (expr.kind == ExprKind::Unary && expr.op == Operator::Not) return test(expr.operands[0], !negated);
        if (joinsTests(expr)) {
            const auto side = [&](const Expr& part) {
                const bool mixed = joinsTests(part) && part.op != expr.op;
                return mixed ? "(" + test(part, negated) + ")" : test(part, negated);
            };
            return side(expr.operands[0]) + ((expr.op == Operator::And) != negated ? " and " : " or ") +
                   side(expr.operands[1]);
        }
        if (expr.kind == ExprKind::Chain) {
            std::vector<std::string> links;
            for (std::size_t at = 0; at < expr.comparisons.size(); ++at)
                links.push_back(
                    compared(expr.operands[at], expr.comparisons[at], expr.operands[at + 1], negated));
            return joined(links, negated ? " or " : " and ");
        }
        if (expr.kind == ExprKind::Binary && relationOf(expr.op))
            return compared(expr.operands[0], expr.op, expr.operands[1], negated);
        if (isBuiltin(expr, "isdigit"))
            return value(expr.operands[0]) + (negated ? " not" : "") + " all digits";
        return value(expr) + (negated ? " false" : " true");
    }

private:
    std::string compared(const Expr& left, Operator op, const Expr& right, bool negated) const {
        const Relation& relation = *relationOf(op);
        return value(left) + " " + std::string(negated ? relation.opposite : relation.words) + " " +
               value(right);
    }

    // The `input` of an expression that only asks, and then tidies or converts the answer.
    static const Expr* askingIn(const Expr& expr) {
        if (hasTrait(expr, BuiltinFacts::kAsks)) return &expr;
        return expr.kind == ExprKind::Builtin && (expr.operands.size() == 1 || expr.text == "parseWhole") &&
                       !hasTrait(expr, BuiltinFacts::kEffects)
                   ? askingIn(expr.operands[0])
                   : nullptr;
    }

    std::string promptOf(const Expr& asking) const {
        const std::string prompt = message(asking);
        const std::vector<TextPart> parts = partsOfText(asking);
        const std::string mark = parts.size() == 1 && parts[0].value ? "" : "\"";
        return prompt.empty() ? "" : " " + mark + prompt + mark;
    }

    std::string assignment(const Stmt& stmt) const {
        std::vector<std::string> names;
        for (const Expr& target : stmt.targets) names.push_back(value(target));
        const std::string target = joined(names, " and ");
        const Expr* given = stmt.values.data();
        if (const Expr* asking = askingIn(*given); asking && stmt.op == Operator::None) {
            const std::string prompt = promptOf(*asking);
            return "INPUT " + target + (prompt.empty() ? "" : ":" + prompt);
        }
        Operator op = stmt.op;
        if (op == Operator::None && given->kind == ExprKind::Binary && given->op <= Operator::Divide &&
            value(given->operands[0]) == target) {
            op = given->op;
            given = &given->operands[1];
        }
        switch (op) {
            case Operator::None: return "Set " + target + " to " + value(*given);
            case Operator::Add: return "Add " + value(*given) + " to " + target;
            case Operator::Subtract: return "Take " + value(*given) + " from " + target;
            case Operator::Multiply: return "Multiply " + target + " by " + value(*given);
            case Operator::Divide: return "Divide " + target + " by " + value(*given);
            default: return "";
        }
    }

    // Words as they are shown, with a value's name in its place. It takes brackets if it could be taken for
    // one.
    std::string message(const Expr& expr) const {
        const std::vector<TextPart> parts = partsOfText(expr);
        const auto inWord = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; };
        const bool hasWords = std::ranges::any_of(
            parts, [](const TextPart& part) { return !utf8::trimmed(part.words).empty(); });
        std::string text;
        for (std::size_t at = 0; at < parts.size(); ++at) {
            if (!parts[at].value) {
                text += parts[at].words;
                continue;
            }
            const std::string name = value(*parts[at].value);
            const bool followed =
                at + 1 < parts.size() && (parts[at + 1].value || inWord(parts[at + 1].words[0]));
            const bool priced = text.ends_with("£") || text.ends_with("€") || text.ends_with('$');
            const bool plain = (priced || !hasWords) && !followed && name.find(' ') >= name.find('(');
            text += plain || parts.size() == 1 ? name : "[" + name + "]";
        }
        return std::string(utf8::trimmed(text));
    }

    std::string values(std::span<const Expr> items) const {
        std::vector<std::string> words;
        for (const Expr& item : items) {
            const bool unseen =
                item.kind == ExprKind::Name && item.id >= 0 && tree_.variables[item.id].hidden;
            if (!unseen && item.kind != ExprKind::New) words.push_back(value(item));
        }
        return joined(words);
    }

    std::string operand(const Expr& expr) const {
        const bool grouped = expr.bracketed && expr.kind == ExprKind::Binary;
        const bool wordy = expr.kind == ExprKind::Builtin && !isAmong(expr.text, "str present narrow");
        return grouped || wordy ? "(" + value(expr) + ")" : value(expr);
    }

    std::string value(const Expr& expr) const {
        constexpr std::string_view kSigns[] = {"", " + ", " - ", " × ", " ÷ ", " DIV ", " MOD ", " ^ "};
        const std::vector<Expr>& operands = expr.operands;
        if (joinsText(expr) && !isBuiltin(expr, "str")) return "\"" + message(expr) + "\"";
        switch (expr.kind) {
            case ExprKind::Boolean: return expr.integer != 0 ? "true" : "false";
            case ExprKind::Integer: return std::to_string(expr.integer);
            case ExprKind::Real: return formatReal(expr.real);
            case ExprKind::Text: return "\"" + expr.text + "\"";
            case ExprKind::Name: return expr.text;
            case ExprKind::List: return operands.empty() ? "an empty list" : "[" + values(operands) + "]";
            case ExprKind::Tuple: return values(operands);
            case ExprKind::Call: return expr.text + "(" + values(operands) + ")";
            case ExprKind::Index:
                if (hasTrait(operands[1], BuiltinFacts::kDraws))
                    return "a random item of " + value(operands[0]);
                return value(operands[0]) + "[" + value(operands[1]) + "]";
            case ExprKind::Unary:
                if (expr.op == Operator::Not) return "whether " + asClause(expr);
                return (expr.op == Operator::Negate ? "-" : "") + operand(operands[0]);
            case ExprKind::Binary:
                if (expr.op > Operator::Power) return "whether " + asClause(expr);
                return operand(operands[0]) + std::string(kSigns[static_cast<int>(expr.op)]) +
                       operand(operands[1]);
            case ExprKind::Builtin: return builtin(expr);
            default: return labelOf(tree_, expr);
        }
    }

    // "a equal to b" reads as a question after "Is", and needs its verb anywhere else.
    std::string asClause(const Expr& expr) const {
        if (joinsTests(expr)) {
            const auto side = [&](const Expr& part) {
                return joinsTests(part) && part.op != expr.op ? "(" + asClause(part) + ")" : asClause(part);
            };
            return side(expr.operands[0]) + (expr.op == Operator::And ? " and " : " or ") +
                   side(expr.operands[1]);
        }
        const Relation* relation = expr.kind == ExprKind::Binary ? relationOf(expr.op) : nullptr;
        if (relation)
            return value(expr.operands[0]) + " is " + std::string(relation->words) + " " +
                   value(expr.operands[1]);
        const bool negated = expr.kind == ExprKind::Unary && expr.op == Operator::Not;
        return negated ? operand(expr.operands[0]) + " is false" : value(expr) + " is true";
    }

    std::string builtin(const Expr& expr) const {
        // A conversion that was not written, as from int to double, has no place of its own.
        const bool unwritten = expr.operands.size() == 1 && expr.operands[0].span == expr.span;
        if (unwritten || (isBuiltin(expr, "str") && expr.operands.size() == 1))
            return value(expr.operands[0]);
        if (const Expr* asking = askingIn(expr)) {
            const std::string prompt = promptOf(*asking);
            return prompt.empty() ? "the answer" : "the answer to" + prompt;
        }
        for (const Idiom& idiom : kIdioms) {
            if (idiom.builtin != expr.text || idiom.operands != expr.operands.size()) continue;
            std::string words;
            for (const char c : idiom.words)
                words += c == '0' || c == '1' ? value(expr.operands[c - '0']) : std::string(1, c);
            return words;
        }
        return labelOf(tree_, expr);
    }

    const Tree& tree_;
};

}  // namespace

std::string textbookStatement(const Tree& tree, const Stmt& stmt) {
    return TextbookWriter(tree).statement(stmt);
}

std::string textbookAsking(const Tree& tree, const Stmt& printing, const Stmt& reading) {
    return TextbookWriter(tree).asking(printing, reading);
}

std::string textbookSentence(std::string sentence) {
    const std::size_t space = sentence.find(' ');
    // A name, or half-written code, keeps its spelling.
    if (space == std::string::npos) return sentence;
    const std::string first = sentence.substr(0, space);
    const std::string verb = utf8::lower(first);
    if (isAmong(verb, "input output print display"))
        return (verb == "input" ? "INPUT" : "OUTPUT") + sentence.substr(space);
    const bool word = std::ranges::all_of(first, [](char c) { return c >= 'a' && c <= 'z'; });
    if (word && sentence.find_first_of("=<>") == std::string::npos)
        sentence.replace(0, 1, utf8::upper(first.substr(0, 1)));
    return sentence;
}

std::string textbookQuestion(const Tree& tree, const Expr& condition) {
    return "Is " + TextbookWriter(tree).test(condition) + "?";
}

}  // namespace arcade::flowchart
