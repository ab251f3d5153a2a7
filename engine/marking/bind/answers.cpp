#include "marking/bind/answers.h"

#include <algorithm>
#include <functional>
#include <tuple>

#include "language/objects.h"
#include "marking/bind/moves.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

constexpr int kNever = 1000;

// How many questions lie between each reply and a goal.
class Distances {
public:
    // `own` gives 0 for a reply that is the goal, kNever for one that may not be used, and otherwise nothing.
    using Own = std::function<std::optional<int>(std::size_t site, const Reply& reply)>;

    Distances(std::span<const Site> sites, Own own) : own_(std::move(own)), bySite_(sites.size(), kNever) {
        for (std::size_t pass = 0; pass < sites.size(); ++pass) {
            for (std::size_t site = 0; site < sites.size(); ++site) {
                for (const Reply& reply : sites[site].replies)
                    bySite_[site] = std::min(bySite_[site], of(site, reply));
            }
        }
    }

    int of(std::size_t site, const Reply& reply) const {
        if (const std::optional<int> own = own_(site, reply)) return *own;
        int least = kNever;
        for (const int next : reply.next) {
            if (next != static_cast<int>(site)) least = std::min(least, bySite_[next] + 1);
        }
        return least;
    }

private:
    Own own_;
    std::vector<int> bySite_;
};

// Where a reply's most usual answer stands in a list of them.
std::ptrdiff_t usualRank(const Site& site, const Reply& reply, bool leaving) {
    const std::vector<std::string_view> usual = piecesOf(leaving ? kLeavingWords : kOnwardWords);
    return std::ranges::find(usual, utf8::lower(usualAnswer(site, reply, leaving))) - usual.begin();
}

class Chooser {
public:
    Chooser(const Notebook& notebook, const Survey& survey, std::span<const Correction> corrections)
        : notebook_(notebook),
          exercise_(notebook.exercise),
          survey_(survey),
          sites_(survey.sites()),
          corrections_(corrections) {}

    Script choose() {
        for (const Site& site : sites_) script_.questions.push_back(site.question);
        script_.alternatives.resize(sites_.size());
        if (exercise_.moves > 0)
            script_.doubt = findMoves(notebook_, sites_, corrections_, script_.questions);
        const auto anyPlays = [](const Site& site) {
            return std::ranges::any_of(site.replies, &Reply::plays);
        };
        showsDraws_ = survey_.opening().plays || std::ranges::any_of(sites_, anyPlays);
        const auto anyDraws = [](const Site& site) {
            return std::ranges::any_of(site.replies, &Reply::draws);
        };
        script_.drawsOnce =
            exercise_.money && survey_.opening().plays && std::ranges::none_of(sites_, anyDraws);
        script_.opensWithRound = exercise_.moves == 0 && plays(survey_.opening());
        script_.playsByItself = script_.opensWithRound && survey_.opening().playsOn;

        const Distances toRound(sites_, [&](std::size_t site, const Reply& reply) -> std::optional<int> {
            if (exercise_.moves > 0 ? !script_.questions[site].moves.empty() : plays(reply)) return 0;
            return std::nullopt;
        });
        for (std::size_t site = 0; site < sites_.size(); ++site) chooseOnward(site, toRound);
        const Distances toEnd(sites_,
                              [&](std::size_t site, const Reply& reply) { return ownWayOut(site, reply); });
        for (std::size_t site = 0; site < sites_.size(); ++site) {
            chooseLeave(site, toEnd);
            listWrongAnswers(site);
            listAsides(site);
            script_.questions[site].exhausted |= endsOnEveryMove(sites_[site]);
        }
        if (exercise_.moves > 0 && !notebook_.mayDraw) findRival();
        return std::move(script_);
    }

private:
    // In a program that shows nothing of its draws, drawing is all that there is to go by.
    bool plays(const Reply& reply) const {
        if (script_.drawsOnce && &reply != &survey_.opening()) return reply.tallied && !reply.next.empty();
        return showsDraws_ ? reply.plays : reply.draws > 0;
    }
    const Reply& onward(std::size_t site) const {
        return *sites_[site].replyTo(script_.questions[site].onward);
    }

