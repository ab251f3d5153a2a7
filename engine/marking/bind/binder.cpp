#include "marking/bind/binder.h"

#include <algorithm>

#include "explore/rewriting.h"
#include "marking/bind/implied_question.h"
#include "text/numbers.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

constexpr std::int64_t kMaxWork = 150'000'000;
// Past this, some answers must be running out a long loop, and the survey starts again with less patience.
constexpr std::int64_t kPatientWork = 100'000'000;
// What reading the samples once costs.
constexpr std::int64_t kConcludingCost = 150'000;

Words givenAnswers(std::span<const Correction> corrections) {
    Words answers;
    for (const std::string_view what : {"play", "quit", "moves"}) {
        const std::string* given = corrected(corrections, what);
        for (std::string& answer : given ? trimmedPieces(*given, ',') : Words())
            answers.push_back(std::move(answer));
    }
    return answers;
}

// Games that repeat one round: every move against every draw, or each triple and some rows that do not match.
std::vector<GamePlan> patternedGames(const Exercise& exercise) {
    constexpr int kRepeats = 3;
    std::vector<GamePlan> plans;
    for (int first = 0; first < std::max(exercise.names.count(), 2); ++first) {
        for (int move = 0; move < std::max(exercise.moves, 1); ++move)
            plans.push_back({{first, 1}, move, kRepeats});
        if (exercise.moves == 0) plans.push_back({{first, 0}, 0, kRepeats});
    }
    // Each reel may list its symbols in another order, so that no pattern gives a triple.
    constexpr std::uint64_t kFirstRounds = 20;
    for (std::uint64_t seed = 0; seed < kFirstRounds && exercise.moves == 0; ++seed)
        plans.push_back({.rounds = 1, .seed = ~seed});
    return plans;
}

bool printsName(const Notebook& notebook, std::span<const Event> events) {
    return std::ranges::any_of(linesOf(notebook, events),
                               [](const Line* line) { return namesPlayer(line->words); });
}

}  // namespace

Binder::Binder(const Exercise& exercise, Prices prices, std::shared_ptr<const Tree> tree,
               std::vector<Correction> corrections)
    : exercise_(exercise),
      prices_(prices),
      corrections_(std::move(corrections)),
      plans_(patternedGames(exercise)) {
    begin(withRecordsSplit(std::move(tree)));
}

void Binder::begin(std::shared_ptr<const Tree> tree, PayingIn payingIn) {
    survey_.reset();
    notebook_.emplace(exercise_, std::move(tree)).payingIn = std::move(payingIn);
    Words answers = givenAnswers(corrections_);
    answers.insert(answers.end(), firstAnswers_.begin(), firstAnswers_.end());
    survey_.emplace(*notebook_, std::move(answers), hurried_);
}

bool Binder::advance(std::int64_t& budget) {
    while (stage_ != Stage::Finished && budget > 0) {
        const std::int64_t before = notebook_->spent;
        if (stage_ == Stage::Surveying && before > kPatientWork && !std::exchange(hurried_, true)) {
            begin(notebook_->tree, notebook_->payingIn);
        } else if (notebook_->code == nullptr || before > kMaxWork) {
            games_.clear();
            startEvidence();
            evidence_->problem = notebook_->code ? "The program works for too long between its questions."
                                                 : "The program is too large.";
            stage_ = Stage::Finished;
        } else {
            step();
        }
        budget -= std::max<std::int64_t>(notebook_->spent - before, 1);
    }
    return stage_ == Stage::Finished;
}

void Binder::learn(std::vector<std::uint64_t> draws, Words answers) {
    evidence_.reset();
    plans_.push_back(
        {.rounds = kRoundsCovered + 4, .draws = std::move(draws), .answers = std::move(answers)});
    games_.clear();
    stage_ = Stage::Sampling;
}

void Binder::step() {
    switch (stage_) {
        case Stage::Surveying: return survey_->finished() ? chooseScript() : survey_->advance();
        case Stage::Lengthening: return lengthen();
        case Stage::Sampling: return sample();
        case Stage::Totals:
            settleNames();
            startEvidence();
            findSayings(*evidence_);
            exercise_.money ? findCredit(*evidence_) : findScores(*evidence_);
            // A bet may show only in a prize. The second game's reels are all alike.
            if (evidence_->binding.totals[0].found()) findAmounts(games_[0]);
            if (stage_ == Stage::Totals) findAmounts(games_[1]);
            if (stage_ == Stage::Totals) stage_ = Stage::Symbols;
            break;
        case Stage::Symbols:
            findSymbols(*evidence_);
            doubtSayings(*evidence_);
            findIdlePrints(*evidence_);
            stage_ = Stage::Finished;
            break;
        case Stage::Finished: return;
    }
    notebook_->spent += kConcludingCost;
}

