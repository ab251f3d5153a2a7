#include "flowchart/labels.h"

#include "flowchart/textbook.h"
#include "language/builtins.h"
#include "language/labels.h"
#include "language/outline/plan.h"
#include "language/outline/traffic.h"

namespace arcade::flowchart {
namespace {

struct Contents {
    bool inputOrOutput = false;
    RoutineId callee = -1;

    void note(const Tree& tree, const Expr& expr) {
        if (isCall(expr) && callee < 0) {
            const std::vector<RoutineId> called = routinesCalled(tree, expr);
            if (!called.empty()) callee = called[0];
        }
        const bool speaks = hasTrait(expr, BuiltinFacts::kPrints | BuiltinFacts::kAsks);
        if (speaks && !outline::isSentence(expr)) inputOrOutput = true;
    }
};

RoutineId calleeIn(const Tree& tree, const Expr& expr) {
    Contents contents;
    forEachExpr(expr, [&](const Expr& part) { contents.note(tree, part); });
    return contents.callee;
}

bool neverCarriesOn(const Stmt& stmt) {
    if (stmt.kind == StmtKind::Return) return true;
    if (stmt.kind != StmtKind::Evaluate || stmt.values[0].kind != ExprKind::Builtin) return false;
    const std::string& name = stmt.values[0].text;
    return name == "exit" || name == "systemExit" || name == "raise";
}

// Pseudocode is shown just as it was typed, unless it has to be tidied: for a line break, a comment, or the
// quotation marks, dashes and spaces of a word processor.
template <typename Node>
std::string ownWords(const Tree& tree, const Node& node) {
    if (outline::isSentence(node) && tree.language != Language::Outline)
        return std::string(tree.textOf(node.span));
    const std::string_view typed = tree.textOf(node.span);
    const auto has = [&](std::string_view part) { return typed.find(part) != std::string_view::npos; };
    const bool untidy = typed.empty() || has("\n") || has("/*") || has("\xE2\x80") || has("\xC2\xA0");
    return tree.language != Language::Pseudocode || untidy ? labelOf(tree, node) : std::string(typed);
}

// As an operand of a comparison.
std::string operandWording(const Tree& tree, const Expr& expr) {
    const bool loose = expr.kind == ExprKind::Chain || expr.kind == ExprKind::Conditional ||
                       expr.op >= Operator::Not || (expr.op >= Operator::Equal && expr.op <= Operator::IsNot);
    const std::string text = labelOf(tree, expr);
    return loose && !expr.bracketed ? "(" + text + ")" : text;
}

// 1 or -1 if a `for` loop's direction is plain from its step, and otherwise 0.
int directionOf(const Stmt& loop) {
    if (loop.values.size() < 3) return 1;
    const bool negated = loop.values[2].kind == ExprKind::Unary && loop.values[2].op == Operator::Negate;
    const Expr& size = negated ? loop.values[2].operands[0] : loop.values[2];
    if (size.kind != ExprKind::Integer && size.kind != ExprKind::Real) return 0;
    return negated != (size.integer < 0 || size.real < 0) ? -1 : 1;
}

Expr comparing(const Expr& left, Operator op, const Expr& right) {
    return {.kind = ExprKind::Binary, .span = right.span, .op = op, .operands = {left, right}};
}

// Setting the counter or adding to it, as the statement that would do the same.
Stmt countingStep(const Stmt& loop, StepPart part) {
    Stmt step{.kind = StmtKind::Assign, .targets = loop.targets, .values = {loop.values[0]}};
    if (part == StepPart::Start) return step;
    step.op = Operator::Add;
    step.values[0] = loop.values.size() < 3 ? Expr{.kind = ExprKind::Integer, .integer = 1} : loop.values[2];
    if (step.values[0].op == Operator::Negate) {
        step.op = Operator::Subtract;
        step.values[0] = loop.values[2].operands[0];
    }
    return step;
}

Label countingLabel(const Tree& tree, const Stmt& loop, StepPart part, Style style) {
    if (const std::optional<Expr> test = countingTest(loop); test && style == Style::Textbook) {
        if (part == StepPart::Main) return conditionLabel(tree, *test, style);
        return {Shape::Process, textbookStatement(tree, countingStep(loop, part))};
    }
    const std::string counter = labelOf(tree, loop.targets[0]);
    if (part == StepPart::Start) {
        return {Shape::Process, counter + " = " + labelOf(tree, loop.values[0]),
                calleeIn(tree, loop.values[0])};
    }
    if (part == StepPart::Main) {
        const int direction = directionOf(loop);
        const char* test = direction > 0 ? " <= " : direction < 0 ? " >= " : " has not passed ";
        return {Shape::Decision, counter + test + operandWording(tree, loop.values[1]) + "?"};
    }
    const std::string step = loop.values.size() < 3 ? "1" : labelOf(tree, loop.values[2]);
    const std::string change =
        directionOf(loop) < 0 && step.starts_with('-') ? " - " + step.substr(1) : " + " + step;
    return {Shape::Process, counter + " = " + counter + change};
}

}  // namespace

std::string signature(const Tree& tree, const Routine& routine) {
    std::string text = routine.name + "(";
    for (const Parameter& parameter : routine.parameters) {
        const Variable& variable = tree.variables[parameter.variable];
        if (variable.hidden) continue;
        if (!text.ends_with('(')) text += ", ";
        text += variable.name + (variable.byReference && tree.language != Language::Python ? ":byRef" : "");
        if (parameter.defaultValue) text += "=" + labelOf(tree, *parameter.defaultValue);
    }
    return text + ")";
}

Label statementLabel(const Tree& tree, const Stmt& stmt, Style style) {
    Contents contents;
    forEachExpr(stmt, [&](const Expr& part) { contents.note(tree, part); });
    Label label{Shape::Process, ownWords(tree, stmt), contents.callee};
    // "Stop" and "Leave the loop" have no words of their own in the tree.
    if (tree.language == Language::Outline && stmt.kind != StmtKind::Evaluate)
        label.text = tree.textOf(stmt.span);
    if (stmt.implied && stmt.text.empty() && contents.callee >= 0)
        label.text = tree.routines[contents.callee].name + "()";
    // Python's `case name:` is an assignment of which only the target is written.
    if (stmt.kind == StmtKind::Assign && tree.language == Language::Python && !stmt.implied &&
        stmt.targets[0].span == stmt.span)
        label.text += " = the value matched";
    if (outline::isSentence(stmt)) {
        contents.inputOrOutput = outline::trafficOf(tree, stmt.values[0]) != outline::Traffic::None;
        if (style == Style::Textbook) label.text = textbookSentence(std::move(label.text));
    } else if (style == Style::Textbook && tree.language != Language::Outline) {
        if (std::string words = textbookStatement(tree, stmt); !words.empty()) label.text = std::move(words);
    }

    if (stmt.kind == StmtKind::Global || stmt.kind == StmtKind::Import) label.shape = Shape::Word;
    if (stmt.kind == StmtKind::Pass || stmt.kind == StmtKind::Break || stmt.kind == StmtKind::Continue)
        label.shape = Shape::Word;
    if (contents.callee >= 0) label.shape = Shape::Call;
    if (contents.inputOrOutput) label.shape = Shape::InputOutput;
    if (neverCarriesOn(stmt)) label.shape = Shape::Terminator;
    return label;
}

Label conditionLabel(const Tree& tree, const Expr& condition, Style style) {
    const bool english = outline::isSentence(condition);
    if (style == Style::Textbook && !english)
        return {Shape::Decision, textbookQuestion(tree, condition), calleeIn(tree, condition)};
    std::string text = english ? condition.operands[0].text : ownWords(tree, condition);
    text.erase(text.find_last_not_of(":? ") + 1);
    if (style == Style::Textbook) text = textbookSentence(std::move(text));
    return {Shape::Decision, text + "?", calleeIn(tree, condition)};
}

Label caseLabel(const Tree& tree, const Stmt& choice, const Clause& clause, Style style) {
    if (style == Style::Textbook) return conditionLabel(tree, caseTest(choice, clause), style);
    const bool several = clause.values.size() > 1;
    std::string text = operandWording(tree, choice.values[0]) + (several ? " in (" : " == ");
    for (const Expr& value : clause.values) {
        if (&value != &clause.values.front()) text += ", ";
        text += operandWording(tree, value);
    }
    return {Shape::Decision, text + (several ? ")?" : "?"), calleeIn(tree, choice.values[0])};
}

Label endlessLoopLabel(const Tree& tree, const Stmt& loop) {
    return {Shape::Word,
            tree.language == Language::Outline ? "repeat" : "while " + labelOf(tree, loop.values[0])};
}

Label handlerLabel(const Tree& tree, const Clause& handler) {
    const std::string_view header = tree.textOf(handler.span);
    return {Shape::Word, std::string(header.substr(0, header.find_last_not_of(":{ \t") + 1))};
}

Label loopLabel(const Tree& tree, const Stmt& loop, StepPart part, Style style) {
    if (loop.kind == StmtKind::For) return countingLabel(tree, loop, part, style);
    if (part == StepPart::Main) return {Shape::Decision, "Any items left?"};
    if (part == StepPart::Next) {
        const std::string name = labelOf(tree, loop.targets[0]);
        return {Shape::Process,
                (style == Style::Textbook ? "Set " + name + " to" : name + " =") + " the next item"};
    }
    return {Shape::Process, "Go through " + labelOf(tree, loop.values[0]), calleeIn(tree, loop.values[0])};
}

std::optional<Expr> countingTest(const Stmt& loop) {
    const int direction = directionOf(loop);
    if (direction == 0) return std::nullopt;
    return comparing(loop.targets[0], direction > 0 ? Operator::LessEqual : Operator::GreaterEqual,
                     loop.values[1]);
}

Expr caseTest(const Stmt& choice, const Clause& clause) {
    if (clause.values.size() == 1) return comparing(choice.values[0], Operator::Equal, clause.values[0]);
    return comparing(choice.values[0], Operator::In,
                     {.kind = ExprKind::List, .span = clause.span, .operands = clause.values});
}

const Expr* repeatingTest(const Stmt& loop) {
    const Expr& test = loop.values[0];
    const bool madeUp =
        test.kind == ExprKind::Unary && test.op == Operator::Not && test.operands[0].span == test.span;
    return loop.kind == StmtKind::DoUntil && madeUp ? test.operands.data() : nullptr;
}

bool isAlwaysTrue(const Expr& condition) {
    return (condition.kind == ExprKind::Boolean || condition.kind == ExprKind::Integer) &&
           condition.integer != 0;
}

}  // namespace arcade::flowchart
