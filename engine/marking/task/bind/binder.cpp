#include "marking/task/bind/binder.h"

#include <algorithm>

#include "text/word_lists.h"

namespace arcade::tasks {

TaskBinding openingBinding(const Task& task, const Performer& student,
                           std::span<const Correction> corrections) {
    TaskBinding binding;
    // With no word from the teacher, a program in the model's own words is taken to be meant as its copy.
    binding.exact = student.copied != nullptr && std::ranges::none_of(task.rules, &Rule::settled);
    for (const Rule& rule : task.rules) {
        Need need = rule.need;
        const std::string* answer =
            need == Need::Ask ? corrected(corrections, "rule:" + rule.about) : nullptr;
        if (binding.exact && need != Need::Never) need = Need::Must;
        if (answer != nullptr) need = *answer == "no" ? Need::IfTold : Need::Must;
        binding.needs.push_back(need);
    }
    for (const Correction& correction : corrections) {
        if (correction.what.starts_with("key:")) binding.keys[correction.what.substr(4)] = correction.value;
    }
    return binding;
}

void bindAnswers(const Performer& student, std::span<const Correction> corrections, TaskBinding& binding) {
    for (int index = 0; index < std::ssize(student.questions); ++index) {
        const std::string what = "answer:" + std::to_string(student.questions[index].place.line);
        if (const std::string* answer = corrected(corrections, what)) binding.extras[index] = *answer;
    }
}

std::vector<Doubt> bindFacts(const Evidence& evidence, std::span<const Correction> corrections,
                             TaskBinding& binding) {
    const Task& task = evidence.lockstep.task;
    binding.taps.assign(evidence.lockstep.student.shapes.size(), {});
    binding.required = 0;
    bindValues(evidence, binding);
    std::vector<Doubt> doubts = bindSayings(evidence, corrections, binding);
    for (int fact = 0; fact < std::ssize(task.facts); ++fact) {
        const Need need = binding.needs[task.facts[fact].rule];
        const auto inGroup = [&](const std::vector<Tap>& taps) {
            return std::ranges::any_of(taps, [&](const Tap& tap) {
                return tap.slot < 0 && task.facts[tap.fact].group == task.facts[fact].group;
            });
        };
        const bool told = binding.tells(fact);
        // The comparison finds what is said in place of a saying, and a fact that no sample has come to.
        const bool left = task.facts[fact].sort == Sort::Saying
                              ? std::ranges::any_of(binding.taps, inGroup) ||
                                    task.facts[fact].wording.meaning == Meaning::Invalid
                              : std::ranges::none_of(evidence.turns, [&](const SampleTurn& turn) {
                                    if (turn.due[fact].empty() || !turn.turn().inStep) return false;
                                    // Or that is always written as a word.
                                    const std::uint32_t bit = speltBit(turn.due[fact].back().value);
                                    return bit == 0 || evidence.speltIn(turn) != bit;
                                });
        // Both players' dice make one list, whose order is not the model's if the rounds' is not.
        const bool reordered = binding.outOfTurn && task.facts[fact].many && task.facts[fact].player == 0;
        if (reordered && need == Need::IfTold) continue;
        if (told || (need == Need::Must && left)) binding.active |= bitOf(fact);
        // What it always tells is weighed with the rest, or two draws could be one.
        const auto isTold = [&](const SampleTurn& turn) {
            return turn.due[fact].empty() || !evidence.lockstep.toldIn(turn.turn(), kStudent, fact).empty();
        };
        if (need == Need::Must || (need == Need::Ask && told &&
                                   (task.facts[fact].many || task.facts[fact].sort == Sort::Saying ||
                                    std::ranges::all_of(evidence.turns, isTold))))
            binding.required |= bitOf(fact);
    }
    return doubts;
}

std::optional<Doubt> doubtAboutKeys(const Lockstep& lockstep) {
    const Performer& student = lockstep.student;
    const TaskBinding& binding = lockstep.binding;
    for (const Question& due : lockstep.model.questions) {
        if (due.asks != Asks::Choice || student.copied != nullptr ||
            (due.options.size() == 1 && !marking::hasWord(due.words, "password passcode pin code")))
            continue;
        for (const Option& wanted : due.options) {
            std::vector<Doubt::Option> options;
            bool offered =
                wanted.leaves || binding.keys.contains(wanted.text) ||
                (due.options.size() == 1 && std::ranges::count(student.source.keys, wanted.text) > 0);
            for (int index = 0; index < std::ssize(student.questions); ++index) {
                const Question& asked = student.questions[index];
                if (!couldAsk(asked, due) || lockstep.passes(kStudent, index)) continue;
                offered |= optionFor(asked, wanted) != nullptr ||
                           (asked.asks == Asks::Number && binding.keys.empty());
                for (const Option& option : asked.options) {
                    const auto means = [&](const Option& other) {
                        const Option* own = optionFor(asked, other);
                        const auto key = binding.keys.find(other.text);
                        return key != binding.keys.end()
                                   ? key->second == option.text
                                   : own != nullptr && !own->names.empty() &&
                                         (own == &option || hasStem(option.names, own->names[0]));
                    };
                    if (!option.leaves && std::ranges::none_of(due.options, means) && options.size() < 5 &&
                        std::ranges::count(options, option.text, &Doubt::Option::label) == 0)
                        options.push_back({option.text, {"key:" + wanted.text, option.text}});
                }
            }
            if (offered || options.empty()) continue;
            options.push_back({"None of these", {"key:" + wanted.text, wanted.text}});
            const std::string name =
                marking::isNumeral(wanted.text) ? joined(wanted.names, " ") : wanted.text;
            return Doubt{"In your program, what does the player type for “" + name + "”?",
                         std::move(options)};
        }
    }
    return std::nullopt;
}

}  // namespace arcade::tasks
