#include "web/challenge/quest.h"

#include <algorithm>
#include <utility>

#include "steps/later_files.h"
#include "text/numbers.h"
#include "translate/translate.h"
#include "web/app/draft_versions.h"
#include "web/app/program_binding.h"
#include "web/draw/chart_draft.h"
#include "web/platform/bridge.h"
#include "web/widgets/frame.h"

namespace arcade::challenge {

namespace {

std::string nameOf(const Draft& draft, Language language) {
    const bool named = programOf(draft.id) != draft.id && draft.language == language;
    if (named) return "“" + draft.title + "”";
    return "“" + std::string(programTitle(draft)) + "”, in " + std::string(languageTitle(language));
}

// How an answer is saved: one line, which is only ever compared.
std::string answerLine(const Doubt& doubt, const Doubt::Option& option) {
    std::string line = "[" + doubt.question + "] [" + option.label + "]";
    std::ranges::replace(line, '\n', ' ');
    return line + "\n";
}

}  // namespace

bool isGamesOwn(const Game& game, std::string_view text) {
    return text == game.solution || text == steps::plainVersionOf(game);
}

void Desk::recallLanguage() {
    // Pseudocode needs no note where it is the game's first language, as it once was for all of them.
    language = workspace.savedText(kSolutionDraft) ? Language::Pseudocode : quests.language;
    for (const Language each : kProgramLanguages) {
        if (app.recall(key("language")) == languageKey(each)) language = each;
    }
}

void Desk::useLanguage(Language chosen) {
    language = chosen;
    const bool usual = chosen == Language::Pseudocode && chosen == quests.language;
    app.remember(key("language"), usual ? "" : languageKey(chosen));
}

Quest::Quest(Desk& desk, std::string id, std::string title, std::string original, Language language,
             std::optional<HouseTask> task)
    : desk_(desk),
      id_(std::move(id)),
      title_(std::move(title)),
      own_{id_, title_, std::move(original), language},
      task_(std::move(task)),
      draft_(own_) {}

void Quest::takeUpNotes() {
    std::string corrections = desk_.app.recall(desk_.key(id_ + "/bind"));
    std::string answers = desk_.app.recall(desk_.key(id_ + "/answers"));
    if (corrections == savedCorrections_ && answers == savedAnswers_) return;
    savedCorrections_ = std::move(corrections);
    savedAnswers_ = std::move(answers);
    corrections_ = correctionsIn(savedCorrections_, desk_.marker.game());
    if (report_ || checking()) check();
}

int Quest::best() const {
    const std::int64_t saved = parseInteger(desk_.app.recall(desk_.key(id_))).value_or(0);
    return static_cast<int>(std::clamp<std::int64_t>(saved, 0, 100));
}

std::string Quest::subject() const {
    return edited_ ? nameOf(draft_, work_.language) : "the starter program";
}

// A student who goes straight to Edit writes their solution over the game itself.
bool Quest::mayHoldWork(const Draft& draft) const {
    const std::string_view program = programOf(draft.id);
    return program == id_ || (id_ == kSolutionQuest && (program == kGameDraft || program == kChartDraft));
}

bool Quest::isChosen(const Draft& draft) const {
    return programOf(draft.id) == id_ ||
           (draft.id == desk_.app.recall(desk_.key(id_ + "/program")) && desk_.workspace.savedText(draft.id));
}

const Draft& Quest::startIn(Language language) {
    const auto [entry, isNew] = starts_.emplace(language, own_);
    if (!isNew || language == own_.language) return entry->second;
    std::optional<std::string> text;
    if (id_ == kSolutionQuest) {
        text = desk_.quests.starterIn(language);
    } else if (desk_.app.config().translations) {
        // These are made from the solution, so a translation would give away what is to be written.
        if (const std::shared_ptr<const Tree> tree = readProgram(own_.original, own_.language).tree)
            text = translate(tree, targetOf(language), Purpose::Editing).source;
    }
    if (text) entry->second = firstVersion(own_, std::move(*text), language);
    return entry->second;
}

Draft Quest::findDraft() {
    const Workspace& workspace = desk_.workspace;
    const Language language = desk_.language;
    const Draft& start = startIn(language);
    if (isChosen(workspace.draft()) && workspace.language() == language && workspace.draft().id != start.id)
        return workspace.draft();
    for (const Draft& draft : workspace.drafts()) {
        const bool elsewhere = programOf(draft.id) != id_ && programOf(workspace.draft().id) != id_;
        if (elsewhere && isChosen(draft) && textOf(workspace, draft).language == language) return draft;
    }
    if (const std::optional<Draft> version = versionIn(workspace, id_, language)) {
        // The game may have changed since its original was saved. A fresh translation has only its original.
        const bool fresh = version->id == workspace.draft().id && !workspace.edited() && version->id != id_;
        return version->id == start.id && !fresh ? start : *version;
    }
    const bool taken = workspace.savedText(start.id) && start.language == language;
    return taken ? newVersion(workspace, start, start.original, language) : start;
}

std::optional<Quest::OtherWork> Quest::findOtherWork() const {
    const Workspace& workspace = desk_.workspace;
    std::optional<OtherWork> found;
    for (const Draft& draft : workspace.drafts()) {
        const std::optional<Workspace::SavedText> text = workspace.savedText(draft.id);
        if (draft.id == draft_.id || !mayHoldWork(draft) || !text) continue;
        // Beside work of its own, only what the student has just been editing is worth a mention.
        if (draft.id == workspace.draft().id) return OtherWork{draft, nameOf(draft, text->language)};
        if (!edited_ && !found) found = OtherWork{draft, nameOf(draft, text->language)};
    }
    return found;
}

void Quest::choose(const Draft& draft) {
    desk_.app.remember(desk_.key(id_ + "/program"), programOf(draft.id) == id_ ? "" : draft.id);
    desk_.workspace.openDraft(draft);
    seen_.first = -1;
    ui::requestFrame();
}

void Quest::takeUpWork() {
    draft_ = findDraft();
    Workspace::SavedText work = textOf(desk_.workspace, draft_);
    edited_ = work.text != own_.original && work.text != startIn(work.language).original;
    edited_ = edited_ || programOf(draft_.id) != id_;
    otherWork_ = findOtherWork();
    if (work.text == work_.text && work.language == work_.language) return tellChecked();
    work_ = std::move(work);
    unreported_.reset();
    check_.reset();
    houseCheck_.reset();
    report_.reset();
    answers_.clear();
    houseKeeps_.reset();
    if (edited_) check();
}

// The course's bar asks the student to check changes that have not been (shell/scorm/bar.ts).
void Quest::tellChecked() const {
    if (id_ == kSolutionQuest && edited_ && report_)
        platform::send("challenge.checked", {desk_.marker.game().id});
}

void Quest::update(bool typing) {
    const Workspace& workspace = desk_.workspace;
    typing_ = typing;
    tellScore();
    takeUpNotes();
    if (workspace.revision() != seen_.first && isChosen(workspace.draft()))
        desk_.useLanguage(workspace.language());
    if (const std::pair now(workspace.revision(), desk_.language); now != seen_) {
        seen_ = now;
        takeUpWork();
    }
    if (check_ && ui::work([&] { return check_->advance(kWorkSlice); })) {
        const Report& report = check_->report();
        if (report.question && useSavedAnswer(*report.question)) return startCheck();
        finish(report);
    }
    if (houseCheck_ && ui::work([&] { return houseCheck_->advance(kWorkSlice); })) {
        houseKeeps_ = houseCheck_->kept();
        finish(houseCheck_->report());
    }
}

// It begins with no answers, so that one about an earlier program cannot count against this one.
void Quest::check() {
    answers_.clear();
    startCheck();
}

bool Quest::useSavedAnswer(const Doubt& doubt) {
    if (std::ranges::count(answers_, doubt.question, &Answer::question) > 0) return false;
    const auto saved = std::ranges::find_if(doubt.options, [&](const Doubt::Option& option) {
        return savedAnswers_.find(answerLine(doubt, option)) != std::string::npos;
    });
    if (saved == doubt.options.end()) return false;
    answers_.push_back({doubt.question, *saved});
    return true;
}

std::vector<Correction> Quest::allTold() const {
    std::vector<Correction> corrections = corrections_;
    for (const Answer& answer : answers_) corrections.push_back(answer.option.correction);
    return corrections;
}

void Quest::startCheck() {
    if (task_) {
        houseCheck_ = std::make_unique<HouseCheck>(desk_.marker.game(), *task_, work_.text, work_.language);
    } else {
        check_ = std::make_unique<Check>(desk_.marker, work_.text, work_.language, allTold());
    }
    ui::requestFrame();
}

void Quest::finish(Report report) {
    check_.reset();
    houseCheck_.reset();
    checkedAt_ = ui::now();
    desk_.app.remember(correctionsKey(desk_.marker.game(), draft_.id), noteOf(allTold()));
    // Not "pass" or "fail": the course has a pass mark of its own.
    const std::string result =
        report.score ? std::to_string(*report.score) + " out of 100" : headline(report);
    if (std::exchange(lastScore_, report.score) != report.score || !typing_) {
        ui::announce(copied() ? "This is the game's own program, so it earns no score."
                              : result + ". " + (report.fault ? report.fault->sentence : ""));
    }
    if (report.score && edited_ && !copied())
        unreported_ = id_ == kSolutionQuest || report.verdict == Verdict::Pass ? *report.score : 0;
    tellScore();
    report_ = std::move(report);
    tellChecked();
    ui::requestFrame();
}

void Quest::tellScore() {
    if (!unreported_ || (typing_ && *unreported_ <= best())) return;
    const int score = *std::exchange(unreported_, std::nullopt);
    desk_.app.reportScore(id_, score);
    if (score > best()) desk_.app.remember(desk_.key(id_), std::to_string(score));
}

void Quest::open() {
    Workspace& workspace = desk_.workspace;
    // So that the editor's choice of language can lead to the starter.
    if (draft_.id != id_ && programOf(draft_.id) == id_) workspace.keepDraft(own_, textOf(workspace, own_));
    workspace.openDraft(draft_);
}

void Quest::edit(int line) {
    open();
    if (line > 0) return desk_.workspace.editAt(line);
    desk_.app.show(View::Edit);
}

void Quest::replay(const Fault& fault) {
    open();
    desk_.workspace.replay(*fault.playthrough, &report_->binding);
}

void Quest::correct(const std::string& what, const std::string& value) {
    const Correction correction{what, value};
    if (const std::string problem = correctionProblem(desk_.marker.game(), correction); !problem.empty()) {
        return ui::toast(problem);
    }
    std::erase_if(corrections_, [&](const Correction& old) { return old.what == what; });
    corrections_.push_back(correction);
    saveCorrections();
}

void Quest::forgetCorrections() {
    corrections_.clear();
    saveCorrections();
}

void Quest::saveCorrections() {
    desk_.app.remember(desk_.key(id_ + "/bind"), noteOf(corrections_));
    check();
}

void Quest::answer(const Doubt::Option& option) {
    savedAnswers_ += answerLine(*report_->question, option);
    desk_.app.remember(desk_.key(id_ + "/answers"), savedAnswers_);
    answers_.push_back({report_->question->question, option});
    startCheck();
}

void Quest::forgetAnswers() {
    savedAnswers_.clear();
    desk_.app.remember(desk_.key(id_ + "/answers"), "");
    check();
}

}  // namespace arcade::challenge
