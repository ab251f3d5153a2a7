#include "web/challenge/star_row.h"

#include "web/app/stars.h"
#include "web/widgets/ui.h"

namespace arcade::challenge {

void starRow(Column& column, const App& app, const Game& game) {
    constexpr std::string_view kStarWords[] = {"Play", "Look", "Change", "Mend", "Build"};
    const std::vector<StarStanding> stars = starsOf(app, game);
    const Rect area = column.next(52);
    std::string description = starsText(stars) + ".";
    Rect row = area.centred(std::min(area.w, 60 * static_cast<float>(stars.size())), area.h);
    const float width = row.w / static_cast<float>(stars.size());
    for (const auto& [star, earned] : stars) {
        const std::string_view word = kStarWords[static_cast<int>(star)];
        Rect cell = row.cutLeft(width);
        paintStar(cell.cutTop(34).centred(32, 32), earned);
        paint::text(cell, word,
                    {.size = 12,
                     .face = Typeface::Bold,
                     .color = earned ? theme().text : theme().muted,
                     .align = Align::Centre});
        description += " " + std::string(word) + (earned ? ": earned." : ": not yet.");
    }
    ui::describeImage(area, description);
}

}  // namespace arcade::challenge
