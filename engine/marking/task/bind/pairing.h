#pragma once

// Pairs a program's draws and questions with the model's, so that sample games go alike in both. It starts
// from the obvious pairing and keeps each small change that helps. A wrong pairing can hide nothing: every
// value of every draw is still tried.

#include <functional>
#include <vector>

#include "marking/task/play/search.h"

namespace arcade::tasks {

class Pairing {
public:
    // `binding` is the lockstep's own.
    Pairing(Lockstep& lockstep, Repertoire& repertoire, TaskBinding& binding)
        : lockstep_(lockstep), repertoire_(repertoire), binding_(binding) {}

    // For when the program is to be played in another way.
    void restart();
    // True once it has finished.
    bool advance(std::int64_t& budget);

private:
    using Change = std::function<void(TaskBinding&)>;

    // How alike the sample games go.
    struct Trial {
        double merit = 0;
        bool flawless = true;
        std::ptrdiff_t drawsApart = 0;  // How many more or fewer it makes than the model.
        std::ptrdiff_t earlyHints = 0;  // Those that it gives before the first answer.
        std::ptrdiff_t complaints = 0;  // Its lines that turn an answer away.
        int repeats = 0;  // The games in which one of its own questions is answered over and over.
        int endings = 0;  // How many games end together.
        int sayings = 0;  // How many sayings agree.
    };

    Trial playSamples(std::int64_t& budget);
    void weigh(const Record::Turn& turn, Trial& trial);
    bool tryChange(const Change& change, std::int64_t& budget);
    void pairByDefault(std::int64_t& budget);
    void pinByWords();
    void listDrawChanges();
    void listQuestionChanges();

    Lockstep& lockstep_;
    Repertoire& repertoire_;
    TaskBinding& binding_;
    std::vector<Change> changes_;
    std::optional<Trial> best_;
    bool improved_ = true;
    int sweeps_ = 0;
    std::map<std::pair<int, int>, bool> says_;  // By shape and fact.
};

// Whether it has made a draw of each size that the model does.
bool drawsAsModel(const Lockstep& lockstep);
// Whether every value of each paired draw has a match, so that playing side by side proves the chances.
bool mirrorsDraws(const Lockstep& lockstep);

// Which of a group's sayings a line's words make it, as an index of Task::facts.
std::optional<Likeness> readAs(const Task& task, const Shape& shape, int group);

}  // namespace arcade::tasks
