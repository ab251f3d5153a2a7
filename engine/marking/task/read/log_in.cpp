#include "marking/task/read/log_in.h"

#include <algorithm>
#include <map>
#include <set>

#include "explore/state_keys.h"
#include "marking/task/read/printed.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

// It tries answers depth first, until the program makes its first draw.
class LogInSearch : Observer {
public:
    // With `madeUp` files, only the accounts in them are tried, and no crash is the program's fault.
    LogInSearch(const Source& source, bool madeUp, std::int64_t& budget)
        : source_(source), madeUp_(madeUp), budget_(budget) {}

    LogIn search(const Machine& machine) {
        if (explore(machine, {})) dropFailedTries(machine);
        if (found_) findSecondPlayer(machine);
        if (!found_ && !obstacle_ && !madeUp_) found_ = crash_;
        if (!found_ && !obstacle_ && (asked_.line > 0 || madeUp_))
            obstacle_ = {.span = {asked_, asked_},
                         .message = "No name and password were found that get past this log-in.",
                         .advice = "To have the game checked, write one pair into the program.",
                         .cause = Cause::Limit};
        if (!found_) return {.obstacle = obstacle_};
        LogIn logIn;
        for (const Given& given : *found_) {
            logIn.answers.push_back(given.text);
            if (given.sort != Wants::Name) continue;
            std::erase(logIn.names, given.text);
            logIn.names.push_back(given.text);
        }
        const auto last = std::find_if(found_->rbegin(), found_->rend(),
                                       [](const Given& given) { return given.sort != Wants::Other; });
        logIn.answers.resize(static_cast<std::size_t>(found_->rend() - last));
        if (logIn.names.size() > 2) logIn.names.erase(logIn.names.begin(), logIn.names.end() - 2);
        return logIn;
    }

private:
    enum class Wants : std::uint8_t { Other, Name, Secret };
    struct Given {
        std::string text;
        Wants sort;
        int site = 0;
    };

    void printed(std::string_view text) override {
        constexpr std::size_t kMostKept = 2'000;
        if (told_.size() < kMostKept) told_ += text;
    }

    static Wants wantedBy(const std::string& prompt) {
        const Words words = marking::wordsOf(prompt);
        if (marking::hasWord(words, "y yes or")) return Wants::Other;
        if (marking::hasWord(words, "password passwords passcode pin")) return Wants::Secret;
        // "User1, press any key to roll" asks for neither.
        const bool pauses = marking::hasWord(words, "press hit roll* throw turn");
        if (!pauses && marking::hasWord(words, "pass code key")) return Wants::Secret;
        const bool named = marking::hasWord(words, "username usernames name") ||
                           (!pauses && marking::hasWord(words, "user login id"));
        return named ? Wants::Name : Wants::Other;
    }

    Words answersFor(Wants sort, int site, const std::vector<Given>& path) const {
        Words answers = sort == Wants::Secret ? Words{"Wombat7!kz"}
                        : sort == Wants::Name ? Words{std::begin(kNames), std::end(kNames)}
                                              : Words{"", "1", "2", "y", "n"};
        const auto isName = [](const Given& given) { return given.sort == Wants::Name; };
        const auto name = std::find_if(path.rbegin(), path.rend(), isName);
        if (madeUp_ && sort == Wants::Secret)
            answers.insert(answers.begin(), name == path.rend() ? std::string(kNames[0]) : name->text);
        const std::ptrdiff_t own = std::ssize(answers);
        if (!madeUp_ || sort == Wants::Other)
            answers.insert(answers.end(), source_.keys.begin(), source_.keys.end());
        for (const double number : source_.numbers) {
            if (sort == Wants::Secret && !madeUp_) answers.push_back(marking::plainNumber(number));
        }
        const auto uses = [&](const std::string& answer) {
            return std::ranges::count_if(path, [&](const Given& given) {
                return given.text == answer && (sort == Wants::Name ? isName(given) : given.site == site);
            });
        };
        const auto byUses = [&](const std::string& one, const std::string& other) {
            return uses(one) < uses(other);
        };
        if (sort == Wants::Name) {
            // The second player is someone else, if the program knows of two.
            std::stable_sort(answers.begin(), answers.begin() + own, byUses);
            std::stable_sort(answers.begin() + own, answers.end(), byUses);
        } else if (sort == Wants::Other) {
            // Once two have registered, it is time for something else.
            std::stable_partition(answers.begin(), answers.end(),
                                  [&](const std::string& answer) { return uses(answer) < 2; });
        }
        if (sort == Wants::Name) std::erase(answers, barred_);
        return answers;
    }

