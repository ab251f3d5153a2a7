#include "marking/self_check.h"

#include "marking/check.h"

namespace arcade {

std::string challengeProblem(const Game& game) {
    if (game.cabinet == Cabinet::Console) return "";
    Marker marker(game);
    const Report report = checkProgram(marker, game.solution, game.language);
    if (report.verdict == Verdict::Pass) return "";
    return "The program of " + game.title + " does not pass its own challenge, so no student could. " +
           (report.fault ? report.fault->sentence + " " : "") + "Mend it, or leave out the Challenge view.";
}

}  // namespace arcade
