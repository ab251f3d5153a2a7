#include "fixture.h"

#include <doctest/doctest.h>

#include <utility>

#include "language/read.h"
#include "machine/compile.h"
#include "machine/machine.h"

namespace arcade::test {
namespace {

using Chances = std::map<std::string, Fraction>;

std::string eventText(const Readings& readings, Ending ending, int line) {
    return (readings.credit ? std::to_string(*readings.credit) : "-") +
           (ending == Ending::Prompt     ? " "
            : ending == Ending::Finished ? " finished"
                                         : " fails on " + std::to_string(line));
}

Histories asText(const Chances& chances) {
    Histories histories;
    for (const auto& [history, chance] : chances) histories[history] = chance.text();
    return histories;
}

std::string indented(std::string_view text, const std::string& margin) {
    std::string result = margin;
    for (const char letter : text) result += letter == '\n' ? "\n" + margin : std::string(1, letter);
    return result + "\n";
}

struct Enumerator : Observer {
    void changed(VariableId variable, Value value) override { roles->read(variable, value, *current); }

    void follow(Machine machine, Readings readings, std::string history, std::size_t answered,
                const Fraction& chance) {
        current = &readings;
        std::int64_t budget = 1'000'000;
        const Stop stop = machine.run(budget, *this);
        if (stop == Stop::Draw) {
            const auto values = static_cast<std::int64_t>(machine.drawRequest().highest + 1);
            for (std::int64_t value = 0; value < values; ++value) {
                Machine branch = machine;
                branch.draw(value);
                follow(std::move(branch), readings, history, answered, chance / values);
            }
            return;
        }
        if (stop == Stop::Budget) FAIL("The program does not stop.");
        const Ending ending = stop == Stop::Answer   ? Ending::Prompt
                              : stop == Stop::Failed ? Ending::Crashed
                                                     : Ending::Finished;
        history += eventText(readings, ending, stop == Stop::Failed ? machine.failure().span.start.line : 0);
        if (stop != Stop::Answer || answered == answers.size()) {
            chances[history] += chance;
            return;
        }
        machine.answer(answers[answered]);
        follow(std::move(machine), readings, history, answered + 1, chance);
    }

    const RoleReader* roles = nullptr;
    Readings* current = nullptr;
    std::vector<std::string> answers;
    Chances chances;
};

}  // namespace

const Game& shipped(std::string_view id) {
    return *findShippedGame(id);
}

std::shared_ptr<const Tree> treeOf(const std::string& source, Language language) {
    const Reading reading = readProgram(source, language);
    if (!reading.tree) FAIL(describe(*firstError(reading.diagnostics), "program") << "\n" << source);
    return reading.tree;
}

std::string edited(std::string_view id, std::string_view from, std::string_view to) {
    std::string source = shipped(id).solution;
    REQUIRE(source.find(from) != std::string::npos);
    return source.replace(source.find(from), from.size(), to);
}

Binding plainBinding() {
    Binding binding;
    binding[Role::Credit] = {"credit"};
    binding[Role::Reels] = {"reels"};
    binding.prompts = {{.play = "y", .quit = "n"}};
    return binding;
}

std::string gameOf(std::string_view before, std::string_view round, std::string_view after) {
    return "credit = 100\n" + std::string(before) + "\nwhile input(\"Go? \") == \"y\"\n" +
           indented(round, "    ") + "endwhile\n" + std::string(after) + "\n";
}

std::string pythonGameOf(std::string_view before, std::string_view round, std::string_view after) {
    return "import random\ncredit = 100\n" + std::string(before) + "\nwhile input('Go? ') == 'y':\n" +
           indented(round, "    ") + std::string(after) + "\n";
}

Results opening(Explorer& explorer) {
    while (true) {
        std::int64_t budget = 500;
        if (Results results = explorer.opening(budget)) return results;
    }
}

Results resultsOf(Explorer& explorer, StateId from, std::string_view answer) {
    for (const int generation = explorer.generation(); explorer.generation() == generation;) {
        std::int64_t budget = 500;
        if (Results results = explorer.results(from, answer, budget)) return results;
    }
    return nullptr;
}

Histories explored(Explorer& explorer, const std::vector<std::string>& answers) {
    Chances chances;
    std::map<std::pair<std::string, StateId>, Fraction> going = {{{"", kNoState}, 1}};
    for (std::size_t leg = 0; leg <= answers.size(); ++leg) {
        for (const auto& [place, chance] : std::exchange(going, {})) {
            const Results results =
                leg == 0 ? opening(explorer) : resultsOf(explorer, place.second, answers[leg - 1]);
            if (!results) return explored(explorer, answers);
            for (const Result& result : *results) {
                const int line = result.problem ? result.problem->span.start.line : 0;
                const std::string history = place.first + eventText(result.after, result.ending, line);
                const bool goesOn = result.next != kNoState && leg < answers.size();
                (goesOn ? going[{history, result.next}] : chances[history]).addProduct(chance, result.chance);
            }
        }
    }
    return asText(chances);
}

Histories enumerated(const std::shared_ptr<const Tree>& tree, const std::vector<std::string>& answers) {
    const RoleReader roles(shipped("fruit-machine"), plainBinding(), *tree);
    Enumerator enumerator;
    enumerator.roles = &roles;
    enumerator.answers = answers;
    enumerator.follow(Machine(compile(tree, {.watched = roles.watched()}).code), {}, "", 0, 1);
    return asText(enumerator.chances);
}

Odds findOdds(const Game& game, Binding binding, std::shared_ptr<const Tree> tree,
              const OddsQuestion& question) {
    OddsFinder finder(game, std::move(binding), std::move(tree), question);
    while (!finder.advance(1'000'000)) {
    }
    return finder.odds();
}

Odds oddsOf(std::string_view id, const std::string& source, const OddsQuestion& question) {
    return findOdds(shipped(id), shipped(id).binding, treeOf(source), question);
}

}  // namespace arcade::test
