#include "marking/guesses.h"

#include <algorithm>
#include <cmath>

#include "marking/answers.h"
#include "marking/find_symbols.h"
#include "marking/find_totals.h"

namespace arcade::marking {
namespace {

// A rival is worth a check of its own if it is nearly as likely as the best.
constexpr double kCloseMerit = 2;
constexpr std::size_t kMaxRivals = 3;
constexpr std::size_t kMaxCandidates = 30;

template <typename Rival>
std::span<const Rival> closeRivals(const std::vector<Rival>& ranked) {
    std::size_t count = 1;
    while (count < std::min(ranked.size(), kMaxRivals + 1) &&
           ranked[count].merit > ranked[0].merit - kCloseMerit) {
        ++count;
    }
    return ranked.empty() ? std::span<const Rival>() : std::span(ranked).subspan(1, count - 1);
}

// Follows the credit through the sessions, to find the prompts that are met only once the money has run out,
// and that then hand out more or lead nowhere.
class NewGameFinder {
public:
    NewGameFinder(const Evidence& evidence, const Samples& samples, const CreditGuess& credit)
        : solvent_(evidence.survey.sites().size()), restarts_(solvent_.size()) {
        const Slot& slot = *credit.slot;
        std::optional<double> held;
        bool drawn = false;
        int brokeAt = kNoSite;  // The first prompt since the last draw.
        for (std::size_t at = 0; at < samples.segments.size(); ++at) {
            if (samples.segments[at].opening) {
                drawn = false;
                brokeAt = kNoSite;
            }
            for (const Turn& turn : samples.segments[at].turns) {
                if (drawn && held && std::llround(*held * credit.unit) >= evidence.habits.stake) {
                    solvent_[turn.site] = true;
                } else if (drawn) {
                    if (brokeAt == turn.site) restarts_[turn.site] = true;
                    waiting_.push_back(turn.site);
                    if (brokeAt == kNoSite) brokeAt = turn.site;
                }
                follow(turn, slot.given[at], held, drawn);
                if (turn.stretch.draws > 0) {
                    drawn = true;
                    brokeAt = kNoSite;
                    waiting_.clear();
                }
            }
        }
    }

    bool offersNewGame(std::size_t site) const { return restarts_[site] && !solvent_[site]; }

private:
    void follow(const Turn& turn, std::span<const Datum* const> given, std::optional<double>& held,
                bool drawn) {
        if (turn.site == kNoSite) waiting_.clear();
        for (const Change& change : turn.stretch.changes) {
            const auto isGiven = [&](const Datum& value) { return std::ranges::count(given, &value) > 0; };
            const auto item = std::ranges::find_if(change.value.items, isGiven);
            const Datum& value = item == change.value.items.end() ? change.value : *item;
            if (!isGiven(value) || value.kind != Datum::Kind::Number) continue;
            if (drawn && change.beforeDraws && held && value.number > *held && value.number > 0) {
                for (const int site : waiting_) restarts_[site] = true;
            }
            held = value.number;
        }
    }

    std::vector<bool> solvent_;
    std::vector<bool> restarts_;
    std::vector<int> waiting_;  // The prompts met, without money, since the last draw.
};

class Concluder {
public:
    Concluder(const Evidence& evidence, std::vector<PromptRule> rules)
        : evidence_(evidence), game_(evidence.game), hands_(choosesMoves(game_)), rules_(std::move(rules)) {
        cutRounds();
        if (!wants(Role::Credit)) return;
        credits_ = findCredit(*samples_, evidence.habits, evidence.corrections);
        if (credits_.empty()) return;
        const NewGameFinder finder(evidence, *samples_, credits_[0]);
        bool found = false;
        for (std::size_t site = 0; site < rules_.size(); ++site) {
            rules_[site].newGame = rules_[site].quit && finder.offersNewGame(site);
            found |= rules_[site].newGame;
        }
        if (!found) return;
        cutRounds();
        credits_ = findCredit(*samples_, evidence.habits, evidence.corrections);
    }

