#include "steps/plain_bugs.h"

#include <algorithm>

#include "games/json_fields.h"
#include "language/decode.h"
#include "language/limits.h"
#include "steps/later_files.h"

namespace arcade::steps {
namespace {

// Nothing, if there are no edits or one does not fit.
std::optional<std::string> withEdits(std::string program, const JsonField& edits) {
    constexpr std::size_t kMostEdits = 24;
    const std::vector<JsonField> list = edits.items(kMostEdits);
    for (const JsonField& edit : list) {
        const std::string find = edit["find"].text();
        const std::size_t at = program.find(find);
        if (at == program.npos || program.rfind(find) != at) return std::nullopt;
        program.replace(at, find.size(), edit["replace"].text());
    }
    return list.empty() || edits.error() ? std::nullopt : std::optional(program);
}

}  // namespace

std::vector<Rung> withPlainBugs(std::vector<Rung> ladder, const Game& game) {
    const std::optional<std::string_view> plain = plainVersionOf(game);
    const std::optional<std::string_view> file = stepsFileOf(game);
    if (!plain || !file || file->size() > kMaxSourceBytes) return ladder;
    const JsonField root = JsonField::parse(decodeSource(*file));
    // A teacher who has changed a shipped bug means it to be found as they wrote it.
    const Game* shipped = findShippedGame(game.id);
    const bool borrowed = shipped != nullptr && file == stepsFileOf(*shipped);
    const std::vector<Rung> usual = borrowed ? questsOf(*shipped).ladder : ladder;
    for (Rung& rung : ladder) {
        const auto same = [&](const Rung& other) { return other.program == rung.program; };
        if (std::ranges::none_of(usual, same)) continue;
        rung.program = withEdits(decodeSource(*plain), root["plainBugs"][rung.id]).value_or(rung.program);
    }
    return ladder;
}

}  // namespace arcade::steps
