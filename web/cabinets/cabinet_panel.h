#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "web/cabinets/attendant.h"

namespace arcade::cabinets {

// How things stand, for the ear.
struct Commentary {
    std::string result;      // The round that is shown, in words.
    std::string_view sound;  // To mark it. May be empty.
    std::string ending = "The program has finished.";
};

// A cabinet draws what its attendant lets it see. It takes what else it needs from notices.h, side_cards.h
// and paytable_watch.h.
class CabinetPanel : public Panel {
public:
    CabinetPanel(App& app, Workspace& workspace) : attendant_(app, workspace) {}
    void draw(Rect area) final;

protected:
    virtual void drawCabinet(Rect area) = 0;
    virtual double revealSeconds() const { return 0; }
    virtual Commentary comment() const { return {}; }

    const Play& play() const { return attendant_.play(); }
    const Game& game() const { return play().game(); }
    const Spectator& spectator() const { return attendant_.spectator(); }
    const Shown& shown() const { return attendant_.shown(); }
    Phase phase() const { return attendant_.phase(); }

    Attendant attendant_;

private:
    void tell(const Attendant::News& news) const;
};

std::unique_ptr<Panel> makeReelsCabinet(App& app, Workspace& workspace);
std::unique_ptr<Panel> makeHandsCabinet(App& app, Workspace& workspace);
std::unique_ptr<Panel> makeConsoleCabinet(App& app, Workspace& workspace);
std::unique_ptr<Panel> makeTableCabinet(App& app, Workspace& workspace);

}  // namespace arcade::cabinets
