#include "marking/facts/question.h"

#include <algorithm>

namespace arcade::marking {
namespace {

Gate gateAt(const Exercise& exercise, std::span<const Question> questions, const Question& asked) {
    if (asked.asksRival) return Gate::Never;
    if (exercise.moves > 0) return asked.plays ? Gate::Always : asked.implied ? Gate::OnceDrawn : Gate::Never;
    if (asked.leave) return Gate::Always;
    if (!asked.plays) return Gate::Never;
    const auto offersWayOut = [](const Question& one) { return one.leave.has_value(); };
    return std::ranges::any_of(questions, offersWayOut) ? Gate::OnceDrawn : Gate::DrawnOrRepeated;
}

}  // namespace

bool stopsAt(const RoundProgress& progress, const Exercise& exercise, std::span<const Question> questions,
             int question) {
    return progress.stopsAt(gateAt(exercise, questions, questions[question]), exercise.width, question);
}

}  // namespace arcade::marking
