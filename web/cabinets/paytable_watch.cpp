#include "web/cabinets/paytable_watch.h"

#include "language/parts.h"
#include "odds/stored_paytable.h"
#include "web/platform/bridge.h"
#include "web/widgets/ui.h"

namespace arcade::cabinets {
namespace {

PaytableSearch startPaytableSearch(const Game& game, const Binding& binding,
                                   const std::shared_ptr<const Tree>& tree) {
    return [finder = std::make_shared<PaytableFinder>(game, binding, tree)] {
        return finder->advance(50'000) ? std::optional(finder->paytable()) : std::nullopt;
    };
}

}  // namespace

void PaytableWatch::follow(Workspace& workspace) {
    const Play& play = *workspace.play();
    if (tree_ != workspace.playing().tree || binding_ != play.binding()) {
        tree_ = workspace.playing().tree;
        binding_ = play.binding();
        search_ = nullptr;
        found_ =
            readPaytable(platform::send("paytable.stored", {paytableKey(play.game(), binding_, *tree_)}));
    }
    const auto start = fromPart<PagePart::Looking, startPaytableSearch>();
    if (found_ || start == nullptr) return;
    if (!search_) search_ = start(play.game(), binding_, tree_);
    if (ui::work([this] { return (found_ = search_()).has_value(); })) search_ = nullptr;
}

const Paytable* PaytableWatch::table() const {
    return found_ && found_->unknown.empty() ? &*found_ : nullptr;
}

void PaytableWatch::explain(Column& column) const {
    ui::paragraph(column, found_ ? found_->unknown : "Trying every outcome…",
                  {.size = 15, .color = theme().muted});
}

std::string searchShippedPaytables() {
    std::string lines;
    for (const Game& game : shippedGames()) {
        if (game.cabinet == Cabinet::Console) continue;
        const std::shared_ptr<const Tree> tree = readProgram(game.solution, game.language).tree;
        const PaytableSearch search = startPaytableSearch(game, game.binding, tree);
        std::optional<Paytable> found;
        while (!found) found = search();
        if (const std::optional<std::string> text = writePaytable(*found))
            lines += paytableKey(game, game.binding, *tree) + "\t" + *text + "\n";
    }
    return lines;
}

}  // namespace arcade::cabinets
