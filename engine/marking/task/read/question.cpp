#include "marking/task/read/question.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "marking/facts/phrases.h"
#include "marking/facts/tokens.h"
#include "marking/task/read/printed.h"
#include "marking/task/read/trials.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

using marking::plainNumber;

const std::string kJunk = "Jzxv";
constexpr std::string_view kLeaving = "q quit exit stop leave end x";

// The 1 of "Tea £1.20" is no key of a menu.
Words wordsWithoutPrices(std::string_view text) {
    std::string rest;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = std::min(text.find_first_of("0123456789", at), text.size());
        const std::string_view gap = text.substr(at, start - at);
        rest += gap;
        if (start == text.size()) break;
        const marking::Numeral numeral = marking::numeralAt(text, start, gap, false);
        if (!numeral.money && numeral.places == 0) rest += text.substr(start, numeral.end - start);
        at = numeral.end;
    }
    return marking::wordsOf(rest);
}

class Prober {
public:
    Prober(const Machine& machine, const Source& source, const std::string& context, MachineKeys& keys,
           std::int64_t& budget)
        : source_(source),
          context_(context),
          contextWords_(wordsWithoutPrices(context)),
          trials_(machine, source, keys, budget),
          junk_(trials_.of(kJunk)),
          calls_(machine.calls()) {
        prompt_ = utf8::lower(marking::lastLineOf(context));
        question_.place = machine.span().start;
    }

    Question classify() {
        question_.junk = kJunk;
        question_.crashesOnJunk = junk_.crashes;
        question_.refusesJunk = refuses(junk_);
        findNumbers();
        findOptions();
        const bool echoes = junk_.told.find(utf8::lower(kJunk)) != std::string::npos && !junk_.repeats;
        const bool named = marking::speaksOfName(marking::wordsOf(prompt_));
        constexpr std::size_t kLetters = 26;
        const bool takesLetter =
            question_.options.size() >= kLetters && marking::hasWord(marking::wordsOf(prompt_), "letter");
        if (!takesLetter && readsText()) {
            question_.asks = Asks::Text;
            std::erase_if(question_.options, [&](const Option& option) {
                return !option.leaves &&
                       (option.text.size() == 1 || std::ranges::count(source_.keys, option.text) == 0);
            });
        } else if (named && !junk_.crashes && !junk_.repeats && question_.options.empty()) {
            question_.asks = Asks::Name;
        } else if (echoes || !findGate()) {
            const bool numeric = !numbers_.empty() && !findMenu();
            question_.asks = numeric                                                 ? Asks::Number
                             : echoes && question_.options.size() < 2 && !junk_.ends ? Asks::Text
                             : !question_.options.empty()                            ? Asks::Choice
                             : echoes || junk_.crashes || junk_.repeats              ? Asks::Text
                                                                                     : Asks::Pause;
            if (numeric) findRanges();
        }
        findUsual();
        findRetry();
        std::uint64_t ownBranches = junk_.branches;
        for (const Option& option : question_.options) ownBranches &= ~trials_.of(option.text).branches;
        question_.answersJunk = question_.asks == Asks::Choice && ownBranches != 0 && !source_.draws;
        return std::move(question_);
    }

private:
    static bool refuses(const Sequel& sequel) {
        return sequel.repeats ||
               meaningOf(sequel.reply.substr(0, sequel.reply.find('\n'))) == Meaning::Invalid;
    }

    // "Yes" may lead on to a question that then turns "yes" away for ever, or to a round that changes
    // nothing.
    bool leadsOn(const std::string& word) {
        const Sequel& sequel = trials_.of(word);
        if (sequel.repeats && junk_.ends && isAmong(utf8::lower(word), "y yes")) return true;
        return !word.empty() && !parseReal(word) && sequel.repeats && sequel.next != question_.place.offset &&
               sequel.next != junk_.next && !junk_.crashes;
    }

