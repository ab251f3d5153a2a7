#include "web/inside/status_bar.h"

#include <algorithm>
#include <utility>

#include "text/utf8.h"
#include "web/app/workspace.h"
#include "web/inside/chart_painter.h"
#include "web/widgets/ui.h"

namespace arcade::inside {
namespace {

using flowchart::kNoBox;
using Situation = StatusBar::Situation;

constexpr float kStatusHeight = 32;
constexpr float kFailureButtonWidth = 76;
constexpr TextStyle kStatusStyle{14};

std::string placeOf(const flowchart::Chart& chart, int box) {
    const int line = lineOf(chart, box);
    return line > 0 ? "line " + std::to_string(line) : chart.boxes[box].text;
}

// What the last step did, if it can be put in a few words.
std::string outcomeOf(const Situation& situation) {
    const Play& play = situation.play;
    const flowchart::Trail& trail = situation.trail;
    if (trail.edge != flowchart::kNoEdge && situation.chart.edges[trail.edge].from == trail.last) {
        const std::string branch = flowchart::branchName(situation.chart.edges[trail.edge].branch);
        if (!branch.empty()) return branch;
    }
    if (play.trace().empty()) return {};
    const TraceRow& row = play.trace().back();
    // The latest row may belong to a step that is not over yet.
    if (situation.chart.boxOf(row.owner.step) != trail.last) return {};
    if (!row.output.empty()) return "printed " + quoted(utf8::trimmed(row.output));
    for (const TraceRow::Change& change : row.changes) {
        const Variable& variable = play.machine().tree().variables[change.variable];
        if (!variable.hidden) return variable.name + " is " + change.value;
    }
    return {};
}

std::string lastStepText(const Situation& situation) {
    const std::string outcome = outcomeOf(situation);
    return "Just ran " + placeOf(situation.chart, situation.trail.last) +
           (outcome.empty() ? "" : ": " + outcome);
}

std::string nextStepText(const Situation& situation) {
    return (situation.stepper.atBreakpoint() ? "Breakpoint: " : "Next: ") +
           placeOf(situation.chart, situation.trail.next);
}

std::string questionOf(const Play& play) {
    const std::string_view prompt = utf8::trimmed(play.machine().prompt());
    return prompt.empty() ? "The program is waiting for an answer."
                          : std::string(prompt.substr(prompt.rfind('\n') + 1));
}

// Its last few lines, on one, without any that are only rules or borders.
std::string outputSinceAnswer(const Play& play) {
    constexpr std::size_t kRoom = 60;
    std::string output;
    for (auto entry = play.transcript().rbegin(); entry != play.transcript().rend(); ++entry) {
        if (entry->kind == TranscriptEntry::Kind::Answer) break;
        const std::string_view text = utf8::trimmed(entry->text);
        if (entry->kind == TranscriptEntry::Kind::Prompt ||
            text.find_first_not_of("-=#*_ ") == std::string_view::npos)
            continue;
        if (!output.empty() && output.size() + text.size() > kRoom) break;
        output.insert(0, std::string(text) + (output.empty() ? "" : "  "));
    }
    std::ranges::replace(output, '\n', ' ');
    return output;
}

bool answersHere(const Situation& situation) {
    return situation.play.stop() == Stop::Answer && !situation.cabinetInSight;
}

void drawMarked(Rect area, std::string_view text, bool next) {
    const Vec2 mark = area.cutLeft(18, 4).centre();
    if (next) {
        paintNextMark(mark, false);
    } else {
        paintLastMark(mark);
    }
    ui::label(area, text, kStatusStyle);
}

}  // namespace

int lineOf(const flowchart::Chart& chart, int box) {
    return box == kNoBox ? 0 : chart.boxes[box].firstLine;
}

Rect StatusBar::reserve(Rect& area, const Situation& situation) const {
    const Play& play = situation.play;
    float height = kStatusHeight;
    if (play.stop() == Stop::Failed) {
        height = std::clamp(paint::textHeight(located(play.machine().failure()),
                                              area.w - kFailureButtonWidth - 34, kStatusStyle) +
                                16,
                            44.0F, area.h / 3);
    } else if (!situation.cabinetInSight && area.w < 600) {
        // Always, so that the chart does not change size with every answer.
        height = kStatusHeight + 22;
    }
    return area.cutBottom(height, 6);
}

std::string StatusBar::spoken(const Situation& situation) {
    const Play& play = situation.play;
    if (play.stop() == Stop::Failed) return "Error. " + located(play.machine().failure());
    if (play.stop() == Stop::Answer) return "Waiting for an answer: " + questionOf(play);
    std::string words = situation.trail.last == kNoBox ? "" : lastStepText(situation) + ". ";
    if (situation.trail.next == kNoBox) return words + "The program has ended.";
    return words + nextStepText(situation) + ", " + situation.chart.boxes[situation.trail.next].text;
}

void StatusBar::drawAnswers(Rect row, Play& play) {
    const PromptRule* rule = play.promptRule();
    if (!rule || rule->kind == PromptKind::Name) {
        const Rect send = row.cutRight(72, 6);
        const bool submitted = ui::textInput(row, "Answer", typed_).submitted;
        if (ui::button(send, "Send", {.look = ui::Look::Primary}) || submitted)
            play.answer(std::exchange(typed_, {}));
        return;
    }
    const Game& game = play.game();
    std::vector<std::pair<std::string, std::string>> answers;
    if (rule->kind != PromptKind::Move)
        answers.emplace_back(game.playLabel.empty() ? "Go on" : game.playLabel, rule->play);
    for (std::size_t move = 0; move < std::min(rule->moves.size(), game.symbols.size()); ++move) {
        answers.emplace_back(game.symbols[move].name, rule->moves[move]);
    }
    const std::size_t plays = answers.size();
    if (rule->quit && plays < 4)
        answers.emplace_back(game.quitLabel.empty() ? "Stop" : game.quitLabel, *rule->quit);
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const Rect area = row.column(static_cast<int>(index), static_cast<int>(answers.size()), 4);
        if (ui::button(area, answers[index].first,
                       {.look = index < plays ? ui::Look::Primary : ui::Look::Normal,
                        .disabled = guard_.holding()})) {
            play.answer(answers[index].second);
        }
    }
}

