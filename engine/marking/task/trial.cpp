#include "marking/task/trial.h"

namespace arcade::tasks {

SlipTrial::SlipTrial(const Game& game) : task_(taskOf(game)), exercise_(marking::exerciseOf(game)) {
    listRules(task_, exercise_);
    if (task_.problem.empty()) edits_ = marking::editsOf(*task_.model->tree);
}

bool SlipTrial::advance(std::int64_t budget) {
    while (outcomes.size() < edits_.size()) {
        const marking::Edit& edit = edits_[outcomes.size()];
        if (!attempt_)
            attempt_.emplace(task_, exercise_, withEdit(*task_.model->tree, edit), std::vector<Correction>(),
                             true);
        if (!attempt_->advance(budget)) return false;
        const Report& report = attempt_->report;
        outcomes.push_back(
            {edit.span.start.line, edit.words, report.verdict, report.fault ? report.fault->sentence : ""});
        attempt_.reset();
    }
    return true;
}

}  // namespace arcade::tasks
