#include "classroom/copies/copies.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "classroom/copies/tokens.h"
#include "language/read.h"
#include "text/digest.h"
#include "translate/translate.h"

namespace arcade::classroom {
namespace {

// Something about one line that survives renaming and reordering, or about its wording.
struct Print {
    std::uint64_t digest = 0;
    int firstLine = 0;
    int lastLine = 0;
    int size = 0;
    bool isWording = false;
};

// A name is known by the line that it starts, which is nearly always one that gives it a value. Where it
// starts several, the least digest stands for them, so that their order does not matter.
std::map<std::string, std::uint64_t> rolesOfNames(const std::vector<Shape>& shapes) {
    std::map<std::string, std::uint64_t> roles;
    for (const Shape& shape : shapes) {
        if (!shape.tokens.starts_with("V ")) continue;
        std::uint64_t& role = roles.try_emplace(shape.names[0], UINT64_MAX).first->second;
        role = std::min(role, digestOf(shape.tokens));
    }
    return roles;
}

std::vector<Print> printsOf(const Task::Text& program) {
    // One long line, such as a table, must not outweigh the rest.
    constexpr int kLongestLine = 20;
    // That a statement is there at all says as much as a few of its tokens.
    constexpr int kWorthOfLine = 3;
    constexpr std::size_t kFewestLetters = 10;
    const std::vector<Shape> shapes = shapesOfCode(program.text, program.language);
    std::map<std::string, std::uint64_t> roles = rolesOfNames(shapes);
    std::vector<Print> prints;
    std::map<std::uint64_t, int> repeats;
    std::uint64_t before = 0;
    for (const Shape& shape : shapes) {
        // The second of two lines alike is a print of its own, and says less than the first.
        const auto add = [&](std::uint64_t digest, bool isWording) {
            const int repeat = ++repeats[digest];
            prints.push_back({digestOf(std::to_string(repeat), digest), shape.firstLine, shape.lastLine,
                              std::max(1, std::min(shape.size + kWorthOfLine, kLongestLine) / repeat),
                              isWording});
        };
        const std::uint64_t alone = digestOf(shape.tokens);
        std::uint64_t withRoles = digestOf("roles", alone);
        for (const std::string& name : shape.names)
            withRoles = digestOf(std::to_string(roles[name]), withRoles);
        add(alone, false);
        add(withRoles, false);
        add(digestOf(shape.tokens, before), false);
        if (shape.wording.size() >= kFewestLetters) add(digestOf(shape.wording), true);
        before = alone;
    }
    return prints;
}

// Of the structure, and of the wording.
struct Weights {
    double of[2] = {};
};

class CopyFinder {
public:
    explicit CopyFinder(const Classroom& classroom) {
        addSolutions(classroom.task().game);
        solutions_ = programs_.size();
        for (std::size_t row = 0; row < classroom.rows().size(); ++row) {
            const std::optional<Work>& work = classroom.rows()[row].work;
            if (work && work->refusal.empty() && work->language != Language::Outline)
                add(row, {work->text, work->language});
        }
        for (const Task::Text& starter : classroom.task().starters) {
            for (const Print& print : printsOf(starter)) holders_.erase(print.digest);
        }
        for (Program& program : programs_) {
            for (const Print& print : program.prints) program.total.of[print.isWording] += weightOf(print);
        }
    }

    Copies find() const {
        constexpr std::size_t kMostPairs = 60;
        struct Pair {
            std::size_t one, other;
            double likeness;
        };
        std::vector<Pair> pairs;
        std::vector<bool> likeSolution(programs_.size());
        for (std::size_t later = solutions_; later < programs_.size(); ++later) {
            const std::vector<Weights> shared = sharedWithEarlier(later);
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                // Two copies of the solution are each shown beside it, not beside one another.
                if (likeSolution[later] && (earlier < solutions_ || likeSolution[earlier])) continue;
                const double likeness =
                    likenessOf(shared[earlier], programs_[earlier].total, programs_[later].total);
                if (likeness == 0) continue;
                if (earlier < solutions_) likeSolution[later] = true;
                pairs.push_back(earlier < solutions_ ? Pair{later, earlier, likeness}
                                                     : Pair{earlier, later, likeness});
            }
        }
        std::ranges::stable_sort(pairs, std::ranges::greater(), &Pair::likeness);
        Copies copies{.more = pairs.size() - std::min(pairs.size(), kMostPairs)};
        for (const Pair& pair : std::span(pairs).first(pairs.size() - copies.more)) {
            copies.pairs.push_back({sideOf(pair.one, pair.other), sideOf(pair.other, pair.one),
                                    static_cast<int>(std::lround(100 * pair.likeness))});
        }
        return copies;
    }

private:
    struct Program {
        std::optional<std::size_t> row;
        Task::Text text;
        std::vector<Print> prints;
        Weights total;
    };

