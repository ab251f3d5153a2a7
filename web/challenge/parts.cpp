#include "web/challenge/parts.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::challenge {
namespace {

constexpr float kTilePadding = 12;
constexpr float kTileRadius = 12;

std::string introductionTo(std::span<const Assumption> assumptions) {
    const auto isOpen = [](const Assumption& each) { return !each.what.empty(); };
    const auto isTyped = [&](const Assumption& each) { return isOpen(each) && each.options.empty(); };
    const std::string source = "Worked out from what your program does.";
    if (std::ranges::none_of(assumptions, isOpen)) return source;
    return source + " Change anything that is wrong" +
           (std::ranges::any_of(assumptions, isTyped) ? "; press Enter after typing." : ".");
}

}  // namespace

bool ButtonRow::button(std::string_view label, const ui::ButtonOptions& options) {
    const float width = std::min(ui::buttonWidth(label, options), column_.w);
    if (left_.w < width) left_ = column_.next(height_);
    return ui::button(left_.cutLeft(width, 8), label, options);
}

Tile::Tile(Column& outer, float& height, Color ground, Color edge)
    : column{outer.x + kTilePadding, outer.y + kTilePadding, outer.w - 2 * kTilePadding, 6},
      outer_(outer),
      height_(height) {
    const Rect area{outer.x, outer.y, outer.w, height};
    if (height == 0) return;
    paint::box(area, ground, kTileRadius);
    paint::outline(area, edge, kTileRadius, 1.5F);
}

Tile::~Tile() {
    const float height = column.y - column.gap + kTilePadding - outer_.y;
    if (std::abs(height - height_) > 0.5F) ui::requestFrame();
    height_ = height;
    outer_.next(height);
}

bool fold(Column& column, std::string_view title, Icon icon, bool& open) {
    Rect row = column.next(ui::kControlHeight);
    const ui::Interaction touch = ui::hotspot(row, title, {.radius = 10, .on = open});
    if (touch.clicked) open = !open;
    if (touch.hovered) paint::box(row, theme().raised, 10);
    paint::line({row.x, row.y}, {row.right(), row.y}, theme().hairline);
    row = row.inset(6, 0);
    paint::icon(icon, row.cutLeft(20, 10), theme().accent);
    paint::icon(open ? Icon::Up : Icon::Down, row.cutRight(18, 4), theme().muted);
    paint::text(row, title, {.face = Typeface::Bold});
    return open;
}

void briefText(Column& column, std::string_view brief) {
    std::vector<std::string> bullets;
    const auto flush = [&] {
        if (!bullets.empty()) ui::list(column, bullets, {.size = 15});
        bullets.clear();
    };
    for (const std::string& line : trimmedPieces(brief, '\n')) {
        if (line.starts_with("- ")) {
            bullets.push_back(line.substr(2));
        } else if (!line.empty()) {
            flush();
            ui::paragraph(column, line, {.size = 15});
        }
    }
    flush();
}

void progressRing(Rect area, float thickness, float filled, bool complete) {
    constexpr int kSteps = 64;
    const Vec2 centre = area.centre();
    const float radius = std::min(area.w, area.h) / 2 - thickness / 2;
    const Color ink = complete ? theme().good : theme().accent;
    paint::circle(centre, radius, complete ? theme().goodSoft : theme().sunken);
    std::vector<Vec2> circle;
    std::vector<Vec2> arc;
    for (int step = 0; step <= kSteps; ++step) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(step) / kSteps;
        circle.push_back(centre + Vec2{std::sin(angle), -std::cos(angle)} * radius);
        arc.push_back(centre + Vec2{std::sin(angle * filled), -std::cos(angle * filled)} * radius);
    }
    paint::polyline(std::span(circle).first(kSteps), theme().hairline, thickness, true);
    if (filled > 0.005F) {
        paint::polyline(arc, ink, thickness);
        paint::circle(arc.front(), thickness / 2, ink);
        paint::circle(arc.back(), thickness / 2, ink);
    }
}

void scoreRing(Rect area, std::optional<int> score, float filled, std::string_view caption) {
    progressRing(area, 8, filled, score == 100);
    const Rect middle = area.centred(area.w, 30);
    if (score) {
        paint::text(middle.moved(0, -6), std::to_string(std::lround(filled * 100)),
                    {.size = 26, .face = Typeface::Bold, .align = Align::Centre});
        paint::text(middle.moved(0, 15), "of 100",
                    {.size = 12, .color = theme().muted, .align = Align::Centre});
    } else {
        paint::icon(Icon::Trophy, area.centred(32, 32), theme().muted);
    }
    ui::describeImage(area, caption);
}

