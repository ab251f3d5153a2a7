#pragma once

// Whether an edit mends a task's fault and every sample game.

#include <vector>

#include "marking/report/blame.h"
#include "marking/task/play/search.h"

namespace arcade::tasks {

class Blame final : public marking::BlameSearch {
public:
    // The first two must outlive it. It leaves the student's program edited.
    Blame(Lockstep& lockstep, Repertoire& repertoire, std::vector<Script> scripts);

private:
    void begin(std::shared_ptr<const Tree> edited) override { lockstep_.student.useEdited(*edited); }
    std::optional<Trial> judge(std::int64_t& budget) override;

    Lockstep& lockstep_;
    Repertoire& repertoire_;
    const std::vector<Script> scripts_;
};

}  // namespace arcade::tasks
