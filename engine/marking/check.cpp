#include "marking/check.h"

#include <algorithm>
#include <utility>

#include "language/decoration.h"
#include "language/mend.h"
#include "language/recognise.h"
#include "language/seeds.h"
#include "marking/attempt.h"
#include "marking/banner.h"
#include "marking/report/blame.h"
#include "marking/report/checklist.h"
#include "marking/report/prose.h"
#include "marking/task/attempt.h"
#include "text/word_lists.h"

namespace arcade {

using namespace marking;

namespace {

// For a program that does not read: the name of the other language in which it does, or nothing.
std::string languageMeant(std::string_view bytes, Language chosen) {
    const Language meant = submissionOf("", bytes).language;
    if (meant == chosen || meant == Language::Pseudocode || !readProgram(bytes, meant).tree) return "";
    return meant == Language::Java ? "Java" : "Python";
}

}  // namespace

Marker::Marker(const Game& game) : game_(game), exercise_(std::make_unique<Exercise>(exerciseOf(game))) {
    if (tasks::isTask(game)) {
        task_ = std::make_shared<tasks::Task>(tasks::taskOf(game));
        tasks::listRules(*task_, *exercise_);
    }
    problem_ = readProgram(game.solution, game.language).tree ? exercise_->problem
                                                              : "The game's own solution has an error.";
}

Marker::~Marker() = default;

// Faulty programs lead the solution to states of their own, so what is remembered is dropped now and then.
std::shared_ptr<Reference> Marker::reference() {
    constexpr std::size_t kMostStates = 6000;
    if (!reference_ || reference_->size() > kMostStates)
        reference_ =
            std::make_shared<Reference>(*exercise_, readProgram(game_.solution, game_.language).tree);
    return reference_;
}

bool Marker::prepare(std::int64_t budget) {
    return !problem_.empty() || task_ || reference()->prepare(kRoundsCovered, budget);
}

Report Marker::blankReport() const {
    return reportWithRules(*exercise_, RuleState::NotReached);
}

Report Marker::undecided(std::string reason) const {
    return undecidedReport(*exercise_, {std::move(reason)});
}

// It marks the program as it stands. If that leaves a doubt, it marks it under each answer; if the program
// cannot start, it marks it with the obvious mend.
class Check::Work {
public:
    Work(Marker& marker, std::string_view bytes, Language language, std::vector<Correction> corrections)
        : exercise_(*marker.exercise_),
          task_(marker.task_),
          bytes_(bytes),
          language_(language),
          corrections_(std::move(corrections)) {
        if (!marker.problem().empty()) {
            report = marker.undecided(marker.problem());
            return;
        }
        if (!task_) reference_ = marker.reference();
        const std::optional<Diagnostic> other = notReadable("", bytes);
        if (!other) unseeded_ = withoutSeeds(bytes, language);
        if (unseeded_) bytes_ = unseeded_->source;
        const Reading reading = other ? Reading{nullptr, {*other}} : readProgram(bytes_, language);
        tree_ = reading.tree;
        if (tree_ != nullptr) {
            findDecoration();
            attempt(tree_, corrections_);
        } else if (const std::string meant = other ? "" : languageMeant(bytes_, language); !meant.empty()) {
            report = marker.undecided("This is " + meant + ". Choose " + meant +
                                      " as its language, and check it again.");
        } else {
            refuse(*firstError(reading.diagnostics));
        }
    }

    bool advance(std::int64_t budget) {
        while (attempt_ && attempt_->advance(budget)) {
            Report found = std::move(attempt_->report);
            attempt_.reset();
            if (mend_) {
                addMendedScore(found);
            } else if (report.question) {
                weighReading(std::move(found));
            } else {
                takeFirst(std::move(found));
            }
            if (attempt_) continue;
            askAboutDecoration();
            if (unseeded_) judgeSeed();
        }
        return !attempt_;
    }

    float progress() {
        return progress_ = std::max(progress_, attempt_ ? std::min(attempt_->progress(), 0.95F) : 1);
    }

    Report report;

private:
    void attempt(const std::shared_ptr<const Tree>& tree, std::vector<Correction> corrections) {
        if (task_) {
            attempt_ = std::make_unique<tasks::TaskAttempt>(*task_, exercise_, tree, std::move(corrections));
        } else {
            attempt_ = std::make_unique<Attempt>(*reference_, tree, std::move(corrections));
        }
    }

    void findDecoration() {
        const std::optional<Undecorated> plain = withoutDecoration(*tree_);
        const std::shared_ptr<const Tree> tree = plain ? readProgram(plain->source, language_).tree : nullptr;
        const std::string* answer = corrected(corrections_, kDecoration);
        if (!tree || (answer && *answer != "yes")) return;
        constexpr std::size_t kMostListed = 6;
        Words numbers;
        for (const int line : plain->lines) numbers.push_back(std::to_string(line));
        decoration_ = (numbers.size() == 1 ? "line " : "lines ") + joined(abridged(numbers, kMostListed));
        decorated_ = plain->lines;
        undecorated_ = answer != nullptr || onlyShowBanners(*tree_, decorated_);
        if (undecorated_) tree_ = tree;
    }

