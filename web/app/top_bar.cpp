#include "web/app/top_bar.h"

#include <vector>

#include "web/app/looks.h"
#include "web/app/storage.h"
#include "web/platform/bridge.h"
#include "web/widgets/ui.h"

namespace arcade {
namespace {

struct GameTab {
    View view;
    ui::Option option;
};

constexpr GameTab kGameTabs[] = {{View::Play, {"Play", Icon::Play}},
                                 {View::Inside, {"Inside", Icon::Flowchart}},
                                 {View::Edit, {"Edit", Icon::Pencil}},
                                 {View::Odds, {"Odds", Icon::Bars}},
                                 {View::Challenge, {"Challenge", Icon::Trophy}}};

constexpr float kBarButton = 40;
constexpr float kSmallestTitle = 11;
constexpr float kNarrowestWithTabs = 760;
constexpr float kNarrowestLowWithTabs = 560;
constexpr float kLowestWithRoom = 460;

bool barButton(Rect area, std::string_view label, Icon icon, std::string_view id = {}) {
    return ui::button(area.centred(kBarButton, kBarButton), label,
                      {.look = ui::Look::Quiet, .icon = icon, .iconOnly = true, .id = id});
}

// A cabinet with a glint on its glass, as in shell/index.html.
void paintLogo(Rect area) {
    static const Path body("M9 2h14q3 0 3 3v13l3 5v4q0 3-3 3H6q-3 0-3-3v-4l3-5V5q0-3 3-3z");
    static const Path base("M3 24h26v3q0 3-3 3H6q-3 0-3-3z");
    static const Path glint("M17 6h3l-7 11h-3z");
    const paint::Transform grid(area.centred(32, 32).topLeft());
    paint::fill(body, rgb(0xffc53d));
    paint::fill(base, rgb(0xe08a0c));
    paint::box({9, 6, 14, 11}, rgb(0x3b2fa8), 2);
    paint::fill(glint, rgb(0x7fe3ff));
    for (const float x : {12.0F, 16.0F, 20.0F}) paint::circle({x, 20.5F}, 1.4F, rgb(0xd13468));
}

}  // namespace

std::string_view tabName(View view, bool outline) {
    if (outline && view == View::Play) return "Chart";
    return kGameTabs[static_cast<int>(view) - static_cast<int>(View::Play)].option.label;
}

Rect TopBar::draw(Rect& page, std::string_view title, std::string_view subtitle) {
    // A phone on its side has no height to spare for tabs of their own.
    const bool low = page.h < kLowestWithRoom && page.w >= kNarrowestLowWithTabs;
    const bool narrow = page.w < kNarrowestWithTabs;
    Rect bar = page.cutTop(narrow || low ? 48 : page.h < 600 ? 56 : 64).inset(narrow ? 4 : 10, 0);
    const ui::Group banner(bar, ui::Role::Banner);

    float tabCount = 0;
    for (const GameTab& tab : kGameTabs) tabCount += app_.offers(tab.view) ? 1 : 0;
    const float tabsWidth = tabCount > 1 && (!narrow || low) ? tabCount * (narrow          ? 66
                                                                           : page.w < 1000 ? 92
                                                                                           : 112)
                                                             : 0;
    const TextStyle style{narrow || !subtitle.empty() ? 19.0F : 23.0F, Typeface::Bold};
    // A long title needs that button's room.
    const Rect besideAllButtons{0, 0, bar.w - tabsWidth - 4 * kBarButton - 14,
                                subtitle.empty() ? 32.0F : 24.0F};
    const bool crowded = !paint::fitsIn(besideAllButtons, title, style, kSmallestTitle);
    const bool fullScreen =
        !platform::send("fullScreen.state").empty() && page.w >= (low ? 620 : 350) && !crowded;
    const float centre = bar.centre().x;
    const Rect buttons = bar.cutRight(kBarButton * (fullScreen ? 3 : 2), 4);
    Rect tabs;
    if (tabCount > 1 && narrow && !low) {
        tabs = page.cutBottom(58).inset(8, 0).cutTop(52);
    } else if (tabCount > 1) {
        tabs = {std::min(centre - tabsWidth / 2, bar.right() - tabsWidth), bar.centre().y - 22, tabsWidth,
                44};
        if (narrow) tabs = tabs.inset(0, -2);
        if (page.w < 1000) tabs.x = bar.right() - tabsWidth;
        bar.w = tabs.x - (narrow ? 6 : 16) - bar.x;
    }

    if (app_.view() == View::Lobby || app_.entries().size() < 2) {
        paintLogo(bar.cutLeft(kBarButton, 4));
    } else if (barButton(bar.cutLeft(kBarButton, 2), "Lobby", Icon::Left)) {
        app_.show(View::Lobby);
    }
    Rect titleArea = bar.centred(bar.w, subtitle.empty() ? 32 : 40);
    const Rect subtitleArea = titleArea.cutBottom(subtitle.empty() ? 0 : 16);
    paint::fittedText(titleArea, title, style, kSmallestTitle);
    ui::describeHeading(titleArea, title, 1);
    ui::label(subtitleArea, subtitle, {12, Typeface::Bold, theme().accent});

    drawButtons(buttons, fullScreen);
    return tabs;
}

void TopBar::drawButtons(Rect area, bool fullScreen) {
    Settings settings = app_.settings();
    if (barButton(area.cutLeft(kBarButton), settings.sound ? "Turn sound off" : "Turn sound on",
                  settings.sound ? Icon::SoundOn : Icon::SoundOff, "sound")) {
        settings.sound = !settings.sound;
        app_.changeSettings(settings);
    }
    const bool full = platform::send("fullScreen.state") == "on";
    if (fullScreen && barButton(area.cutLeft(kBarButton), full ? "Leave full screen" : "Full screen",
                                Icon::FullScreen, "full")) {
        platform::send("fullScreen.toggle");
    }
    if (barButton(area, "Settings", Icon::Settings)) {
        settingsOpen_ = true;
        confirmingClear_ = false;
    }
}

void TopBar::drawTabs(Rect area, bool outline) {
    std::vector<ui::Option> options;
    std::vector<View> views;
    int selected = 0;
    for (const GameTab& tab : kGameTabs) {
        if (!app_.offers(tab.view)) continue;
        if (tab.view == app_.view()) selected = static_cast<int>(views.size());
        views.push_back(tab.view);
        options.push_back({tabName(tab.view, outline),
                           outline && tab.view == View::Play ? Icon::Flowchart : tab.option.icon});
    }
    if (ui::tabs(area, "Views", options, selected)) app_.show(views[selected]);
}

void TopBar::drawSettings() {
    if (!settingsOpen_) return;
    ui::Modal modal("Settings", settingsOpen_, 400);
    Column& column = modal.column();

    Settings settings = app_.settings();
    static constexpr ui::Option kThemes[] = {{"Automatic"}, {"Light"}, {"Dark"}};
    int chosen = static_cast<int>(settings.theme);
    bool changed = ui::choice(column.next(ui::kControlHeight), "Theme", kThemes, chosen);
    settings.theme = static_cast<Settings::Theme>(chosen);
    drawLooks(app_, column);
    changed |= ui::checkbox(column.next(30), "Sound", settings.sound);
    changed |= ui::checkbox(column.next(30), "Quick spin", settings.quickSpin);
    if (changed) app_.changeSettings(settings);

    paint::box(column.next(1), theme().hairline);
    ui::heading(column, "Your work", 3);
    drawClearing(column);
}

void TopBar::drawClearing(Column& column) {
    const bool clearable = !platform::send("store.clearable").empty();
    if (confirmingClear_) {
        ui::notice(column, "This deletes all your programs, games and settings. It cannot be undone.",
                   ui::Tone::Bad);
    } else {
        ui::paragraph(column,
                      clearable
                          ? "It is kept in this browser. On a shared computer, clear it before you leave."
                          : "It is kept in your course. Nothing readable is left on this computer.",
                      {.size = 14, .color = theme().muted});
    }
    const Rect row = column.next(ui::kControlHeight);
    if (confirmingClear_ &&
        ui::button(row.column(0, 2, 8), "Yes, clear it all", {.look = ui::Look::Danger})) {
        platform::send("store.clear");
        settingsOpen_ = false;
    }
    if (!confirmingClear_ &&
        ui::button(row.column(0, 2, 8), "Download my work", {.disabled = !storage::hasWork()})) {
        storage::downloadWork();
    }
    if (clearable && ui::button(row.column(1, 2, 8), confirmingClear_ ? "Keep my work" : "Clear my work",
                                {.id = "clear"})) {
        confirmingClear_ = !confirmingClear_;
        if (confirmingClear_) ui::announce("This deletes all your work and cannot be undone. Are you sure?");
    }
}

}  // namespace arcade
