#include "web/art/draw.h"
#include "web/cabinets/cabinet_panel.h"
#include "web/cabinets/notices.h"
#include "web/cabinets/transcript.h"

namespace arcade::cabinets {
namespace {

// Plays any program, as text.
class ConsoleCabinet : public CabinetPanel {
public:
    using CabinetPanel::CabinetPanel;

private:
    void drawCabinet(Rect area) override {
        art::drawScene(art::Style::Console, area);
        Rect inner = area.inset(area.w < 500 ? 3 : 14);
        inner = inner.centred(std::min(inner.w, 820.0F), inner.h);
        inner = art::drawMonitor(inner).inset(8);
        drawTitleBar(inner.cutTop(ui::kControlHeight, 8));

        const bool troubled = phase() == Phase::Failed || phase() == Phase::Stuck;
        const Rect foot = inner.cutBottom(troubled ? std::min(190.0F, inner.h * 0.7F) : 44, 8);
        transcript_.draw(inner, play(), shown().step, attendant_.version());
        if (troubled) return drawTrouble(attendant_, foot);
        if (phase() == Phase::Over) {
            attendant_.offerFocus();
            const ui::ButtonOptions options{
                .look = ui::Look::Primary, .icon = Icon::Play, .disabled = !attendant_.keysLive()};
            if (ui::button(foot.centred(200, foot.h), "Play again", options)) attendant_.restart();
        } else if (phase() != Phase::Busy) {
            drawAnswerBox(attendant_, foot);
        }
    }

    void drawTitleBar(Rect bar) {
        art::drawFace(bar.cutLeft(bar.h, 8).inset(2), art::Side::Computer);
        const Rect again = bar.cutRight(bar.h, 8);
        ui::heading(bar.cutLeft(90), "Console");
        std::string_view state = phase() == Phase::Over       ? "Finished"
                                 : phase() == Phase::Question ? "Your turn"
                                                              : "";
        if (!attendant_.stateNote().empty()) state = attendant_.stateNote();
        ui::label(bar, state, {14, Typeface::Bold, theme().muted, Align::Right});
        if (ui::button(again, "Restart", {.icon = Icon::Restart, .iconOnly = true})) attendant_.restart();
    }

    TranscriptView transcript_;
};

}  // namespace

std::unique_ptr<Panel> makeConsoleCabinet(App& app, Workspace& workspace) {
    return std::make_unique<ConsoleCabinet>(app, workspace);
}

}  // namespace arcade::cabinets
