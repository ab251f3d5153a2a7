#include "web/app/program_binding.h"

#include <algorithm>

#include "games/roles.h"
#include "marking/infer.h"
#include "text/utf8.h"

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

}  // namespace

BindingFinder bindingFinder(const Game& game, const std::shared_ptr<const Tree>& tree, bool copyOfSolution) {
    if (game.cabinet == Cabinet::Console || tree->source == game.solution ||
        (copyOfSolution && keepsNamesAndPrompts(game, *tree))) {
        return [&game] { return game.binding; };
    }
    return [&game, search = std::make_shared<BindingSearch>(game, tree),
            slices = 0]() mutable -> std::optional<Binding> {
        if (search->advance(kInferenceSlice)) return search->binding();
        if (++slices == kInferenceSlices) return game.binding;
        return std::nullopt;
    };
}

}  // namespace arcade
