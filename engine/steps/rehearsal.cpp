#include "steps/rehearsal.h"

#include <algorithm>

#include "machine/machine.h"
#include "marking/facts/phrases.h"
#include "marking/task/read/meaning.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::steps {
namespace {

constexpr std::int64_t kWorkOfRehearsal = 100'000;
constexpr std::size_t kMostRepeatedDraws = 200;
constexpr std::size_t kMostQuestions = 80;
constexpr std::size_t kMostLinesHeard = 400;

class Rehearser final : public Observer {
public:
    Rehearser(const Tester& program, const Rehearsal& rehearsal)
        : rehearsal_(rehearsal), machine_(program.code()) {}

    Performance finish() {
        std::int64_t budget = kWorkOfRehearsal;
        std::optional<End> end;
        while (!end) {
            const Stop stop = machine_.run(budget, *this);
            end = stop == Stop::Failed   ? mishap(Go::End::Crashed)
                  : stop == Stop::Budget ? mishap(Go::End::Stuck)
                  : stop == Stop::Draw   ? draw()
                  : stop == Stop::Answer ? answer()
                                         : End::Over;
        }
        // A prompt that is left unanswered is seen, but is no part of the reply.
        replying_ = machine_.stop() != Stop::Answer;
        printed((replying_ ? "" : std::string(machine_.prompt())) + "\n");
        made_.end = *end;
        made_.go.numbers = numbersHeld(machine_);
        return std::move(made_);
    }

    void printed(std::string_view text) override {
        splitter_.add(text, [this](std::string_view line) {
            if (made_.go.transcript.size() == kMostLinesHeard || utf8::trimmed(line).empty()) return;
            made_.go.transcript.emplace_back(line);
            if (replying_) made_.reply.emplace_back(line);
        });
    }

private:
    using End = Performance::End;

    std::optional<End> mishap(Go::End end) {
        made_.go.end = end;
        if (end == Go::End::Crashed) made_.go.crash = machine_.failure();
        return End::Mishap;
    }

    std::optional<End> draw() {
        Go& go = made_.go;
        if (go.script.draws.size() == rehearsal_.draws.size()) return End::Draws;
        go.highestDraws.push_back(machine_.drawRequest().highest);
        go.script.draws.push_back(std::min(rehearsal_.draws[go.script.draws.size()], go.highestDraws.back()));
        made_.drawLines.push_back(machine_.span().start.line);
        go.drawLine = made_.drawLines[0];
        machine_.draw(go.script.draws.back());
        return std::nullopt;
    }

    // A program may add a name, pauses and another game.
    std::optional<End> answer() {
        using marking::hasWord;
        const std::string prompt(machine_.prompt());
        const marking::Words words = marking::wordsOf(std::string(splitter_.pending()) + prompt);
        if (hasWord(words, "again another") && hasWord(words, "play game")) return End::Over;
        if (made_.go.answers.size() == kMostQuestions) return End::Asks;
        const bool named = marking::speaksOfName(words);
        const bool needsNoAnswers = rehearsal_.answers.empty() && rehearsal_.due.end != End::Asks;
        const bool pauses = hasWord(words, "press") || needsNoAnswers;
        std::string text = named ? "Sam" : hasWord(words, "y yes") ? "y" : hasWord(words, "press") ? "" : "1";
        if (!named && !pauses) {
            if (made_.answersTaken == rehearsal_.answers.size()) return End::Asks;
            text = rehearsal_.answers[made_.answersTaken++];
            made_.reply.clear();
        }
        replying_ = false;
        printed(prompt + text + "\n");
        replying_ = true;
        made_.go.answers.push_back(text);
        machine_.answer(text);
        return std::nullopt;
    }

    const Rehearsal& rehearsal_;
    Machine machine_;
    marking::LineSplitter splitter_;
    Performance made_;
    bool replying_ = true;
};

// The 2 of "Player 2" is a name.
std::vector<double> numbersTold(const std::string& line) {
    std::vector<double> told;
    for (const marking::PrintedNumber& number : marking::numbersIn(line)) {
        const bool names = !number.before.empty() && number.before.back() == "player" &&
                           (number.value == 1 || number.value == 2);
        if (!names) told.push_back(number.value);
    }
    return told;
}

std::string inCurlyQuotes(std::string_view line) {
    constexpr std::size_t kLongestQuoted = 60;
    return "“" + std::string(line.substr(0, utf8::offsetOf(line, kLongestQuoted))) + "”";
}

std::vector<std::string> linesStarting(const Performance& performance, std::string_view start) {
    std::vector<std::string> lines = performance.reply;
    std::erase_if(lines, [&](const std::string& line) { return start.empty() || !line.starts_with(start); });
    return lines;
}

std::string wrongSaying(const Performance& given, const Performance& model, const Rehearsal& rehearsal) {
    const tasks::Meaning meaning = tasks::meaningOf(rehearsal.says);
    const auto means = [&](const std::string& line) { return tasks::meaningOf(line) == meaning; };
    const auto said = std::ranges::find_if(given.reply, means);
    const bool due = std::ranges::any_of(model.reply, means);
    if (due == (said != given.reply.end())) return {};
    if (!due) return "it should not say " + inCurlyQuotes(*said) + ", but yours does.";
    return "it should say " + inCurlyQuotes(rehearsal.says) + ", but yours " +
           (given.reply.empty() ? "prints nothing." : "ends with " + inCurlyQuotes(given.reply.back()) + ".");
}

// What is printed where the model has its line number `index` of those that start so.
std::string printedInstead(const Performance& given, std::string_view start, std::size_t index) {
    if (given.reply.empty()) return "prints nothing.";
    const std::vector<std::string> alike = linesStarting(given, start);
    return index < alike.size() ? "prints " + inCurlyQuotes(alike[index]) + "."
                                : "ends with " + inCurlyQuotes(given.reply.back()) + ".";
}

// The numbers must come in order, but others may stand between them.
std::string wrongNumbers(const Performance& given, const Performance& model, const Rehearsal& rehearsal) {
    std::vector<double> told;
    for (const std::string& line : given.reply)
        std::ranges::copy(numbersTold(line), std::back_inserter(told));
    auto next = told.begin();
    const std::vector<std::string> lines = linesStarting(model, rehearsal.tells);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        for (const double number : numbersTold(lines[index])) {
            next = std::find(next, told.end(), number);
            if (next == told.end())
                return "it should print something like " + inCurlyQuotes(lines[index]) + ", but yours " +
                       printedInstead(given, rehearsal.tells, index);
            ++next;
        }
    }
    return {};
}

