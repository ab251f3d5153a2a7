// The program as a whole: its names, subroutines and declarations.

#include <algorithm>

#include "language/pseudocode/editor/printer.h"
#include "language/pseudocode/tokens/words.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "translate/pseudocode/open_lines.h"
#include "translate/pseudocode/writer.h"

namespace arcade::ocr {
namespace {

// Without its class, and in one word: `Dice.roll` gives `roll`, and `each item` gives `eachItem`.
std::string plainName(std::string_view name) {
    if (name == "_") return "counter";
    std::string plain;
    bool newWord = false;
    for (const char c : name.substr(name.rfind('.') + 1)) {
        const bool letter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
        const bool kept = letter || c == '_' || (c & 0x80) != 0 || (c >= '0' && c <= '9' && !plain.empty());
        if (kept) plain += newWord && letter ? static_cast<char>(c & ~0x20) : c;
        newWord = !kept && !plain.empty();
    }
    return plain.empty() ? "value" : plain;
}

bool isInCapitals(const std::string& name) {
    return utf8::upper(name) == name && utf8::lower(name) != name;
}

void forEachName(const Routine& routine, const std::function<void(const Expr&)>& visit) {
    forEachStmt(routine.body, [&](const Stmt& stmt) {
        forEachExpr(stmt, [&](const Expr& expr) {
            if (expr.kind == ExprKind::Name) visit(expr);
        });
    });
}

bool callsDirectly(const Tree& tree, std::size_t routine) {
    bool calls = false;
    forEachStmt(tree.routines[kMainRoutine].body, [&](const Stmt& stmt) {
        forEachExpr(stmt, [&](const Expr& expr) {
            calls = calls || (expr.kind == ExprKind::Call && expr.id == static_cast<RoutineId>(routine));
        });
    });
    return calls;
}

}  // namespace

bool isReservedName(const std::string& name) {
    const std::string key = utf8::lower(name);
    return isAmong(key, pseudocode::kReservedWords) || isAmong(key, "new super this") || name == kOpenLine;
}

Writer::Writer(const Tree& tree)
    : tree_(tree),
      semantics_(semanticsOf(tree.language)),
      usage_(tree),
      shapes_(tree),
      sharing_(tree, shapes_, usage_),
      helpers_([this](const std::string& wanted) { return freshName(wanted); }) {}

Term Writer::refuse(const Span& span, std::string message, std::string advice) {
    if (!refusal_) {
        refusal_ = Diagnostic{span.start.line > 0 ? span : span_, std::move(message), std::move(advice),
                              Severity::Error, Cause::Unsupported};
    }
    return {};
}

Term Writer::refuseUnknown(const Span& span, std::string advice) {
    constexpr std::size_t kLongestQuoted = 48;
    const std::string_view written = tree_.textOf(span.start.line > 0 ? span : span_);
    const std::size_t end = std::min(written.find('\n'), utf8::offsetOf(written, kLongestQuoted));
    return refuse(span,
                  "OCR pseudocode has no form for “" + std::string(written.substr(0, end)) +
                      (end < written.size() ? "…”." : "”."),
                  std::move(advice));
}

std::string Writer::freshName(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; isReservedName(name) || !taken_.insert(name).second; number++)
        name = wanted + std::to_string(number);
    return name;
}

// A method may share its name with a variable, but not with another method or a subroutine.
std::string Writer::freshMethodName(std::string_view original) {
    const std::string wanted = original.ends_with(".__str__") ? "toString" : plainName(original);
    const auto isGiven = [&](const auto& entry) { return entry.second == wanted; };
    const bool clashes = isReservedName(wanted) || pseudocode::isKeyword(utf8::lower(wanted)) ||
                         pseudocode::builtinFunction(utf8::lower(wanted)) == utf8::lower(wanted) ||
                         std::ranges::count(out_.routines, wanted, &Routine::name) > 0 ||
                         std::ranges::any_of(methodNames_, isGiven);
    taken_.insert(wanted);
    return clashes ? freshName(wanted) : wanted;
}