void badge(Rect area, RuleState state, int number, float grown) {
    const float radius = area.w / 2;
    if (state == RuleState::Met || state == RuleState::Broken) {
        const bool met = state == RuleState::Met;
        const float swell = grown + 0.5F * std::sin(grown * std::numbers::pi_v<float>);
        paint::circle(area.centre(), radius * swell, met ? theme().good : theme().bad);
        paint::icon(met ? Icon::Check : Icon::Close,
                    area.centred(area.w * 0.62F * swell, area.w * 0.62F * swell), theme().card);
        return;
    }
    paint::ring(area.centre(), radius - 1, theme().outline, 1.5F);
    paint::text(area, state == RuleState::Undecided ? "?" : std::to_string(number),
                {.size = 13, .face = Typeface::Bold, .color = theme().muted, .align = Align::Centre});
}

void offerOtherWork(Column& column, Quest& quest) {
    if (!quest.otherWork()) return;
    const auto& [draft, name] = *quest.otherWork();
    ui::notice(column, (quest.started() ? "You have also changed "
                                        : "You have not changed this one. Your changes are in ") +
                           name + ".");
    if (ButtonRow(column, ui::kSmallControlHeight).button("Check that instead", {.icon = Icon::Check}))
        quest.choose(draft);
}

Remedy faultStory(Column& column, const Fault& fault, const App& app) {
    for (const std::string& round : fault.before)
        ui::paragraph(column, round, {.size = 14, .color = theme().muted});
    ui::paragraph(column, fault.sentence, {.size = 15});
    ButtonRow row(column, ui::kSmallControlHeight);
    const bool replays = fault.playthrough && app.offers(View::Inside);
    Remedy remedy = Remedy::None;
    if (replays && row.button("Watch it happen", {.icon = Icon::Play})) remedy = Remedy::Replay;
    const bool edits = fault.place.line > 0 && app.offers(View::Edit);
    if (edits && row.button("Go to line " + std::to_string(fault.place.line), {.icon = Icon::Pencil}))
        remedy = Remedy::Edit;
    return remedy;
}

void applyRemedy(Quest& quest, const Fault& fault, Remedy remedy) {
    if (remedy == Remedy::Replay) quest.replay(fault);
    if (remedy == Remedy::Edit) quest.edit(fault.place.line);
}

void ChecklistView::draw(Column& column, const Report& report, double since, const App& app,
                         const std::function<void(const Fault&, Remedy)>& act) {
    constexpr double kBeat = 0.06;
    constexpr float kBadge = 26;
    heights_.resize(report.rules.size());
    const ui::Group list({column.x, column.y, column.w, 0}, ui::Role::List, "Checklist");
    const float gap = std::exchange(column.gap, 6.0F);
    for (std::size_t index = 0; index < report.rules.size(); ++index) {
        const RuleResult& rule = report.rules[index];
        const bool judged = rule.state == RuleState::Met || rule.state == RuleState::Broken;
        const float grown = judged ? ui::progressSince(since + kBeat * static_cast<double>(index), 0.25) : 1;
        const RuleState state = grown > 0 ? rule.state : RuleState::NotReached;
        const ui::Group item({column.x, column.y, column.w, heights_[index]}, ui::Role::ListItem);
        Tile tile(column, heights_[index],
                  state == RuleState::Met      ? theme().goodSoft
                  : state == RuleState::Broken ? theme().badSoft
                                               : theme().raised);
        tile.column.skip(-5);

        const TextStyle style{.size = 15, .face = rule.fault ? Typeface::Bold : Typeface::Regular};
        const float textWidth = tile.column.w - kBadge - 10 - 36;
        const float textHeight = paint::textHeight(rule.text, textWidth, style);
        Rect row = tile.column.next(std::max(textHeight, kBadge));
        ui::describeText(row, rule.text + ": " + std::string(ruleStateName(rule.state)) + ", " +
                                  std::to_string(rule.weight) + " points");
        badge(row.cutLeft(kBadge, 10).centred(kBadge, kBadge), state, static_cast<int>(index) + 1, grown);
        const bool met = state == RuleState::Met;
        paint::text(row.cutRight(36), (met ? "+" : "") + std::to_string(rule.weight),
                    {.size = 14,
                     .face = Typeface::Bold,
                     .color = met ? theme().good : theme().muted,
                     .align = Align::Right});
        paint::wrappedText({row.x, row.centre().y - textHeight / 2}, textWidth, rule.text, style);

        if (!rule.fault) {
            tile.column.skip(-5);
        } else if (const Remedy remedy = faultStory(tile.column, *rule.fault, app); remedy != Remedy::None) {
            act(*rule.fault, remedy);
        }
    }
    column.gap = gap;
}

void VerdictView::draw(Column& column, Quest& quest, const App& app, std::string_view praise) {
    if (quest.checking()) return ui::progress(column.next(8), "Trying every outcome", quest.progress());
    if (!quest.report()) return;
    const Report& report = *quest.report();
    if (report.verdict == Verdict::Pass) {
        ui::notice(column, praise, ui::Tone::Good);
    } else if (report.question) {
        drawQuestion(column, quest);
    } else {
        drawFault(column, quest, app);
    }
    if (!quest.checking()) drawAnswers(column, quest);
}

