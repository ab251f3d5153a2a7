#include "design/draw/stencil.h"

#include <algorithm>
#include <vector>

#include "design/draw/script.h"
#include "flowchart/box_text.h"
#include "language/builtins.h"
#include "language/outline/outline.h"
#include "language/outline/phrase.h"
#include "language/outline/plan.h"
#include "language/outline/traffic.h"
#include "language/pseudocode/tokens/characters.h"
#include "language/pseudocode/tokens/lexer.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

using outline::Phrase;

// Half-written code must not reach on to the lines below it, as an open bracket or comment would.
std::string selfContained(std::string words) {
    if (outline::readsAsCode(words)) return words;
    for (const std::string_view opener : {"/*", "\"\"\"", "'''"}) {
        for (std::size_t at = 0; (at = words.find(opener, at)) != std::string::npos;) words.insert(++at, " ");
    }
    int depth = 0;
    bool trailsOff = false;
    for (const pseudocode::Token& token : pseudocode::tokenize(words)) {
        if (token.kind == pseudocode::TokenKind::End || token.kind == pseudocode::TokenKind::Comment) break;
        depth += token.isAny("( [") - token.isAny(") ]");
        trailsOff = token.needsMore() || token.kind == pseudocode::TokenKind::Error;
    }
    const bool looksLikeCode = words.find_first_of("=([<>+\\") != std::string::npos;
    return looksLikeCode && (depth > 0 || trailsOff) && !words.ends_with("…") ? words + " …" : words;
}

// "spin the reels" is spinTheReels.
std::string nameFrom(std::string_view words) {
    std::string name;
    bool capital = false;
    for (std::size_t at = 0; at < words.size();) {
        const char32_t c = utf8::next(words, at);
        const bool inName = pseudocode::isLetter(c) || (pseudocode::isDigit(c) && !name.empty());
        std::string letter;
        if (inName) utf8::append(letter, c);
        name += name.empty() ? utf8::lower(letter) : capital ? utf8::upper(letter) : letter;
        capital = !inName && c != '\'';
    }
    return name;
}

class StencilCutter {
public:
    explicit StencilCutter(const Tree& tree) : tree_(tree), english_(tree.language == Language::Outline) {}

    Stencil cut(Form form, const std::string& words) const {
        if (words.empty()) return refused("Type what the box should say first.");
        const std::string verb = Phrase(words, {}).firstWord();
        if (form == Form::Action && verb == "if") form = Form::Decision;
        if (form == Form::Action && !english_ && isAmong(verb, "function procedure") && !assigns(words))
            form = Form::Subroutine;
        if (form == Form::Action && isAmong(verb, "while until for repeat forever") && !assigns(words)) {
            if (Stencil repeated = loop(words, verb); repeated.refusal.empty()) return repeated;
        }
        switch (form) {
            case Form::Action: break;
            case Form::Input: return step(form, asking(words, verb));
            case Form::Output: return step(form, telling(words, verb));
            case Form::Decision: return decision(words);
            case Form::Loop: return loop(words, verb);
            case Form::Subroutine: return english_ ? step(Form::Action, words) : subroutine(words, verb);
        }
        return step(form, words);
    }

private:
    static Stencil refused(std::string why) { return {.refusal = std::move(why)}; }

    static bool assigns(const std::string& words) {
        Phrase rest(words, {});
        rest.takeFirst(rest.firstWord());
        return rest.text().starts_with('=');
    }

    // The only statement of these lines. `plan` keeps it alive.
    const Stmt* soleStatement(const std::string& lines, outline::Plan& plan) const {
        plan = outline::readPlan(lines, tree_.language);
        const Stmt* sole = nullptr;
        if (!plan.tree) return nullptr;
        for (const Stmt& stmt : plan.tree->routines[kMainRoutine].body) {
            if (stmt.kind == StmtKind::Comment || stmt.implied) continue;
            if (sole) return nullptr;
            sole = &stmt;
        }
        const auto isCode = [](const Stmt& stmt) { return stmt.kind != StmtKind::Comment; };
        const bool filled =
            sole && (std::ranges::any_of(sole->body, isCode) || sole->clauses.size() > 1 ||
                     (!sole->clauses.empty() && std::ranges::any_of(sole->clauses[0].body, isCode)));
        return filled && !outline::isRepeatedStep(*sole) ? nullptr : sole;
    }

