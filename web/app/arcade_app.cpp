#include "web/app/arcade_app.h"

#include <algorithm>
#include <utility>

#include "web/app/draft_versions.h"
#include "web/app/goal_panel.h"
#include "web/app/looks.h"
#include "web/app/stars.h"
#include "web/app/storage.h"
#include "web/app/waiting.h"
#include "web/draw/chart_draft.h"
#include "web/platform/bridge.h"
#include "web/platform/files.h"
#include "web/widgets/ui.h"

namespace arcade {
namespace {

constexpr View kGameViews[] = {View::Play, View::Inside, View::Edit, View::Odds, View::Challenge};

std::string noteKey(std::string_view key) {
    return "note/" + std::string(key);
}

void paintPage(Rect page) {
    // One pixel over, so that no smoothed edge shows.
    paint::box(page.inset(-1), Brush::vertical(page, theme().page, theme().pageLow));
}

}  // namespace

ArcadeApp::ArcadeApp(PackageConfig config) : config_(std::move(config)), catalogue_(config_) {
    loadSettings();
}

std::string ArcadeApp::problem() const {
    if (!catalogue_.problem().empty()) return catalogue_.problem();
    return entries().empty() ? "None of the games that this page asks for is in the arcade." : "";
}

void ArcadeApp::loadSettings() {
    const std::string chosen = recall("theme");
    settings_.theme = chosen == "light"  ? Settings::Theme::Light
                      : chosen == "dark" ? Settings::Theme::Dark
                                         : Settings::Theme::System;
    settings_.sound = recall("sound") == "on";
    settings_.quickSpin = recall("quick-spin") == "on";
}

void ArcadeApp::changeSettings(const Settings& settings) {
    constexpr std::string_view kThemeNames[] = {"", "light", "dark"};
    if (settings.sound && !settings_.sound) platform::send("sound", {"cash"});
    settings_ = settings;
    remember("theme", kThemeNames[static_cast<int>(settings.theme)]);
    remember("sound", settings.sound ? "on" : "");
    remember("quick-spin", settings.quickSpin ? "on" : "");
    ui::requestFrame();
}

std::string ArcadeApp::recall(std::string_view key) const {
    if (const auto known = notes_.find(key); known != notes_.end()) return known->second;
    return notes_[std::string(key)] = storage::loadNote(noteKey(key));
}

void ArcadeApp::remember(std::string_view key, std::string_view value) {
    if (recall(key) == value) return;
    storage::save(noteKey(key), value.empty() ? "" : writeSavedNote(value));
    notes_.erase(std::string(key));
}

void ArcadeApp::reportRound(int round) {
    if (entry_ != nullptr) platform::send("event.round", {entry_->id, std::to_string(round)});
}

void ArcadeApp::reportScore(std::string_view challenge, int score) {
    if (entry_ != nullptr) platform::send("event.score", {entry_->id, challenge, std::to_string(score)});
}

void ArcadeApp::copyLink() {
    if (game_ && !config_.packaged) platform::send("link.copy", {game_->linkRecord()});
}

void ArcadeApp::openLink(std::string_view record) {
    if (config_.packaged) return;
    const ReadSaved<SavedPlay> link = readSavedPlay(record);
    const LobbyEntry* entry = catalogue_.find(link.value.game);
    if (link.problem == SavedProblem::Damaged) {
        ui::toast("That link is damaged. Perhaps only part of it was copied.");
        return;
    }
    if (entry != nullptr) {
        open(entry->id, View::Play);
        move();
    }
    const bool opened = entry != nullptr && game_ && game_->openLink(link.value);
    ui::toast(opened ? "Opened from a link. Your own work is as you left it."
                     : "That link was made with another version of the arcade, so it cannot be opened here.");
}

void ArcadeApp::storeChanged(std::string_view key) {
    notes_.clear();
    if (key.starts_with("note/")) loadSettings();
    if (game_) game_->storeChanged(key);
    ui::requestFrame();
}

void ArcadeApp::forgetEverything() {
    notes_.clear();
    leaveEntry();
    platform::send("editor.forget");
    loadSettings();
    show(View::Lobby);
    move();
}

bool ArcadeApp::offers(View view) const {
    if (!game_ || view < View::Play || !config_.allows(view)) return false;
    switch (entry_->kind) {
        case LobbyEntry::Kind::Outline: return view == View::Play || view == View::Edit;
        case LobbyEntry::Kind::BlankPage: return view <= View::Edit;
        default: return true;
    }
}

bool ArcadeApp::wide() const {
    if (view_ == View::Inside && Looks::of(*this).cabinetFolded) return false;
    return ui::screen().w >= kNarrowestWide && offers(View::Play);
}

void ArcadeApp::goTo(std::string_view entryId, std::string_view name) {
    View view = View::Lobby;
    for (const View candidate : kGameViews) {
        if (viewName(candidate) == name) view = candidate;
    }
    next_ = {catalogue_.find(entryId), view};
    if (next_->entry == nullptr && !entryId.empty())
        ui::toast("There is no game called " + quoted(entryId) + " here.");
    move();
}

void ArcadeApp::open(std::string_view entryId, View view) {
    const LobbyEntry* entry = catalogue_.find(entryId);
    next_ = {entry, view};
    // A blank page is for writing on.
    if (entry != nullptr && entry != entry_ && entry->kind == LobbyEntry::Kind::BlankPage &&
        view == View::Play) {
        next_->view = View::Edit;
    }
    ui::requestFrame();
}

void ArcadeApp::show(View view) {
    if (view < View::Play) {
        open(view == View::Teachers ? "teachers" : "", view);
    } else if (offers(view)) {
        open(entry_->id, view);
    }
}

void ArcadeApp::leaveEntry() {
    for (Slot& slot : slots_) {
        if (slot.shownBefore && slot.panel) slot.panel->hide();
        slot = {};
    }
    platform::cancelChoosingFiles();
    game_.reset();
    awarded_ = {};
    entry_ = nullptr;
}

void ArcadeApp::move() {
    if (!next_) return;
    Place place = *std::exchange(next_, std::nullopt);
    if (place.entry == nullptr && entries().size() == 1) place.entry = entries().data();
    const bool mayBeStale = place.entry != entry_ || view_ == View::Edit;
    if (place.entry != entry_) {
        // Back in the lobby, a keyboard carries on from the card that it left by.
        if (place.entry == nullptr) ui::focusControl(entry_->id);
        leaveEntry();
        entry_ = place.entry;
        if (entry_ != nullptr && entry_->kind != LobbyEntry::Kind::Teachers)
            game_ = std::make_unique<OpenGame>(*this, *entry_);
    }

    view_ = entry_ == nullptr ? View::Lobby : game_ ? place.view : View::Teachers;
    for (const View view : kGameViews) {
        if (game_ && !offers(view_)) view_ = view;
    }
    if (game_ && mayBeStale && view_ != View::Edit) game_->playLatest();
    platform::send("address.show", {entry_ != nullptr ? entry_->id : "", viewName(view_),
                                    entry_ != nullptr ? entry_->title : config_.title});
    ui::requestFrame();
}

void ArcadeApp::draw() {
    move();
    if (game_) game_->stopWaiting();
    applyLooks(*this);
    Rect page = ui::screen();
    paintPage(page);

    std::string_view title = config_.title.empty() ? "Glass Arcade" : std::string_view(config_.title);
    if (entry_ != nullptr) title = entry_->title;
    const bool edited =
        game_ && game_->game() != nullptr && game_->draft().id == kGameDraft && game_->edited();
    const Rect tabs = topBar_.draw(page, title, edited ? "Your version" : "");
    {
        const ui::Group main(ui::screen(), ui::Role::Main);
        const float margin = page.w < 760 ? 8 : 14;
        page = page.inset(margin, 0);
        page.cutBottom(tabs.y > page.y ? 6 : std::min(margin, page.h < 540 ? 10.0F : margin));
        if (game_) {
            drawGame(page, tabs);
        } else {
            drawPanel(view_, page);
        }
    }
    topBar_.drawSettings();

    for (Slot& slot : slots_) {
        if (slot.shownBefore && !slot.shown && slot.panel) slot.panel->hide();
        slot.shownBefore = std::exchange(slot.shown, false);
    }
}

void ArcadeApp::drawGame(Rect area, Rect tabs) {
    const View coming = next_ ? next_->view : view_;
    if (coming != View::Inside || game_->hidden()) game_->held = false;
    game_->runPlay();
    if (Play* play = game_->play()) {
        if (const std::string unfit = play->takeUnfitDraw(); !unfit.empty()) ui::toast(unfit);
        if (const std::string hint = play->takeHint(); !hint.empty()) ui::toast(hint);
    }

    const bool outline = entry_->kind == LobbyEntry::Kind::Outline;
    if (tabs.w > 0) topBar_.drawTabs(tabs, outline);
    const ui::Group content(ui::screen(), tabs.w > 0 ? ui::Role::TabPanel : ui::Role::Group,
                            tabName(view_, outline), "content");
    if (game_->waiting()) {
        drawWaiting(area, std::max(game_->awaited(), partFor(view_, game_.get())));
    } else if (view_ == View::Play) {
        drawCabinet(area);
    } else {
        const bool designing = outline || (view_ == View::Edit && game_->draft().id == kChartDraft);
        // Inside has both a chart and code to find room for.
        const float share = view_ == View::Inside ? 0.28F : 0.34F;
        const Rect cabinet =
            wide() ? area.cutLeft(designing ? area.w / 2 : std::clamp(area.w * share, 360.0F, 560.0F), 12)
                   : Rect{};
        drawSidePanel(area);
        Panel* panel = locked() ? nullptr : slots_[static_cast<std::size_t>(view_)].panel.get();
        const Rect left = wide() && panel != nullptr ? panel->drawBeside(cabinet) : cabinet;
        if (left.w > 0) drawCabinet(left);
    }
    game_->savePlay();
    awardStars();
}

void ArcadeApp::awardStars() {
    const Play* play = game_->play();
    if (entry_->game == nullptr || play == nullptr) return;
    const bool played = play->roundCount() > 0 ||
                        (entry_->game->cabinet == Cabinet::Console && !play->playthrough().answers.empty());
    // A change counts once it has been played.
    const bool changed = game_->draft().id.starts_with(kGameDraft) &&
                         game_->playing().text != game_->draft().original &&
                         game_->playing().text != entry_->game->solution;
    const bool earned[] = {played, view_ == View::Inside && !locked(), played && changed};
    for (std::size_t star = 0; star < std::size(earned); ++star) {
        if (earned[star] && !std::exchange(awarded_[star], true))
            awardStar(*this, *entry_->game, static_cast<Star>(star));
    }
}

void ArcadeApp::drawCabinet(Rect area) {
    const bool outline = entry_->kind == LobbyEntry::Kind::Outline;
    const ui::Group region(area, ui::Role::Region, outline ? "Outline" : "Cabinet");
    if (!outline && game_->draft().id != kGameDraft) {
        Rect strip = area.cutTop(ui::kSmallControlHeight, 6);
        strip = strip.centred(std::min(strip.w, 460.0F), strip.h);
        paint::box(strip, theme().accentSoft, 10);
        const std::string_view back = entry_->game != nullptr ? "Back to the game" : "Back to mine";
        const Rect button = strip.cutRight(ui::buttonWidth(back) - 8);
        const TextStyle style{14, Typeface::Bold, theme().accent};
        strip.cutLeft(10);
        std::string name = "Playing: " + game_->draft().title;
        if (paint::textWidth(name, style) > strip.w) name = game_->draft().title;
        ui::label(strip, name, paint::shrunkToFit(name, strip.w - 1, style));
        if (ui::button(button, back, {.look = ui::Look::Quiet})) game_->openDraft(firstDraft(*entry_));
    }
    drawPanel(View::Play, area);
}

bool ArcadeApp::locked() const {
    return game_->hidden() && (view_ == View::Inside || view_ == View::Edit);
}

void ArcadeApp::drawSidePanel(Rect area) {
    ui::card(area);
    const ui::Group group(area, ui::Role::Group, {}, viewName(view_));
    if (locked()) return drawLock(area);
    if (auto* editor = view_ == View::Edit ? static_cast<EditorPanel*>(panelOf(view_)) : nullptr) {
        const bool building = offers(View::Challenge) && programOf(game_->draft().id) == kSolutionDraft;
        auto* challenge = building ? static_cast<GoalPanel*>(panelOf(View::Challenge)) : nullptr;
        editor->setGoal(challenge != nullptr ? challenge->goal() : nullptr);
        const bool mending = offers(View::Challenge) && game_->draft().id.starts_with(kBugDraft);
        if (auto* ladder = mending ? static_cast<GoalPanel*>(panelOf(View::Challenge)) : nullptr)
            area = ladder->drawWithBug(area);
    }
    drawPanel(view_, area);
}

void ArcadeApp::drawLock(Rect area) {
    const Rect middle = area.centred(std::min(380.0F, area.w - 32), 250);
    Column column{middle.x, middle.y, middle.w, 12};
    const Rect badge = column.next(64).centred(64, 64);
    paint::ellipse(badge, theme().accentSoft);
    paint::icon(Icon::Lock, badge.inset(16), theme().accent);
    ui::heading(column.next(28), "This one is yours to write", 2, Align::Centre);
    ui::paragraph(column,
                  "Your teacher has hidden our program. Play it to learn the rules, then write your own.",
                  {.color = theme().muted, .align = Align::Centre});
    const Rect button = column.next(ui::kControlHeight).centred(200, ui::kControlHeight);
    if (offers(View::Challenge)) {
        if (ui::button(button, "Go to the challenge", {.look = ui::Look::Primary})) show(View::Challenge);
    } else if (offers(View::Edit) && ui::button(button, "Write your own", {.look = ui::Look::Primary})) {
        game_->openDraft({"own", "Your program", ""});
        show(View::Edit);
    }
}

Panel* ArcadeApp::panelOf(View view) {
    Slot& slot = slots_[static_cast<std::size_t>(view)];
    if (!slot.panel) slot.panel = makePanel(view, *this, game_.get());
    return slot.panel.get();
}

void ArcadeApp::drawPanel(View view, Rect area) {
    // A button earlier in this frame may have opened another draft.
    if (game_ && game_->waiting()) return;
    Panel* panel = panelOf(view);
    if (panel == nullptr) return drawWaiting(area, partFor(view, game_.get()));
    slots_[static_cast<std::size_t>(view)].shown = true;
    panel->draw(area);
}

}  // namespace arcade
