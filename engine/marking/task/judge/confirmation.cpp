#include "marking/task/judge/confirmation.h"

#include <cmath>

namespace arcade::tasks {

Confirmation::Confirmation(const Lockstep& lockstep, Record played, bool chancesOnly, std::int64_t mostWork)
    : game(std::move(played)), lockstep_(lockstep), mostWork_(mostWork), student_(lockstep.binding) {
    // What a program may leave out has no one chance.
    student_.active &= student_.required;
    itself_ = {.taps = lockstep.task.taps,
               .active = student_.active,
               .required = student_.active,
               .needs = student_.needs};
    begin(chancesOnly ? Stage::Due : Stage::Possible);
}

void Confirmation::begin(Stage stage) {
    stage_ = stage;
    const TaskBinding& binding = stage == Stage::Possible ? lockstep_.binding
                                 : stage == Stage::Due    ? itself_
                                                          : student_;
    const Lockstep pair(lockstep_.task, lockstep_.model,
                        stage == Stage::Due ? lockstep_.model : lockstep_.student, binding);
    likelihood_.emplace(pair, game, stage == Stage::Possible ? kStudent : kModel, known_, mostWork_);
}

bool Confirmation::advance(std::int64_t& budget) {
    while (likelihood_->advance(budget)) {
        const std::optional<Fraction> chance = likelihood_->chance;
        const Fraction unsure = likelihood_->unsure;
        if (stage_ == Stage::Possible) {
            if (chance && chance->sign() == 0 && unsure.sign() == 0) {
                result = Result::Impossible;
                return true;
            }
            begin(Stage::Due);
        } else if (!chance || (stage_ == Stage::Due && (chance->sign() == 0 || unsure.sign() != 0))) {
            return true;
        } else if (stage_ == Stage::Due) {
            due = *chance;
            begin(Stage::Found);
        } else {
            found = *chance;
            // A wide draw is taken at too few values for its chances to be exact.
            const double tolerance = lockstep_.thinned ? 0.25 : 0.001;
            const double least = found.shareOf(due);
            const double most = least + unsure.shareOf(due);
            if (least >= 1 - tolerance && most <= 1 + tolerance) {
                result = Result::SameChance;
            } else if ((least > 1 + tolerance || most < 1 - tolerance) &&
                       !(lockstep_.thinned && due.toDouble() < 0.02)) {
                result = Result::OtherChance;
            }
            return true;
        }
    }
    return false;
}

}  // namespace arcade::tasks