void VerdictView::drawQuestion(Column& column, Quest& quest) {
    const Doubt& doubt = *quest.report()->question;
    const ui::Group group({column.x, column.y, column.w, height_}, ui::Role::Group, "One quick question");
    Tile tile(column, height_, theme().infoSoft, theme().info);
    ui::paragraph(tile.column, "One quick question, so that it can be marked",
                  {.size = 15, .face = Typeface::Bold, .color = theme().info});
    ui::paragraph(tile.column, doubt.question, {.size = 15});
    if (std::exchange(focusLost_, false)) ui::focusNext();
    ButtonRow row(tile.column);
    for (const Doubt::Option& option : doubt.options) {
        if (!row.button(option.label)) continue;
        quest.answer(option);
        focusLost_ = true;
    }
}

void VerdictView::drawAnswers(Column& column, Quest& quest) {
    if (quest.answers().empty()) return;
    for (const Quest::Answer& answer : quest.answers()) {
        ui::paragraph(column, answer.question + " You answered: " + answer.option.label,
                      {.size = 14, .color = theme().muted});
    }
    if (std::exchange(focusLost_, false)) ui::focusNext();
    const std::string_view label = quest.answers().size() == 1 ? "Undo my answer" : "Undo my answers";
    if (ButtonRow(column, ui::kSmallControlHeight).button(label, {.icon = Icon::Undo})) {
        quest.forgetAnswers();
        focusLost_ = true;
    }
}

void VerdictView::drawTranscript(Column& column, std::span<const std::string> lines) {
    constexpr Vec2 kRoomyScreen{760, 640};
    constexpr std::size_t kLongestLine = 160;
    const bool before =
        transcriptOpen_.value_or(ui::screen().w >= kRoomyScreen.x && ui::screen().h >= kRoomyScreen.y);
    bool open = before;
    if (fold(column, "What the player sees", Icon::List, open) != before) transcriptOpen_ = open;
    if (!open) return;
    const ui::Group group({column.x, column.y, column.w, transcriptHeight_}, ui::Role::Group,
                          "The end of the game");
    Tile tile(column, transcriptHeight_, theme().sunken);
    tile.column.gap = 0;
    for (const std::string& line : lines) {
        const std::size_t end = utf8::offsetOf(line, kLongestLine);
        ui::paragraph(tile.column, line.substr(0, end) + (end < line.size() ? "…" : ""),
                      {.size = 13, .face = Typeface::Mono});
    }
}

void VerdictView::drawFault(Column& column, Quest& quest, const App& app) {
    const Report& report = *quest.report();
    const bool failed = report.verdict == Verdict::Fail;
    Tile tile(column, height_, failed ? theme().badSoft : theme().infoSoft,
              failed ? theme().bad : theme().info);
    ui::paragraph(tile.column,
                  failed ? "Here is where it goes wrong" : "Undecided: this one could not be marked",
                  {.size = 15, .face = Typeface::Bold, .color = failed ? theme().bad : theme().info});
    applyRemedy(quest, *report.fault, faultStory(tile.column, *report.fault, app));
    if (!report.fault->transcript.empty()) drawTranscript(tile.column, report.fault->transcript);
}

void AssumptionsView::draw(Column& column, Quest& quest) {
    if (!quest.report() || quest.report()->assumptions.empty()) return;
    const Report& report = *quest.report();
    if (std::exchange(shownFor_, quest.checkedAt()) != quest.checkedAt()) {
        typed_.clear();
        open_ |= report.verdict == Verdict::Undecided && !report.question;
    }
    if (!fold(column, "What the check assumed", Icon::Info, open_)) return;
    ui::paragraph(column, introductionTo(report.assumptions), {.size = 14, .color = theme().muted});
    for (const Assumption& assumption : report.assumptions) {
        if (assumption.what.empty()) {
            ui::paragraph(column, assumption.label + ": " + assumption.value, {.size = 14});
            continue;
        }
        Rect row = column.next(ui::kSmallControlHeight + 4);
        const Rect caption = row.cutLeft(row.w * 0.54F, 6);
        const TextStyle small{.size = 14};
        paint::wrappedText(
            {caption.x, caption.centre().y - paint::textHeight(assumption.label, caption.w, small) / 2},
            caption.w, assumption.label, small);
        if (assumption.options.empty()) {
            std::string& typed = typed_.try_emplace(assumption.what, assumption.value).first->second;
            if (ui::textInput(row, assumption.label, typed, {.maxLength = 80}).submitted)
                quest.correct(assumption.what, typed);
            continue;
        }
        std::vector<std::string> options = assumption.options;
        if (std::ranges::count(options, assumption.value) == 0) {
            options.insert(options.begin(), assumption.value.empty() ? "(not found)" : assumption.value);
        }
        int selected = assumption.value.empty()
                           ? 0
                           : static_cast<int>(std::ranges::find(options, assumption.value) - options.begin());
        if (ui::dropdown(row, assumption.label, options, selected))
            quest.correct(assumption.what, options[selected]);
    }
    if (quest.corrected() &&
        ButtonRow(column, ui::kSmallControlHeight).button("Undo my changes", {.icon = Icon::Undo})) {
        quest.forgetCorrections();
    }
}

}  // namespace arcade::challenge
