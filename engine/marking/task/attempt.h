#pragma once

// Marks a program against a task under one reading of it, by taking it through each stage in turn.

#include <memory>
#include <optional>
#include <vector>

#include "marking/any_attempt.h"
#include "marking/facts/exercise.h"
#include "marking/task/bind/pairing.h"
#include "marking/task/judge/blame.h"
#include "marking/task/judge/coverage.h"
#include "marking/task/judge/secret.h"
#include "marking/task/judge/weighing.h"

namespace arcade::tasks {

// Gives the exercise the task's checklist.
void listRules(const Task& task, marking::Exercise& exercise);

class TaskAttempt final : public marking::AnyAttempt {
public:
    // The first two must outlive it. If it is `hasty`, it stops at the first fault and names no line.
    TaskAttempt(const Task& task, const marking::Exercise& exercise, std::shared_ptr<const Tree> tree,
                std::vector<Correction> corrections, bool hasty = false);
    TaskAttempt(const TaskAttempt&) = delete;
    TaskAttempt& operator=(const TaskAttempt&) = delete;

    bool advance(std::int64_t& budget) override;
    float progress() const override;

private:
    enum class Stage : std::uint8_t { LoggingIn, Pairing, Sampling, Comparing, Weighing, Blaming, Finished };

    void logIn(std::int64_t& budget);
    void refuseLongShuffle(std::int64_t& budget);
    void endPairing();
    void sample(std::int64_t& budget);
    void beginSearch();
    void compare(std::int64_t& budget);
    void examine(Script script, std::int64_t& budget);
    void accept(const Record& game);
    bool hasFailed() const { return findings_.fail(binding_); }
    void concludeAndBlame();
    void blame(std::int64_t& budget);
    void finish(Report finished);

    const Task& task_;
    const marking::Exercise& exercise_;
    const std::vector<Correction> corrections_;
    const bool hasty_;
    Performer model_;
    Performer student_;
    TaskBinding binding_;
    Repertoire repertoire_;
    Lockstep lockstep_;
    Pairing pairing_;
    Stage stage_ = Stage::LoggingIn;

    std::vector<Script> scripts_;
    std::vector<Record> samples_;
    std::optional<Evidence> evidence_;  // In the samples, once they have all been played.
    std::optional<Search> search_;
    std::optional<Confirmation> confirmation_;
    Script suspect_;
    int unconfirmed_ = 0;
    int lessons_ = 0;
    bool playedLongGame_ = false;
    std::optional<Finding> redrawing_;
    Omissions omissions_;
    std::int64_t confirmingWork_ = 0;
    std::optional<Weighing> weighing_;
    std::optional<Blame> blame_;
    Findings findings_;
};

}  // namespace arcade::tasks