    // A menu's entry may show something, and change nothing.
    bool onlyShows(const std::string& word) {
        return !source_.draws && junk_.repeats && std::ranges::count(contextWords_, utf8::lower(word)) > 0 &&
               meaningOf(trials_.of(word).reply) != Meaning::Invalid;
    }

    // Whether it does more than junk does, apart from being repeated.
    bool matters(const std::string& answer) {
        const Sequel& sequel = trials_.of(answer);
        if (sequel.crashes) return false;
        const std::string junk = utf8::lower(kJunk);
        std::string expected = junk_.told;
        for (std::size_t at = expected.find(junk); at != expected.npos;
             at = expected.find(junk, at + answer.size()))
            expected.replace(at, junk.size(), utf8::lower(answer));
        return sequel.told != expected;
    }

    bool readsText() {
        if (!numbers_.empty() && junk_.crashes && !source_.splitsText) return false;
        Words texts{"Kombatry", "Vombat7!kzuqa", "vuv", "AEIOUJ", "jz@vk.io"};
        if (const std::string* sign = source_.sign()) texts.push_back("Kombatry" + *sign + "v7");
        if (source_.splitsText) texts.insert(texts.end(), {"3 8 5", "4,9,2", "Jzxv Kombatry"});
        return std::ranges::any_of(
            texts, [&](const std::string& text) { return matters(text) && !trials_.of(text).repeats; });
    }

    void findNumbers() {
        constexpr std::size_t kMostHeld = 6;
        constexpr std::size_t kMostTried = 90;
        std::set<double> tried{-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 50};
        std::vector<double> held;
        for (auto call = calls_.rbegin(); call != calls_.rend(); ++call) {
            for (const VariableView& view : call->variables) {
                const std::optional<double> number = numberHeld(calls_, view.variable);
                if (!number || held.size() >= 2 * kMostHeld) continue;
                question_.held.push_back(view.variable);
                held.push_back(*number);
                tried.insert(*number);
            }
        }
        // A question that crashes on words takes numbers, so there is no need to find the right one.
        for (std::size_t one = 0; one < std::min(held.size(), kMostHeld) && !junk_.crashes; ++one) {
            for (std::size_t other = 0; other < one; ++other)
                tried.insert(
                    {held[one] + held[other], held[one] * held[other], std::abs(held[one] - held[other])});
        }
        for (const double number : source_.numbers) {
            if (tried.size() < kMostTried) tried.insert(number);
        }
        for (const double number : tried) {
            if (number == std::floor(number) && std::abs(number) < 1e9 && matters(plainNumber(number)))
                numbers_.push_back(number);
        }
    }

    void findOptions() {
        Words words = source_.keys;
        words.insert(words.end(), {"y", "n", "yes", "no"});
        for (const std::string& word : words) {
            // A level may change nothing but the range of a secret, which few guesses would show.
            const bool setsLevel = std::ranges::count(contextWords_, utf8::lower(word)) > 0 &&
                                   !junk_.state.empty() && trials_.of(word).state != junk_.state &&
                                   !trials_.of(word).crashes;
            if (!parseReal(word) && (matters(word) || setsLevel) &&
                (!trials_.of(word).repeats || leadsOn(word) || onlyShows(word)))
                addOption(word);
        }
        std::size_t otherLetters = 0;
        for (char letter = 'a'; letter <= 'z' && !junk_.crashes; ++letter) {
            const std::string text(1, letter);
            if (hasOption(text) || !matters(text)) continue;
            otherLetters += std::ranges::count(contextWords_, text) == 0 ? 1 : 0;
            if (!trials_.of(text).repeats) addOption(text);
        }
        const auto isSymbol = [&](const Option& option) {
            return std::ranges::count(source_.symbols, utf8::lower(option.text)) > 0;
        };
        if (question_.options.size() == 1 && isSymbol(question_.options[0])) {
            for (const std::string& symbol : source_.symbols) addOption(symbol);
        }
        const bool spells = otherLetters > 1 || (otherLetters == 1 && !junk_.repeats &&
                                                 marking::hasWord(contextWords_, "letter*"));
        for (char letter = 'a'; letter <= 'z' && spells; ++letter) addOption(std::string(1, letter));
        // `guess in word` takes the whole word too, but only by accident.
        if (spells && !marking::hasWord(marking::wordsOf(prompt_), "word")) {
            std::erase_if(question_.options,
                          [](const Option& option) { return option.text.size() > 1 && !option.leaves; });
        }
        if (!spells && !junk_.repeats && !junk_.crashes) addOffered();
    }

