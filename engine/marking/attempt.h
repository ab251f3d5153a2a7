#pragma once

// Marks a program under one reading of it: binds it, compares it, and tells what was found.

#include <memory>
#include <optional>
#include <vector>

#include "marking/any_attempt.h"
#include "marking/bind/binder.h"
#include "marking/report/culprit.h"
#include "marking/report/faults.h"

namespace arcade::marking {

class Attempt final : public AnyAttempt {
public:
    // `reference` must outlive it.
    Attempt(Reference& reference, std::shared_ptr<const Tree> tree, std::vector<Correction> corrections);

    // If the binding has a doubt, it stops there.
    bool advance(std::int64_t& budget) override;
    float progress() const override;

private:
    enum class Stage : std::uint8_t { Binding, Comparing, Blaming, Finished };

    void bind(std::int64_t& budget);
    void ask(const Doubt& doubt);
    void conclude(std::int64_t& budget);
    void blame();
    void finish(Report finished);

    Reference& reference_;
    const Exercise& exercise_;
    std::shared_ptr<const Tree> tree_;
    std::vector<Correction> corrections_;
    Stage stage_ = Stage::Binding;
    std::optional<Binder> binder_;
    std::optional<Comparison> comparison_;
    std::optional<CulpritSearch> culprit_;
    int lessons_ = 0;
};

// Gives nothing if it uses up the budget first.
std::optional<Prices> pricesOf(Reference& reference, std::int64_t& budget);

}  // namespace arcade::marking