    // Whether the game is whole without what cannot be run is for its author or their teacher to say.
    void askAboutDecoration() {
        if (decoration_.empty()) return;
        const std::string what(kDecoration);
        if (undecorated_) {
            report.assumptions.push_back({"", "Left out, as being only for show", decoration_});
        } else if (report.verdict == Verdict::Undecided && !report.question &&
                   std::ranges::count(decorated_, report.fault->place.line) > 0) {
            report.question = Doubt{"The arcade cannot run " + decoration_ +
                                        ". Is that only for show, such as a sound or a banner?",
                                    {{"Yes, mark it without", {what, "yes"}}, {"No", {what, "no"}}}};
        }
    }

    // A seed that is set once only picks which game is played, and the check has played them all.
    void judgeSeed() {
        const std::string line = std::to_string(unseeded_->place.line);
        report.assumptions.push_back(
            {"", "Left out, as it makes every game the same", "the seed on line " + line});
        if (!unseeded_->setAgain || !report.score) return;
        report.fault = Fault{
            .sentence =
                "Line " + line +
                " sets the same seed again and again, so the same draws keep coming. Leave the seed out.",
            .place = unseeded_->place};
        const std::size_t draws = exercise_.ruleFor(Topic::Symbols);
        if (draws < report.rules.size()) report.rules[draws].fault.reset();
        breakRule(report, draws, *report.fault);
        score(report);
    }

    void refuse(const Diagnostic& error) {
        const Exercise& exercise = exercise_;
        if (error.cause != Cause::Mistake) {
            report = undecidedReport(exercise, faultOf(error));
            return;
        }
        report = reportWithRules(exercise, RuleState::NotReached);
        report.fault = faultOf(error);
        // A name with no value may have been misspelt where it was given one.
        if (const std::shared_ptr<const Tree> loose =
                language_ == Language::Pseudocode ? readFragment(bytes_, language_).tree : nullptr)
            blameLine(*report.fault,
                      wastedAssignment(*loose, [&](int line) { return line < error.span.start.line; }));
        breakRule(report, exercise.ruleFor(Topic::Runs), *report.fault);
        score(report);
        tryMend();
    }

    void tryMend() {
        mend_ = obviousMend(bytes_, language_);
        if (!mend_ && tree_) mend_ = startingMend(*tree_);
        const std::shared_ptr<const Tree> mended =
            mend_ ? readProgram(mend_->source, language_).tree : nullptr;
        if (mended) attempt(mended, corrections_);
    }

    void addMendedScore(const Report& found) {
        if (found.score.value_or(0) <= *report.score) return;
        report.mended = {mend_->what, mend_->line, *found.score};
        Fault fault = *report.fault;
        fault.sentence += " If you " + mend_->what + ", it scores " + std::to_string(*found.score) + ".";
        replaceLead(report, fault);
    }

    void takeFirst(Report found) {
        report = std::move(found);
        if (report.question) return tryNextReading();
        if (report.verdict != Verdict::Fail) return;
        const Routine* start = unstartedRoutine(*tree_);
        if (start != nullptr && !start->parameters.empty()) {
            const std::string sentence = "Nothing calls " + quoted(start->name) +
                                         ", so the program does nothing. Add the call that starts it. If "
                                         "another file does that, put the two together.";
            report = undecidedReport(exercise_, {.sentence = sentence, .place = start->span.start});
        } else if (start != nullptr || (report.fault->place.line > 0 && report.fault->round <= 1)) {
            // Python finds a missing import only on reaching it.
            tryMend();
        }
    }

    void tryNextReading() {
        std::vector<Correction> corrections = corrections_;
        corrections.push_back(report.question->options[readings_.size()].correction);
        attempt(tree_, std::move(corrections));
    }

    // A verdict stands only if it holds under every reading, and so must the fault that is given for it.
    void weighReading(Report found) {
        if (!found.score || (!readings_.empty() && found.verdict != readings_[0].verdict)) return;
        readings_.push_back(std::move(found));
        if (readings_.size() < report.question->options.size()) return tryNextReading();

        const auto kindest = std::ranges::max_element(readings_, {}, &Report::score);
        for (std::size_t rule = 0; rule < kindest->rules.size(); ++rule) {
            const std::optional<Fault>& fault = kindest->rules[rule].fault;
            const auto meets = [&](const Report& other) { return other.rules[rule].state == RuleState::Met; };
            if (fault && fault->sentence == kindest->fault->sentence && std::ranges::any_of(readings_, meets))
                return;
        }
        if (std::ranges::min_element(readings_, {}, &Report::score)->score != kindest->score) {
            const Doubt& doubt = *(kindest->question = report.question);
            kindest->assumptions.push_back(
                {"", "It fails whatever the answer to this. The score takes the kindest. " + doubt.question,
                 doubt.options[kindest - readings_.begin()].label});
        }
        report = std::move(*kindest);
    }

    const Exercise& exercise_;
    std::shared_ptr<const tasks::Task> task_;
    std::string bytes_;
    Language language_;
    std::vector<Correction> corrections_;
    std::shared_ptr<Reference> reference_;
    std::shared_ptr<const Tree> tree_;
    std::unique_ptr<AnyAttempt> attempt_;
    std::optional<Mend> mend_;
    std::optional<Unseeded> unseeded_;
    std::vector<int> decorated_;  // The lines that may be only for show.
    std::string decoration_;      // The same, in words.
    bool undecorated_ = false;    // They were left out.
    std::vector<Report> readings_;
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
