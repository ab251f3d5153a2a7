#pragma once

// Finds a program's prompts, and tries every likely answer at each.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "marking/probe.h"
#include "marking/words.h"

namespace arcade::marking {

constexpr int kNoSite = -1;

// Answers that all did the same at one prompt.
struct Reply {
    std::vector<std::string> answers;  // The most conventional first.
    bool likeNonsense = false;         // kProbeName is one of them.
    bool draws = false;
    bool spins = false;  // It draws and also changes a number.
    bool alwaysFinishes = true;
    bool alwaysFails = true;
    std::vector<int> next;  // The sites that it has led to.

    bool has(std::string_view answer) const;
};

// One prompt: an `input` and the fixed part of its words.
struct Site {
    int offset = 0;
    std::string shape;
    std::string prompt;    // As first seen.
    std::string lead;      // The end of what was printed just before it.
    std::string history;   // The end of all that was shown before it, with the prompt.
    std::string storedIn;  // The first variable to take its answer.
    bool echoes = false;   // Nonsense typed here is printed back.
    std::vector<Reply> replies;
    // For each of Survey::answers(), how often each symbol was then printed or stored.
    std::vector<std::vector<int>> mentions;

    const Reply& replyTo(std::string_view answer) const;
    const Reply& nonsense() const { return replyTo(kProbeName); }
};

class Survey {
public:
    // `extraAnswers` are tried before the usual ones.
    Survey(std::shared_ptr<const Code> code, const Tree& tree, const SymbolNames& names, bool choosesMoves,
           std::vector<std::string> extraAnswers);

    // The site that a stretch has stopped at, which is added if it is new. Gives kNoSite if the program is
    // not waiting, or has too many.
    int arrive(const Probe& probe, const Stretch& stretch, const std::string& history = {});
    bool finished() const { return surveyed_ == sites_.size(); }
    // Tries one answer at one site, and gives what that cost.
    std::int64_t advance();

    const std::vector<Site>& sites() const { return sites_; }
    const std::vector<std::string>& answers() const { return answers_; }

private:
    std::string shapeOf(std::string_view prompt) const;
    std::int64_t revisit();
    std::int64_t tryAnswer(std::size_t index);

    std::shared_ptr<const Code> code_;
    const Tree& tree_;
    const SymbolNames& names_;
    std::size_t visitsWanted_;
    std::vector<std::string> answers_;
    std::vector<Site> sites_;
    std::vector<Probe> firstVisits_;  // By site.

    // The site in hand.
    std::size_t surveyed_ = 0;
    std::vector<Probe> visits_;
    std::uint64_t seedsTried_ = 0;
    std::vector<std::uint64_t> signatures_;  // By reply.
    std::size_t tried_ = 0;
};

}  // namespace arcade::marking
