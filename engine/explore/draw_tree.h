#pragma once

// Every way through the draws that follow one answer. It goes breadth first and merges branches that reach a
// draw alike, so a re-draw loop becomes a cycle. The chances are worked out at the end. Odds and marking each
// run the branches, and say where each has led: a *place*, which is another draw or an exit.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "explore/absorption.h"
#include "explore/key_table.h"
#include "machine/machine.h"

namespace arcade {

constexpr const char* kTooManyWays = "One round can go in too many different ways to try them all.";
// What copying a small machine and making its key cost, in units of budget.
constexpr int kBranchCost = 50;

// Why the draw that a machine waits at has too many values to try, if it has.
std::optional<Diagnostic> drawTooWide(const Machine& machine, std::uint64_t mostValues);

struct DrawValues {
    std::uint64_t count = 1;
    // If not 0, values this far apart are known to act alike, and only the lowest of each is taken.
    std::uint64_t period = 0;
    // They are a few of very many, so the chances hold only if all lead to one place.
    bool spotCheck = false;
    // If not empty, one value is taken for each of these shares of the count.
    std::span<const std::uint64_t> shares;

    std::uint64_t taken() const {
        return !shares.empty() ? shares.size() : period == 0 ? count : std::min(count, period);
    }
};

struct EndlessDraws {
    Fraction chance;
    Diagnostic problem;
    std::vector<std::uint32_t> values;
};

// The part of a DrawTree that does not depend on what a branch is.
class DrawGraph {
public:
    bool explored() const { return node_ == std::ssize(nodes_); }
    // Which value of the current draw comes next. The start is like a draw of one value.
    std::uint32_t value() const { return static_cast<std::uint32_t>(places_.size()); }
    // One of the shortest runs of values that lead to the branch in hand.
    std::vector<std::uint32_t> valuesTaken() const { return valuesTo(node_, value()); }
    int branches() const { return branches_; }
    std::size_t bytes() const { return bytes_; }
    int branchCost() const { return kBranchCost + static_cast<int>(nodes_[node_].bytes / 64); }

    // The place of the exit with this key, and whether it is new. Exits are numbered as they are first met.
    std::pair<int, bool> exitAt(std::string_view key, std::size_t bytes);
    // The values that lead to a spot-checked draw whose own values made a difference.
    const std::optional<std::vector<std::uint32_t>>& failedSpotCheck() const { return failedSpotCheck_; }

    // Once it is explored. True when the chances are known.
    bool solve(std::int64_t& budget);
    const Fraction& chanceOf(int exit) const { return absorption_->chanceOf(exit); }
    std::optional<EndlessDraws> endless() const;

protected:
    struct Node {
        DrawValues values;
        int parent = -1;
        std::uint32_t value = 0;  // What the parent drew to get here.
        std::size_t bytes = 0;
        Span draw;
    };

    explicit DrawGraph(KeyTable& known) : known_(known), nodes_(1) { known.clear(); }
    int addNode(std::string_view key, DrawValues values, const Machine& machine);
    // Gives the next value, or all that are left, its place. True if that finishes with the current draw.
    bool settle(int place, bool allLeft);

    KeyTable& known_;
    std::vector<Node> nodes_;
    int node_ = 0;

private:
    std::vector<std::uint32_t> valuesTo(int node, std::uint32_t value) const;

    std::vector<std::pair<int, std::uint64_t>>
        places_;  // Of the values so far, with how many each stands for.
    std::vector<std::vector<Absorption::Way>> ways_;
    std::optional<Absorption> absorption_;
    std::optional<std::vector<std::uint32_t>> failedSpotCheck_;
    int exits_ = 0;
    int branches_ = 0;
    std::size_t bytes_ = 0;
};

// A Branch has a `machine`, and whatever its owner has noted on the way.
template <typename Branch>
class DrawTree : public DrawGraph {
public:
    // What one tree leaves for the next, so that most allocate little.
    struct Storage {
        KeyTable known;
        std::vector<std::unique_ptr<Branch>> spares;
    };

    explicit DrawTree(Storage& storage) : DrawGraph(storage.known), spares_(storage.spares), waiting_(1) {}

    // The branch that value() is to be drawn in. There is none at the start.
    const Branch& branchAtDraw() const { return *waiting_[node_]; }

    // The place of a branch that waits at a draw. No exit may have the same key.
    int drawAt(std::string_view key, const Branch& branch, DrawValues values) {
        if (const std::optional<int> known = known_.find(key)) return *known;
        if (spares_.empty()) {
            waiting_.push_back(std::make_unique<Branch>(branch));
        } else {
            *waiting_.emplace_back(std::move(spares_.back())) = branch;
            spares_.pop_back();
        }
        return addNode(key, values, waiting_.back()->machine);
    }

    void leadTo(int place) { moveOn(place, false); }
    void abandonDraw(int place) { moveOn(place, true); }

private:
    void moveOn(int place, bool allLeft) {
        constexpr std::size_t kMostSpares = 64;
        constexpr std::size_t kLargestSpareBytes = 8192;
        const int node = node_;
        if (!settle(place, allLeft)) return;
        std::unique_ptr<Branch> spent = std::move(waiting_[node]);
        if (spent && nodes_[node].bytes <= kLargestSpareBytes && spares_.size() < kMostSpares)
            spares_.push_back(std::move(spent));
    }

    std::vector<std::unique_ptr<Branch>>& spares_;
    std::vector<std::unique_ptr<Branch>> waiting_;  // By node, until all its values are taken.
};

}  // namespace arcade