    Conclusions conclude() {
        const CreditGuess* credit = credits_.empty() ? nullptr : &credits_[0];
        unasked_ = firstRoundUnasked(credit);
        const auto asksMove = std::ranges::find(rules_, PromptKind::Move, &PromptRule::kind);
        const std::span<const std::string> moves =
            asksMove == rules_.end() ? std::span<const std::string>() : asksMove->moves;
        const SymbolClues clues{game_, evidence_.names, *samples_, moves, unasked_, evidence_.corrections};
        if (wants(symbolRole())) symbols_ = findSymbols(clues);
        const SymbolGuess* symbols = symbols_.empty() ? nullptr : &symbols_[0];
        if (hands_ && symbols != nullptr) humanMove_ = findHumanMove(clues, symbols_[0]);
        std::vector<ScoreGuess> scores;
        if (wants(Role::HumanScore) || wants(Role::ComputerScore)) {
            std::vector<int> computerMoves(samples_->segments.size(), kNoSymbol);
            for (std::size_t at = 0; at < computerMoves.size() && symbols != nullptr; ++at) {
                if (!symbols->shown[at].empty()) computerMoves[at] = symbols->shown[at][0];
            }
            scores = findScores(game_, *samples_, evidence_.habits, computerMoves, evidence_.corrections);
        }
        const ScoreGuess* score = scores.empty() ? nullptr : &scores[0];

        Conclusions conclusions;
        conclusions.guesses = {guessFrom(credit, symbols, score)};
        const auto add = [&](Guess guess) {
            if (guess.doubt.empty()) conclusions.guesses.push_back(std::move(guess));
        };
        for (const CreditGuess& rival : closeRivals(credits_)) {
            if (!sameValues(*rival.slot, *credit->slot)) add(guessFrom(&rival, symbols, score));
        }
        for (const SymbolGuess& rival : closeRivals(symbols_)) {
            if (rival.shown != symbols->shown || rival.atStart != symbols->atStart)
                add(guessFrom(credit, &rival, score));
        }
        for (const ScoreGuess& rival : closeRivals(scores)) add(guessFrom(credit, symbols, &rival));
        listCandidates(conclusions);
        conclusions.unsureOfPrompts =
            !hands_ && std::ranges::count_if(rules_, [](auto& rule) { return rule.quit.has_value(); }) > 1;
        return conclusions;
    }

private:
    bool wants(Role role) const { return !game_.binding[role].empty(); }
    Role symbolRole() const { return hands_ ? Role::ComputerMove : Role::Reels; }

    static bool sameValues(const Slot& one, const Slot& other) {
        for (std::size_t at = 0; at < one.held.size(); ++at) {
            if (one.number(at) != other.number(at)) return false;
        }
        return true;
    }

    void cutRounds() {
        if (!hands_) {
            for (PromptRule& rule : rules_)
                rule.kind = rule.kind == PromptKind::Play ? PromptKind::Pause : rule.kind;
            findPlayPrompts(evidence_.survey, evidence_.sessions, rules_);
        }
        samples_.emplace(evidence_.tree, evidence_.sessions, rules_);
    }

    bool firstRoundUnasked(const CreditGuess* credit) const {
        for (std::size_t at = 0; at < samples_->segments.size() && !hands_; ++at) {
            const Segment& segment = samples_->segments[at];
            if (!segment.opening || segment.draws == 0) continue;
            if (credit == nullptr || credit->slot->number(at) != credit->slot->opening) return true;
            const auto mentioned = [](int mentions) { return mentions > 0; };
            if (!credit->convincing &&
                std::ranges::any_of(evidence_.names.mentions(segment.printed), mentioned)) {
                return true;
            }
        }
        return false;
    }

    Guess guessFrom(const CreditGuess* credit, const SymbolGuess* symbols, const ScoreGuess* score) const {
        Guess guess;
        Binding& binding = guess.binding;
        binding.prompts = recognisable(evidence_.survey.sites(), rules_);
        binding.firstRoundUnasked = unasked_;
        binding.spellings.resize(game_.symbols.size());
        if (credit != nullptr) {
            binding[Role::Credit] = credit->slot->names;
            binding.creditUnit = credit->unit;
            const double opening = credit->slot->opening.value_or(-1) * credit->unit;
            if (opening >= 0 && opening < 1e15) guess.openingCredit = std::llround(opening);
        }
        if (symbols != nullptr) {
            binding[symbolRole()] = symbols->names;
            binding.spellings = symbols->spellings;
            binding.symbolsAtStart = symbols->atStart;
            if (symbols == symbols_.data()) binding[Role::HumanMove] = humanMove_;
        }
        if (score != nullptr) {
            if (score->human != nullptr) binding[Role::HumanScore] = score->human->names;
            if (score->computer != nullptr) binding[Role::ComputerScore] = score->computer->names;
            if (score->ties != nullptr) binding.ties = score->ties->names[0];
            binding.scoreUnit = score->unit;
            binding.tiePoints = score->tiePoints;
        }
        for (std::size_t site = 0; site < rules_.size() && binding[Role::Name].empty(); ++site) {
            const std::string& stored = evidence_.survey.sites()[site].storedIn;
            if (rules_[site].kind == PromptKind::Name && !stored.empty()) binding[Role::Name] = {stored};
        }
        for (const Role role : {Role::Name, Role::HumanMove}) {
            const std::string* given = corrected(evidence_.corrections, roleName(role));
            if (given != nullptr) binding[role] = split(*given, ',');
        }
        guess.doubt = doubtAbout(binding, credit, symbols);
        return guess;
    }

