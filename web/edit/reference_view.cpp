#include "web/edit/reference_view.h"

#include <utility>
#include <vector>

#include "web/inside/code_colours.h"
#include "web/platform/files.h"
#include "web/widgets/ui.h"

namespace arcade {
namespace {

constexpr TextStyle kExampleText{.size = 13, .face = Typeface::Mono};
constexpr float kExamplePadding = 10;
// The examples are tiny, so they run at once.
constexpr std::int64_t kExampleSteps = 100'000;

void drawCode(Column& column, std::string_view code, std::span<const inside::Ink> inks, Color ground) {
    const auto lines = paint::wrapLines(code, column.w - 2 * kExamplePadding, kExampleText);
    const float lineHeight = paint::lineHeight(kExampleText);
    const Rect area = column.next(static_cast<float>(lines.size()) * lineHeight + 2 * kExamplePadding);
    ui::describeText(area, code);
    if (!paint::visible(area)) return;
    paint::box(area, ground, 10);
    Vec2 at = area.inset(kExamplePadding).topLeft();
    for (const std::string_view line : lines) {
        inside::paintInked(at, line, code, inks, kExampleText);
        at.y += lineHeight;
    }
}

std::string transcriptOf(const Play& play) {
    std::string text;
    for (const TranscriptEntry& entry : play.transcript()) {
        text += entry.text + (entry.kind == TranscriptEntry::Kind::Answer ? "\n" : "");
    }
    if (play.stop() == Stop::Failed) text += sentences(play.machine().failure());
    return text.empty() ? "It printed nothing." : text;
}

}  // namespace

void ReferenceView::draw(Rect area, Language language) {
    const std::span<const ReferenceEntry> entries = referenceFor(language);
    std::vector<std::string> sections;
    for (const ReferenceEntry& entry : entries) {
        if (sections.empty() || sections.back() != entry.section) sections.emplace_back(entry.section);
    }
    if (sections.empty()) return;
    if (section_ >= static_cast<int>(sections.size())) section_ = 0;

    const ui::Group group(area, ui::Role::Region, "Language reference");
    if (sections.size() > 1) ui::dropdown(area.cutTop(36, 4), "Topic", sections, section_);
    ui::ScrollArea scroll(area, sections[section_], 4);
    for (const ReferenceEntry& entry : entries) {
        if (entry.section == sections[section_]) drawEntry(scroll.column, entry, language);
        if (&entry == running_ && std::exchange(moved_, false))
            scroll.reveal({area.x, scroll.column.y - 60, 1, 50});
    }
}

void ReferenceView::drawEntry(Column& column, const ReferenceEntry& entry, Language language) {
    const ui::Group group({column.x, column.y, column.w, 0}, ui::Role::Group, entry.title);
    const Rect title = column.next(22);
    paint::text(title, entry.title, {17, Typeface::Bold});
    ui::describeHeading(title, entry.title);
    ui::paragraph(column, entry.explanation, {.size = 14, .color = theme().muted});
    drawCode(column, entry.example, inside::inksOf(entry.example, language), theme().sunken);

    Rect row = column.next(ui::kSmallControlHeight);
    if (language != Language::Outline && ui::button(row.cutLeft(92, 6), "Try it", {.icon = Icon::Play})) {
        const auto seed = static_cast<std::uint64_t>(ui::now() * 1000);
        play_ = Play::start(consoleGame(), {std::string(entry.example), language, seed}, {}).play;
        running_ = play_ ? &entry : nullptr;
        answer_.clear();
    }
    if (ui::button(row.cutLeft(88), "Copy", {.look = ui::Look::Quiet, .icon = Icon::Copy}))
        platform::copyText(entry.example);
    if (running_ == &entry) drawRun(column);
    column.skip(10);
}

void ReferenceView::drawRun(Column& column) {
    const std::int64_t before = play_->stepCount();
    const bool waited = play_->stop() == Stop::Answer || hasEnded(play_->stop());
    if (!waited) play_->run(kExampleSteps);
    const bool ran = !waited && (play_->stepCount() != before || play_->stop() != Stop::Step);
    const std::string transcript = transcriptOf(*play_);
    if (ran) ui::announce(transcript);
    moved_ = moved_ || ran;
    drawCode(column, transcript, std::vector(transcript.size(), inside::Ink::Plain), theme().goodSoft);
    if (play_->stop() != Stop::Answer) return;

    Rect row = column.next(36);
    const Rect button = row.cutRight(72, 6);
    if (ran) ui::focusNext();
    const bool entered = ui::textInput(row, "Answer to the example", answer_).submitted;
    if (ui::button(button, "Enter") || entered) play_->answer(std::exchange(answer_, {}));
}

}  // namespace arcade
