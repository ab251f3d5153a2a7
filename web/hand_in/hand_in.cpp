#include "web/hand_in/hand_in.h"

#include <algorithm>
#include <utility>

#include "classroom/names.h"
#include "flowchart/svg.h"
#include "language/java/files.h"
#include "language/read.h"
#include "packaging/package.h"
#include "translate/translate.h"
#include "web/app/draft_versions.h"
#include "web/draw/chart_draft.h"
#include "web/platform/bridge.h"
#include "web/widgets/ui.h"

namespace arcade {
namespace {

// Java insists that each file is named after its class.
std::vector<java::SourceFile> filesOf(const std::string& id, const HandIn::Program& program) {
    if (program.language == Language::Java) return java::splitFiles(program.text);
    return {{id + std::string(fileEnding(program.language)), program.text}};
}

void addChartAndTranslations(const App& app, HandIn& work) {
    const auto& [text, language] = work.programs.front();
    const Reading reading = readProgram(text, language);
    if (!reading.tree) return;
    work.extras["flowchart.svg"] = flowchart::toSvg(flowchart::layOut(*reading.tree));
    for (const Target target : {Target::Pseudocode, Target::Python, Target::Java}) {
        const bool held =
            std::ranges::count(work.programs, languageOf(target), &HandIn::Program::language) > 0;
        if (held || language == Language::Outline || !app.config().translations) continue;
        const Translation translation = translate(reading.tree, target);
        if (translation.source) {
            work.extras[translationFileName(target)] = *translation.source;
        } else {
            work.report += std::string("\nThere is no ") + translationFileName(target) + ". " +
                           located(translation.refusal) + "\n";
        }
    }
}

void downloadHandIn(const App& app, HandIn work, std::string_view student) {
    const LobbyEntry& entry = *work.entry;
    classroom::HandInRecord record{.student = classroom::plainLine(student),
                                   .game = entry.id,
                                   .rules = entry.game != nullptr ? classroom::rulesVersion(*entry.game) : "",
                                   .answers = work.answers,
                                   .corrections = work.corrections,
                                   .hints = work.hints};
    for (const HandIn::Program& program : work.programs) {
        for (const auto& [name, text] : filesOf(entry.id, program))
            platform::send("files.zipEntry", {record.programs.emplace_back(name), text});
    }
    addChartAndTranslations(app, work);
    work.extras[std::string(classroom::kReportFile)] = work.report;
    work.extras[std::string(classroom::kRecordFile)] = classroom::writeRecord(record);
    for (const auto& [name, contents] : work.extras)
        platform::send("files.zipEntry", {std::string(packaging::kHandInExtras) + "/" + name, contents});
    const std::string owner = classroom::safeFileName(student);
    platform::send("files.zip", {(owner.empty() ? "" : owner + " - ") + entry.id + "-hand-in.zip",
                                 "Now upload the zip to your course, unopened."});
}

}  // namespace

void addOtherPrograms(HandIn& work, const Workspace& workspace) {
    for (const Draft& draft : workspace.drafts()) {
        const std::optional<Workspace::SavedText> own = workspace.savedText(draft.id);
        if (!own || own->text == draft.original || draft.id == kChartDraft ||
            std::ranges::count(work.programs, own->text, &HandIn::Program::text) > 0) {
            continue;
        }
        if (programOf(draft.id) == kSolutionDraft &&
            std::ranges::count(work.programs, own->language, &HandIn::Program::language) == 0) {
            work.programs.push_back({own->text, own->language});
        } else {
            work.extras["other-programs/" + classroom::safeFileName(draft.id) +
                        std::string(fileEnding(own->language))] = own->text;
        }
    }
}

void HandInDialog::open(HandIn work) {
    const std::string known = platform::send("student.name");
    named_ = !known.empty();
    if (named_) name_ = known;
    waiting_ = std::move(work);
    justOpened_ = true;
    ui::requestFrame();
}

void HandInDialog::draw() {
    if (!waiting_) return;
    if (waiting_->finish && ui::work([&] { return waiting_->finish(*waiting_); })) waiting_->finish = nullptr;
    if (!named_) return askName();
    bool open = true;
    if (waiting_->finish) {
        ui::Modal modal("Hand in your work", open, 400);
        ui::paragraph(modal.column(), "Comparing your chart with your code…", {.size = 15});
        if (open) return;
    }
    if (open) downloadHandIn(app_, std::move(*waiting_), name_);
    waiting_.reset();
    ui::requestFrame();
}

void HandInDialog::askName() {
    bool open = true;
    ui::Modal modal("Hand in your work", open, 400);
    Column& column = modal.column();
    ui::paragraph(column, "Your name goes in the file, so that your teacher knows whose it is.",
                  {.size = 15});
    if (std::exchange(justOpened_, false)) ui::focusNext();
    const bool entered = ui::textInput(column.next(ui::kControlHeight), "Your name", name_,
                                       {.placeholder = "Your full name", .maxLength = 80})
                             .submitted;
    ui::paragraph(column, "Leave it out only if your work is marked without names.",
                  {.size = 14, .color = theme().muted});
    const bool pressed = ui::button(column.next(ui::kControlHeight), "Download my hand-in",
                                    {.look = ui::Look::Primary, .icon = Icon::Download});
    named_ = entered || pressed;
    if (!open) waiting_.reset();
    if (!open || named_) ui::requestFrame();
}

}  // namespace arcade