void Binder::chooseScript() {
    script_ = chooseAnswers(*notebook_, *survey_, corrections_);
    const bool plays = script_.opensWithRound || std::ranges::any_of(script_.questions, &Question::plays);
    if (!plays && !exercise_.money && notebook_->mayDraw && !std::exchange(retried_, true)) {
        firstAnswers_ = otherWaysIn(*survey_);
        if (!firstAnswers_.empty()) return begin(notebook_->tree);
    }
    if (!plays && exercise_.money && !std::exchange(retried_, true)) {
        constexpr std::size_t kMostWays = 3;
        firstAnswers_ = {std::string(kPlenty)};
        if (notebook_->mayDraw) waysToPay_ = waysToPayIn(*survey_);
        waysToPay_.resize(std::min(waysToPay_.size(), kMostWays));
        // If none helps, the program is reported as it plays without.
        if (!waysToPay_.empty()) waysToPay_.emplace(waysToPay_.begin());
        return begin(notebook_->tree);
    }
    if (!plays && !waysToPay_.empty()) {
        begin(notebook_->tree, std::move(waysToPay_.back()));
        return waysToPay_.pop_back();
    }
    if (script_.playsByItself && impliedAt_ < 0) {
        if (std::optional<ImpliedQuestion> implied = withImpliedQuestion(*notebook_->tree)) {
            impliedAt_ = implied->offset;
            return begin(std::move(implied->tree), notebook_->payingIn);
        }
    }
    for (Question& question : script_.questions) question.implied = question.offset == impliedAt_;
    alternative_ = {0, 0};
    longest_.reset();
    games_.clear();
    stage_ = Stage::Lengthening;
}

// A game that meets a new question is dropped, and all begins again once that has been surveyed.
std::optional<SampleGame> Binder::play(const GamePlan& plan) {
    std::optional<SampleGame> game = playSample(*notebook_, *survey_, script_, plan);
    if (!game) stage_ = Stage::Surveying;
    return game;
}

// An answer may show what it does only much later, as a number of rounds does. So each is tried in a whole
// game.
void Binder::lengthen() {
    constexpr int kEnough = kRoundsCovered + 2;
    auto& [site, index] = alternative_;
    while (site < script_.questions.size() && index == script_.alternatives[site].size())
        alternative_ = {site + 1, 0};
    if (site == script_.questions.size() ||
        (exercise_.money && longest_ == std::tuple(true, false, kEnough))) {
        spentBeforeSampling_ = notebook_->spent;
        stage_ = Stage::Sampling;
        return;
    }
    Question& question = script_.questions[site];
    const std::string usual = question.onward;
    if (longest_) question.onward = script_.alternatives[site][index++];
    const std::optional<SampleGame> game =
        play({.luck = {0}, .move = exercise_.moves > 1 ? 1 : 0, .rounds = kEnough});
    const bool scores = game && !exercise_.money && game->rounds.size() > 1 && game->rounds[1].tallied;
    const std::tuple length(game && game->drew(), scores, game ? game->roundsPlayed() : 0);
    // A long match is better than many short ones, in which the scores keep starting again.
    const bool longerMatch = !exercise_.money && isNumeral(usual) && usual.size() == 1 &&
                             isNumeral(question.onward) && question.onward.size() > 1;
    if (longest_ && (length < *longest_ || (length == *longest_ && !longerMatch))) {
        question.onward = usual;
        return;
    }
    question.asksName &= question.onward == usual;
    longest_ = length;
}

void Binder::sample() {
    // Enough for each symbol to come up dozens of times, unless that takes too long.
    constexpr int kRandomRounds = 120;
    constexpr std::size_t kMostGames = 100;
    constexpr std::int64_t kMostWork = 20'000'000;
    int rounds = 0;
    for (const SampleGame& game : games_)
        rounds += game.plan.rounds > kRoundsCovered ? std::max(game.roundsPlayed(), 2) : 0;
    const bool planned = games_.size() < plans_.size();
    if (!planned && (rounds >= kRandomRounds || games_.size() >= kMostGames ||
                     notebook_->spent - spentBeforeSampling_ > kMostWork)) {
        stage_ = Stage::Totals;
    } else if (auto game = play(planned ? plans_[games_.size()]
                                        : GamePlan{.rounds = kRoundsCovered + 2, .seed = games_.size()})) {
        games_.push_back(std::move(*game));
    }
}

void Binder::startEvidence() {
    evidence_.emplace(Evidence{*notebook_,
                               exercise_,
                               games_,
                               corrections_,
                               prices_,
                               {.tree = notebook_->tree,
                                .questions = script_.questions,
                                .opensWithRound = script_.opensWithRound,
                                .drawsOnce = script_.drawsOnce,
                                .payingIn = notebook_->payingIn}});
    if (script_.doubt) evidence_->doubts.push_back(*script_.doubt);
    const auto unread = [](const SampleGame& game) { return game.unsupported && !game.rounds[0].stopped; };
    if (!games_.empty() && std::ranges::all_of(games_, unread))
        evidence_->unsupported = games_[0].unsupported;
}