    // A try that was turned away is a name, a password or both, and the way in needs none of them.
    void dropFailedTries(const Machine& start) {
        std::map<int, Wants> wanted;  // By site.
        for (const Given& given : *found_) wanted[given.site] = given.sort;
        const auto getsIn = [&](const std::vector<Given>& path) {
            Machine machine = start;
            for (const Given& given : path) {
                std::int64_t steps = kMostLogInSteps;
                if (machine.run(steps, *this) != Stop::Answer) return false;
                // A pause's blank would do as a name, but then the player could not be told.
                const auto sort = wanted.find(machine.span().start.offset);
                if (sort != wanted.end() && sort->second == Wants::Name && given.sort != Wants::Name)
                    return false;
                machine.answer(given.text);
            }
            std::int64_t steps = kMostLogInSteps;
            return machine.run(steps, *this) == Stop::Draw;
        };
        for (const std::ptrdiff_t length : {2, 1}) {
            for (std::ptrdiff_t at = 0; at + length <= std::ssize(*found_);) {
                std::vector<Given> shorter = *found_;
                shorter.erase(shorter.begin() + at, shorter.begin() + at + length);
                if (getsIn(shorter)) {
                    found_ = std::move(shorter);
                } else {
                    ++at;
                }
            }
        }
    }

    // Both may have got in under one name, and then their scores could not be told apart.
    void findSecondPlayer(const Machine& start) {
        const auto isName = [](const Given& given) { return given.sort == Wants::Name; };
        const auto last = std::find_if(found_->rbegin(), found_->rend(), isName);
        const auto earlier = last == found_->rend() ? last : std::find_if(last + 1, found_->rend(), isName);
        if (earlier == found_->rend() || earlier->text != last->text) return;
        barred_ = last->text;
        // The second may have to register first.
        const auto firstIsIn = std::find_if(earlier.base(), found_->end(),
                                            [](const Given& given) { return given.sort != Wants::Secret; });
        for (const auto end : {last.base() - 1, firstIsIn}) {
            const std::vector<Given> before(found_->begin(), end);
            seen_.clear();
            runs_ = 0;
            if (explore(after(start, before), before)) return dropFailedTries(start);
        }
    }

    // It has been given the last of them, and has not run on.
    Machine after(Machine machine, const std::vector<Given>& path) {
        for (const Given& given : path) {
            std::int64_t steps = kMostLogInSteps;
            if (machine.run(steps, *this) != Stop::Answer) break;
            machine.answer(given.text);
        }
        return machine;
    }