void Writer::chooseNames() {
    out_.variables = tree_.variables;
    for (Variable& variable : out_.variables) {
        variable.name = plainName(variable.name);
        if (!variable.hidden) taken_.insert(variable.name);
    }
    std::set<std::string> routineNames;
    for (const Routine& original : tree_.routines) {
        if (original.owner >= 0) {
            out_.routines.push_back({.span = original.span});
            continue;
        }
        const std::string name = out_.routines.empty() ? "" : plainName(original.name);
        const std::string key = utf8::lower(name);
        // Pseudocode would call a `main` that nothing else does.
        const bool clashes = (key == "main" && !callsDirectly(tree_, out_.routines.size())) ||
                             pseudocode::isKeyword(key) || !pseudocode::builtinFunction(key).empty() ||
                             isReservedName(name) || !routineNames.insert(name).second;
        if (clashes) taken_.insert(name);
        out_.routines.push_back({.name = clashes ? freshName(name) : name, .span = original.span});
        taken_.insert(out_.routines.back().name);
    }

    // Two variables may have one name if they are never in sight together, as with a counter in two loops.
    for (RoutineId id = 0; id < static_cast<RoutineId>(tree_.routines.size()); id++) {
        std::set<VariableId> seen;
        forEachName(tree_.routines[id], [&](const Expr& name) { seen.insert(name.id); });
        for (const Parameter& parameter : tree_.routines[id].parameters) seen.insert(parameter.variable);
        std::map<std::string, VariableId> holders;
        const auto ranking = [&](VariableId variable) {
            return std::pair(!usage_[variable].sharedWithSubroutines, tree_.variables[variable].hidden);
        };
        std::vector<VariableId> ordered(seen.begin(), seen.end());
        std::ranges::stable_sort(ordered, {}, ranking);
        for (const VariableId variable : ordered) {
            std::string& name = out_.variables[variable].name;
            const auto [holder, isFirst] = holders.emplace(name, variable);
            if (isReservedName(name) || (!isFirst && ranking(holder->second) != ranking(variable)))
                name = freshName(name);
            taken_.insert(name);
        }
    }
    keepAttributesApart();
    nameMethods();
}

void Writer::routine(RoutineId id) {
    routine_ = id;
    const Routine& original = tree_.routines[id];
    span_ = original.span;
    Block body = block(original.body);
    Routine& written = out_.routines[id];
    for (const Parameter& parameter : original.parameters) {
        written.parameters.push_back({parameter.variable});
        if (sharing_.needsReference(parameter.variable))
            out_.variables[parameter.variable].byReference = true;
    }
    if (isConstructor(id) && !body.empty() && body.back().kind == StmtKind::Return) body.pop_back();
    if (written.returnsValue && translation::completes(body))
        body.push_back({.kind = StmtKind::Return, .values = {{}}});
    written.body = std::move(body);
}

// Pseudocode cannot define one subroutine inside another, or inside an `if`. Those go last.
void Writer::placeRoutines() {
    Block& main = out_.routines[kMainRoutine].body;
    Block classes = collect([&] {
        for (ClassId id = 0; id < std::ssize(out_.classes); id++) writeClass(id);
    });
    std::ranges::move(classes, std::back_inserter(main));
    std::vector<bool> placed(out_.routines.size());
    for (const Stmt& stmt : main) {
        if (stmt.kind == StmtKind::Define) placed[stmt.routine] = true;
    }
    for (RoutineId id = 1; id < static_cast<RoutineId>(out_.routines.size()); id++) {
        if (!placed[id])
            main.push_back({.kind = StmtKind::Define, .span = out_.routines[id].span, .routine = id});
    }
}