    // In "(h/l)" the second is often only an `else`.
    void addOffered() {
        std::string spaced;
        for (const char byte : prompt_)
            spaced += byte == '/' || byte == ',' ? std::string(" or ") : std::string(1, byte);
        Words words = marking::wordsOf(spaced);
        words.erase(std::unique(words.begin(), words.end()), words.end());
        for (int pass = 0; pass < 2; ++pass, std::ranges::reverse(words)) {
            for (std::size_t at = 0; at + 2 < words.size(); ++at) {
                const bool alike = (words[at].size() == 1) == (words[at + 2].size() == 1);
                if (hasOption(words[at]) && words[at + 1] == "or" && alike &&
                    !contentOf({words[at + 2]}).empty())
                    addOption(words[at + 2]);
            }
        }
        for (const auto& [one, other] : {std::pair{"y", "n"},
                                         {"yes", "no"},
                                         {"n", "y"},
                                         {"no", "yes"},
                                         {"h", "l"},
                                         {"higher", "lower"},
                                         {"h", "t"},
                                         {"heads", "tails"}}) {
            const bool offered = isAmong(one, "y yes n no") || std::ranges::count(contextWords_, other) > 0;
            if (question_.options.size() == 1 && hasOption(one) && offered) addOption(other);
        }
    }

    bool hasOption(const std::string& text) const {
        return std::ranges::any_of(question_.options, [&](const Option& option) {
            return utf8::lower(option.text) == utf8::lower(text);
        });
    }

    // "D = delivery" and "R for red" name their keys.
    Words wordsAfter(const std::string& key) const {
        constexpr std::size_t kMostWords = 4;
        Words words;
        auto word = std::find(contextWords_.rbegin(), contextWords_.rend(), key).base();
        if (word == contextWords_.begin()) return words;
        for (; word != contextWords_.end() && word->size() > 1 && *word != "or" && words.size() < kMostWords;
             ++word)
            words.push_back(*word);
        return contentOf(words);
    }

    void addOption(const std::string& text) {
        if (hasOption(text)) return;
        const Sequel& sequel = trials_.of(text);
        Option option{
            text, {utf8::lower(text)}, sequel.ends && !junk_.ends && isAmong(utf8::lower(text), kLeaving)};
        for (const Option& other : question_.options) {
            if (text.size() > 1 || other.text.size() > 1) {
                if (trials_.of(other.text).told == sequel.told) option.names.push_back(other.names[0]);
            }
        }
        option.respelt = option.names.size() > 1;
        if (text.size() == 1)
            std::ranges::copy(wordsAfter(option.names[0]), std::back_inserter(option.names));
        if (option.leaves) question_.leave = text;
        question_.options.push_back(std::move(option));
    }

