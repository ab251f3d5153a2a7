// Finds which of a program's lines say each saying. Words say what a line means. When it is printed says only
// which decision it is about, such as the round or the match.

#include <algorithm>
#include <cmath>
#include <map>

#include "marking/task/bind/pairing.h"
#include "marking/task/bind/samples.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

class SayingBinder {
public:
    SayingBinder(const Evidence& evidence, std::span<const Correction> corrections, TaskBinding& binding)
        : evidence_(evidence),
          task_(evidence.lockstep.task),
          student_(evidence.lockstep.student),
          corrections_(corrections),
          binding_(binding) {
        for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
            if (task_.facts[fact].sort == Sort::Saying) groups_.insert(task_.facts[fact].group);
        }
    }

    std::vector<Doubt> bind() {
        if (task_.twoPlayers) findAsides();
        for (const int shape : evidence_.shapes) readByWords(shape);
        for (const auto& [fact, shape] : untimely_) {
            if (!binding_.tells(fact)) take(fact, shape);
        }
        for (const int group : groups_) {
            if (student_.copied == nullptr) readByBehaviour(group);
        }
        for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
            if (student_.copied != nullptr || !standsAlone(fact) || need(fact) == Need::Never) continue;
            doubtChoiceOfLine(fact);
            if (!binding_.tells(fact)) weighSilence(fact);
        }
        return std::move(doubts_);
    }

