#include "web/inside/listing.h"

#include <algorithm>
#include <utility>

#include "text/utf8.h"
#include "web/inside/chart_painter.h"
#include "web/widgets/surface.h"
#include "web/widgets/ui.h"

namespace arcade::inside {
namespace {

constexpr float kRowHeight = 20;
constexpr float kMarkWidth = 22;
constexpr float kDigitWidth = 7.5F;

}  // namespace

void Listing::show(std::string text, Language language) {
    text_ = std::move(text);
    inks_ = inksOf(text_, language);
    lineStarts_ = {0, 0};
    for (std::size_t offset = 0; offset + 1 < text_.size(); ++offset) {
        if (text_[offset] == '\n') lineStarts_.push_back(offset + 1);
    }
    gutter_ =
        kMarkWidth + kDigitWidth * static_cast<float>(std::to_string(lineStarts_.size() - 1).size()) + 10;
    wrappedTo_ = -1;
    followed_ = selectionShown_ = 0;
}

std::string_view Listing::line(int number) const {
    if (number < 1 || number >= static_cast<int>(lineStarts_.size())) return {};
    const std::string_view rest = std::string_view(text_).substr(lineStarts_[number]);
    return utf8::trimmed(rest.substr(0, rest.find('\n')));
}

void Listing::wrap(float width) {
    wrappedTo_ = width;
    rows_.clear();
    firstRows_ = {0};
    // Where room is short, the letters are smaller and indentation is drawn at half its width.
    const bool cramped = width < 560;
    style_ = {cramped && width > 400 ? 12.0F : 13.0F, Typeface::Mono};
    const float space = paint::textWidth(" ", style_) * (cramped ? 0.5F : 1);
    for (int number = 1; number < static_cast<int>(lineStarts_.size()); ++number) {
        firstRows_.push_back(static_cast<int>(rows_.size()));
        std::string_view rest = line(number);
        float indent = 0;
        for (const char* c = text_.data() + lineStarts_[number]; !rest.empty() && c < rest.data(); ++c) {
            indent = std::min(indent + space * (*c == '\t' ? 4 : 1), width / 2);
        }
        const auto add = [&](std::string_view part, bool continued) {
            const std::size_t start = part.empty() ? 0 : static_cast<std::size_t>(part.data() - text_.data());
            rows_.push_back({number, continued, indent, start, start + part.size()});
        };
        const std::string_view first = paint::wrapLines(rest, width - indent, style_).front();
        add(first, false);
        rest = utf8::trimmed(rest.substr(first.size()));
        if (rest.empty()) continue;
        indent += 22;
        for (const std::string_view part : paint::wrapLines(rest, width - indent, style_)) add(part, true);
    }
    firstRows_.push_back(static_cast<int>(rows_.size()));
}

Rect Listing::areaOfLine(Rect content, int line) const {
    if (line < 1 || line + 1 >= static_cast<int>(firstRows_.size())) return {};
    return {content.x, content.y + static_cast<float>(firstRows_[line]) * kRowHeight, content.w,
            static_cast<float>(firstRows_[line + 1] - firstRows_[line]) * kRowHeight};
}

void Listing::paintRow(Rect area, const Row& row, const ListingMarks& marks) const {
    const bool visited = row.line < static_cast<int>(marks.visited.size()) && marks.visited[row.line];
    if (visited) paint::box({area.x + gutter_ - 6, area.y, 2.5F, area.h}, theme().series[0]);
    if (!row.continued) {
        const bool breakpoint = std::ranges::binary_search(marks.breakpoints, row.line);
        const Vec2 mark{area.x + kMarkWidth / 2, area.centre().y};
        const Vec2 number{area.x + gutter_ - 10, area.y + 2};
        const bool marked = row.line == marks.next || row.line == marks.last;
        if (row.line == marks.next) paintNextMark(mark, marks.failed);
        if (row.line == marks.last && row.line != marks.next) paintLastMark(mark);
        if (breakpoint) paintBreakpoint(marked ? Vec2{number.x - kDigitWidth, mark.y} : mark);
        if (!breakpoint || !marked) {
            paint::textAt(number, std::to_string(row.line),
                          {12, Typeface::Mono, theme().muted, Align::Right});
        }
    }
    paintInked({area.x + gutter_ + row.indent, area.y + 1},
               std::string_view(text_).substr(row.start, row.end - row.start), text_, inks_, style_);
}

Listing::Input Listing::operate(Rect content, std::string_view label, const ListingMarks& marks) const {
    const ui::PadInput pad =
        ui::pad(content, std::string(label) + ": up and down choose a line, and B sets a breakpoint",
                "ArrowUp ArrowDown PageUp PageDown Home End b B");
    const auto lineAt = [&](Vec2 point) {
        return rows_[std::clamp(static_cast<int>((point.y - content.y) / kRowHeight), 0,
                                static_cast<int>(rows_.size()) - 1)]
            .line;
    };
    if (pad.hovered && pad.hovered->x < content.x + gutter_) {
        const paint::Opacity faint(0.45F);
        paintBreakpoint(areaOfLine(content, lineAt(*pad.hovered)).topLeft() +
                        Vec2{kMarkWidth / 2, kRowHeight / 2});
    }
    if (pad.clicked) {
        const int line = lineAt(*pad.clicked);
        return pad.clicked->x < content.x + gutter_ ? Input{.breakpointToggled = line}
                                                    : Input{.selected = line};
    }
    if (pad.key.empty()) return {};

    const int from = marks.selected > 0 ? marks.selected : std::max(1, marks.next);
    if (pad.key == "b" || pad.key == "B") return {.selected = from, .breakpointToggled = from};
    const int lines = rows_.back().line;
    const int distance = pad.key.starts_with("Arrow") ? 1 : pad.key.starts_with("Page") ? 10 : lines;
    const int line =
        std::clamp(from + (pad.key.ends_with("Up") || pad.key == "Home" ? -distance : distance), 1, lines);
    const bool breakpoint = std::ranges::binary_search(marks.breakpoints, line);
    ui::announce("Line " + std::to_string(line) + (breakpoint ? ", breakpoint: " : ": ") +
                 std::string(this->line(line)));
    return {.selected = line};
}

Listing::Input Listing::draw(Rect area, std::string_view label, const ListingMarks& marks) {
    paint::box(area, theme().sunken, 12);
    ui::ScrollArea scroll(area.inset(0, 4), label, 4);
    const bool rewrapped = wrappedTo_ != area.w - gutter_ - 18;
    if (rewrapped) wrap(area.w - gutter_ - 18);
    const Rect content = scroll.column.next(static_cast<float>(rows_.size()) * kRowHeight);

    if (marks.last > 0) paint::box(areaOfLine(content, marks.last), theme().accentSoft, 6);
    if (marks.next > 0) {
        const Rect next = areaOfLine(content, marks.next);
        if (marks.next != marks.last || marks.failed)
            paint::box(next, marks.failed ? theme().badSoft : theme().infoSoft, 6);
        paint::outline(next, marks.failed ? theme().bad : theme().info, 6, 1.5F);
    }
    if (marks.selected > 0) paint::outline(areaOfLine(content, marks.selected), theme().text, 6, 1.5F);

    const int first = std::max(0, static_cast<int>((area.y - content.y) / kRowHeight));
    const int end =
        std::min(static_cast<int>(rows_.size()), first + static_cast<int>(area.h / kRowHeight) + 2);
    for (int row = first; row < end; ++row) {
        paintRow({content.x, content.y + static_cast<float>(row) * kRowHeight, content.w, kRowHeight},
                 rows_[row], marks);
    }
    ui::describeText(content, text_);
    const Input input = marks.breakable ? operate(content, label, marks) : Input{};

    const int current = marks.next > 0 ? marks.next : marks.last;
    int target = std::exchange(followed_, current) != current || rewrapped ? current : 0;
    if (std::exchange(selectionShown_, marks.selected) != marks.selected && (!rewrapped || target == 0)) {
        target = marks.selected;
    }
    if (const Rect line = areaOfLine(content, target); line.h > 0) {
        scroll.reveal(line.inset(0, -std::clamp((area.h - line.h) / 4, 0.0F, 3 * kRowHeight)));
    }
    return input;
}

}  // namespace arcade::inside