    std::string doubtAbout(const Binding& binding, const CreditGuess* credit,
                           const SymbolGuess* symbols) const {
        for (const Correction& correction : evidence_.corrections) {
            const std::optional<Role> role = roleNamed(correction.what);
            if (role && binding[*role] != split(*corrected(evidence_.corrections, correction.what), ',')) {
                return "The program has no variable " + quoted(correction.value) + " that could be its " +
                       correction.what + ".";
            }
        }
        const auto runsAway = [](const Session& session) {
            constexpr int kRunawayLines = 200;
            const Stretch& last = session.back().stretch;
            return last.stop == Stop::Budget &&
                   (last.draws >= kRunawayDraws || std::ranges::count(last.output, '\n') >= kRunawayLines);
        };
        if (std::ranges::all_of(evidence_.sessions, runsAway)) return {};
        if (std::string doubt = doubtAboutPrompts(); !doubt.empty()) return doubt;
        if (std::string doubt = doubtAboutSymbols(symbols); !doubt.empty()) return doubt;
        if (wants(Role::Credit) && (credit == nullptr || !credit->convincing) && printsTotals(*samples_)) {
            return "No variable clearly holds the player's credit.";
        }
        for (const Role role : {Role::HumanScore, Role::ComputerScore}) {
            if (wants(role) && binding[role].empty() && printsTotals(*samples_)) {
                return role == Role::HumanScore ? "No variable clearly holds the player's score."
                                                : "No variable clearly holds the computer's score.";
            }
        }
        return {};
    }

    std::string doubtAboutPrompts() const {
        const std::vector<Site>& sites = evidence_.survey.sites();
        for (const Session& session : evidence_.sessions) {
            if (session.size() == 1 && session[0].stretch.stop == Stop::Budget &&
                session[0].stretch.draws == 0 && session[0].stretch.output.empty()) {
                return "The program works for too long before it asks anything.";
            }
        }
        if (hands_ && !sites.empty() && std::ranges::none_of(rules_, startsRound)) {
            return "It is not clear what to type for each move.";
        }
        for (std::size_t site = 0; site < sites.size(); ++site) {
            const std::vector<std::string> words = wordsOf(sites[site].prompt);
            const bool amount = hasWord(words, "much bet wager stake deposit amount") &&
                                !rules_[site].play.empty() && rules_[site].play[0] <= '9' &&
                                sites[site].replyTo("3").has("4") && !sites[site].replyTo("3").likeNonsense;
            if (amount)
                return "The game's rules give no amount to type at " + quoted(sites[site].prompt) + ".";
        }
        return {};
    }

    std::string doubtAboutSymbols(const SymbolGuess* symbols) const {
        if (!wants(symbolRole()) || !samples_->anyDraws()) return {};
        const std::string what = hands_ ? "the computer's move" : "the reels";
        if (symbols == nullptr) {
            const bool played = std::ranges::any_of(samples_->segments, [](const Segment& segment) {
                return segment.turns.back().stretch.stop == Stop::Answer && segment.draws > 0;
            });
            return played ? "No variable clearly holds " + what + "." : "";
        }
        // The computer's move may be in a form that was not understood, and this one only the player's.
        const auto random = [](const SymbolGuess& other) {
            return !other.followsMove && !other.stranger.empty();
        };
        const auto other = std::ranges::find_if(symbols_, random);
        const SymbolGuess& suspect = symbols->followsMove && other != symbols_.end() ? *other : *symbols;
        if (suspect.stranger.empty()) return {};
        return "It is not clear which symbol " + quoted(suspect.stranger) + " stands for in " +
               joined(suspect.names, ", ") + ".";
    }

    void listCandidates(Conclusions& conclusions) const {
        const auto add = [&](Role role, const std::vector<std::string>& names) {
            std::vector<std::string>& list = conclusions.candidates[static_cast<int>(role)];
            const std::string name = joined(names, ",");
            if (list.size() < kMaxCandidates && std::ranges::count(list, name) == 0) list.push_back(name);
        };
        for (const CreditGuess& credit : credits_) add(Role::Credit, credit.slot->names);
        for (const SymbolGuess& symbols : symbols_) add(symbolRole(), symbols.names);
        for (const Slot& slot : samples_->slots) {
            if (!slot.number(slot.held.size() - 1)) continue;
            for (const Role role : {Role::Credit, Role::HumanScore, Role::ComputerScore})
                add(role, slot.names);
        }
    }

    const Evidence& evidence_;
    const Game& game_;
    bool hands_;
    std::vector<PromptRule> rules_;
    std::optional<Samples> samples_;
    std::vector<CreditGuess> credits_;
    std::vector<SymbolGuess> symbols_;
    std::vector<std::string> humanMove_;
    bool unasked_ = false;
};

}  // namespace

Conclusions conclude(const Evidence& evidence, std::vector<PromptRule> rules) {
    return Concluder(evidence, std::move(rules)).conclude();
}

}  // namespace arcade::marking
