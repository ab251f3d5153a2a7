// Advice on a program's variables and subroutines.

#include <algorithm>
#include <map>
#include <set>

#include "language/editing.h"
#include "marking/advice/parts.h"
#include "marking/report/prose.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::advice {
namespace {

// Names in the order in which they first appear, each once.
class NameList {
public:
    void add(const std::string& name, const Span& span) {
        const auto [entry, isNew] = places_.emplace(name, span.start);
        if (!isNew && span.start.offset < entry->second.offset) entry->second = span.start;
    }

    // `one` and `many` follow the names.
    void tell(std::vector<Advice>& found, const char* kind, const char* one, const char* many) const {
        constexpr std::size_t kMostNamed = 6;
        if (places_.empty()) return;
        std::vector<std::pair<std::string, Position>> ordered(places_.begin(), places_.end());
        std::ranges::stable_sort(ordered, {}, [](const auto& entry) { return entry.second.offset; });
        std::vector<std::string> names;
        for (std::size_t i = 0; i < ordered.size() && i < kMostNamed; i++)
            names.push_back(quoted(ordered[i].first));
        if (ordered.size() > kMostNamed)
            names.push_back(std::to_string(ordered.size() - kMostNamed) + " more");
        found.push_back(
            {kind, marking::listed(names) + " " + (names.size() == 1 ? one : many), ordered[0].second.line});
    }

private:
    std::map<std::string, Position> places_;
};

bool saysNothing(std::string_view name) {
    const std::string stem = utf8::lower(name.substr(0, name.find_last_not_of("0123456789_") + 1));
    const bool oneLetter = !stem.empty() && stem.find_first_not_of(stem[0]) == std::string::npos;
    return oneLetter || isAmong(stem, "var variable thing stuff foo abc asdf xyz");
}

// Loop counters and caught errors have short names by custom, and need not be read.
std::set<VariableId> customaryVariables(const Tree& tree) {
    std::set<VariableId> customary;
    const auto add = [&](const Expr& name) {
        if (name.kind == ExprKind::Name) customary.insert(name.id);
    };
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            if (stmt.kind == StmtKind::For || stmt.kind == StmtKind::ForEach)
                forEachExpr(stmt.targets[0], add);
            for (const Clause& clause : stmt.clauses) {
                if (clause.caught) add(*clause.caught);
            }
        });
    }
    return customary;
}

// How often each word stands in the code, outside its comments.
std::map<std::string_view, int> wordCounts(const Tree& tree) {
    std::map<std::string_view, int> counts;
    const auto count = [&](std::size_t at, std::size_t end) {
        while (at < end) {
            const std::size_t start = at;
            while (at < end && isNamePart(tree.source[at])) at++;
            if (at == start)
                at++;
            else
                counts[std::string_view(tree.source).substr(start, at - start)]++;
        }
    };
    std::size_t done = 0;
    for (const Highlight& part : highlight(tree.source, tree.language)) {
        if (part.colour != Colour::Comment && part.colour != Colour::Text) continue;
        count(done, part.start);
        done = part.end;
    }
    count(done, tree.source.size());
    return counts;
}

}  // namespace

void onNames(const Tree& tree, std::vector<Advice>& found) {
    const std::set<VariableId> customary = customaryVariables(tree);
    NameList names;
    for (VariableId id = 0; id < static_cast<VariableId>(tree.variables.size()); id++) {
        const Variable& variable = tree.variables[id];
        if (!variable.hidden && !customary.contains(id) && saysNothing(variable.name) &&
            !isAmong(variable.name, "i j k"))
            names.add(variable.name, variable.span);
    }
    names.tell(found, "names", "does not say what it holds. A name such as total or firstChoice would.",
               "do not say what they hold. Names such as total and firstChoice would.");
}

void onUnused(const Tree& tree, std::vector<Advice>& found) {
    std::set<VariableId> used = customaryVariables(tree);
    std::set<RoutineId> called;
    std::map<VariableId, std::set<int>> assignedAt;
    for (const Routine& routine : tree.routines) {
        const auto read = [&](const Expr& expr) {
            if (expr.kind == ExprKind::Name || expr.kind == ExprKind::Field) used.insert(expr.id);
            if (expr.kind == ExprKind::Call && &tree.routines[expr.id] != &routine) called.insert(expr.id);
        };
        for (const Parameter& parameter : routine.parameters) {
            used.insert(parameter.variable);
            if (parameter.defaultValue) forEachExpr(*parameter.defaultValue, read);
        }
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& expr) {
                const bool isTarget =
                    std::ranges::any_of(stmt.targets, [&](const Expr& target) { return &target == &expr; });
                if (isTarget && expr.kind == ExprKind::Name)
                    assignedAt[expr.id].insert(expr.span.start.offset);
                else
                    read(expr);
            });
        });
    }
    // A reader may write a use in other terms, or not at all if it cannot run it. So a name must also be
    // missing from the rest of the text.
    std::map<std::string_view, int> unexplained = wordCounts(tree);
    for (auto& [id, offsets] : assignedAt) {
        offsets.insert(tree.variables[id].span.start.offset);
        unexplained[tree.variables[id].name] -= static_cast<int>(offsets.size());
    }
    NameList variables;
    for (const auto& [id, offsets] : assignedAt) {
        const Variable& variable = tree.variables[id];
        if (!used.contains(id) && !variable.hidden && !variable.name.starts_with('_') &&
            unexplained[variable.name] <= 0)
            variables.add(variable.name, variable.span);
    }
    variables.tell(found, "unused", "is given a value that is never used. Use it, or delete it.",
                   "are given values that are never used. Use them, or delete them.");
    NameList routines;
    for (RoutineId id = 1; id < static_cast<RoutineId>(tree.routines.size()); id++) {
        const Routine& routine = tree.routines[id];
        if (!called.contains(id) && routine.owner < 0 && unexplained[routine.name] == 1)
            routines.add(routine.name, routine.span);
    }
    routines.tell(found, "unused", "is never called. Call it, or delete it.",
                  "are never called. Call them, or delete them.");
}

}  // namespace arcade::advice
