#include "web/cabinets/paytable_watch.h"

#include "web/widgets/ui.h"

namespace arcade::cabinets {

void PaytableWatch::follow(Workspace& workspace) {
    const Play& play = *workspace.play();
    if (finder_ == nullptr || tree_ != workspace.playing().tree || binding_ != play.binding()) {
        tree_ = workspace.playing().tree;
        binding_ = play.binding();
        finder_ = std::make_unique<PaytableFinder>(play.game(), binding_, tree_);
        found_ = false;
    }
    if (!found_) found_ = ui::work([this] { return finder_->advance(50'000); });
}

const Paytable* PaytableWatch::table() const {
    return found_ && finder_->paytable().unknown.empty() ? &finder_->paytable() : nullptr;
}

void PaytableWatch::explain(Column& column) const {
    ui::paragraph(column, found_ ? finder_->paytable().unknown : "Trying every outcome…",
                  {.size = 15, .color = theme().muted});
}

}  // namespace arcade::cabinets
