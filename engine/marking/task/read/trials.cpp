#include "marking/task/read/trials.h"

#include "marking/facts/phrases.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {

struct Trials::Run : Observer {
    Run(Machine from, Generator draws) : machine(std::move(from)), generator(draws) {}

    void printed(std::string_view text) override {
        constexpr int kMostPrints = 200;
        if (++prints <= kMostPrints) told += text;
    }
    void changed(VariableId /*variable*/, Value value) override { branches |= branchBit(value); }
    bool asks() const { return machine.stop() == Stop::Answer; }

    Machine machine;
    Generator generator;
    std::string told;
    int prints = 0;
    std::uint64_t branches = 0;
    bool drew = false;
};

Trials::Run Trials::after(const Run& from, const std::string& answer) {
    constexpr std::int64_t kMostSteps = 5'000;
    constexpr std::int64_t kRunCost = 60;
    Run run(from.machine, from.generator);
    run.machine.answer(answer);
    std::int64_t steps = kMostSteps;
    run.machine.run(steps, run, &run.generator);
    budget_ -= kMostSteps - steps + kRunCost;
    run.drew = bytesOf(run.generator) != bytesOf(from.generator);
    if (run.asks())
        run.told += run.machine.prompt() + "\x01" + std::to_string(run.machine.span().start.offset);
    run.told = utf8::lower(run.told) + (run.machine.stop() == Stop::Failed ? "\x02" : "\n");
    return run;
}

std::string Trials::keyOf(const Run& run) {
    std::string key(bytesOf(run.generator));
    if (run.asks()) keys_.append(key, run.machine);
    return key;
}

const Trials::Fillers& Trials::fillersAt(const Run& run) {
    const auto [entry, isNew] = fillers_.try_emplace(run.machine.span().start.offset);
    if (!isNew) return entry->second;
    Words answers{"3", "1", "y", "0", "-1", "n"};
    answers.insert(answers.end(), source_.keys.begin(), source_.keys.end());
    std::optional<std::string> onward;
    std::optional<std::string> closing;
    for (const std::string& answer : answers) {
        const Run tried = after(run, answer);
        if (tried.machine.stop() == Stop::Finished && !closing) closing = answer;
        if (!onward && tried.asks() && keyOf(after(tried, answer)) != keyOf(tried)) onward = answer;
        if (onward && closing) break;
    }
    entry->second = {onward.value_or(closing.value_or("3")), closing.value_or(onward.value_or("3"))};
    return entry->second;
}

const Sequel& Trials::rest(const Run& from, const std::string& key) {
    constexpr int kQuestionsBeforeClosing = 2;
    constexpr int kMostQuestions = 7;
    const auto [entry, isNew] = byState_.try_emplace(key);
    Run run = from;
    for (int asked = 0; isNew && run.asks() && asked < kMostQuestions; ++asked) {
        const Fillers& fillers = fillersAt(run);
        run = after(run, asked < kQuestionsBeforeClosing ? fillers.onward : fillers.closing);
        entry->second.told += run.told;
        entry->second.branches |= run.branches;
    }
    return entry->second;
}

const Sequel& Trials::of(const std::string& answer) {
    // One lucky draw could make a move look like a mistake.
    constexpr std::uint64_t kSeeds = 4;
    const auto [entry, isNew] = byAnswer_.try_emplace(answer);
    Sequel& sequel = entry->second;
    for (std::uint64_t seed = 0; isNew && seed < kSeeds; ++seed) {
        const Run run = after(Run(machine_, Generator(seed)), answer);
        const std::string key = keyOf(run);
        sequel.told += run.told;
        sequel.luckyBranches |= run.branches;
        if (seed == 0) {
            sequel.reply = run.told.substr(0, run.told.find('\x01'));
            sequel.branches = run.branches;
            if (run.drew) sequel.state = key;
            // What the arcade cannot run is no crash of the program's, and is reported when a game comes to
            // it.
            sequel.crashes =
                run.machine.stop() == Stop::Failed && run.machine.failure().cause == Cause::Mistake;
            const bool cutShort = run.machine.stop() == Stop::Failed &&
                                  (sequel.crashes || isAmong(utf8::lower(answer), marking::kOnwardWords));
            sequel.ends = hasEnded(run.machine.stop()) && !cutShort && !run.drew;
            sequel.next = run.asks() ? run.machine.span().start.offset : -1;
            sequel.repeats = run.asks() && keyOf(after(run, answer)) == key;
        }
        if (seed == 0 && run.asks()) {
            const Sequel& later = rest(run, key);
            sequel.told += later.told;
            sequel.branches |= later.branches;
        }
        if (!run.drew && !(source_.draws && run.asks() && !sequel.repeats)) break;
        if (seed > 0 && !run.drew) sequel.told += rest(run, key).told;
    }
    return sequel;
}

int Trials::nextAfter(const std::string& first, const std::string& second) {
    const Run run = after(after(Run(machine_, Generator()), first), second);
    return run.asks() ? run.machine.span().start.offset : -1;
}

}  // namespace arcade::tasks