    void add(std::optional<std::size_t> row, Task::Text text) {
        std::vector<Print> prints = printsOf(text);
        for (const Print& print : prints) holders_[print.digest].push_back(programs_.size());
        programs_.push_back({row, std::move(text), std::move(prints)});
    }

    // The arcade itself hands out the solution in each language.
    void addSolutions(const Game* game) {
        const Reading reading = game != nullptr ? readProgram(game->solution, game->language) : Reading{};
        if (!reading.tree) return;
        add({}, {reading.tree->source, game->language});
        for (const auto& [target, language] :
             {std::pair(Target::Python, Language::Python), {Target::Java, Language::Java}}) {
            if (language == game->language) continue;
            if (std::optional<std::string> source = translate(reading.tree, target).source)
                add({}, {*source, language});
        }
    }

    // The rarer a print is in the class, the more it says. The starter's say nothing, nor do those that most
    // of the class has, unless they are the solution's.
    double weightOf(const Print& print) const {
        // In a handful of programs, two or three alike are not yet "most of the class".
        constexpr double kFewestInClass = 12;
        const auto found = holders_.find(print.digest);
        if (found == holders_.end()) return 0;
        const double everyone = std::max(static_cast<double>(programs_.size()), kFewestInClass);
        const double holders = std::max(2.0, static_cast<double>(found->second.size()));
        if (holders > everyone / 2 && found->second[0] >= solutions_) return 0;
        return print.size * std::log(1 + everyone / holders) / std::log(1 + everyone / 2);
    }

    std::vector<Weights> sharedWithEarlier(std::size_t index) const {
        std::vector<Weights> shared(index);
        for (const Print& print : programs_[index].prints) {
            const double weight = weightOf(print);
            if (weight == 0) continue;
            for (const std::size_t holder : holders_.at(print.digest)) {
                if (holder < index) shared[holder].of[print.isWording] += weight;
            }
        }
        return shared;
    }

    // The share of their structure that two programs have in common, or 0 if it is no cause for a look.
    static double likenessOf(const Weights& shared, const Weights& one, const Weights& other) {
        // These part the copies that were planted among learners' public programs from nearly all other
        // pairs.
        constexpr double kAlike = 0.75;
        constexpr double kAlikeWithWording = 0.6;  // Where half of the messages are the same too.
        // A weight of 100 is about five statements that few others have. So few must be all but the same.
        constexpr double kLeastEvidence = 100;
        constexpr double kAlikeIfShort = 0.9;
        if (shared.of[0] < kLeastEvidence) return 0;
        const auto share = [&](int kind) {
            return shared.of[kind] / std::sqrt(std::max(1.0, one.of[kind] * other.of[kind]));
        };
        const double least = share(1) >= 0.5                     ? kAlikeWithWording
                             : shared.of[0] < 2 * kLeastEvidence ? kAlikeIfShort
                                                                 : kAlike;
        return share(0) >= least ? share(0) : 0;
    }

    Likeness::Side sideOf(std::size_t index, std::size_t other) const {
        const Program& program = programs_[index];
        Likeness::Side side{program.row, program.text};
        for (const Print& print : program.prints) {
            if (print.isWording || weightOf(print) == 0 ||
                !std::ranges::binary_search(holders_.at(print.digest), other))
                continue;
            for (int line = print.firstLine; line <= print.lastLine; ++line) side.lines.insert(line);
        }
        return side;
    }

    std::vector<Program> programs_;  // The solutions come first.
    std::size_t solutions_ = 0;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> holders_;
};

}  // namespace

Copies findCopies(const Classroom& classroom) {
    return CopyFinder(classroom).find();
}

std::string describe(const Likeness& pair, const std::vector<Row>& rows) {
    return rows[*pair.one.row].student.name + " and " +
           (pair.other.row ? rows[*pair.other.row].student.name : "the game's own solution") + ", " +
           std::to_string(pair.percent) + "% alike";
}

}  // namespace arcade::classroom