std::string wrongCourse(const Performance& given, const Performance& due, const Rehearsal& rehearsal) {
    using End = Performance::End;
    const bool over = given.end == End::Over;
    if (over && (given.answersTaken < due.answersTaken || (rehearsal.ends && due.end != End::Over)))
        return "the game should go on, but yours ends.";
    if (!rehearsal.ends || due.end != End::Over) return {};
    if (!over) return "the game should be over, but yours goes on.";
    const std::size_t made = given.go.script.draws.size();
    const std::size_t wanted = due.go.script.draws.size();
    if (made >= wanted) return {};
    if (rehearsal.period == 0 || made % rehearsal.period != 0) return "yours ends too soon.";
    return "there should be " + std::to_string(wanted / rehearsal.period) + " rounds, but yours has only " +
           std::to_string(made / rehearsal.period) + ".";
}

std::string shortfallFrom(const Performance& given, const Performance& model, const Rehearsal& rehearsal) {
    // Until the draws are the solution's, `when` is not true of this program.
    const std::vector<std::uint64_t>& drawn = given.go.highestDraws;
    const std::vector<std::uint64_t>& due = rehearsal.due.go.highestDraws;
    if (drawn.empty() && !due.empty()) return "Nothing is picked at random yet.";
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        if (drawn[index] == due[index]) continue;
        return "The random pick on line " + std::to_string(given.drawLines[index]) + " must have " +
               std::to_string(due[index] + 1) + " numbers to choose from. Yours has " +
               (drawn[index] > due[index] ? "more." : "only " + std::to_string(drawn[index] + 1) + ".");
    }
    std::string wrong = wrongCourse(given, model, rehearsal);
    if (wrong.empty() && !rehearsal.says.empty()) wrong = wrongSaying(given, model, rehearsal);
    if (wrong.empty()) wrong = wrongNumbers(given, model, rehearsal);
    if (wrong.empty() && rehearsal.holds &&
        std::ranges::count(given.go.numbers, static_cast<double>(*rehearsal.holds), &Go::Held::number) == 0)
        wrong = "some variable should hold " + std::to_string(*rehearsal.holds) + ", but none does.";
    return wrong.empty() ? wrong : rehearsal.when + ", " + wrong;
}

}  // namespace

Rehearsal readRehearsal(const JsonField& field, const Tester& solution) {
    field.allowOnly({"when", "draws", "answers", "says", "tells", "ends", "holds", "soFar"});
    Rehearsal rehearsal{.when = field["when"].text(),
                        .answers = field["answers"].texts(kMostQuestions),
                        .says = field["says"].text(""),
                        .tells = field["tells"].text(""),
                        .ends = field["ends"].flag(),
                        .soFar = field["soFar"].flag()};
    if (field["holds"].exists()) rehearsal.holds = field["holds"].integer(INT32_MIN, INT32_MAX);
    std::vector<std::uint64_t>& draws = rehearsal.draws;
    const std::string written = field["draws"].text("");
    for (const std::string_view word : piecesOf(written)) {
        if (const std::int64_t place = parseInteger(word).value_or(0); place > 0) {
            draws.push_back(place - 1);
        } else if (word == "..." && !draws.empty()) {
            rehearsal.period = draws.size();
            for (std::size_t from = 0; draws.size() < kMostRepeatedDraws; ++from)
                draws.push_back(+draws[from]);
        } else {
            field["draws"].reject("must be whole numbers from 1 up, which may end with \"...\".");
        }
    }
    rehearsal.due = perform(solution, rehearsal);
    draws.resize(rehearsal.due.go.script.draws.size());
    if (!rehearsal.says.empty() && tasks::meaningOf(rehearsal.says) == tasks::Meaning::None)
        field["says"].reject("must mean too high, too low, right, wrong, invalid, a tie or who has won.");
    if (!rehearsal.tells.empty() && linesStarting(rehearsal.due, rehearsal.tells).empty())
        field["tells"].reject("is not the start of a line that the solution prints after those answers.");
    return rehearsal;
}

Performance perform(const Tester& program, const Rehearsal& rehearsal) {
    return Rehearser(program, rehearsal).finish();
}

std::string shortfallOf(const Performance& given, const Rehearsal& rehearsal) {
    const std::string wrong = shortfallFrom(given, rehearsal.due, rehearsal);
    return wrong.empty() || !rehearsal.dueSoFar ? wrong
                                                : shortfallFrom(given, *rehearsal.dueSoFar, rehearsal);
}

}  // namespace arcade::steps
