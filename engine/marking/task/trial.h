#pragma once

// Shows a teacher what a task's check catches, by making each small slip in the model and marking the result.

#include <optional>
#include <string>
#include <vector>

#include "marking/task/attempt.h"

namespace arcade::tasks {

class SlipTrial {
public:
    struct Outcome {
        int line = 0;
        std::string edit;
        Verdict verdict = Verdict::Undecided;
        std::string sentence;  // What the student would be told.
    };

    // `game` must outlive it.
    explicit SlipTrial(const Game& game);

    // True once it has finished. The budget is as for Check.
    bool advance(std::int64_t budget);
    std::size_t count() const { return edits_.size(); }

    std::vector<Outcome> outcomes;

private:
    const Task task_;
    marking::Exercise exercise_;
    std::vector<marking::Edit> edits_;
    std::optional<TaskAttempt> attempt_;
};

}  // namespace arcade::tasks
