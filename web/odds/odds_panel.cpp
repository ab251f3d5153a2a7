#include <optional>

#include "odds/wording.h"
#include "table/table.h"
#include "web/app/draft_versions.h"
#include "web/app/program_binding.h"
#include "web/app/waiting.h"
#include "web/app/workspace.h"
#include "web/odds/page.h"
#include "web/odds/program_odds.h"
#include "web/odds/simulation_section.h"
#include "web/odds/table_odds_panel.h"

namespace arcade {
namespace {

class OddsPanel : public Panel {
public:
    explicit OddsPanel(Workspace& workspace) : workspace_(workspace), game_(*workspace.game()) {
        const bool hands = game_.cabinet == Cabinet::Hands;
        question_.rounds = hands ? 10 : 20;
        strategy_ = hands ? static_cast<int>(game_.symbols.size()) : 0;
    }

    void draw(Rect area) override;

private:
    void followWorkspace();
    bool findBindings();
    bool advance();
    void drawOdds(Column& column);

    Workspace& workspace_;
    const Game& game_;
    int revision_ = -1;

    OddsQuestion question_;
    int strategy_;
    bool showTables_ = false;

    // A program whose odds wait for its binding.
    struct Unbound {
        std::shared_ptr<const Tree> tree;
        BindingFinder finder;
    };
    std::optional<Unbound> unboundNow_;
    std::optional<Unbound> unboundBefore_;
    std::optional<odds_view::ProgramOdds> now_;
    std::optional<odds_view::ProgramOdds> before_;
    bool done_ = false;
    odds_view::SimulationSection simulation_;
};

void OddsPanel::followWorkspace() {
    if (revision_ == workspace_.revision()) return;
    revision_ = workspace_.revision();
    const std::shared_ptr<const Tree>& tree = workspace_.program().tree;
    if (now_ && now_->tree == tree) return;
    simulation_.clear();
    now_.reset();
    unboundNow_.reset();
    unboundBefore_.reset();
    done_ = false;
    question_.target.reset();
    if (!tree) return;
    // The odds are of the game that the cabinet shows.
    const Play* play = workspace_.playing().tree == tree ? workspace_.play() : nullptr;
    if (play != nullptr) {
        now_.emplace(game_, play->binding(), tree, question_);
    } else {
        unboundNow_ = Unbound{tree, bindingFinder(game_, tree, workspace_.draft().id == kGameDraft)};
    }

    const Draft& draft = workspace_.draft();
    // A solution begins as a starter, which is no game to compare with.
    if (!workspace_.edited() || programOf(draft.id) == kSolutionDraft) {
        before_.reset();
    } else if (!before_ || before_->tree->source != draft.original) {
        before_.reset();
        if (auto original = readProgram(draft.original, draft.language).tree)
            unboundBefore_ = Unbound{original, bindingFinder(game_, original, false)};
    }
}

// One slice. True once both programs have their bindings.
bool OddsPanel::findBindings() {
    std::optional<Unbound>& unbound = unboundNow_ ? unboundNow_ : unboundBefore_;
    if (!unbound) return true;
    if (const std::optional<Binding> binding = unbound->finder()) {
        (unboundNow_ ? now_ : before_).emplace(game_, *binding, unbound->tree, question_);
        unbound.reset();
    }
    return false;
}

bool OddsPanel::advance() {
    constexpr std::int64_t kBudget = 60'000;
    if (!findBindings() || !now_->finder.advance(kBudget)) return false;
    if (!before_ || now_->odds().problem) return true;
    // An edit may change the opening credit, and with it the usual target.
    const std::optional<Race>& race = now_->odds().race;
    before_->finder.ask({question_.rounds, race ? std::optional(race->target) : std::nullopt});
    return before_->finder.advance(kBudget);
}

void OddsPanel::draw(Rect area) {
    // The cabinet is about to have the binding, which saves a second search.
    if (workspace_.starting()) return drawStarting(area);
    followWorkspace();
    if ((now_ || unboundNow_) && !done_) done_ = ui::work([this] { return advance(); });
    if (unboundNow_) return drawStarting(area);

    ui::ScrollArea scroll(area, "The odds", area.w < 420 ? 12 : 20);
    Column& column = scroll.column;
    if (firstError(workspace_.diagnostics())) {
        ui::notice(column,
                   now_ ? "The program has an error. These are the odds of the last version that had none."
                        : "The program has an error, so it has no odds yet. Mend it in Edit.",
                   ui::Tone::Bad);
    }
    if (now_) drawOdds(column);
}

void OddsPanel::drawOdds(Column& column) {
    const Odds& odds = now_->odds();
    const bool compares = before_ && before_->hasFirstRounds() && !before_->odds().problem &&
                          before_->odds().rounds == odds.rounds;
    const odds_view::Page page{
        column,     now_->game, odds, compares ? &before_->odds() : nullptr, now_->finder.progress(),
        showTables_};
    if (odds.problem) {
        ui::heading(column, "No odds for this program");
        ui::notice(column, located(*odds.problem));
        return;
    }
    if (!now_->hasFirstRounds()) {
        page.waiting(200);
        return;
    }

    odds_view::drawSummary(page);
    const bool changed = game_.cabinet == Cabinet::Hands ? odds_view::drawHandOdds(page, question_, strategy_)
                                                         : odds_view::drawCreditOdds(page, question_);
    simulation_.draw(page, *now_, strategy_);
    column.skip(10);
    ui::checkbox(column.next(ui::kSmallControlHeight).cutLeft(260), "Show each chart as a table too",
                 showTables_);
    if (!changed) return;
    now_->finder.ask(question_);
    done_ = false;
    ui::requestFrame();
}

}  // namespace

std::unique_ptr<Panel> makeOddsPanel(App& /*app*/, Workspace& workspace) {
    if (workspace.game() == nullptr) return nullptr;
    if (table::kindOf(*workspace.game()) != table::Kind::None) return makeTableOddsPanel(workspace);
    return std::make_unique<OddsPanel>(workspace);
}

}  // namespace arcade