    Stencil step(Form form, const std::string& words) const {
        outline::Plan plan;
        const Stmt* stmt = soleStatement(words, plan);
        if (stmt && closerFor(*plan.tree, *stmt).empty()) return {form, words};
        if (words.starts_with("//") || words.starts_with('#'))
            return refused("A comment goes after a box's own words, as in: credit = 100  // in pence");
        if (plan.tree) return refused("That is more than one step. Give each its own box.");
        return refused(
            "The chart's own lines show where to go next. To branch or repeat, add a decision or a loop.");
    }

    std::string asking(const std::string& words, const std::string& verb) const {
        const bool asks = outline::trafficOf(words, !english_) == outline::Traffic::Input;
        if (verb == "input" || (asks && !outline::readsAsCode(words) && words.find(' ') != std::string::npos))
            return words;
        if (english_) return "input " + words;
        if (words.find("input(") != std::string::npos) return words;
        const std::vector<pseudocode::Token> tokens = pseudocode::tokenize(words);
        return tokens.size() == 2 && tokens[0].isName() ? words + " = input(\"" + words + "? \")"
                                                        : "input " + words;
    }

    // "Hello" or "Jackpot!" is meant as text, unless the chart has such a variable.
    bool isOneWordMessage(const std::string& words) const {
        const std::string lower = utf8::lower(words);
        std::size_t at = 0;
        const bool capital =
            pseudocode::isLetter(utf8::next(words, at)) && !lower.starts_with(words.substr(0, at));
        const auto named = [&](const Variable& variable) { return utf8::lower(variable.name) == lower; };
        const std::string_view rest =
            std::string_view(words).substr(at, words.find_last_not_of("!.?") + 1 - at);
        return capital && !rest.empty() &&
               std::ranges::all_of(rest,
                                   [](unsigned char c) { return c >= 'a' && (c <= 'z' || c >= 0x80); }) &&
               std::ranges::none_of(tree_.variables, named);
    }

    std::string telling(const std::string& words, const std::string& verb) const {
        if (isAmong(verb, "print output display")) return words;
        if (!english_ && isOneWordMessage(words)) return "print(\"" + words + "\")";
        if (!english_ && outline::readsAsCode("print(" + words + ")")) return "print(" + words + ")";
        return outline::trafficOf(words, !english_) == outline::Traffic::Output ? words : "output " + words;
    }

    Stencil decision(const std::string& words) const {
        Phrase condition(std::string_view(words).substr(0, words.find_last_not_of("?: ") + 1), {});
        condition.takeFirst("if");
        std::string test(condition.text());
        if (utf8::lower(test).ends_with(" then")) test.resize(test.size() - 5);
        const bool commented = test.find("//") != std::string::npos;
        Stencil stencil{Form::Decision, "if " + test + (english_ || commented ? "" : " then"),
                        english_ ? "end" : "endif"};
        outline::Plan plan;
        const Stmt* stmt = soleStatement(stencil.first + "\n" + stencil.closer, plan);
        if (stmt && stmt->kind == StmtKind::If) return stencil;
        return refused("A decision needs something that is either true or false, such as: credit >= 20");
    }

    Stencil loop(const std::string& words, const std::string& verb) const {
        Phrase rest(words, {});
        rest.takeFirst("repeat do loop");
        std::vector<Stencil> guesses;
        if (rest.takeFirst("until")) {
            guesses.push_back({Form::Loop, english_ ? "repeat" : "do", "until " + std::string(rest.text())});
        } else if (rest.isOneOf("forever|for ever")) {
            guesses.push_back({Form::Loop, "while true", "end"});
        } else {
            guesses.push_back(
                {Form::Loop, rest.firstWord() == "while" ? std::string(rest.text()) : words, "end"});
            guesses.push_back({Form::Loop, "repeat " + words, "end"});
            if (!isAmong(verb, "while for repeat")) guesses.push_back({Form::Loop, "while " + words, "end"});
        }
        for (Stencil& guess : guesses) {
            outline::Plan plan;
            const Stmt* stmt = soleStatement(guess.first + "\n" + guess.closer, plan);
            if (!stmt || stmt->kind < StmtKind::While || stmt->kind > StmtKind::ForEach) continue;
            if (guess.closer == "end") guess.closer = closerFor(*plan.tree, *stmt);
            return guess;
        }
        return refused(
            "Write a loop like one of these: while credit > 0, until answer == \"n\", for go = 1 to 3");
    }

    bool isDefined(std::string_view name) const {
        return std::ranges::count(tree_.routines, name, &Routine::name) > 0;
    }

