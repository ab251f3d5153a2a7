#include "web/edit/edit_status.h"

#include <algorithm>

#include "language/editing.h"
#include "language/outline/plan.h"
#include "language/recognise.h"
#include "web/app/draft_versions.h"
#include "web/draw/chart_draft.h"
#include "web/edit/program_actions.h"

namespace arcade {
namespace {

using StatusAction = EditStatus::Action;

constexpr TextStyle kStatusText{.size = 14};
constexpr float kStatusPadding = 8;
constexpr float kStatusIcon = 26;
constexpr float kActionGap = 4;
constexpr std::size_t kMostVariablesShown = 16;

EditStatus statusAt(const Diagnostic& diagnostic, ui::Tone tone) {
    const Position place = diagnostic.span.start;
    EditStatus status{tone, located(diagnostic), {}, place};
    if (place.line > 0) status.actions = {StatusAction::GoToLine};
    return status;
}

std::string inSentence(Language language) {
    return language == Language::Pseudocode ? "pseudocode" : std::string(languageTitle(language));
}

std::string actionLabel(const EditStatus& status, StatusAction action) {
    constexpr const char* kLabels[] = {"Show me", "Use ", "Stop", "Pause", "Chart it", "Code it"};
    return kLabels[static_cast<int>(action)] +
           (action == StatusAction::UseLanguage ? inSentence(status.language) : "");
}

float actionWidth(const EditStatus& status, StatusAction action) {
    return ui::buttonWidth(actionLabel(status, action)) - 8;
}

float actionsWidth(const EditStatus& status) {
    float width = 0;
    for (const StatusAction action : status.actions) width += actionWidth(status, action) + kActionGap;
    return std::max(width, kActionGap);
}

std::optional<Diagnostic> slipInPlan(const Workspace& workspace) {
    if (workspace.language() == Language::Outline || firstError(workspace.diagnostics()) == nullptr ||
        !outline::readsAsEnglish(workspace.text())) {
        return std::nullopt;
    }
    return outline::readPlan(workspace.text()).error;
}

EditStatus chooseStatus(const Workspace& workspace) {
    const Language language = workspace.language();
    const Diagnostic* error = firstError(workspace.diagnostics());
    const Resemblance looks =
        language == Language::Outline ? Resemblance::Unclear : guessLanguage(workspace.text());
    if (language != Language::Outline && !workspace.diagnostics().empty()) {
        const std::string name = "program" + std::string(fileEnding(language));
        if (const auto what = notReadable(name, workspace.text())) return statusAt(*what, ui::Tone::Bad);
    }
    // Much Python also reads as pseudocode, but with another meaning.
    if (const std::optional<Language> other = languageLike(looks);
        other && other != language && (error != nullptr || other == Language::Python)) {
        return {.tone = ui::Tone::Info,
                .text = "This looks like " + inSentence(*other) + ".",
                .actions = {StatusAction::UseLanguage},
                .language = *other};
    }
    if (error != nullptr) return statusAt(*error, ui::Tone::Bad);
    if (!workspace.diagnostics().empty()) return statusAt(workspace.diagnostics().front(), ui::Tone::Info);
    return {ui::Tone::Good, language == Language::Outline ? "No mistakes found." : "Ready to run."};
}

}  // namespace

bool isPlan(const Workspace& workspace) {
    if (workspace.language() == Language::Outline) return false;
    // Much Python and Java is no pseudocode either, so there it takes more to be English.
    if (workspace.language() != Language::Pseudocode && !outline::readsAsEnglish(workspace.text()))
        return false;
    const outline::Plan plan = outline::readPlan(workspace.text());
    if (workspace.draft().id == kChartDraft) return plan.sentences > 0;
    return plan.isEnglish() && !outline::otherKindOfFile("program.txt", workspace.text());
}

EditStatus statusOfPlan() {
    return {ui::Tone::Info,
            "This is a plan, with English in it. It runs once it is all code.",
            {StatusAction::ChartIt, StatusAction::CodeIt}};
}

EditStatus statusOfText(const Workspace& workspace) {
    if (firstError(workspace.diagnostics()) != nullptr && isPlan(workspace)) return statusOfPlan();
    if (const std::optional<Diagnostic> unclear = slipInPlan(workspace)) {
        EditStatus status = statusAt(*unclear, ui::Tone::Bad);
        status.text.insert(0, "This plan cannot be charted yet. ");
        status.underlined = {*unclear};
        return status;
    }
    EditStatus status = chooseStatus(workspace);
    status.underlined.assign(workspace.diagnostics().begin(), workspace.diagnostics().end());
    return status;
}

EditStatus statusOfFailure(const Play& play) {
    const Machine& machine = play.machine();
    EditStatus status = statusAt(machine.failure(), ui::Tone::Bad);
    status.underlined = {machine.failure()};

    // The subroutine that failed, and then the main program.
    const std::vector<CallView> calls = machine.calls();
    std::vector<VariableView> variables =
        calls.empty() ? std::vector<VariableView>() : calls.back().variables;
    if (calls.size() > 1)
        variables.insert(variables.end(), calls[0].variables.begin(), calls[0].variables.end());
    std::size_t shown = 0;
    for (const VariableView& view : variables) {
        const Variable& variable = machine.tree().variables[view.variable];
        if (variable.constant) continue;
        if (shown++ == kMostVariablesShown) {
            status.text += ", …";
            break;
        }
        status.text +=
            (shown == 1 ? "\nVariables: " : ",  ") + variable.name + " = " + machine.show(view.value);
    }
    return status;
}

Rect cutStatus(Rect& area, const EditStatus& status) {
    const float width = area.w - kStatusIcon - actionsWidth(status) - 3 * kStatusPadding;
    const float height = paint::textHeight(status.text, width, kStatusText) + 2 * kStatusPadding + 2;
    return area.cutBottom(std::min(height, area.h * 0.4F), 6);
}

std::optional<StatusAction> drawStatus(Rect area, const EditStatus& status) {
    const ui::ToneStyle tone = ui::styleOf(status.tone);
    const ui::Group group(area, ui::Role::Group, "Status");
    if (status.tone != ui::Tone::Good) paint::box(area, tone.ground, 10);
    paint::icon(tone.icon, {area.x + 9, area.y + 9, 18, 18}, tone.ink);
    area.cutLeft(kStatusIcon);
    Rect buttons = area.cutRight(actionsWidth(status)).cutTop(37).inset(0, 3);
    {
        ui::ScrollArea scroll(area, "Message", kStatusPadding);
        scroll.column.skip(1);
        ui::paragraph(scroll.column, status.text, kStatusText);
    }
    std::optional<StatusAction> pressed;
    for (const StatusAction action : status.actions) {
        if (ui::button(buttons.cutLeft(actionWidth(status, action), kActionGap), actionLabel(status, action)))
            pressed = action;
    }
    return pressed;
}

}  // namespace arcade