// A question in any language asks for a name if the program repeats the answer.
void Binder::settleNames() {
    const bool repeated = std::ranges::any_of(games_, [&](const SampleGame& game) {
        return printsName(*notebook_, game.rounds[0].events) || printsName(*notebook_, game.parting);
    });
    const auto plainly = [&](std::size_t at) {
        const Site& site = survey_->sites()[at];
        return script_.questions[at].asksName && (speaksOfName(wordsOf(site.question.prompt)) ||
                                                  speaksOfName(site.storedIn) || site.replies.size() > 1);
    };
    bool found = false;
    for (std::size_t at = 0; at < script_.questions.size(); ++at) found |= plainly(at);
    for (std::size_t at = 0; at < script_.questions.size(); ++at) {
        Question& question = script_.questions[at];
        const auto askedAgain = [&](const SampleGame& game) {
            return game.rounds.size() > 1 && std::ranges::count(game.rounds[1].questions, at) > 0;
        };
        if (!question.asksName || plainly(at)) continue;
        if (repeated && std::ranges::none_of(games_, askedAgain) && !survey_->sites()[at].offers("press") &&
            !std::exchange(found, true))
            continue;
        question.asksName = false;
        // It may be read as a number only when there is a prize to work out.
        question.onward = speaksOfAmount(wordsOf(question.prompt)) ? "1" : "";
        question.wrongAnswers.clear();
        // A question that never lets the player past is given what it offers, so that a replay shows the
        // fault.
        for (const std::string_view key : piecesOf(kOnwardWords)) {
            const bool repeats = std::ranges::count(games_[0].rounds[0].questions, at) > 1;
            if (repeats && question.onward.empty() && survey_->sites()[at].offers(key)) question.onward = key;
        }
    }
}

// With too little paid in, no other bet could be tried. So it begins again with more.
bool Binder::payIn(const SampleRound& first, int deposit) {
    if (std::exchange(triedDeposit_, true) || !notebook_->payingIn.answers.empty()) return false;
    PayingIn payingIn{.prompt = std::string(lastLineOf(survey_->sites()[deposit].history))};
    for (auto at = first.questions.begin(); *at != deposit; ++at)
        payingIn.answers.push_back(script_.questions[*at].onward);
    payingIn.answers.emplace_back(kDeposit);
    evidence_.reset();
    begin(notebook_->tree, std::move(payingIn));
    stage_ = Stage::Surveying;
    return true;
}

// A number that is typed is a bet if another number changes what a go costs or pays, rather than how many are
// played.
void Binder::findAmounts(const SampleGame& usual) {
    const TotalSource& credit = evidence_->binding.totals[0];
    if (!exercise_.money || (credit.found() && credit.places.empty())) return;
    const SampleRound& first = usual.rounds[0];
    for (const int at : std::set(first.questions.begin(), first.questions.end())) {
        std::string& onward = script_.questions[at].onward;
        const Reply* reply = survey_->sites()[at].replyTo(onward);
        Question& question = evidence_->binding.questions[at];
        if (!isNumeral(onward) || reply == nullptr || question.asksCredit || question.asksStake) continue;
        const auto other = std::ranges::find_if(reply->answers, [&](const std::string& one) {
            return isNumeral(one) && one != onward && one != "0";
        });
        if (other == reply->answers.end()) continue;
        const std::string kept = std::exchange(onward, *other);
        const std::optional<SampleGame> game = play({.luck = usual.plan.luck, .move = 0, .rounds = 1});
        onward = kept;
        if (!game) return;
        const auto unmoved = [&](const Event& was, const Event& is) {
            return was.number == is.number || plainNumber(is.number) == *other;
        };
        const std::pair before = firstCredits(*evidence_, usual);
        const std::pair after = firstCredits(*evidence_, *game);
        // In `left = 100 - bet`, a greater answer gives a smaller opening.
        const bool greater = parseInteger(*other) > parseInteger(onward);
        const auto asksAgain = [&](const SampleGame& one) {
            return one.rounds.size() > 1 && std::ranges::count(one.rounds[1].questions, at) > 0;
        };
        question.asksCredit = credit.found() && !(first.playedBy == at && asksAgain(games_[1])) &&
                              (greater ? after.first > before.first : after.first < before.first);
        if (question.asksCredit && reply->has(kDeposit) && parseInteger(onward) < parseInteger(kDeposit) &&
            payIn(first, at))
            return;
        question.asksStake =
            !question.asksCredit && game->rounds[0].draws() == first.draws() &&
            (credit.found() ? after.second != before.second
                            : !std::ranges::equal(first.events, game->rounds[0].events, unmoved));
    }
}

}  // namespace arcade::marking
