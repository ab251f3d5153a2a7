#include <set>

#include "language/mend.h"
#include "language/reach.h"

namespace arcade {
namespace {

// How many routines a call of this one may run, itself included. 0 if none of them asks anything.
std::size_t reachOf(const Tree& tree, RoutineId start) {
    std::set<RoutineId> called{start};
    return reaches(tree, tree.routines[start].body, BuiltinFacts::kAsks, called) ? called.size() : 0;
}

}  // namespace

const Routine* unstartedRoutine(const Tree& tree) {
    constexpr std::size_t kMostRoutines = 100;
    if (tree.routines.size() > kMostRoutines || reachOf(tree, kMainRoutine) > 0) return nullptr;
    const Routine* widest = nullptr;
    std::size_t most = 0;
    for (RoutineId routine = kMainRoutine + 1; routine < std::ssize(tree.routines); ++routine) {
        const std::size_t reach = reachOf(tree, routine);
        if (reach == 0 || reach < most) continue;
        most = reach;
        widest = &tree.routines[routine];
    }
    return widest;
}

std::optional<Mend> startingMend(const Tree& tree) {
    const Routine* start = tree.language == Language::Java ? nullptr : unstartedRoutine(tree);
    if (start == nullptr || !start->parameters.empty()) return std::nullopt;
    const std::string call = start->name + "()";
    return Mend{tree.source + "\n" + call + "\n", start->span.start.line, "add " + call + " at the end"};
}

}  // namespace arcade