    Stencil subroutine(const std::string& words, const std::string& verb) const {
        outline::Plan plan;
        if (isAmong(verb, "function procedure")) {
            const std::string named = verb + " " + nameFrom(words.substr(verb.size())) + "()";
            const std::string header = outline::readsAsCode(words) ? words : named;
            const std::string definition = header + "\nend" + verb + "\n";
            const Stmt* stmt = soleStatement(definition, plan);
            if (!stmt || stmt->kind != StmtKind::Define)
                return refused("Write it like this: " + verb + " spin(credit)");
            return {.form = Form::Subroutine, .definition = definition};
        }
        const bool written = words.find('(') != std::string::npos;
        const std::string call = written ? words : nameFrom(words) + "()";
        const Stmt* stmt = outline::readsAsCode(call) ? soleStatement(call, plan) : nullptr;
        if (!stmt || !closerFor(*plan.tree, *stmt).empty() || outline::isSentence(*stmt))
            return refused("Give the subroutine a name, or write its call, such as: credit = settle(credit)");
        Stencil stencil{Form::Subroutine, call};
        forEachExpr(*stmt, [&](const Expr& part) {
            const bool unknown = part.kind == ExprKind::Builtin && factsOf(part.text) == nullptr;
            if (!unknown || isDefined(part.text) || !stencil.definition.empty()) return;
            const bool alone = stmt->kind == StmtKind::Evaluate && &part == stmt->values.data();
            stencil.definition = definitionFor(part, alone ? "procedure" : "function");
        });
        return stencil;
    }

    // Each parameter is named after its argument, where that is a variable.
    static std::string definitionFor(const Expr& call, const std::string& kind) {
        std::vector<std::string> names;
        for (const Expr& argument : call.operands) {
            const bool usable =
                argument.kind == ExprKind::Name && std::ranges::count(names, argument.text) == 0;
            names.push_back(usable ? argument.text : "value" + std::to_string(names.size() + 1));
        }
        return kind + " " + call.text + "(" + joined(names) + ")\nend" + kind + "\n";
    }

    const Tree& tree_;
    bool english_;
};

Form formOfStep(const Tree& tree, const Stmt& step) {
    Form form = Form::Action;
    forEachExpr(step, [&](const Expr& part) {
        const bool code = !outline::isSentence(part);
        const outline::Traffic traffic = outline::trafficOf(tree, part);
        if (traffic == outline::Traffic::Input || (code && hasTrait(part, BuiltinFacts::kAsks)))
            form = Form::Input;
        if (traffic == outline::Traffic::Output || (code && hasTrait(part, BuiltinFacts::kPrints)))
            form = Form::Output;
    });
    return form;
}

// Whether these are only a value or some English, as is typed into a new input or output.
bool hasNoShape(const Tree& tree, const std::string& words) {
    const outline::Plan plan = outline::readPlan(words, tree.language);
    if (!plan.tree) return true;
    return std::ranges::all_of(plan.tree->routines[kMainRoutine].body, [&](const Stmt& stmt) {
        if (stmt.kind == StmtKind::Comment || stmt.implied) return true;
        if (stmt.kind != StmtKind::Evaluate || formOfStep(*plan.tree, stmt) != Form::Action) return false;
        const Expr& value = stmt.values[0];
        if (outline::isSentence(stmt)) return words.find('=') >= words.find('"');
        return value.kind != ExprKind::Builtin ||
               (factsOf(value.text) != nullptr && !hasTrait(value, BuiltinFacts::kEffects));
    });
}

}  // namespace

Stencil stencilFor(const Tree& tree, Form form, std::string_view words) {
    std::string line(utf8::trimmed(flowchart::printable(words)));
    // The chart adds a decision's question mark itself.
    if (form == Form::Decision || line.starts_with("if ")) line.erase(line.find_last_not_of("? ") + 1);
    if (tree.language != Language::Outline) line = selfContained(std::move(line));
    return StencilCutter(tree).cut(form, line);
}

Stencil stencilInPlaceOf(const Tree& tree, const Stmt& step, std::string_view words) {
    Stencil typed = stencilFor(tree, Form::Action, words);
    const bool keepsShape =
        typed.form == Form::Action && typed.refusal.empty() && hasNoShape(tree, typed.first);
    return keepsShape ? stencilFor(tree, formOfStep(tree, step), words) : typed;
}

}  // namespace arcade::design
