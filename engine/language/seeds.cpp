#include "language/seeds.h"

#include <algorithm>
#include <map>
#include <vector>

#include "language/decode.h"
#include "language/read.h"

namespace arcade {
namespace {

// How many times, up to 2, the expressions that are `wanted` may run. A loop counts as twice. `entries`
// remembers the same of each routine.
int timesRun(const Tree& tree, const std::function<bool(const Expr&)>& wanted,
             std::map<RoutineId, int>& entries) {
    int times = 0;
    for (RoutineId id = 0; id < std::ssize(tree.routines) && times < 2; ++id) {
        int inRoutine = 0;
        const auto count = [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& expr) { inRoutine += wanted(expr) ? 1 : 0; });
        };
        forEachStmt(tree.routines[id].body, [&](const Stmt& stmt) {
            count(stmt);
            if (stmt.kind >= StmtKind::While && stmt.kind <= StmtKind::ForEach) forEachStmt(stmt.body, count);
        });
        if (inRoutine == 0) continue;
        const auto callsIt = [&](const Expr& expr) {
            return std::ranges::count(routinesCalled(tree, expr), id) > 0;
        };
        // One that is met again while it is being worked out calls itself.
        if (entries.try_emplace(id, 2).second) entries[id] = timesRun(tree, callsIt, entries);
        times += inRoutine * entries[id];
    }
    return std::min(times, 2);
}

}  // namespace

std::optional<Unseeded> withoutSeeds(std::string_view bytes, Language language) {
    constexpr std::string_view kPlain = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr std::size_t kMostSeeds = 20;
    if (language != Language::Python && language != Language::Java) return std::nullopt;
    const bool java = language == Language::Java;
    const std::string_view call = java ? "new Random(" : "seed(";
    const std::string written = decodeSource(bytes);
    Unseeded plain{written};
    std::vector<Span> seeds;
    for (std::size_t at = 0; (at = written.find(call, at)) != std::string::npos;) {
        at += call.size();
        const std::size_t end = written.find_first_not_of(kPlain, at);
        if (seeds.size() == kMostSeeds || end == at || end == std::string::npos || written[end] != ')' ||
            written.substr(at, end - at) == "None")
            continue;
        plain.source.replace(at, end - at, end - at, ' ');
        seeds.push_back({{static_cast<int>(at)}, {static_cast<int>(end)}});
    }
    const std::shared_ptr<const Tree> tree =
        seeds.empty() ? nullptr : readProgram(plain.source, language).tree;
    if (!tree) return std::nullopt;

    std::map<RoutineId, int> entries{{kMainRoutine, 1}};
    for (const Span& seed : seeds) {
        const int at = seed.start.offset;
        Position place;
        const auto takesIt = [&](const Expr& expr) {
            const bool seeded = isBuiltin(expr, java ? "generator" : "seed") && expr.span.start.offset < at &&
                                at < expr.span.end.offset;
            if (seeded) place = expr.span.start;
            return seeded;
        };
        const int times = timesRun(*tree, takesIt, entries);
        // It was in a comment or a text, or was given to something else.
        if (place.line == 0)
            plain.source.replace(at, seed.end.offset - at, written, at, seed.end.offset - at);
        // A name may hold another number each time.
        if (times > 1 && written[at] > '9') return std::nullopt;
        if (plain.place.line == 0 || times > 1) plain.place = place;
        plain.setAgain |= times > 1;
    }
    return plain.place.line == 0 ? std::nullopt : std::optional(std::move(plain));
}

}  // namespace arcade
