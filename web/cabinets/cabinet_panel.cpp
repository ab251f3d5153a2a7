#include "web/cabinets/cabinet_panel.h"

#include "language/parts.h"
#include "table/table.h"
#include "web/cabinets/narration.h"
#include "web/cabinets/notices.h"
#include "web/widgets/ui.h"

namespace arcade {

std::unique_ptr<Panel> makeCabinetPanel(App& app, Workspace& workspace) {
    const Cabinet kind = workspace.game() == nullptr ? Cabinet::Console : workspace.game()->cabinet;
    if (kind == Cabinet::Reels) return cabinets::makeReelsCabinet(app, workspace);
    if (kind == Cabinet::Hands) return cabinets::makeHandsCabinet(app, workspace);
    if (workspace.game() == nullptr || table::kindOf(*workspace.game()) == table::Kind::None)
        return cabinets::makeConsoleCabinet(app, workspace);
    const auto makeTable = fromPart<PagePart::Looking, cabinets::makeTableCabinet>();
    return makeTable != nullptr ? makeTable(app, workspace) : nullptr;
}

namespace cabinets {

void CabinetPanel::draw(Rect area) {
    if (attendant_.workspace.play() == nullptr) return drawNoProgram(attendant_, area);
    const Attendant::News news = attendant_.watch(revealSeconds());
    drawCabinet(area);
    // A button may have opened another program.
    if ((news.revealed || news.due) && attendant_.workspace.play() != nullptr) tell(news);
    attendant_.carryOut();
}

void CabinetPanel::tell(const Attendant::News& news) const {
    const Commentary commentary = comment();
    if (news.revealed && !commentary.sound.empty()) attendant_.sound(commentary.sound);
    if (!news.due) return;
    std::string words = news.result ? commentary.result : latestOutput(play(), shown().step);
    if (news.result && shown().result->rigged) words.insert(0, "Rigged round. ");
    if (phase() == Phase::Question) words += " " + play().machine().prompt();
    if (phase() == Phase::Over) words += " " + commentary.ending;
    if (phase() == Phase::Failed) words += " The program stopped. " + sentences(play().machine().failure());
    ui::announce(words);
}

}  // namespace cabinets
}  // namespace arcade
