#pragma once

// The check of one student's program, with each of its questions answered where somebody has answered it.

#include <memory>
#include <optional>
#include <vector>

#include "classroom/own_chart.h"
#include "classroom/work.h"
#include "marking/check.h"

namespace arcade::classroom {

// The teacher's word, which holds for the whole class and overrules a student's.
struct Guidance {
    std::vector<Correction> corrections;
    std::vector<Answer> answers;
};

struct Checked {
    struct Settled {
        Doubt doubt;
        std::string label;
        bool byTeacher = false;
    };

    Report report;
    std::vector<Settled> settled;
    std::vector<Correction> studentsCorrections;
    std::optional<OwnChart> chart;  // Matched afresh, as the zip's own report could say anything.
};

class Assessment {
public:
    // `marker` is null for outlines, and must outlive it.
    Assessment(Marker* marker, Work work, Guidance guidance);

    // True once it has finished. The budget is as for Check.
    bool advance(std::int64_t budget);
    Checked checked;

private:
    void startCheck();
    bool settle(const Doubt& doubt);
    bool studentAnswered(const Answer& answer) const;

    Marker* marker_;
    Work work_;
    Guidance guidance_;
    std::vector<Correction> corrections_;
    std::unique_ptr<Check> check_;
    std::optional<ChartMatching> matching_;
};

// Whether two students' checks are sure to come out alike.
bool checksAlike(const Work& one, const Work& other);

}  // namespace arcade::classroom
