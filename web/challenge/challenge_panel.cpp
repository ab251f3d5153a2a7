#include <utility>

#include "web/app/draft_versions.h"
#include "web/app/goal_panel.h"
#include "web/app/stars.h"
#include "web/challenge/pages.h"
#include "web/challenge/parts.h"

namespace arcade {
namespace challenge {

void languageChoice(Column& column, Desk& desk) {
    Language language = desk.language;
    if (chooseLanguage(column.next(ui::kSmallControlHeight).cutLeft(290), language))
        desk.useLanguage(language);
}

namespace {

class ChallengePanel final : public GoalPanel {
public:
    ChallengePanel(App& app, Workspace& workspace)
        : marker_(*workspace.game()),
          quests_(questsOf(marker_.game())),
          desk_{app, workspace, marker_, quests_} {
        desk_.recallLanguage();
        // The ladder and the open task are made from the solution, which an assignment withholds.
        const bool mayShowSolution = !app.config().assignment && app.offers(View::Edit);
        add({"Build it", Icon::Trophy}, makeBuildPage(desk_), "");
        if (mayShowSolution && !quests_.ladder.empty())
            add({"Bugs", Icon::Bug}, makeLadderPage(desk_), kBugDraft);
        if (mayShowSolution && quests_.task) add({"Open task", Icon::Dice}, makeHousePage(desk_), "house");
    }

    void draw(Rect area) override {
        followDraft();
        followLobby();
        Rect top = area.cutTop(ui::kControlHeight + 12);
        top.cutTop(10);
        ui::tabs(top.inset(12, 1), "Quests", tabs_, selected_);
        const ui::Group panel(area, ui::Role::TabPanel, tabs_[selected_].label);
        ui::ScrollArea scroll(area, std::string(tabs_[selected_].label) + " page", 16);
        if (!marker_.problem().empty())
            ui::notice(scroll.column,
                       "This task is not marked here. Hand in your work for your teacher to mark. " +
                           marker_.problem());
        if (!quests_.problem.empty()) ui::notice(scroll.column, quests_.problem);
        pages_[selected_]->draw(scroll.column);
        // While the student reads the brief.
        if (!prepared_) prepared_ = ui::work([&] { return marker_.prepare(kWorkSlice); });
    }

    Goal* goal() override { return marker_.problem().empty() ? pages_.front()->goal() : nullptr; }

    Rect drawWithBug(Rect editor) override {
        for (const std::unique_ptr<Page>& page : pages_) editor = page->drawWithBug(editor);
        return editor;
    }

private:
    // Turns to the page of the program that the student has just opened or changed.
    void followDraft() {
        if (std::exchange(revision_, desk_.workspace.revision()) == desk_.workspace.revision()) return;
        for (std::size_t index = 0; index < draftPrefixes_.size(); ++index) {
            if (desk_.workspace.draft().id.starts_with(draftPrefixes_[index]))
                selected_ = static_cast<int>(index);
        }
    }

    void followLobby() {
        const std::optional<Star> star = std::exchange(soughtStar, std::nullopt);
        if (star == Star::Build) selected_ = 0;
        if (star == Star::Mend && draftPrefixes_.size() > 1) selected_ = 1;
    }

    void add(ui::Option tab, std::unique_ptr<Page> page, std::string_view draftPrefix) {
        draftPrefixes_.push_back(draftPrefix);
        tabs_.push_back(tab);
        pages_.push_back(std::move(page));
    }

    Marker marker_;
    Quests quests_;
    Desk desk_;
    std::vector<ui::Option> tabs_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::vector<std::string_view> draftPrefixes_;
    int revision_ = -1;
    int selected_ = 0;
    bool prepared_ = false;
};

}  // namespace
}  // namespace challenge

std::unique_ptr<Panel> makeChallengePanel(App& app, Workspace& workspace) {
    if (workspace.game() == nullptr) return nullptr;
    return std::make_unique<challenge::ChallengePanel>(app, workspace);
}

}  // namespace arcade
