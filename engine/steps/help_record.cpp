#include "steps/help_record.h"

#include "text/word_lists.h"

namespace arcade::steps {

std::string writeHelpTaken(const HelpTaken& taken) {
    std::string note = "1";
    for (const auto& [id, help] : taken) note += " " + id + "=" + std::to_string(static_cast<int>(help));
    return note;
}

HelpTaken readHelpTaken(std::string_view note) {
    HelpTaken taken;
    if (!note.starts_with("1 ")) return taken;
    for (const std::string_view entry : piecesOf(note)) {
        if (entry.size() > 2 && entry[entry.size() - 2] == '=' && entry.back() >= '1' && entry.back() <= '4')
            taken.emplace(entry.substr(0, entry.size() - 2), static_cast<Help>(entry.back() - '0'));
    }
    return taken;
}

std::vector<std::string> describeHelpTaken(const HelpTaken& taken, const Guide& guide) {
    constexpr const char* kStages[] = {"", "watched it go wrong", "was shown the line",
                                       "was shown the idea, with an example",
                                       "was given its lines to put in order"};
    std::vector<std::string> lines;
    for (const BuildStep& step : guide.steps()) {
        const auto found = taken.find(step.id);
        if (found == taken.end()) continue;
        const auto stage = static_cast<int>(found->second);
        lines.push_back(step.title + ": " + kStages[stage] + " (help " + std::to_string(stage) + " of 4)");
    }
    return lines;
}

}  // namespace arcade::steps
