#include "steps/fixture.h"

#include <doctest/doctest.h>

#include <map>

#include "language/read.h"
#include "steps/sections.h"

namespace arcade::steps {

Course::Course(Game own) : game(std::move(own)), marker(game), guide(game, marker.blankReport()) {}

std::string Course::builtTo(std::size_t count, Language language) const {
    const std::string starter = questsOf(game).starterIn(language);
    std::string program = starter;
    for (const BuildStep& step : std::span(guide.steps()).first(count)) {
        const std::optional<std::string> written = withStepWritten(program, language, step, starter);
        REQUIRE_MESSAGE(written, step.id);
        program = *written;
    }
    return program;
}

std::unique_ptr<StepCheck> Course::checked(const std::string& program, Language language) const {
    const Reading reading = readProgram(program, language);
    REQUIRE_MESSAGE(reading.tree, (located(reading.diagnostics[0]) + "\n" + program));
    auto check = std::make_unique<StepCheck>(guide, reading.tree);
    while (!check->advance(100'000)) {
    }
    return check;
}

std::vector<Finding> Course::tried(const std::string& program, Language language) const {
    return checked(program, language)->findings();
}

std::string Course::next(const std::string& program, Language language, bool alwaysMark) {
    const std::unique_ptr<StepCheck> check = checked(program, language);
    const std::vector<Finding>& findings = check->findings();
    std::optional<Report> report;
    if (alwaysMark) report = checkProgram(marker, program, language);
    if (const std::optional<Finding> mishap = check->mishap(report ? &*report : nullptr))
        return "held: " + mishap->fault->sentence;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        Finding finding = findings[index];
        if (!finding.passed && (alwaysMark || !finding.fault)) {
            if (!report) report = checkProgram(marker, program, language);
            finding = withReport(guide.steps()[index], finding, *report);
        }
        if (!finding.passed)
            return guide.steps()[index].id + ": " + (finding.fault ? finding.fault->sentence : "");
    }
    return {};
}

Course& courseOf(std::string_view id) {
    static std::map<std::string, Course> courses;
    return courses.try_emplace(std::string(id), *findShippedGame(id)).first->second;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE_MESSAGE(text.find(from) != std::string::npos, from);
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace arcade::steps
