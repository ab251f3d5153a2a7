#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "flowchart/trace_table.h"
#include "web/widgets/ui.h"

namespace arcade {
class Play;
}

namespace arcade::inside {

inline constexpr std::size_t kTraceRowsShown = 100;

// The latest rows of the trace table, and the download of all of it. The headings and line numbers stay in
// sight.
class TraceView {
public:
    void draw(Rect area, Play& play, std::string_view fileStem);
    void forget() { stepShown_ = -1; }

private:
    void read(const Play& play);
    void drawBar(Rect bar, Play& play, std::string_view fileStem) const;
    void paintRow(Rect row, float pinnedAt, const std::vector<std::string>& cells, Color ground,
                  TextStyle style) const;

    flowchart::TraceTable table_;
    ui::Table spoken_;
    std::vector<float> edges_;  // Of the columns, from 0 to the whole width.
    std::int64_t stepShown_ = -1;
    int stopShown_ = -1;
};

}  // namespace arcade::inside