    bool findGate() {
        if (marking::hasWord(marking::wordsOf(prompt_), "password passcode")) return false;
        Words tried{"", kJunk};
        for (const Option& option : question_.options) tried.push_back(option.text);
        for (const double number : numbers_) tried.push_back(plainNumber(number));
        Words onward;
        Words leaving;
        for (const std::string& answer : tried) {
            const Sequel& sequel = trials_.of(answer);
            // The question after the draw may be what turns it away.
            const bool starts = !sequel.state.empty() && sequel.next != question_.place.offset;
            if (!sequel.crashes && (!refuses(sequel) || leadsOn(answer) || starts))
                (sequel.ends ? leaving : onward).push_back(answer);
        }
        // A pause before the first question of a loop may come back to the same state.
        if (onward.empty() && !junk_.crashes && junk_.repeats && question_.options.size() == 1 &&
            question_.leave && junk_.next != question_.place.offset)
            onward = {""};
        const auto differs = [&](const std::string& answer) {
            return trials_.of(answer).told != trials_.of(onward[0]).told;
        };
        if (onward.empty() || leaving.empty() || std::ranges::any_of(onward, differs)) return false;
        // In "1 for yes, 2 for no", any other number may go on too.
        const auto isNumber = [](const std::string& answer) { return parseReal(answer).has_value(); };
        if (std::ranges::count_if(onward, isNumber) > 1 &&
            !marking::hasWord(marking::wordsOf(prompt_), "yes"))
            return false;

        const auto among = [](const Words& answers, std::string_view usual,
                              bool blank) -> std::optional<std::string> {
            for (const std::string_view word : piecesOf(usual)) {
                const auto found = std::ranges::find(
                    answers, word, [](const std::string& each) { return utf8::lower(each); });
                if (found != answers.end()) return *found;
            }
            return blank && answers[0].empty() ? std::optional<std::string>("") : std::nullopt;
        };
        const bool asksToStop =
            marking::hasWord(marking::wordsOf(prompt_), "quit leave stop exit end finish* cash done");
        const std::optional<std::string> go =
            among(onward,
                  asksToStop && among(leaving, "y yes", false)
                      ? "n no"
                      : "y yes 1 spin play roll r go ok continue c start again s si sim oui j ja",
                  true);
        const std::optional<std::string> leave =
            among(leaving, go && isAmong(utf8::lower(*go), "n no") ? "y yes" : marking::kLeavingWords, true);
        if (!go || !leave || (go->empty() && among(leaving, "y yes", false))) return false;
        const bool yesLeaves = isAmong(utf8::lower(*leave), "y yes");
        question_.asks = Asks::Gate;
        question_.options = {{*go, {yesLeaves ? "no" : "yes"}}, {*leave, {yesLeaves ? "yes" : "no"}, true}};
        question_.leave = leave;
        return true;
    }

    // "1 Rock, 2 Paper" or "Rock (1), Paper (2)".
    bool findMenu() {
        std::vector<std::size_t> places;
        for (std::size_t at = 0; at < contextWords_.size(); ++at) {
            if (contextWords_[at] == "1" && places.size() == 1) places.clear();
            const bool bare = at > 0 && marking::isNumeral(contextWords_[at - 1]);
            if (contextWords_[at] == std::to_string(places.size() + 1) && !bare) places.push_back(at);
        }
        const std::size_t count = places.size();
        if (count < 2 || count > 8 || trials_.of("1").told == trials_.of("2").told ||
            trials_.of(std::to_string(count + 1)).branches != trials_.of("50").branches ||
            (trials_.of("1").branches == trials_.of("50").branches &&
             trials_.of("1").luckyBranches == trials_.of("50").luckyBranches) ||
            (isAmong(contextWords_[places[0] + 1], "to or") && places[1] == places[0] + 2))
            return false;
        const bool follows =
            places.back() + 1 < contextWords_.size() && context_.find("(1)") == context_.npos;
        for (std::size_t key = 0; key < count; ++key) {
            const std::size_t from = follows    ? places[key] + 1
                                     : key == 0 ? places[0] - std::min<std::size_t>(1, places[0])
                                                : places[key - 1] + 1;
            const std::size_t to = !follows          ? places[key]
                                   : key + 1 < count ? places[key + 1]
                                                     : std::min(from + 2, contextWords_.size());
            const std::string text = std::to_string(key + 1);
            Option option{text, contentOf(Words(contextWords_.begin() + static_cast<std::ptrdiff_t>(from),
                                                contextWords_.begin() + static_cast<std::ptrdiff_t>(to)))};
            option.leaves = trials_.of(text).ends && marking::hasWord(option.names, kLeaving);
            if (option.leaves) question_.leave = text;
            question_.options.push_back(std::move(option));
        }
        if (junk_.crashes) {
            question_.junk = std::to_string(count + 1);
            question_.crashesOnJunk = trials_.of(question_.junk).crashes;
            question_.refusesJunk = refuses(trials_.of(question_.junk));
        }
        return true;
    }

