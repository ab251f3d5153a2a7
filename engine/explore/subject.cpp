#include "explore/subject.h"

#include <utility>

#include "explore/rewriting.h"
#include "machine/compile.h"

namespace arcade {
namespace {

Binding rolesWanted(Binding binding, const ExplorerOptions& options) {
    if (!options.totalsOnly) return binding;
    for (const Role role : {Role::Reels, Role::HumanMove, Role::ComputerMove, Role::Name})
        binding[role].clear();
    return binding;
}

}  // namespace

Subject::Subject(const Game& game, Binding binding, std::shared_ptr<const Tree> tree, ExplorerOptions options)
    : game(game),
      binding(std::move(binding)),
      tree(std::move(tree)),
      options(std::move(options)),
      roles(game, rolesWanted(this->binding, this->options), *this->tree),
      hasReels(roles.has(Role::Reels)),
      hasComputerMove(roles.has(Role::ComputerMove)) {
    const std::vector<bool> watched = roles.watched();
    const Relevance relevance = findRelevance(*this->tree, watched);
    keys = MachineKeys(relevance.variables);

    const std::shared_ptr<const Tree> toRun =
        this->options.totalsOnly ? withoutPrinting(*this->tree, relevance) : this->tree;
    Compilation compilation = compile(toRun, {.watched = watched});
    code = std::move(compilation.code);
    error = std::move(compilation.error);
}

}  // namespace arcade
