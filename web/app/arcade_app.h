#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>

#include "web/app/app.h"
#include "web/app/catalogue.h"
#include "web/app/open_game.h"
#include "web/app/top_bar.h"

namespace arcade {

// The frame that every view lives in: where the student is, and how the page is divided.
class ArcadeApp final : public App {
public:
    explicit ArcadeApp(PackageConfig config);

    // Why there is nothing to show, or empty.
    std::string problem() const;
    void draw();

    // From the address. An unknown game is the lobby, and an unknown view is the game's first.
    void goTo(std::string_view entryId, std::string_view viewName);
    void openLink(std::string_view record);
    void storeChanged(std::string_view key);
    // Null in the lobby and on the teachers' page.
    Workspace* workspace() { return game_.get(); }
    // After "Clear my work".
    void forgetEverything();

    const PackageConfig& config() const override { return config_; }
    const Settings& settings() const override { return settings_; }
    void changeSettings(const Settings& settings) override;
    std::span<const LobbyEntry> entries() const override { return catalogue_.entries(); }
    void open(std::string_view entryId, View view) override;
    void show(View view) override;
    View view() const override { return view_; }
    bool offers(View view) const override;
    bool wide() const override;
    std::string recall(std::string_view key) const override;
    void remember(std::string_view key, std::string_view value) override;
    void reportRound(int round) override;
    void reportScore(std::string_view challenge, int score) override;
    void copyLink() override;

private:
    struct Place {
        const LobbyEntry* entry;
        View view;
    };
    struct Slot {
        std::unique_ptr<Panel> panel;
        bool shown = false;
        bool shownBefore = false;
    };

    void loadSettings();
    void move();
    void leaveEntry();
    bool locked() const;
    void drawGame(Rect area, Rect tabs);
    void awardStars();
    void drawCabinet(Rect area);
    void drawSidePanel(Rect area);
    void drawLock(Rect area);
    Panel* panelOf(View view);  // Null until its part has arrived.
    void drawPanel(View view, Rect area);

    PackageConfig config_;
    Catalogue catalogue_;
    // Those that have been read, since several are asked for on every frame.
    mutable std::map<std::string, std::string, std::less<>> notes_;
    Settings settings_;
    TopBar topBar_{*this};

    const LobbyEntry* entry_ = nullptr;
    View view_ = View::Lobby;
    std::optional<Place> next_;
    std::unique_ptr<OpenGame> game_;
    std::array<bool, 3> awarded_{};  // By Star, since the game was opened.
    // By View. After game_, since panels refer to it.
    std::array<Slot, static_cast<std::size_t>(View::Challenge) + 1> slots_;
};

}  // namespace arcade