    const Sequel& at(double number) { return trials_.of(plainNumber(number)); }

    void findRanges() {
        const auto widen = [](std::optional<Range>& range, double lowest, double highest) {
            range = {std::min(lowest, range ? range->lowest : lowest),
                     std::max(highest, range ? range->highest : highest)};
        };
        const Words words = marking::wordsOf(prompt_);
        for (std::size_t first = 0; first + 1 < words.size(); ++first) {
            const std::size_t last =
                first + (isAmong(words[first + 1], "to and of") && first + 2 < words.size() ? 2 : 1);
            const std::optional<double> lowest =
                words[first] == "out" ? std::optional(0.0) : parseReal(words[first]);
            const std::optional<double> highest = parseReal(words[last]);
            if (lowest && highest && *lowest < *highest && source_.hasPair(words[last - 1], words[last]) &&
                (words[first] == "out") == (words[last - 1] == "of"))
                widen(question_.stated, *lowest, *highest);
        }
        const auto isStep = [&](double number) { return at(number - 1).branches != at(number + 1).branches; };
        for (const VariableId variable : question_.held) {
            const double number = *numberHeld(calls_, variable);
            const bool splitsThreeWays = isStep(number) && at(number).branches != at(number - 1).branches &&
                                         at(number).branches != at(number + 1).branches;
            const bool isSecret = source_.drawn && source_.drawn->holds(number) && splitsThreeWays;
            const auto hintAt = [&](double guess) {
                const std::vector<std::string> lines = trimmedPieces(at(guess).reply, '\n');
                return std::ranges::any_of(lines,
                                           [](const std::string& line) { return isHint(meaningOf(line)); });
            };
            // So may a menu, round a small number that happens to be held.
            constexpr double kLongestMenu = 8;
            question_.hints |=
                source_.draws && ((splitsThreeWays && number > kLongestMenu) ||
                                  (hintAt(number - 1) && hintAt(number + 1) && !hintAt(number)));
            if (isSecret && !question_.stated) question_.stated = source_.drawn;
        }
        if (const std::optional<Range>& stated = question_.stated)
            question_.trustsStated = at(stated->lowest - 1).branches == at(stated->lowest).branches &&
                                     at(stated->highest + 1).branches == at(stated->highest).branches;
        question_.ordinary = question_.stated;
        for (const double number : source_.numbers) {
            if (number != std::floor(number) || std::abs(number) > 1e6) continue;
            const bool below = refuses(at(number - 1));
            const bool above = refuses(at(number + 1));
            // A coin may be allowed where its neighbours are not.
            if (below && above && !refuses(at(number))) widen(question_.ordinary, number, number);
            if (!isStep(number)) continue;
            if (number != 0 || below != above)
                widen(question_.ordinary, number - (above && !below ? 2 : 0),
                      number + (below && !above ? 2 : 0));
        }

        std::set<std::string> replies;
        std::size_t past = 0;
        for (const double number : numbers_) {
            past += at(number).repeats ? 0 : 1;
            if (at(number).repeats) replies.insert(at(number).reply);
        }
        question_.hunts = past <= 1 && (replies.size() > 1 || (source_.draws && !junk_.repeats));
        const std::string half =
            plainNumber(question_.ordinary ? std::floor(question_.ordinary->highest) - 0.5 : 2.5);
        // Any number leads back to a menu, which then turns it away.
        const Sequel& whole = at(std::ceil(*parseReal(half)));
        const bool goesAlike = whole.next == trials_.of(half).next &&
                               whole.branches == trials_.of(half).branches &&
                               whole.next != question_.place.offset;
        question_.takesDecimals =
            source_.takesDecimals && !trials_.of(half).crashes && (!refuses(trials_.of(half)) || goesAlike);
        for (const std::string key : {"0", "-1"}) {
            if (trials_.of(key).ends && !trials_.of("1").ends && !trials_.of("2").ends &&
                !refuses(trials_.of(key)) && !question_.leave)
                question_.leave = key;
        }
    }

