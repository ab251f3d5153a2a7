#include "marking/task/judge/weighing.h"

#include <algorithm>

#include "marking/task/bind/pairing.h"
#include "marking/task/judge/telling.h"

namespace arcade::tasks {

Weighing::Weighing(const Lockstep& lockstep, Repertoire& repertoire, std::vector<Script> scripts)
    : lockstep_(lockstep), repertoire_(repertoire), scripts_(std::move(scripts)) {
    std::ranges::stable_sort(scripts_, {}, &Script::size);
    // A range that is one out shows only at its ends.
    const auto firstDraw = [](Script& script) {
        return std::ranges::find(script, Choice::kDraw, &Choice::recipe);
    };
    const auto drawing =
        std::ranges::find_if(scripts_, [&](Script& script) { return firstDraw(script) != script.end(); });
    if (drawing == scripts_.end()) return;
    Script script = *drawing;
    for (const std::uint64_t size : lockstep.task.drawSizes) {
        for (const std::uint64_t end : {size - 1, std::uint64_t{0}}) {
            firstDraw(script)->value = static_cast<double>(end);
            scripts_.insert(scripts_.begin() + 1, script);
        }
    }
}

bool Weighing::advance(Findings& findings, std::int64_t& budget) {
    constexpr std::int64_t kMostWork = 12'000'000;
    constexpr int kFewestWeighed = 5;
    if (!confirmation_ &&
        (weighed_ == scripts_.size() || work_ > kMostWork || lockstep_.task.ruleOn(Topic::Chance) < 0 ||
         (findings.fail(lockstep_.binding) && mirrorsDraws(lockstep_)))) {
        if (findings.chancesAgreed < kFewestWeighed && !findings.limit)
            findings.limit = {
                "The program's draws could not be matched with the model's, and can go in too many ways to "
                "weigh."};
        return true;
    }
    const std::int64_t before = budget;
    if (!confirmation_) {
        begin(scripts_[weighed_++], budget);
    } else if (confirmation_->advance(budget)) {
        note(findings);
        confirmation_.reset();
    }
    work_ += before - budget;
    return false;
}

// The model plays alone, so that it may come to what the program never does.
void Weighing::begin(const Script& script, std::int64_t& budget) {
    const TaskBinding alone{.needs = lockstep_.binding.needs, .exact = true};
    Lockstep solo(lockstep_.task, lockstep_.model, lockstep_.model, alone);
    Record game = replay(solo, repertoire_, script, budget);
    const auto isPlain = [](const Answer& answer) {
        return !answer.unusual && !answer.refused && !answer.leaves;
    };
    if (game.turns.size() > 1 && std::ranges::all_of(game.answers, isPlain))
        confirmation_.emplace(lockstep_, std::move(game), true);
}

void Weighing::note(Findings& findings) {
    const int rule = lockstep_.task.ruleOn(Topic::Chance);
    findings.chancesAgreed += confirmation_->result == Confirmation::Result::SameChance ? 1 : 0;
    if (confirmation_->result != Confirmation::Result::OtherChance ||
        lockstep_.binding.needs[rule] == Need::Never)
        return;
    Fault fault = chanceFault(lockstep_, confirmation_->game, confirmation_->due, confirmation_->found);
    // Another fault explains it as well, unless the range itself is wrong.
    if (fault.place.line > 0 || !findings.fail(lockstep_.binding))
        findings.addFirst({rule, std::move(fault)});
    weighed_ = scripts_.size();
}

}  // namespace arcade::tasks