    bool goesOn(std::size_t site, const Reply& reply) const {
        const Words& moves = script_.questions[site].moves;
        return &reply == &onward(site) ||
               std::ranges::any_of(moves, [&](const std::string& key) { return reply.has(key); });
    }

    void chooseOnward(std::size_t at, const Distances& toRound) {
        const Site& site = sites_[at];
        Question& question = script_.questions[at];
        const auto rank = [&](const Reply& reply) {
            const bool repeats = reply.next == std::set{static_cast<int>(at)} && !plays(reply);
            // A usual answer that gets further than nonsense before it crashes has met the program's own
            // fault.
            const bool usual =
                reply.has("1") || reply.has("y") || std::ranges::any_of(reply.answers, [&](auto& one) {
                    return isAmong(one, kOnwardWords) && site.offers(one);
                });
            const bool getsFurther =
                reply.crashLine > 0 && usual && reply.crashLine != site.replyTo(kNonsense)->crashLine;
            // A bet of nothing, or less, never ends a game, but is no way to play it.
            const bool idle = exercise_.money && !reply.has("1") && !reply.has(kNonsense) &&
                              (reply.has("-1") || reply.has("0")) && !site.offers("0");
            return std::tuple(toRound.of(at, reply), reply.fails && !getsFurther, repeats, idle,
                              reply.next.empty() && plays(reply), usualRank(site, reply, false));
        };
        const Reply& best = *std::ranges::min_element(site.replies, {}, rank);
        question.onward = question.moves.empty() ? usualAnswer(site, best, false) : question.moves[0];
        if (!site.replyTo(question.onward)) question.onward = best.answers[0];
        const std::string* given = corrected(corrections_, "play");
        const Reply* givenReply = given ? site.replyTo(*given) : nullptr;
        if (givenReply && site.replies.size() > 1 && nameAmong(best) != question.onward &&
            toRound.of(at, *givenReply) == toRound.of(at, best))
            question.onward = *given;

        question.plays = exercise_.moves > 0 ? !question.moves.empty() : plays(onward(at));
        question.asksName = !question.onward.empty() && question.onward == nameAmong(best);
        script_.playsByItself |= question.plays && onward(at).playsOn;
        if (!question.moves.empty() || given) return;
        if (!script_.mode && !question.plays && !question.asksName) offerModes(at, toRound);
        question.asksCount = !best.has(kNonsense) && std::ranges::count_if(best.answers, isNumeral) > 1;
        Words& others = script_.alternatives[at];
        for (const std::string_view answer : piecesOf("99 100 25 21 20 11 10 9 7 5 3 y Y yes Yes")) {
            const bool open = question.asksName || (isNumeral(answer) && isNumeral(question.onward));
            if (best.has(answer) && open && !site.storedIn.empty()) others.emplace_back(answer);
        }
        for (const Reply& reply : site.replies) {
            if (exercise_.moves > 0 && &reply != &best && !reply.has(kNonsense) &&
                toRound.of(at, reply) < kNever)
                others.push_back(usualAnswer(site, reply, false));
        }
    }

    void offerModes(std::size_t at, const Distances& toRound) {
        constexpr std::size_t kMostModes = 5;
        const Site& site = sites_[at];
        Doubt doubt{"Which answer to " + quoted(lastLineOf(site.question.prompt)) +
                    " plays the game as it was set?"};
        for (const Reply& reply : site.replies) {
            if (reply.has(kNonsense) || toRound.of(at, reply) != toRound.of(at, onward(at))) continue;
            for (const std::string& answer : reply.answers) {
                if (site.offers(answer) && answer == utf8::lower(answer))
                    doubt.options.push_back({answer, {"play", answer}});
            }
        }
        if (doubt.options.size() > 1 && doubt.options.size() <= kMostModes && !onward(at).has("y"))
            script_.mode = std::move(doubt);
    }