    void findUsual() {
        Words answers;
        for (const Option& option : question_.options) {
            if (!option.leaves && question_.asks != Asks::Number) answers.push_back(option.text);
        }
        if (question_.asks == Asks::Pause) answers.emplace_back();
        if (question_.asks == Asks::Number && marking::hasWord(marking::wordsOf(prompt_), "players"))
            answers.emplace_back("2");
        // A limit that the player sets must not cut a sample game short.
        if (question_.asks == Asks::Number && source_.draws && !question_.hints &&
            marking::hasWord(marking::wordsOf(prompt_), "attempts tries guesses chances lives") &&
            (prompt_.find("how many") != prompt_.npos || prompt_.find("number of") != prompt_.npos))
            answers.emplace_back("200");
        if (question_.asks == Asks::Number) answers.insert(answers.end(), {"10", "5", "3", "1"});
        answers.emplace_back(kNames[0]);
        for (const double number : numbers_) {
            // A target of -1 may get past a crash, but only by leaving the game out.
            const bool hidesCrash =
                number <= 0 && at(1).crashes && std::ranges::count(contextWords_, plainNumber(number)) == 0;
            if (!hidesCrash) answers.push_back(plainNumber(number));
        }
        const auto taken = std::ranges::find_if(answers, [&](const std::string& answer) {
            return !trials_.of(answer).crashes && (!refuses(trials_.of(answer)) || leadsOn(answer));
        });
        question_.usual = taken == answers.end() ? answers[0] : *taken;
        // "Type roll to roll" is only a pause.
        const auto isOnward = [](const Option& option) {
            return isAmong(option.names.empty() ? "" : option.names[0], "y yes roll r spin play go ok start");
        };
        if (question_.asks == Asks::Choice && junk_.repeats &&
            std::ranges::all_of(question_.options, isOnward))
            question_.asks = Asks::Pause;
    }

    void findRetry() {
        const Sequel& usual = trials_.of(question_.usual);
        for (const std::string& answer :
             {question_.junk, std::string("-1"), std::string("0"), std::string("9973")}) {
            if (question_.asks < Asks::Gate) break;
            const Sequel& sequel = trials_.of(answer);
            if (sequel.repeats && sequel.next != usual.next &&
                trials_.nextAfter(answer, question_.usual) == usual.next)
                question_.retry = sequel.next;
        }
    }

    const Source& source_;
    const std::string& context_;
    const Words contextWords_;
    std::string prompt_;
    Trials trials_;
    const Sequel& junk_;
    const std::vector<CallView> calls_;
    std::vector<double> numbers_;  // Those that matter.
    Question question_;
};

}  // namespace

bool Question::speaksOfCount() const {
    return marking::hasWord(words, "many") || joined(words, " ").find("number of") != std::string::npos;
}

Question probeQuestion(const Machine& machine, const Source& source, const std::string& context,
                       MachineKeys& keys, std::int64_t& budget) {
    return Prober(machine, source, context, keys, budget).classify();
}

std::optional<double> numberHeld(const std::vector<CallView>& calls, VariableId variable) {
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
        const auto view = std::ranges::find(call->variables, variable, &VariableView::variable);
        if (view == call->variables.end()) continue;
        const std::optional<double> number = view->value.isNumber() ? std::optional(view->value.number())
                                             : view->value.tag == Tag::Answer ? parseReal(view->value.view())
                                                                              : std::nullopt;
        return number && std::abs(*number) < 1e9 ? number : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace arcade::tasks
