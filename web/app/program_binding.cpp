#include "web/app/program_binding.h"

#include <algorithm>

#include "games/roles.h"
#include "language/parts.h"
#include "marking/infer.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade {
namespace {

// The game cannot start without it, so there is a limit. An ordinary program needs a twentieth of it.
constexpr int kInferenceSlices = 200;
constexpr std::int64_t kInferenceSlice = 100'000;

bool keepsNamesAndPrompts(const Game& game, const Tree& tree) {
    const RoleReader reader(game, game.binding, tree);
    for (int index = 0; index < kRoleCount; index++) {
        const auto role = static_cast<Role>(index);
        if (!game.binding[role].empty() && !reader.has(role)) return false;
    }
    const std::string source = utf8::lower(tree.source);
    return std::ranges::all_of(game.binding.prompts, [&](const PromptRule& rule) {
        return source.find(utf8::lower(rule.contains)) != std::string::npos;
    });
}

BindingFinder finderForAnother(const Game& game, const std::shared_ptr<const Tree>& tree, bool copyOfSolution,
                               std::string_view correctionsNote) {
    if (copyOfSolution && keepsNamesAndPrompts(game, *tree)) return [&game] { return game.binding; };
    return [&game, search = std::make_shared<BindingSearch>(game, tree, correctionsIn(correctionsNote, game)),
            slices = 0]() mutable -> std::optional<Binding> {
        if (search->advance(kInferenceSlice)) return search->binding();
        if (++slices == kInferenceSlices) return game.binding;
        return std::nullopt;
    };
}

}  // namespace

BindingFinder bindingFinder(const Game& game, const std::shared_ptr<const Tree>& tree, bool copyOfSolution,
                            std::string_view correctionsNote) {
    // No other program is opened until that part is here (OpenGame::mustWait).
    const auto forAnother = fromPart<PagePart::Writing, finderForAnother>();
    if (forAnother == nullptr || game.cabinet == Cabinet::Console || tree->source == game.solution)
        return [&game] { return game.binding; };
    return forAnother(game, tree, copyOfSolution, correctionsNote);
}

std::string noteOf(std::span<const Correction> corrections) {
    std::string lines;
    for (const Correction& correction : corrections) lines += correction.what + "=" + correction.value + "\n";
    return lines;
}

std::vector<Correction> correctionsIn(std::string_view note, const Game& game) {
    std::vector<Correction> corrections;
    for (const std::string& line : trimmedPieces(note, '\n')) {
        const std::size_t equals = line.find('=');
        if (equals == std::string::npos) continue;
        const Correction saved{line.substr(0, equals), line.substr(equals + 1)};
        if (correctionProblem(game, saved).empty()) corrections.push_back(saved);
    }
    return corrections;
}

std::string correctionsKey(const Game& game, std::string_view draftId) {
    return game.id + "/watch/" + std::string(draftId);
}

}  // namespace arcade