    std::optional<int> ownWayOut(std::size_t site, const Reply& reply) const {
        const bool isChoice =
            sites_[site].replies.size() > 1 && (!onward(site).next.empty() || script_.questions[site].plays);
        const bool playsRound =
            exercise_.moves > 0 ? reply.plays && !reply.next.empty() : plays(reply) && reply.draws > 0;
        if (goesOn(site, reply) ? isChoice || script_.questions[site].plays : playsRound) return kNever;
        if (reply.finishes && reply.next.empty()) return 0;
        // A crash on the way out is still a way out, unless it is only that the answer is not a number.
        const Question& question = script_.questions[site];
        const bool wordsExpected = !isNumeral(question.onward) && question.moves.empty();
        if (reply.crashLine > 0 && reply.fails && (!reply.has(kNonsense) || wordsExpected) &&
            reply.answers != Words{""} &&
            usualRank(sites_[site], reply, true) < std::ssize(piecesOf(kLeavingWords))) {
            return sites_[site].offers(usualAnswer(sites_[site], reply, true)) || wordsExpected ? kNever - 1
                                                                                                : kNever;
        }
        return std::nullopt;
    }

    void chooseLeave(std::size_t at, const Distances& toEnd) {
        const Site& site = sites_[at];
        Question& question = script_.questions[at];
        const auto rank = [&](const Reply& reply) {
            return std::tuple(goesOn(at, reply) ? kNever : toEnd.of(at, reply),
                              !site.offers(usualAnswer(site, reply, true)), reply.has(kNonsense),
                              usualRank(site, reply, true));
        };
        const Reply& best = *std::ranges::min_element(site.replies, {}, rank);
        const int distance = std::get<0>(rank(best));
        // Being turned away from one question to another is not leaving.
        const bool turnedAway =
            distance > 0 && best.has(kNonsense) && !best.fails && !site.offers("n") && !site.offers("no");
        // Nor is a wrong move, where the game ends after any move.
        const bool wrongMove =
            !question.moves.empty() && onward(at).next.empty() && (best.has(kNonsense) || best.has("99"));
        if (distance >= kNever || turnedAway || wrongMove || question.asksName) return;
        question.leave = usualAnswer(site, best, true);
        const std::string* given = corrected(corrections_, "quit");
        const Reply* givenReply = given ? site.replyTo(*given) : nullptr;
        if (givenReply && std::get<0>(rank(*givenReply)) < kNever) question.leave = *given;
        question.keysSwapped =
            question.moves.empty() && promisesOtherKeys(question.prompt, question.onward, *question.leave);
    }

    void listWrongAnswers(std::size_t at) {
        const Site& site = sites_[at];
        Question& question = script_.questions[at];
        if (question.asksName) question.wrongAnswers = {""};
        if (question.asksName || site.replies.size() == 1) return;
        const bool takesAmount =
            isNumeral(question.onward) && onward(at).has("2") && !onward(at).has(kNonsense);
        for (const std::string_view answer : {"abc", "3", "", "0", "-1", "9"}) {
            // The numbers in a prompt may be prices, so one is on offer only if it also does something of its
            // own.
            const Reply* reply = site.replyTo(answer);
            const bool ownReply = reply && !reply->has(kNonsense) && !reply->has("99") &&
                                  !goesOn(at, *reply) && !(question.leave && reply->has(*question.leave));
            const bool offered =
                answer == question.onward || answer == question.leave || (ownReply && site.offers(answer)) ||
                (answer.empty() && site.offers("enter") && onward(at).has("") && !onward(at).has(kNonsense));
            // An age of 3 is an answer, though it ends the game.
            const bool isAmount =
                (takesAmount && isListed(answer, "3 9")) ||
                (reply && isNumeral(question.onward) && !site.offers(question.onward) &&
                 !reply->has(kNonsense) && reply->has("3") && reply->next.empty() && !reply->fails);
            if (!offered && !isAmount) question.wrongAnswers.emplace_back(answer);
        }
    }