// `const` and OCR's `global` take a name in every subroutine, so they are used only where no local has it.
void Writer::declareGlobals() {
    std::set<std::string> localNames;
    std::map<std::string, int> assignments;
    std::vector<std::set<VariableId>> assignedIn(out_.routines.size());
    for (RoutineId id = 0; id < static_cast<RoutineId>(out_.routines.size()); id++) {
        forEachStmt(out_.routines[id].body, [&](const Stmt& stmt) {
            forEachAssigned(stmt, [&](VariableId assigned) {
                const Variable& variable = out_.variables[assigned];
                assignments[variable.name]++;
                if (variable.routine != kMainRoutine) localNames.insert(variable.name);
                if (variable.routine != id) assignedIn[id].insert(assigned);
            });
        });
    }
    for (Stmt& stmt : out_.routines[kMainRoutine].body) {
        if (stmt.kind != StmtKind::Assign || stmt.targets[0].kind != ExprKind::Name) continue;
        const Expr& name = stmt.targets[0];
        if (localNames.contains(name.text) || helpers_.mention(name.text)) continue;
        const bool constant = out_.variables[name.id].constant || isInCapitals(name.text);
        if (constant && assignments[name.text] == 1 && translation::isLiteral(stmt.values[0]) &&
            stmt.declaration == Declaration::None) {
            stmt.declaration = Declaration::Constant;
        }
        for (std::set<VariableId>& assigned : assignedIn) {
            if (assigned.erase(name.id) > 0) stmt.declaration = Declaration::Global;
        }
    }
    for (std::size_t id = 1; id < out_.routines.size(); id++) {
        Stmt global{.kind = StmtKind::Global};
        for (const VariableId assigned : assignedIn[id]) global.targets.push_back(variable(assigned));
        Block& body = out_.routines[id].body;
        if (!global.targets.empty())
            body.insert(std::ranges::find_if_not(body, &Stmt::trailing), std::move(global));
    }
}

void Writer::finishExpressions() {
    const auto finish = [&](Expr& expr) {
        if (isBuiltin(expr, kJoined)) {
            std::vector<Expr> pieces = std::move(expr.operands);
            expr = std::move(pieces[0]);
            for (Expr& piece : std::span(pieces).subspan(1))
                expr = binaryNode(Operator::Add, std::move(expr), std::move(piece));
        } else if (answersMeet_ && isBuiltin(expr, "input")) {
            expr = builtinNode("str", {std::move(expr)});
        } else if (expr.kind == ExprKind::Builtin && isAmong(expr.text, "int float str") &&
                   isBuiltin(expr.operands[0], "str") && isBuiltin(expr.operands[0].operands[0], "input")) {
            expr.operands = std::vector<Expr>(std::move(expr.operands[0].operands));
        }
    };
    for (Routine& written : out_.routines)
        changeEachStmt(written.body, [&](Stmt& stmt) { changeEachExpr(stmt, finish); });
}

// A comment at the end of a line moves nothing, so a second printing with one on each line tells its origin.
std::vector<int> Writer::origins() const {
    static constexpr char kMark = '\x01';
    const auto mark = [](Block& body, const Span& span) {
        body.insert(
            body.begin(),
            {.kind = StmtKind::Comment, .trailing = true, .text = kMark + std::to_string(span.start.line)});
    };
    Tree marked = out_;
    for (Routine& written : marked.routines) {
        changeEachStmt(written.body, [&](Stmt& stmt) {
            if (!stmt.trailing) mark(stmt.body, stmt.span);
            for (Clause& clause : stmt.clauses) mark(clause.body, clause.span);
        });
        if (&written != marked.routines.data()) mark(written.body, written.span);
    }
    const std::string text = pseudocode::printProgram(marked);
    std::vector<int> lines;
    for (std::string_view line : piecesOf(text, '\n')) {
        const std::size_t at = line.find(kMark);
        line = at == std::string_view::npos ? "" : line.substr(at + 1);
        lines.push_back(static_cast<int>(parseInteger(line.substr(0, line.find(' '))).value_or(0)));
    }
    return lines;
}

Translation Writer::write() {
    span_ = {{0, 1, 1}, {0, 1, 1}};
    if (!shapes_.settled()) refuse({}, "The types of this program's variables are too tangled to work out.");
    chooseNames();
    noteAttributes();
    for (RoutineId id = 0; id < static_cast<RoutineId>(tree_.routines.size()); id++)
        out_.routines[id].returnsValue =
            id != kMainRoutine && tree_.routines[id].returnsValue && !isConstructor(id);
    for (RoutineId id = 0; id < static_cast<RoutineId>(tree_.routines.size()); id++) routine(id);
    if (const std::optional<Span>& change = sharing_.conflict()) {
        refuse(*change,
               "This changes a list that another name also holds. In pseudocode each name has its own copy.",
               "Change the list through one name only, or give the other a copy.");
    }
    if (refusal_) return {.refusal = *refusal_};

    placeRoutines();
    closeOpenLines(out_, helpers_);
    declareGlobals();
    finishExpressions();
    Translation translation{pseudocode::printProgram(out_) + helpers_.source(), origins()};
    translation.origins.resize(piecesOf(*translation.source, '\n').size());
    return translation;
}

}  // namespace arcade::ocr