    bool explore(Machine machine, std::vector<Given> path) {
        constexpr std::int64_t kRunCost = 60;
        constexpr std::size_t kMostAnswers = 16;
        constexpr int kMostRuns = 12'000;
        if (++runs_ > (madeUp_ ? kMostRuns / 10 : kMostRuns)) return false;
        told_.clear();
        std::int64_t steps = kMostLogInSteps;
        const Stop stop = machine.run(steps, *this);
        budget_ -= kMostLogInSteps - steps + kRunCost;
        if (stop == Stop::Failed && machine.failure().cause != Cause::Mistake && !obstacle_)
            obstacle_ = machine.failure();
        if (stop == Stop::Failed && machine.failure().cause == Cause::Mistake && !obstacle_ &&
            (!crash_ || path.size() > crash_->size()))
            crash_ = path;
        const std::vector<std::string> lines = trimmedPieces(told_, '\n');
        const auto turnsAway = [](const std::string& line) {
            return meaningOf(line) == Meaning::Wrong || meaningOf(line) == Meaning::Invalid;
        };
        const bool turnedAway = !path.empty() && !lines.empty() && turnsAway(lines[0]);
        if (stop == Stop::Draw && !(madeUp_ && turnedAway)) {
            found_ = path;
            return true;
        }
        if (stop != Stop::Answer || path.size() == kMostAnswers || turnedAway) return false;
        std::string key;
        keys_.append(key, machine);
        if (!seen_.insert(std::move(key)).second) return false;

        const auto said =
            std::find_if(lines.rbegin(), lines.rend(), [](const auto& line) { return !line.empty(); });
        const bool bare = marking::wordsOf(machine.prompt()).empty() && said != lines.rend();
        const Wants sort = wantedBy(bare ? *said : machine.prompt());
        if (sort == Wants::Secret && asked_.line == 0) asked_ = machine.span().start;
        const int site = machine.span().start.offset;
        return std::ranges::any_of(answersFor(sort, site, path), [&](const std::string& answer) {
            Machine next = machine;
            next.answer(answer);
            std::vector<Given> longer = path;
            longer.push_back({answer, sort, site});
            return explore(std::move(next), std::move(longer));
        });
    }

    const Source& source_;
    const bool madeUp_;
    std::int64_t& budget_;
    MachineKeys keys_;
    std::set<std::string> seen_;
    std::string told_;
    std::string barred_;
    int runs_ = 0;
    Position asked_;
    std::optional<std::vector<Given>> found_;
    std::optional<std::vector<Given>> crash_;  // The longest way to one.
    std::optional<Diagnostic> obstacle_;
};

// Each player's password is their name, so one list serves as a file of either. `layout` has @ for each.
ProgramFiles madeUpFiles(const Source& source, std::string_view layout) {
    std::string accounts;
    for (const std::string_view name : kNames) {
        for (const char byte : layout) accounts += byte == '@' ? std::string(name) : std::string(1, byte);
    }
    ProgramFiles files;
    for (const std::string& text : source.texts) {
        const std::size_t dot = text.rfind('.');
        if (dot == text.npos || dot == 0 || !isAmong(text.substr(dot + 1), "txt csv dat")) continue;
        const bool ofScores =
            marking::hasWord(marking::wordsOfName(text), "score* leader* top* high* winner* board");
        files[text] = ofScores ? "" : accounts;
    }
    return files;
}

}  // namespace

bool hasLogIn(const Source& source) {
    return std::ranges::any_of(
        piecesOf("password passcode pin username login authorised authorized unauthorised unauthorized"),
        [&](std::string_view word) { return source.hasWord(std::string(word)); });
}

LogIn findLogIn(const Machine& machine, const Source& source, std::int64_t& budget) {
    LogIn plain = LogInSearch(source, false, budget).search(machine);
    if (!plain.obstacle || !source.readsFiles || machine.tree().language != Language::Python) return plain;
    for (const std::string_view layout :
         {"@,@\n", "@ @\n", "@:@\n", "@\n", "@\n@\n", "@, @\n", "@;@\n", "@|@\n", "@,@,0\n", ""}) {
        ProgramFiles files = madeUpFiles(source, layout);
        if (files.empty() || arcade::faultIn(files)) break;
        Machine supplied = machine;
        supplied.setFiles(files);
        LogIn found = LogInSearch(source, true, budget).search(supplied);
        found.files = std::move(files);
        if (!found.obstacle) return found;
    }
    return plain;
}

}  // namespace arcade::tasks
