#include "web/widgets/icons.h"

#include <array>

#include "web/widgets/paint.h"

namespace arcade::paint {
namespace {

// On a 24 by 24 grid. The first path is stroked; the second is filled as well.
struct IconArt {
    const char* lines;
    const char* solid = "";
};

// In the order of Icon.
// clang-format off
constexpr IconArt kIconArt[] = {
    {""},
    {"M15 5l-7 7 7 7"},                                                                // Left
    {"M9 5l7 7-7 7"},                                                                  // Right
    {"M5 15l7-7 7 7"},                                                                 // Up
    {"M5 9l7 7 7-7"},                                                                  // Down
    {"M6 6l12 12M18 6L6 18"},                                                          // Close
    {"M5 13l4.5 4.5L19 7"},                                                            // Check
    {"M12 5v14M5 12h14"},                                                              // Plus
    {"M2.5 10a7.5 7.5 0 1015 0 7.5 7.5 0 10-15 0zM15.5 15.5l6 6M7 10h6M10 7v6"},       // ZoomIn
    {"M2.5 10a7.5 7.5 0 1015 0 7.5 7.5 0 10-15 0zM15.5 15.5l6 6M7 10h6"},              // ZoomOut
    {"", "M4 12a1 1 0 102 0 1 1 0 10-2 0zM11 12a1 1 0 102 0 1 1 0 10-2 0z"
         "M18 12a1 1 0 102 0 1 1 0 10-2 0z"},                                          // More
    {"", "M8 5l11 7-11 7z"},                                                           // Play
    {"", "M7 5h2v14H7zM15 5h2v14h-2z"},                                                // Pause
    {"", "M6 6h12v12H6z"},                                                             // Stop
    {"M18 6v12", "M6 6l8 6-8 6z"},                                                     // Step
    {"M6 6v12", "M18 6l-8 6 8 6z"},                                                    // StepBack
    {"M4 13C6 5 16 4 20 12M20 6v6h-6", "M10.5 18a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0z"},  // StepOver
    {"M4.5 14A7.7 7.7 0 105.5 8M5 3.5V8.5h5"},                                     // Restart
    {"M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3"},                                       // Undo
    {"M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3"},                                      // Redo
    {"M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 106 0 3 3 0 10-6 0z"
     "M6 17a3 3 0 106 0 3 3 0 10-6 0z"},                                               // Settings
    {"M15 9a4.5 4.5 0 010 6M18 6a8.5 8.5 0 010 12", "M3 10h3l5-4.5v13L6 14H3z"},     // SoundOn
    {"M16 9.5l5 5M21 9.5l-5 5", "M3 10h3l5-4.5v13L6 14H3z"},                     // SoundOff
    {"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"},                                        // FullScreen
    {"M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z"},                             // Fit
    {"M12 4v11M7 10l5 5 5-5M4 16v4h16v-4"},                                            // Download
    {"M12 15V4M7 9l5-5 5 5M4 16v4h16v-4"},                                             // Upload
    {"M9 9h11v11H9zM5 15H4V4h11v1"},                                                   // Copy
    {"M7 9V4h10v5M7 17H3V9h18v8h-4M7 14h10v7H7z"},                                     // Print
    {"M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1"},               // Link
    {"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"},                            // Trash
    {"M12 2l5 4.5-5 4.5-5-4.5zM7 6.5H5.5V16M17 6.5h1.5V16M2 16h7v5H2zM15 16h7v5h-7z"},  // Flowchart
    {"M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"},                                       // Pencil
    {"", "M4 14h2v6H4zM11 4h2v16h-2zM18 10h2v10h-2z"},                                 // Bars
    {"M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5.5 4 5.5M17 6h4c0 4-2 5.5-4 5.5M12 15v5M8 20h8"},  // Trophy
    {"M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14"},                                       // Code
    {"M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2zM12 7v13"},                          // Book
    {"M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14"},                                     // Table
    {"M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5"},                                // List
    {"M4 5h16M11 10h9M11 14h9M4 19h16M4 9l3 3-3 3"},                                   // Tidy
    {"M3 12a9 9 0 1018 0 9 9 0 10-18 0zM12 11.5v5M12 7.6v.4"},                     // Info
    {"M12 3l10 17H2zM12 10v3.5M12 16.7v.3"},                                       // Warning
    {"M5 11h14v9H5zM8 11V8a4 4 0 018 0v3"},                                            // Lock
    {"M7 10h10v5a5 5 0 01-10 0zM9 10V8a3 3 0 016 0v2M3 14h4M17 14h4M4 7l3 3M20 7l-3 3"
     "M4 21l3.5-3.5M20 21l-3.5-3.5"},                                                // Bug
    {"M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.4 8.4l.3.3M11.85 11.85l.3.3M15.3 15.3l.3.3"},  // Dice
    {"", "M12 4l2.4 5.3 5.6.6-4.2 3.9 1.2 5.7-5-2.9-5 2.9 1.2-5.7L4 9.9l5.6-.6z"},  // Star
    {"", "M13 3L6 13h6l-1 8 7-10h-6z"},                                                // Bolt
    {"M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5M22 9v6"},                       // Teacher
};
// clang-format on
static_assert(std::size(kIconArt) == static_cast<std::size_t>(Icon::Teacher) + 1);

}  // namespace

void icon(Icon icon, Rect area, Color color) {
    if (icon == Icon::None || !visible(area)) return;
    static std::array<std::array<Path, 2>, std::size(kIconArt)> paths;
    const auto index = static_cast<std::size_t>(icon);
    auto& [lines, solid] = paths[index];
    if (lines.contours().empty() && solid.contours().empty()) {
        lines = Path(kIconArt[index].lines);
        solid = Path(kIconArt[index].solid);
    }
    const float side = std::min(area.w, area.h);
    const Transform grid(area.centred(side, side).topLeft(), side / 24);
    constexpr float kWeight = 2.2F;
    fill(solid, color);
    stroke(solid, color, kWeight);
    stroke(lines, color, kWeight);
}

}  // namespace arcade::paint