void StatusBar::draw(Rect area, const Situation& situation) {
    Workspace& workspace = situation.workspace;
    Play& play = situation.play;
    const ui::Group group(area, ui::Role::Group, "Status");
    if (play.stop() == Stop::Answer || hasEnded(play.stop())) guard_.offer(hasEnded(play.stop()) ? 1 : 0);
    if (play.stop() == Stop::Failed) {
        paint::box(area, theme().badSoft, 10);
        const Rect button =
            area.cutRight(kFailureButtonWidth + 6).centred(kFailureButtonWidth - 6, ui::kSmallControlHeight);
        {
            ui::ScrollArea scroll(area, "Error", 8);
            ui::paragraph(scroll.column, located(play.machine().failure()), kStatusStyle);
        }
        if (ui::button(button, "Fix it")) workspace.editAt(play.machine().failure().span.start.line);
        return;
    }
    if (answersHere(situation)) {
        const Rect question = area.h > kStatusHeight ? area.cutTop(20, 2) : area.cutLeft(area.w * 0.5F, 8);
        // Buttons speak for themselves, so the room goes to what the cabinet would have shown.
        const PromptRule* rule = play.promptRule();
        const std::string output = rule && rule->kind != PromptKind::Name ? outputSinceAnswer(play) : "";
        if (output.empty()) {
            drawMarked(question, questionOf(play), true);
        } else {
            ui::label(question, output, paint::shrunkToFit(output, question.w, kStatusStyle, 12));
        }
        return drawAnswers(area, play);
    }
    if (play.stop() == Stop::Answer) {
        return drawMarked(
            area,
            "Waiting at " + placeOf(situation.chart, situation.trail.next) +
                (situation.stepper.paused() ? ". Answer on the machine, then step through what follows."
                                            : ". Play on the machine to light the way."),
            true);
    }
    if (hasEnded(play.stop())) {
        const Rect button = area.cutRight(130, 8).centred(130, ui::kSmallControlHeight);
        drawMarked(area, "The program has ended.", false);
        if (ui::button(button, "Run it again", {.icon = Icon::Restart, .disabled = guard_.holding()}))
            workspace.restart();
        return;
    }

    const std::string next = nextStepText(situation);
    const Rect lastArea = area.h > kStatusHeight ? area.cutTop(20, 2) : area.cutLeft(area.w * 0.52F, 8);
    if (situation.trail.last != kNoBox) drawMarked(lastArea, lastStepText(situation), false);
    const bool offerChange = situation.stepper.paused() && play.replaying();
    const Rect button = offerChange ? area.cutRight(160, 4) : Rect{};
    drawMarked(area, next, true);
    if (offerChange && ui::button(button, "Change my answers", {.look = ui::Look::Quiet})) {
        play.dropAnswers();
        ui::toast(play.drawsStillForced().empty()
                      ? "The program will ask again from here."
                      : "The program will ask again from here. The draws are still rigged.");
    }
}

}  // namespace arcade::inside