private:
    struct Timing {
        int both = 0;
        int printed = 0;
        int due = 0;

        double precision() const { return printed == 0 ? 0 : static_cast<double>(both) / printed; }
        double recall() const { return due == 0 ? 0 : static_cast<double>(both) / due; }
    };

    Need need(int fact) const { return binding_.needs[task_.facts[fact].rule]; }

    int countIn(const SampleTurn& turn, int shape) const {
        return static_cast<int>(
            std::ranges::count(turn.lines(), shape, [&](int id) { return student_.lines[id].shape; }));
    }

    int toldIn(const SampleTurn& turn, int fact) const {
        return static_cast<int>(std::ranges::count_if(turn.lines(), [&](int id) {
            return std::ranges::count(binding_.taps[student_.lines[id].shape], fact, &Tap::fact) > 0;
        }));
    }

    template <typename Due>
    Timing timingOf(int shape, bool many, const Due& dueIn) const {
        Timing timing;
        for (const SampleTurn& turn : evidence_.turns) {
            // A guess that the model turns away may as well be given its hint.
            if (turn.turn().refused && task_.hasSecret() && !evidence_.lockstep.demands(Topic::Refuses))
                continue;
            // What is due once may be said twice.
            const int printed = many ? countIn(turn, shape) : std::min(countIn(turn, shape), 1);
            const int due = dueIn(turn);
            timing = {timing.both + std::min(printed, due), timing.printed + printed, timing.due + due};
        }
        return timing;
    }

    Timing timingWithGroup(int shape, int group) const {
        return timingOf(shape, std::ranges::find(task_.facts, group, &Fact::group)->many,
                        [&](const SampleTurn& turn) {
                            std::size_t due = 0;
                            for (std::size_t fact = 0; fact < turn.due.size(); ++fact)
                                due += task_.facts[fact].group == group ? turn.due[fact].size() : 0;
                            return static_cast<int>(due);
                        });
    }

    // With what is due and not yet told.
    Timing timingWith(int shape, int fact, bool onlyUntold) const {
        return timingOf(shape, task_.facts[fact].many, [&](const SampleTurn& turn) {
            return std::max(0,
                            static_cast<int>(turn.due[fact].size()) - (onlyUntold ? toldIn(turn, fact) : 0));
        });
    }

    void take(int fact, int shape) {
        if (need(fact) == Need::Never) return;
        // A second line that says the same would count twice.
        if (task_.facts[fact].many && binding_.tells(fact) && timingWith(shape, fact, true).precision() < 0.5)
            return;
        binding_.taps[shape].push_back({fact});
    }

    std::string nameOf(int fact) const { return joined(task_.facts[fact].wording.words, " "); }
    std::string whatFor(int shape) const { return "says:" + student_.shapes[shape].key; }

    // A whole game between two players is one turn, so a log-in's "Well done" shares it with the winner.
    // Only the rounds that follow such a line tell them apart.
    void findAsides() {
        constexpr int kFinalScores = 2;
        std::map<int, int> early;  // How much more often than not.
        for (const SampleTurn& turn : evidence_.turns) {
            Tapper tapper;
            std::vector<Told> tellings;
            const auto scores = [&] {
                return std::ranges::count_if(tellings, [&](const Told& told) {
                    return task_.facts[told.fact].player > 0 && !told.repeats;
                });
            };
            std::map<int, std::ptrdiff_t> scoresBefore;
            for (const int id : turn.lines()) {
                if (!scoresBefore.contains(student_.lines[id].shape))
                    scoresBefore[student_.lines[id].shape] = scores();
                tapper.hear(task_, student_, binding_.taps, id, tellings);
            }
            const std::ptrdiff_t all = scores();
            for (const auto& [shape, before] : scoresBefore)
                early[shape] += all - before > kFinalScores ? 1 : -1;
        }
        for (const auto& [shape, lead] : early) {
            if (lead > 0) asides_.insert(shape);
        }
    }

    bool isTooEarly(int shape, int fact) const {
        // A game with other scoring has no rounds of the model's to go by.
        if (binding_.variesChoices && student_.shapes[shape].announces) return false;
        return asides_.contains(shape) && !task_.facts[fact].many && !task_.facts[fact].running;
    }

    bool isModelsWording(const Shape& printed, int fact) const {
        for (std::size_t shape = 0; shape < task_.taps.size(); ++shape) {
            if (std::ranges::count(task_.taps[shape], fact, &Tap::fact) > 0 &&
                task_.model->shapes[shape].wording.words == printed.wording.words)
                return true;
        }
        return false;
    }

    // It is printed before every game, as a menu or a greeting is, and the saying never is.
    bool isFurniture(int shape, int fact) const {
        return std::ranges::all_of(evidence_.turns, [&](const SampleTurn& turn) {
            return turn.index > 0 ||
                   (countIn(turn, shape) > 0 && turn.due[fact].empty() && !turn.turn().last);
        });
    }

    // "You got 4 right" sums up the game, and is not the "Right" that its last answer may have earned. Nor is
    // "Goals so far: 2", after every shot, the "Goal" of some.
    bool sumsUp(int shape, int fact) const {
        const Shape& printed = student_.shapes[shape];
        const Fact& saying = task_.facts[fact];
        const auto isSaid = [&](const std::string& word) { return hasStem(printed.wording.words, word); };
        const bool saysIt = printed.wording.meaning != Meaning::None ||
                            std::ranges::all_of(contentOf(saying.wording.words), isSaid);
        if (printed.slots.empty() || (!saying.running && saysIt)) return false;
        const auto isMidGame = [&](const SampleTurn& turn) {
            return !turn.turn().last && turn.turn().inStep && countIn(turn, shape) > 0;
        };
        return (saying.running && std::ranges::none_of(evidence_.turns, isMidGame)) ||
               (!task_.hasSecret() && goesWithRival(shape, fact) &&
                timingWith(shape, fact, false).recall() > 0.9);
    }

    // The model says it or says nothing, so there is no other saying to show up a line that is read
    // backwards.
    bool standsAlone(int fact) const {
        const Fact& saying = task_.facts[fact];
        return saying.sort == Sort::Saying && !saying.remark && saying.wording.meaning != Meaning::Invalid &&
               !task_.hasSecret() && std::ranges::count(task_.facts, saying.group, &Fact::group) == 1;
    }

    bool isDenial(int shape, int fact) const {
        const Shape& printed = student_.shapes[shape];
        const Wording& saying = task_.facts[fact].wording;
        // "Not valid" is "Invalid", but "You win no prize" is no win.
        if (printed.wording.meaning == saying.meaning && saying.meaning != Meaning::None &&
            saying.meaning != Meaning::Right && saying.meaning != Meaning::FirstWins)
            return false;
        const Words& words = printed.wording.words;
        const auto isAccepted = [&](const Words& other) {
            return std::search(words.begin(), words.end(), other.begin(), other.end()) != words.end() &&
                   !differInNegation(words, other);
        };
        return std::ranges::none_of(saying.others, isAccepted) &&
               denies(printed.blanked, evidence_.lockstep.model.shapes[task_.facts[fact].shape].blanked);
    }

    // How surely its words alone make it the saying.
    enum class Claim : std::uint8_t { None, Likely, Plain };
    Claim claimOf(int shape, int fact) const {
        const Shape& printed = student_.shapes[shape];
        if (isModelsWording(printed, fact) ||
            saysJust(printed.wording.words, task_.facts[fact].wording.words))
            return Claim::Plain;
        const std::optional<Likeness> likeness = readAs(task_, printed, task_.facts[fact].group);
        return likeness && likeness->certain && !isDenial(shape, fact) ? Claim::Likely : Claim::None;
    }

    // Whether a line that is printed only when the saying is not due has as good a claim to be it.
    bool hasRivalLine(int shape, int fact) const {
        const Claim claim = claimOf(shape, fact);
        const auto decisionOf = [&](int each) {
            return placeOfPrint(*student_.tree, student_.shapes[each].offset).decision;
        };
        return claim != Claim::Plain && std::ranges::any_of(evidence_.shapes, [&](int other) {
                   if (!binding_.taps[other].empty() || student_.shapes[other].isPrompt ||
                       isDenial(other, fact) || isFurniture(other, fact) ||
                       timingWith(other, fact, false).both > 0)
                       return false;
                   return claimOf(other, fact) != Claim::None ||
                          (claim == Claim::None && decisionOf(other) == decisionOf(shape));
               });
    }

    // When a line is printed cannot say whether it means the saying or the opposite.
    void doubtChoiceOfLine(int fact) {
        const Wording& saying = task_.facts[fact].wording;
        for (const int shape : evidence_.shapes) {
            if (std::ranges::count(binding_.taps[shape], fact, &Tap::fact) == 0 ||
                corrected(corrections_, whatFor(shape)) != nullptr)
                continue;
            const bool unread = claimOf(shape, fact) == Claim::None &&
                                (saying.meaning == Meaning::None ||
                                 differInNegation(student_.shapes[shape].wording.words, saying.words));
            if (unread || hasRivalLine(shape, fact)) ask(shape, fact, std::span(&fact, 1));
        }
    }

    // It may be free to leave the saying out, but not to deny it when it is due, nor to say it only when it
    // is not.
    void weighSilence(int fact) {
        for (const int shape : evidence_.shapes) {
            if (student_.shapes[shape].isPrompt || !binding_.taps[shape].empty() || isFurniture(shape, fact))
                continue;
            const bool whenDue = timingWith(shape, fact, false).both > 0;
            if (whenDue && isDenial(shape, fact)) binding_.needs[task_.facts[fact].rule] = Need::Must;
            if (!whenDue && !read_.contains(shape) && claimOf(shape, fact) != Claim::None)
                ask(shape, fact, std::span(&fact, 1));
        }
    }

    // "It is more than 50" is a clue, and says nothing of the guess.
    bool isClue(int shape) const {
        const Shape& printed = student_.shapes[shape];
        const auto comparesWithOther = [&](const SampleTurn& turn) {
            const std::size_t given = turn.turn().answers;
            return std::ranges::any_of(turn.lines(), [&](int id) {
                const Line& line = student_.lines[id];
                return line.shape == shape && (given == 0 || turn.game->answers[given - 1].number !=
                                                                 line.items[0].value - binding_.guessShift());
            });
        };
        if (task_.hasSecret() && marking::hasWord(printed.wording.words, "half")) return true;
        if (!task_.hasSecret() || printed.slots.empty()) return false;
        const Words& label = printed.slots[0].label;
        return !label.empty() && marking::isListed(label.back(), "than above below") &&
               !marking::hasWord(label, "your you too") &&
               std::ranges::any_of(evidence_.turns, comparesWithOther);
    }

    void readByWords(int shape) {
        const Shape& printed = student_.shapes[shape];
        const std::string* answer = corrected(corrections_, whatFor(shape));
        for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
            const Fact& saying = task_.facts[fact];
            if (saying.sort != Sort::Saying ||
                (!isModelsWording(printed, fact) && (answer == nullptr || *answer != nameOf(fact))))
                continue;
            if (!saying.remark || binding_.exact) take(fact, shape);
            if (answer != nullptr) answered_.insert(saying.group);
            read_.insert(shape);
            return;
        }
        if (answer != nullptr) read_.insert(shape);
        const Meaning meaning = printed.wording.meaning;
        if (answer != nullptr || student_.copied != nullptr || (printed.isPrompt && meaning == Meaning::None))
            return;

        if (isClue(shape)) return;

        std::vector<std::tuple<long, double, int>> readings;
        for (const int group : groups_) {
            const std::optional<Likeness> likeness = readAs(task_, printed, group);
            if (!likeness || !likeness->certain || task_.facts[likeness->saying].remark ||
                isTooEarly(shape, static_cast<int>(likeness->saying)) ||
                sumsUp(shape, static_cast<int>(likeness->saying)) ||
                isDenial(shape, static_cast<int>(likeness->saying)) ||
                (meaning == Meaning::None && isFurniture(shape, static_cast<int>(likeness->saying))))
                continue;
            const Timing timing = timingWithGroup(shape, group);
            readings.emplace_back(std::lround(5 * timing.precision()), timing.recall(),
                                  static_cast<int>(likeness->saying));
        }
        std::ranges::sort(readings, std::greater());
        for (const auto& [fifths, recall, fact] : readings) {
            const bool best = fact == std::get<2>(readings[0]);
            const double precision = timingWith(shape, fact, false).precision();
            // "Wrong" after every guess is not the "You lose" that follows the last.
            const bool isKin = meaning != Meaning::None && meaning != task_.facts[fact].wording.meaning;
            const bool isPlain =
                readings.size() == 1 && standsAlone(fact) && claimOf(shape, fact) == Claim::Plain;
            if (isPlain ||
                (best && fifths >= 3 && (!isKin || precision >= 0.5 || task_.facts[fact].running))) {
                take(fact, shape);
                if (need(fact) != Need::Never) read_.insert(shape);
            } else if (precision == 1 || (best && !isKin && recall > 0)) {
                untimely_.emplace_back(fact, shape);
            }
        }
    }

    // "Wrong, try again" points neither way, whenever it is printed. Nor can a program that never asks which
    // of two numbers is the greater.
    bool couldHint(const Shape& printed) const {
        const Words content = contentOf(printed.wording.words);
        const auto isStock = [](const std::string& word) {
            return marking::isListed(
                word, "try again guess wrong incorrect nope sorry unlucky keep trying another number");
        };
        if (marking::hasWord(content, "lose loose lost loser") ||
            (marking::hasWord(content, "game") && marking::hasWord(content, "over")))
            return false;
        return student_.source.ordersValues && (content.empty() || !std::ranges::all_of(content, isStock));
    }

    // "The answer was 4" follows a high guess and a low one, though a narrow range makes most of them high.
    bool goesWithRival(int shape, int fact) const {
        const double mostByLuck = isHint(task_.facts[fact].wording.meaning) ? 0.1 : 0.5;
        for (int rival = 0; rival < std::ssize(task_.facts); ++rival) {
            const Fact& other = task_.facts[rival];
            if (rival != fact && other.group == task_.facts[fact].group && !other.remark &&
                timingWith(shape, rival, false).recall() > mostByLuck)
                return true;
        }
        return false;
    }

    // The unread line that best fills in where a saying is due and untold.
    std::optional<int> likeliestFor(int fact) const {
        std::optional<int> best;
        double most = 0;
        const Fact& saying = task_.facts[fact];
        for (const int shape : evidence_.shapes) {
            const Shape& printed = student_.shapes[shape];
            const auto isOfGroup = [&](const Tap& tap) {
                return tap.slot < 0 && task_.facts[tap.fact].group == saying.group;
            };
            if ((read_.contains(shape) && binding_.taps[shape].empty()) || isTooEarly(shape, fact) ||
                std::ranges::any_of(binding_.taps[shape], isOfGroup))
                continue;
            if (printed.wording.words.empty() && saying.wording.meaning == Meaning::None) continue;
            if ((isHint(saying.wording.meaning) && !couldHint(printed)) || isDenial(shape, fact)) continue;
            const double precision = timingWith(shape, fact, false).precision();
            const Timing untold = timingWith(shape, fact, true);
            const int adds = saying.many && untold.recall() < 0.7 ? 0 : untold.both;
            const bool isSure = need(fact) == Need::Must ||
                                (precision == 1 && (printed.slots.empty() || readsAs(shape, fact)));
            // A line that goes with two of the sayings says neither.
            const bool contrary = contradict(printed.wording.meaning, saying.wording.meaning);
            if (adds == 0 || precision <= (binding_.tells(fact) ? 0.9 : 0.7) || !isSure ||
                (contrary && read_.contains(shape)) || (task_.hasSecret() && goesWithRival(shape, fact)))
                continue;
            const double merit =
                adds * precision * (readsAs(shape, fact) ? 4 : 1) * (contrary || printed.isPrompt ? 0.5 : 1) -
                1e-3 * shape;
            if (merit > most) best = shape;
            most = std::max(most, merit);
        }
        return best;
    }

    bool readsAs(int shape, int fact) const {
        const std::optional<Likeness> likeness =
            readAs(task_, student_.shapes[shape], task_.facts[fact].group);
        return likeness && static_cast<int>(likeness->saying) == fact;
    }

    void readByBehaviour(int group) {
        constexpr int kMostLines = 8;
        std::vector<int> sayings;
        std::vector<std::pair<int, int>> guesses;
        std::set<int> unread;
        for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
            if (task_.facts[fact].group != group || task_.facts[fact].remark || need(fact) == Need::Never)
                continue;
            sayings.push_back(fact);
            for (int lines = 0; lines < kMostLines; ++lines) {
                const std::optional<int> shape = likeliestFor(fact);
                if (!shape) break;
                binding_.taps[*shape].push_back({fact});
                if (readsAs(*shape, fact)) continue;
                guesses.emplace_back(fact, *shape);
                unread.insert(fact);
            }
        }
        for (const auto& [fact, shape] : guesses) {
            // With the others read, it cannot have been swapped with one. But a label, like a grade, may be
            // the wrong one.
            const Meaning meaning = task_.facts[fact].wording.meaning;
            const bool isLabel = meaning == Meaning::None && sayings.size() > 1 && !answered_.contains(group);
            const bool onlyValid = meaning == Meaning::Invalid ||
                                   (meaning == Meaning::Right && !task_.facts[fact].running && task_.loops);
            if ((unread.size() == 1 || onlyValid) && !isLabel &&
                !contradict(student_.shapes[shape].wording.meaning, meaning))
                continue;
            ask(shape, fact, sayings);
        }
    }

    void ask(int shape, int fact, std::span<const int> sayings) {
        const auto isAsked = [&](const Doubt& doubt) {
            return doubt.options[0].correction.what == whatFor(shape);
        };
        if (std::ranges::any_of(doubts_, isAsked)) return;
        Doubt& doubt = doubts_.emplace_back(
            Doubt{"When your program prints “" + student_.shapes[shape].blanked + "”, which does it mean?"});
        constexpr std::size_t kMostOptions = 6;
        const std::size_t own = static_cast<std::size_t>(std::ranges::find(sayings, fact) - sayings.begin());
        for (const int option : sayings.subspan(own / kMostOptions * kMostOptions)) {
            if (doubt.options.size() < kMostOptions)
                doubt.options.push_back({evidence_.lockstep.model.shapes[task_.facts[option].shape].blanked,
                                         {whatFor(shape), nameOf(option)}});
        }
        doubt.options.push_back({"Something else", {whatFor(shape), std::string(kNoSaying)}});
    }

    const Evidence& evidence_;
    const Task& task_;
    const Performer& student_;
    std::span<const Correction> corrections_;
    TaskBinding& binding_;
    std::set<int> groups_;
    std::set<int> read_;      // Shapes whose meaning is settled.
    std::set<int> asides_;    // Shapes that are printed while there are rounds to come.
    std::set<int> answered_;  // Groups that the student has answered a question about.
    std::vector<std::pair<int, int>>
        untimely_;  // Facts and shapes that are taken only if nothing else says it.
    std::vector<Doubt> doubts_;
};

}  // namespace

std::vector<Doubt> bindSayings(const Evidence& evidence, std::span<const Correction> corrections,
                               TaskBinding& binding) {
    return SayingBinder(evidence, corrections, binding).bind();
}

}  // namespace arcade::tasks