    void listAsides(std::size_t at) {
        const Site& site = sites_[at];
        Question& question = script_.questions[at];
        // The student's own files are not here, so a table of top scores might crash only for want of one.
        if (!question.leave || usesFiles(*notebook_.tree)) return;
        for (const Reply& reply : site.replies) {
            if (goesOn(at, reply) || reply.has(*question.leave) || reply.has(kNonsense) || reply.has("99") ||
                reply.has(""))
                continue;
            const auto key = std::ranges::find_if(reply.answers, [&](auto& one) { return site.offers(one); });
            if (key != reply.answers.end() && !reply.plays) question.asides.push_back({*key, reply.next});
        }
    }

    // It names the moves, and whatever is typed ends the program.
    bool endsOnEveryMove(const Site& site) const {
        const std::vector<int> named = exercise_.names.mentions(wordsOf(site.question.prompt));
        return exercise_.moves > 0 && std::ssize(std::set(named.begin(), named.end())) == exercise_.moves &&
               std::ranges::all_of(site.replies,
                                   [](const Reply& reply) { return reply.finishes && reply.next.empty(); });
    }

    // With no draws at all, a second question that follows a move is another person's.
    void findRival() {
        std::vector<Question>& questions = script_.questions;
        for (std::size_t at = 0; at < sites_.size(); ++at) {
            if (!questions[at].plays) continue;
            for (const int next : onward(at).next) {
                Question& second = questions[next];
                const auto waits = [&](const std::string& key) { return onward(at).has(key); };
                const bool judgedLater =
                    std::ranges::all_of(questions[at].moves, waits) && !sites_[next].storedIn.empty();
                if (!(second.plays || judgedLater) || onward(next).next.contains(next) ||
                    next == static_cast<int>(at))
                    continue;
                if (!second.plays)
                    second = {.offset = second.offset,
                              .shape = second.shape,
                              .prompt = second.prompt,
                              .onward = questions[at].onward,
                              .moves = questions[at].moves};
                second.asksRival = true;
                second.plays = false;
                // Both people type alike, or equal moves would not be a tie.
                second.otherSpellings.clear();
                questions[at].otherSpellings.clear();
            }
        }
    }

    const Notebook& notebook_;
    const Exercise& exercise_;
    const Survey& survey_;
    const std::vector<Site>& sites_;
    std::span<const Correction> corrections_;
    Script script_;
    bool showsDraws_ = false;
};

}  // namespace

Script chooseAnswers(const Notebook& notebook, const Survey& survey,
                     std::span<const Correction> corrections) {
    return Chooser(notebook, survey, corrections).choose();
}

Words otherWaysIn(const Survey& survey) {
    Words answers;
    for (const Site& site : survey.sites()) {
        Words keys;
        for (const Reply& reply : site.replies) {
            if (reply.next.empty() || reply.has(kNonsense)) continue;
            std::ranges::copy_if(reply.answers, std::back_inserter(keys),
                                 [&](const std::string& key) { return site.offers(key); });
        }
        if (keys.size() > 1) answers.push_back(keys.back());
    }
    return answers;
}

std::vector<PayingIn> waysToPayIn(const Survey& survey) {
    std::map<int, Words> routes;
    for (const int first : survey.opening().next) routes[first];
    std::vector<PayingIn> ways;
    // Sites are numbered as they are met, so the way to each is known by the time that it is reached.
    for (const auto& [at, route] : routes) {
        const Site& site = survey.sites()[at];
        for (const Reply& reply : site.replies) {
            Words longer = route;
            const bool takesAmount = reply.has(kDeposit) && !reply.has(kNonsense) && !reply.next.contains(at);
            longer.push_back(takesAmount ? std::string(kDeposit) : usualAnswer(site, reply, false));
            if (takesAmount && !reply.next.empty())
                ways.push_back({longer, std::string(lastLineOf(site.history))});
            for (const int next : reply.next) routes.try_emplace(next, longer);
        }
    }
    return ways;
}

}  // namespace arcade::marking
