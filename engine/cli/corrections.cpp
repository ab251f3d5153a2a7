#include "cli/corrections.h"

namespace arcade::cli {

std::optional<std::vector<Correction>> readCorrections(const Options& options, const Game& game) {
    std::vector<Correction> corrections;
    for (const std::string_view given : options.values("--bind")) {
        const std::size_t equals = given.find('=');
        std::string problem = "Write it as ROLE=NAME, such as credit=money.";
        if (equals != std::string_view::npos) {
            corrections.push_back(
                {std::string(given.substr(0, equals)), std::string(given.substr(equals + 1))});
            problem = correctionProblem(game, corrections.back());
        }
        if (problem.empty()) continue;
        usageError("--bind " + std::string(given) + ": " + problem);
        return std::nullopt;
    }
    return corrections;
}

}  // namespace arcade::cli
