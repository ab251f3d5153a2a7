#pragma once

// Looks for a game in which the two programs differ. It takes every answer and draw, breadth first, for as
// long as that is affordable, and then plays sample games that seek out each branch.

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

// Plays a script, and then draws at random until the turn is over.
Record replay(Lockstep& lockstep, Repertoire& repertoire, const Script& script, std::int64_t& budget,
              std::size_t mostAnswers = 1'000);

class Search {
public:
    // Both must outlive it.
    Search(Lockstep& lockstep, Repertoire& repertoire, std::int64_t work)
        : lockstep_(lockstep), repertoire_(repertoire), work_(work) {}

    // True once it has finished, or has a finding.
    bool advance(std::int64_t& budget);
    void skipToGames() { broad_ = false; }
    // It stops after this much more.
    void hurry(std::int64_t work) { work_ = std::min(work_, spent_ + work); }
    float progress() const { return std::min(1.0F, static_cast<float>(spent_) / static_cast<float>(work_)); }

    std::optional<Script> finding;  // Clear it to go on.
    std::vector<bool> ignored;      // By rule. The last is for differences that no rule is about.

    bool complete = false;    // Every state was reached.
    int answersCovered = -1;  // Otherwise, all were for this many answers.
    int games = 0;
    std::vector<Script> witnesses;  // Each took the model a new way.
    std::vector<Script> firstGames;
    std::shared_ptr<const Diagnostic> modelProblem;

private:
    struct Node {
        Duet duet;
        Script script;
    };
    // A way that the model can go from one choice to the next.
    struct Way {
        int takings = 0;
        std::optional<Node> onward;  // Where it first led, if that was to a draw.
    };
    struct Temper {
        std::uint64_t loyalty = 0;  // How often, in 100, it answers to the same effect as before.
        bool seeksEdges = false;
        std::optional<double> refrain;  // A number that it gives again and again.
        std::map<int, std::uint64_t> favourites;
    };

    void expand(std::int64_t& budget);
    void arrive(Node node);
    const Node* rarest();
    std::optional<double> refrain();
    void playGame(std::int64_t& budget);
    std::optional<Answer> choose(const Duet& duet, Temper& temper, Choice& choice, std::int64_t& budget);
    Choice pick(int question, Temper& temper);
    std::optional<double> edgeBetween(const Duet& duet, double one, double other, std::int64_t& budget);
    bool observe(const Duet& duet, const Script& script);

    Lockstep& lockstep_;
    Repertoire& repertoire_;
    std::int64_t work_;
    std::int64_t spent_ = 0;
    bool broad_ = true;
    bool started_ = false;
    std::deque<Node> current_;
    std::deque<Node> next_;  // At the next question.
    std::size_t child_ = 0;
    std::set<std::string> given_;  // To the node in hand.
    KeyTable seen_;
    std::string key_;

    Generator generator_{2026};
    std::map<int, std::vector<std::uint64_t>>
        effects_;  // By question and recipe: the branches that it last took.
    std::map<std::pair<std::uint64_t, int>, Way> ways_;
};

}  // namespace arcade::tasks
