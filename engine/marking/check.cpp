#include "marking/check.h"

#include <algorithm>
#include <utility>

#include "language/read.h"
#include "marking/answers.h"
#include "marking/assumptions.h"
#include "marking/comparison.h"
#include "marking/spot_checks.h"

namespace arcade {

using namespace marking;

namespace {

// In units of budget, for all the comparisons of one check.
constexpr std::int64_t kMaxCheckWork = 1'000'000'000;
// Once a fault is certain, the rest only refines the score.
constexpr std::int64_t kMaxWorkAfterFault = 60'000'000;
constexpr int kMaxLessons = 8;

std::string coverage(const Game& game, const Findings& findings) {
    const bool hands = choosesMoves(game);
    if (findings.rounds == 0) return {};
    const std::string rounds = findings.rounds == 1
                                   ? (hands ? "round" : "go")
                                   : std::to_string(findings.rounds) + (hands ? " rounds" : " goes");
    return std::string(hands ? "every move and draw" : "every outcome") + " of the first " + rounds +
           (findings.checklist.shortestFault() ? ", each as far as its first fault." : ".");
}

// The round in which it first goes wrong.
int survival(const Findings& findings) {
    const std::optional<Fault>& fault = findings.checklist.shortestFault();
    return fault ? fault->round : findings.limit ? findings.rounds + 1 : INT32_MAX;
}

}  // namespace

Marker::Marker(const Game& game) : game_(game), problem_(checklistProblem(game)) {
    const std::shared_ptr<const Tree> solution = solutionOf(game);
    const Binding& binding = game.binding;
    const bool keepsTotals = !binding[Role::Credit].empty() || !binding[Role::HumanScore].empty();
    if (solution == nullptr) {
        problem_ = "The game's own solution has an error.";
    } else if (!keepsTotals || std::ranges::none_of(binding.prompts, startsRound)) {
        problem_ =
            "There is nothing to compare: game.json must name a credit or a score, and a play or move "
            "prompt.";
    }
    if (problem_.empty()) reference_ = std::make_unique<Reference>(game, solution);
}

Marker::~Marker() = default;

bool Marker::prepare(std::int64_t budget) {
    return reference_ == nullptr || reference_->prepare(kRoundsCovered, budget);
}

Report Marker::blankReport() const {
    Report report = undecided({});
    report.fault.reset();
    for (RuleResult& rule : report.rules) rule.state = RuleState::NotReached;
    return report;
}

Report Marker::undecided(std::string reason) const {
    Report report{.leftToTeacher = game_.leftToTeacher};
    Checklist(game_).writeTo(report, Fault{std::move(reason)});
    return report;
}

// It finds the likely bindings, compares under the likeliest, and turns to the others only if that fails.
class Check::Work {
public:
    Work(Marker& marker, std::string_view bytes, Language language, std::vector<Correction> corrections)
        : marker_(marker), game_(marker.game()) {
        if (!marker.problem().empty()) {
            finish(marker.undecided(marker.problem()));
            return;
        }
        const Reading reading = readProgram(bytes, language);
        tree_ = reading.tree;
        if (tree_ == nullptr) {
            refuse(*firstError(reading.diagnostics));
        } else {
            search_.emplace(game_, tree_, std::move(corrections));
        }
    }

    bool advance(std::int64_t budget) {
        while (stage_ != Stage::Finished && budget > 0) {
            const std::int64_t before = budget;
            if (stage_ == Stage::Searching) {
                if (search_->advance(std::exchange(budget, 0))) startComparing();
                continue;
            }
            if (stage_ == Stage::Comparing) compare(budget);
            if (stage_ == Stage::SpotChecking) spotCheck(budget);
            spent_ += before - budget;
        }
        return stage_ == Stage::Finished;
    }

    float progress() {
        const float rounds =
            comparison_ ? static_cast<float>(comparison_->findings().rounds) / (kRoundsCovered + 1) : 0;
        progress_ = std::max(progress_, stage_ == Stage::Finished ? 1 : 0.05F + 0.9F * rounds * rounds);
        return progress_;
    }

    Report report;

private:
    enum class Stage : std::uint8_t { Searching, Comparing, SpotChecking, Finished };

    struct Attempt {
        Guess guess;
        Findings findings;
    };

    void finish(Report finished) {
        report = std::move(finished);
        stage_ = Stage::Finished;
        spots_.reset();
        comparison_.reset();
    }

    void refuse(const Diagnostic& error) {
        const Fault fault{.sentence = located(error), .place = error.span.start};
        Report refusal{.leftToTeacher = game_.leftToTeacher};
        Checklist checklist(game_);
        checklist.fail(Topic::Runs, [&] { return fault; });
        checklist.writeTo(refusal, error.cause == Cause::Mistake ? std::nullopt : std::optional(fault));
        finish(std::move(refusal));
    }

    void startComparing() {
        // A lesson that changes nothing leaves the comparison as it stands.
        if (!comparison_ || comparison_->guess().binding != search_->binding()) {
            best_.reset();
            begin(0, false);
        }
        stage_ = Stage::Comparing;
    }

    void begin(std::size_t guess, bool untilFault) {
        guess_ = guess;
        spots_.reset();
        comparison_.emplace(*marker_.reference_, search_->guesses()[guess], tree_, untilFault);
        stage_ = Stage::Comparing;
    }

