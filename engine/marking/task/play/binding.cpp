#include "marking/task/play/binding.h"

#include <algorithm>

#include "marking/facts/phrases.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

bool isYesOrNo(const Question& question) {
    const auto plain = [](const Option& option) { return marking::hasWord(option.names, "y yes n no"); };
    return !question.options.empty() && std::ranges::all_of(question.options, plain);
}

bool asksWho(const Question& question) {
    return marking::speaksOfName(question.words) || (marking::hasWord(question.words, "who whos") &&
                                                     marking::hasWord(question.words, "playing you there"));
}

}  // namespace

bool TaskBinding::tells(int fact) const {
    return std::ranges::any_of(
        taps, [&](const std::vector<Tap>& line) { return std::ranges::count(line, fact, &Tap::fact) > 0; });
}

bool TaskBinding::tellsAny() const {
    return !std::ranges::all_of(taps, [](const std::vector<Tap>& line) { return line.empty(); });
}

bool asksToRoll(const Question& question) {
    return marking::hasWord(question.words, "roll* throw* round turn");
}

bool couldAsk(const Question& student, const Question& model) {
    using enum Asks;
    if (student.asks == Pause) return false;
    if (student.asks == Gate || model.asks == Gate)
        return student.asks == model.asks || (isYesOrNo(student) && isYesOrNo(model));
    const bool asksName = student.asks == Name || (student.asks == Text && asksWho(student));
    if (model.asks == Name || model.asks == Text)
        return (student.asks != Number || model.asksForDigits()) &&
               (!asksName || model.asks == Name || asksWho(model));
    if (asksName) return false;
    // A program may list what the model's numbers stand for.
    const bool listsRange =
        student.isMenu() && model.stated == Range{1, static_cast<double>(student.options.size())};
    if (model.asks == Number) return student.asks == Number || student.asks == Text || listsRange;
    return student.asks != Number || model.isMenu();
}

const Option* optionFor(const Question& student, const Option& wanted) {
    const auto only = [&](const auto& fits) -> const Option* {
        const auto found = std::ranges::find_if(student.options, fits);
        if (found == student.options.end()) return nullptr;
        // Two spellings of one option are not two options.
        const auto rival = [&](const Option& other) {
            return fits(other) && !found->names.empty() &&
                   std::ranges::count(other.names, found->names[0]) == 0;
        };
        return std::any_of(found + 1, student.options.end(), rival) ? nullptr : &*found;
    };
    const auto byName = [&](const auto& alike) {
        return only([&](const Option& option) {
            return std::ranges::any_of(option.names, [&](const std::string& name) {
                return std::ranges::any_of(wanted.names,
                                           [&](const std::string& other) { return alike(name, other); });
            });
        });
    };
    const auto same = std::ranges::find(student.options, utf8::lower(wanted.text),
                                        [](const Option& option) { return utf8::lower(option.text); });
    const Option* typedAlike = same == student.options.end() ? nullptr : &*same;
    if (typedAlike != nullptr && !marking::isNumeral(wanted.text)) return typedAlike;
    if (const Option* named = byName(sameStem)) return named;
    if (const Option* shortened = byName([](const std::string& one, const std::string& other) {
            return !marking::isNumeral(one) && (one.starts_with(other) || other.starts_with(one));
        }))
        return shortened;
    constexpr std::string_view kSigns[] = {"+ add* plus sum",
                                           "- subtract* minus",
                                           "* x multipl* times",
                                           "/ divi*",
                                           "h higher up more bigger above",
                                           "l lower down less smaller below"};
    const auto nameOneSign = [&](const std::string& one, const std::string& other) {
        return std::ranges::any_of(kSigns, [&](std::string_view words) {
            const auto has = [&](const std::string& word) {
                return word == words.substr(0, 1) || marking::isListed(word, words.substr(2));
            };
            return has(one) && has(other);
        });
    };
    const Option* signedAlike = byName(nameOneSign);
    return signedAlike != nullptr ? signedAlike : typedAlike;
}

}  // namespace arcade::tasks
