#pragma once

// Finds a program's questions, and what every likely answer does at each.

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "marking/bind/probe.h"

namespace arcade::marking {

// No program expects it, and it is as long as a name.
inline constexpr std::string_view kNonsense = "xqzj";

inline constexpr std::string_view kDeposit = "100";
// Given to whatever takes it, once smaller amounts have bought no round.
inline constexpr std::string_view kPlenty = "5000";

// Answers that take the same steps.
struct Reply {
    std::uint64_t signature = 0;
    Words answers;  // The most usual first.
    std::set<int> next;
    bool finishes = false;  // It sometimes ends the program.
    bool fails = true;      // It always crashes or gets stuck.
    int crashLine = 0;
    int draws = 0;
    bool tallied = false;
    bool plays = false;  // What it prints follows this turn's draws, or earlier ones that were not yet shown.
    bool playsOn = false;  // It seems to play many rounds.

    bool has(std::string_view answer) const;
};

// What one answer did, over all the visits to its question.
struct Trial {
    std::uint64_t signature =
        0;                  // With the turn after, since a move may be judged only after another question.
    bool responds = false;  // It goes differently with different luck, if the program has any.
    int draws = 0;
    std::vector<int> mentions;  // By symbol: how often it is printed, at the least.
};

struct Site {
    Question question;
    std::string history;  // The end of what was shown before it, with its prompt.
    Words lead;           // The end of what was shown since the last answer.
    Words storedIn;       // The words of the name that takes its answer. Empty if the answer is thrown away.
    std::vector<Reply> replies;
    std::map<std::string, Trial, std::less<>> trials;

    const Reply* replyTo(std::string_view answer) const;
    // Whether the answer stands as a word in the prompt, or in the menu just above it.
    bool offers(std::string_view answer) const;
};

// What a person would type for a reply: to go on, or to leave.
std::string usualAnswer(const Site& site, const Reply& reply, bool leaving);
std::string_view nameAmong(const Reply& reply);
std::string titled(std::string_view word);

class Survey {
public:
    // `firstAnswers` are tried before the usual ones. If it is `hurried`, a long turn counts as endless.
    Survey(Notebook& notebook, Words firstAnswers, bool hurried);

    bool finished() const { return opened_ && surveyed_ == sites_.size(); }
    void advance();  // By one answer.
    // The site at which a turn has stopped, which is added if it is new. -1 if there are too many.
    int arrive(const Probe& probe, const Turn& turn, const std::string& earlier = {}, int hiddenDraws = 0);

    const Reply& opening() const { return opening_; }
    const std::vector<Site>& sites() const { return sites_; }

private:
    // A way of getting to a site. Each has different luck.
    struct Visit {
        Probe probe;
        std::string history;
        int hiddenDraws = 0;
    };

    void tryAnswer(const std::string& answer);
    void follow(Reply& reply, std::span<const Visit> visits, const std::string* answer);

    Notebook& notebook_;
    Words answers_;
    std::size_t visitsWanted_;
    bool hurried_;
    Reply opening_;
    bool opened_ = false;
    std::vector<Site> sites_;
    std::vector<std::vector<Visit>> visits_;  // By site.
    std::size_t surveyed_ = 0;
    std::size_t tried_ = 0;
};

}  // namespace arcade::marking