    // A prompt that the sample games never met, or never met without money, has the search look again.
    bool learn(Findings& findings) {
        std::optional<Route> route = std::exchange(findings.newPrompt, std::nullopt);
        if (!route && findings.checklist.shortestFault() && search_->unsureOfPrompts() && !sawGameOver_) {
            route = findings.toGameOver ? findings.toGameOver : routeOf(*findings.checklist.shortestFault());
            sawGameOver_ = true;
        }
        if (!route || guess_ != 0 || ++lessons_ > kMaxLessons) return false;
        search_->learn(std::move(route->draws), std::move(route->moves));
        stage_ = Stage::Searching;
        return true;
    }

    static Route routeOf(const Fault& fault) {
        Route route;
        if (!fault.playthrough) return route;
        for (const auto& [number, offset] : fault.playthrough->forcedDraws) route.draws.push_back(offset);
        return route;
    }

    void compare(std::int64_t& budget) {
        Findings& findings = comparison_->findings();
        if (!findings.checklist.shortestFault()) faultlessAt_ = spent_;
        if (spent_ > kMaxCheckWork || spent_ - faultlessAt_ > kMaxWorkAfterFault) {
            findings.limit = Fault{"Following every outcome of this program takes too long."};
        } else {
            // A slice at a time, so that the limit holds however large the budget is.
            std::int64_t slice = std::min<std::int64_t>(budget, 1'000'000);
            budget -= slice;
            const bool finished = comparison_->advance(slice);
            budget += slice;
            if (!finished || learn(findings)) return;
        }
        if (comparison_->untilFault() && findings.checklist.shortestFault()) {
            if (survival(findings) > survival(best_->findings) && !best_->findings.limit)
                return begin(guess_, false);
            return tryRival();
        }
        spots_.emplace(game_, comparison_->guess().binding, tree_, comparison_->sentences(),
                       comparison_->student(), findings.checklist);
        if (findings.firstRounds.empty()) findings.firstRounds.emplace_back();
        spotted_ = 0;
        stage_ = Stage::SpotChecking;
    }

    void spotCheck(std::int64_t& budget) {
        constexpr std::size_t kMostGames = 400;
        Findings& findings = comparison_->findings();
        if (spotted_ < std::min(findings.firstRounds.size(), kMostGames)) {
            budget -= spots_->play(findings.firstRounds[spotted_++]);
            return;
        }
        // Whether the rounds themselves were right is what tells bindings apart.
        const bool roundsRight = !findings.checklist.shortestFault();
        spots_->finish();
        if (!best_ || survival(findings) > survival(best_->findings))
            best_ = {comparison_->guess(), findings};
        if (roundsRight && guess_ == 0) return conclude();
        tryRival();
    }

    void tryRival() {
        if (guess_ + 1 < search_->guesses().size() && best_->findings.checklist.shortestFault() &&
            spent_ < kMaxCheckWork) {
            return begin(guess_ + 1, true);
        }
        conclude();
    }

    void conclude() {
        const auto& [guess, findings] = *best_;
        const std::optional<Fault>& fault = findings.checklist.shortestFault();
        // A crash needs no binding to be one.
        const bool certain = fault && (guess.doubt.empty() || (fault->place.line > 0 && fault->round == 0 &&
                                                               fault->playthrough->answers.empty()));
        std::optional<Fault> doubt;
        if (!certain && (fault || findings.limit)) {
            doubt = guess.doubt.empty() || (!fault && findings.limit->place.line > 0) ? findings.limit
                                                                                      : Fault{guess.doubt};
        }
        Report result{.covered = doubt && fault ? "" : coverage(game_, findings),
                      .assumptions = assumptionsOf(game_, guess.binding, *search_),
                      .leftToTeacher = game_.leftToTeacher,
                      .binding = guess.binding};
        findings.checklist.writeTo(result, doubt);
        finish(std::move(result));
    }

    Marker& marker_;
    const Game& game_;
    std::shared_ptr<const Tree> tree_;
    Stage stage_ = Stage::Searching;
    std::optional<BindingSearch> search_;
    std::size_t guess_ = 0;
    std::optional<Comparison> comparison_;
    std::optional<SpotChecks> spots_;
    std::size_t spotted_ = 0;
    std::optional<Attempt> best_;
    int lessons_ = 0;
    bool sawGameOver_ = false;
    std::int64_t spent_ = 0;
    std::int64_t faultlessAt_ = 0;  // What had been spent when the comparison last had no fault.
    float progress_ = 0;
};

Check::Check(Marker& marker, std::string_view bytes, Language language, std::vector<Correction> corrections)
    : work_(std::make_unique<Work>(marker, bytes, language, std::move(corrections))) {}

Check::~Check() = default;

bool Check::advance(std::int64_t budget) {
    return work_->advance(budget);
}

float Check::progress() const {
    return work_->progress();
}

const Report& Check::report() const {
    return work_->report;
}

Report checkProgram(Marker& marker, std::string_view bytes, Language language,
                    std::vector<Correction> corrections) {
    constexpr std::int64_t kSlice = 10'000'000;
    Check check(marker, bytes, language, std::move(corrections));
    while (!check.advance(kSlice)) {
    }
    return check.report();
}

}  // namespace arcade
