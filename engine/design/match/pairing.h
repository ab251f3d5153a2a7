#pragma once

// Which steps of a chart may stand for which steps of the code. All of a teacher's fairness is here.

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "design/match/flow.h"

namespace arcade::design {

// A node of each flow.
struct Pair {
    int chart = 0;
    int code = 0;

    bool operator==(const Pair&) const = default;
};

// One way to go on from a pair. It works if everything that it leads to does.
struct Move {
    std::vector<Pair> next;  // None at the end, and two after a decision.
    bool pairs = false;      // The two steps stand for each other. Otherwise one is passed over.
    bool crosses = false;    // Yes goes with No.
};

class Pairing {
public:
    Pairing(const Flow& chart, const Flow& code);

    // The most natural comes first. There are none at a difference.
    std::vector<Move> movesFrom(Pair at) const;

    // Null at a fork.
    const Item* chartItem(Pair at) const { return chart_.itemAt(at.chart); }
    const Item* codeItem(Pair at) const { return code_.itemAt(at.code); }
    const FlowNode& chartNode(Pair at) const { return chart_.flow.nodes[at.chart]; }
    const FlowNode& codeNode(Pair at) const { return code_.flow.nodes[at.code]; }

    // Whether the two steps are enough alike to be taken as saying the same.
    bool tied(Pair at) const;
    // Whether a step is plainly the same as one somewhere on the other side.
    bool chartStepIsKnown(Pair at) const;
    bool codeStepIsKnown(Pair at) const;
    // The chart's step or the code's, and its twin, if each side has just one such step.
    std::optional<Pair> soleTwins(Pair at, bool ofChart) const;
    bool haveAsManyTests() const;

private:
    struct Side {
        const Flow& flow;
        std::vector<double> best;   // By item: its likeness to the most alike of its kind on the other side.
        std::vector<bool> spare;    // By item: the other side may leave it out.
        std::vector<bool> slipped;  // By item: the other side has it, but for a slip.
        std::vector<bool> extra;    // By item: it works on a variable that the other side never names.

        const Item* itemAt(int node) const {
            return flow.nodes[node].item < 0 ? nullptr : &flow.items[flow.nodes[node].item];
        }
        bool leadsToBareInput(int node) const;
    };

    static void study(Side& side, const Side& other);
    double likenessAt(Pair at) const;
    bool showsAnother(const Item& box, const Item& code) const;
    bool contradicts(Pair at) const;
    void addPairings(Pair at, std::vector<Move>& moves) const;

    Side chart_;
    Side code_;
    mutable std::unordered_map<std::size_t, double> likenesses_;
};

}  // namespace arcade::design
