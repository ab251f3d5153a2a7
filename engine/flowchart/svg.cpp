#include "flowchart/svg.h"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "flowchart/description.h"

namespace arcade::flowchart {
namespace {

constexpr std::string_view kInk = "#1f2433";
constexpr std::string_view kProseFonts = "Arial, Helvetica, 'Liberation Sans', Arimo, sans-serif";
constexpr std::string_view kCodeFonts =
    "'DejaVu Sans Mono', Menlo, Consolas, Cousine, 'Courier New', monospace";

// Pale enough to print in grey. By Shape.
constexpr std::string_view kFills[] = {"#e2f4e6", "#ffffff", "#fff3cf", "#e3eefc", "#f0e8fb", "none"};
constexpr std::string_view kShapeClasses[] = {"terminator",   "process", "decision",
                                              "input-output", "call",    "word"};

bool overlap(const Area& a, const Area& b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

Area boundsOf(std::span<const Point> points) {
    Point low = points.front();
    Point high = low;
    for (const Point point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

class SvgWriter {
public:
    SvgWriter(const Chart& chart, int width, int height) : chart_(chart) {
        out_ = R"(<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve")";
        numbers({{"width", width}, {"height", height}});
        viewBox({0, 0, width, height});
        add({" font-family=\"", kProseFonts, "\" fill=\"", kInk, "\">\n<title>Flowchart</title>\n<rect"});
        numbers({{"width", width}, {"height", height}});
        out_ += " fill=\"#ffffff\"/>\n";
    }

    std::string finish() { return std::move(out_ += "</svg>\n"); }

    // Draws only `part` of the sheet, with its top left corner at `at`.
    void window(const Area& part, Point at) {
        out_ += "<svg";
        numbers({{"x", at.x}, {"y", at.y}, {"width", part.width}, {"height", part.height}});
        viewBox(part);
        out_ += ">\n";
        contents(part);
        out_ += "</svg>\n";
    }

    void contents(const Area& part) {
        for (const Area& frame : chart_.frames) {
            if (!overlap(frame, part)) continue;
            rectangle(frame, 6);
            out_ += " fill=\"none\" stroke=\"#6b7285\" stroke-dasharray=\"5 4\"/>\n";
        }
        for (const Edge& edge : chart_.edges) {
            if (overlap(boundsOf(edge.points), part)) line(edge);
        }
        for (const Arrowhead& arrowhead : chart_.arrowheads) {
            if (!overlap(boundsOf(cornersOf(arrowhead)), part)) continue;
            shapeThrough("polygon", cornersOf(arrowhead));
            out_ += "/>\n";
        }
        for (const RoutineChart& routine : chart_.routines) {
            if (!overlap(routine.area, part)) continue;
            text(routine.title, routine.titleArea.centre(), kTitleSize, " font-weight=\"bold\"");
            for (int index = routine.firstBox; index < routine.endBox; ++index) {
                if (overlap(chart_.boxes[index].area, part)) box(index);
            }
        }
    }

    void text(std::string_view words, Point centre, int size, std::string_view attributes = {}) {
        out_ += "<text";
        // Not every viewer can centre text vertically, so the baseline is worked out here.
        numbers({{"x", centre.x}, {"y", centre.y + size * 7 / 20}, {"font-size", size}});
        add({" text-anchor=\"middle\"", attributes, ">"});
        escaped(words);
        out_ += "</text>\n";
    }

private:
    void add(std::initializer_list<std::string_view> parts) {
        for (const std::string_view part : parts) out_ += part;
    }

    void numbers(std::initializer_list<std::pair<std::string_view, int>> attributes) {
        for (const auto& [name, value] : attributes) add({" ", name, "=\"", std::to_string(value), "\""});
    }

    void viewBox(const Area& area) {
        add({" viewBox=\"", std::to_string(area.x), " ", std::to_string(area.y), " ",
             std::to_string(area.width), " ", std::to_string(area.height), "\""});
    }

    void escaped(std::string_view words) {
        for (const char& c : words)
            add({c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string_view(&c, 1)});
    }

    // These two leave their tags open.
    void rectangle(const Area& area, int radius) {
        out_ += "<rect";
        numbers({{"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}});
        if (radius > 0) numbers({{"rx", radius}});
    }

    void shapeThrough(std::string_view tag, std::span<const Point> points) {
        add({"<", tag, " points=\""});
        for (const Point point : points) add({std::to_string(point.x), ",", std::to_string(point.y), " "});
        out_.back() = '"';
    }

    void line(const Edge& edge) {
        shapeThrough("polyline", std::span(edge.points).first(edge.ownPoints));
        add({R"( class="edge" fill="none" stroke-width="1.4" stroke=")", kInk,
             edge.branch == Branch::Error ? "\" stroke-dasharray=\"5 4\"/>\n" : "\"/>\n"});
        if (edge.label.width > 0) text(branchName(edge.branch), edge.label.centre(), kEdgeLabelSize);
    }

    void outline(const Box& box) {
        const Area& area = box.area;
        if (box.shape == Shape::Decision || box.shape == Shape::InputOutput) {
            shapeThrough("polygon", cornersOf(box));
        } else {
            rectangle(area, box.shape == Shape::Terminator ? std::min(area.height, area.width) / 2 : 0);
        }
        add({" fill=\"", kFills[static_cast<int>(box.shape)], "\" stroke=\"", kInk,
             "\" stroke-width=\"1.4\"/>\n"});
        if (box.shape != Shape::Call) return;
        rectangle({area.x + kCallBar, area.y, area.width - 2 * kCallBar, area.height}, 0);
        add({" fill=\"none\" stroke=\"", kInk, "\"/>\n"});
    }

    void box(int index) {
        const Box& box = chart_.boxes[index];
        add({"<g class=\"", kShapeClasses[static_cast<int>(box.shape)], "\""});
        if (box.firstLine > 0) numbers({{"data-line", box.firstLine}});
        if (!chart_.prose) add({" font-family=\"", kCodeFonts, "\""});
        out_ += "><desc>";
        escaped(describeBox(chart_, index));
        out_ += "</desc>\n";
        if (box.shape != Shape::Word) outline(box);
        Point centre = box.area.centre();
        centre.y -= (static_cast<int>(box.lines.size()) - 1) * kLineHeight / 2;
        for (const std::string& words : box.lines) {
            text(words, centre, kFontSize);
            centre.y += kLineHeight;
        }
        out_ += "</g>\n";
    }

    const Chart& chart_;
    std::string out_;
};

constexpr int kPageGap = 24;
constexpr int kFooterHeight = 24;

// The room on the paper inside 10 mm margins, in the sheet's pixels, when labels are printed at about 6
// points.
Point roomOn(Paper paper) {
    return paper == Paper::A4 ? Point{1160, 1690} : Point{1690, 2440};
}

// The size, in the paper's proportions, that just holds `content`. Nothing is printed larger than on screen.
Point pageHolding(Point content, Point room) {
    const double scale = std::max({0.62, 1.0 * content.x / room.x, 1.0 * content.y / room.y});
    return {static_cast<int>(room.x * scale) + 1, static_cast<int>(room.y * scale) + 1};
}

// The lowest level up to `limit` that passes through no box, unless that would waste half the page.
int levelBetweenBoxes(const Chart& chart, const RoutineChart& routine, int top, int limit) {
    int level = limit;
    for (bool moved = true; moved;) {
        moved = false;
        for (int index = routine.endBox - 1; index >= routine.firstBox; --index) {
            const Area& area = chart.boxes[index].area;
            if (level <= area.y - 10 || level > area.bottom() + 1) continue;
            level = area.y - 10;
            moved = true;
        }
    }
    return level > (top + limit) / 2 ? level : limit;
}

struct Window {
    Area part;
    Point at;
    int page;
};

// Fills columns from the top, and pages from the left.
std::vector<Window> flowOverPages(const Chart& chart, Point page) {
    std::vector<Window> windows;
    Window next{};
    int columnWidth = 0;
    for (const RoutineChart& routine : chart.routines) {
        const Area& area = routine.area;
        for (int top = area.y - 2; top < area.bottom() + 2;) {
            const int bottom = area.bottom() + 2 - top <= page.y
                                   ? area.bottom() + 2
                                   : levelBetweenBoxes(chart, routine, top, top + page.y);
            next.part = {area.x - 2, top, area.width + 4, bottom - top};
            if (next.at.y + next.part.height > page.y)
                next.at = {next.at.x + std::exchange(columnWidth, 0) + kPageGap, 0};
            if (next.at.x + next.part.width > page.x) {
                next = {next.part, {0, 0}, next.page + 1};
                columnWidth = 0;
            }
            windows.push_back(next);
            columnWidth = std::max(columnWidth, next.part.width);
            next.at.y += next.part.height + kPageGap;
            top = bottom;
        }
    }
    return windows;
}

}  // namespace

std::string toSvg(const Chart& chart) {
    SvgWriter writer(chart, chart.width, chart.height);
    writer.contents({0, 0, chart.width, chart.height});
    return writer.finish();
}

Printout toPages(const Chart& chart, Paper paper) {
    Point room = roomOn(paper);
    Printout printout{.landscape =
                          chart.width > chart.height && chart.width <= room.y && chart.height <= room.x};
    if (printout.landscape) std::swap(room.x, room.y);
    if (chart.width <= room.x && chart.height <= room.y) {
        const Point page = pageHolding({chart.width, chart.height}, room);
        SvgWriter writer(chart, page.x, page.y);
        writer.window({0, 0, chart.width, chart.height}, {(page.x - chart.width) / 2, 0});
        printout.pages.push_back(writer.finish());
        return printout;
    }

    Point largest;
    for (const RoutineChart& routine : chart.routines) {
        largest.x = std::max(largest.x, routine.area.width + 4);
        largest.y = std::max(largest.y, std::min(room.y, routine.area.height + 4 + kFooterHeight));
    }
    const Point page = pageHolding({std::max(largest.x, room.x * 4 / 5), largest.y}, room);
    const std::vector<Window> windows = flowOverPages(chart, {page.x, page.y - kFooterHeight});
    const int count = windows.back().page + 1;
    for (std::size_t index = 0; index < windows.size();) {
        const int number = windows[index].page;
        SvgWriter writer(chart, page.x, page.y);
        for (; index < windows.size() && windows[index].page == number; ++index) {
            writer.window(windows[index].part, windows[index].at);
        }
        const std::string footer = "Page " + std::to_string(number + 1) + " of " + std::to_string(count);
        if (count > 1) writer.text(footer, {page.x / 2, page.y - kFooterHeight / 2}, kFontSize);
        printout.pages.push_back(writer.finish());
    }
    return printout;
}

}  // namespace arcade::flowchart
