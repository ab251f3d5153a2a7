#include "marking/report/transcript.h"

#include "machine/compile.h"
#include "machine/machine.h"
#include "marking/facts/words.h"
#include "text/utf8.h"

namespace arcade::marking {
namespace {

class Scribe : public Observer {
public:
    explicit Scribe(std::vector<std::string>& lines) : lines_(lines) {}

    void printed(std::string_view text) override {
        splitter_.add(text, [this](std::string_view line) { add(line); });
    }
    std::string_view lastLine() const {
        const std::string_view begun = utf8::trimmed(splitter_.pending());
        return begun.empty() && !lines_.empty() ? utf8::trimmed(lines_.back()) : begun;
    }

private:
    void add(std::string_view line) {
        constexpr std::size_t kMostLines = 14;
        if (utf8::trimmed(line).empty()) return;
        lines_.emplace_back(line);
        if (lines_.size() <= kMostLines) return;
        lines_.erase(lines_.begin());
        lines_[0] = "…";
    }

    std::vector<std::string>& lines_;
    LineSplitter splitter_;
};

}  // namespace

PlainPlay playPlainly(const std::shared_ptr<const Tree>& tree, std::span<const std::uint64_t> draws,
                      std::span<const std::string> answers, const ProgramFiles& files) {
    // Enough to show what an endless loop prints.
    constexpr std::int64_t kStepsAfterTheLastChoice = 20'000;
    constexpr std::int64_t kStepsBetweenChoices = 5'000'000;
    PlainPlay play{{.source = tree->source,
                    .language = tree->language,
                    .answers = {answers.begin(), answers.end()},
                    .files = files}};
    for (const std::uint64_t draw : draws)
        play.playthrough.forcedDraws.emplace(play.playthrough.forcedDraws.size(), draw);
    const std::shared_ptr<const Code> code = compile(tree, {.steps = true}).code;
    if (code == nullptr) return play;
    Machine machine(code);
    machine.setFiles(files);
    Scribe scribe(play.transcript);
    auto draw = draws.begin();
    auto answer = answers.begin();
    for (std::int64_t steps = 0;;) {
        play.tookEverything = draw == draws.end() && answer == answers.end();
        std::int64_t budget = kStepsAfterTheLastChoice;
        const Stop stop = machine.run(budget, scribe);
        steps += kStepsAfterTheLastChoice - budget + 1;
        if (stop == Stop::Step) play.linesRun.insert(machine.span().start.line);
        if (stop == Stop::Answer) {
            scribe.printed(machine.prompt());
            play.lastQuestion = scribe.lastLine();
        }
        if (stop == Stop::Answer && answer != answers.end()) {
            scribe.printed(*answer + "\n");
            machine.answer(*answer++);
            steps = 0;
        } else if (stop == Stop::Draw && draw != draws.end()) {
            machine.draw(*draw++);
            steps = 0;
        } else if (stop > Stop::Step ||
                   steps > (play.tookEverything ? kStepsAfterTheLastChoice : kStepsBetweenChoices)) {
            break;
        }
    }
    scribe.printed("\n");
    play.crashed = machine.stop() == Stop::Failed;
    return play;
}

}  // namespace arcade::marking
