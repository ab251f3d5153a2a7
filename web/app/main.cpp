#include <algorithm>
#include <cstdlib>
#include <memory>

#include "language/parts.h"
#include "web/app/arcade_app.h"
#include "web/app/storage.h"
#include "web/cabinets/paytable_watch.h"
#include "web/platform/bridge.h"
#include "web/widgets/runtime.h"

namespace arcade {
namespace {

std::unique_ptr<ArcadeApp> runningApp;

// Takes a game and one of its drafts.
void openChallenge(const platform::Arguments& arguments) {
    runningApp->goTo(arguments[0], viewName(View::Challenge));
    Workspace* workspace = runningApp->workspace();
    if (workspace == nullptr) return;
    for (const Draft& draft : workspace->drafts()) {
        if (draft.id == arguments[1] && draft.id != workspace->draft().id) workspace->openDraft(draft);
    }
}

void listenToShell() {
    const auto handle = [](std::string_view topic, void (*act)(const platform::Arguments&)) {
        platform::on(topic, [act](const platform::Arguments& arguments) {
            act(arguments);
            return std::string();
        });
    };
    handle("app.go", [](const platform::Arguments& a) { runningApp->goTo(a[0], a[1]); });
    handle("challenge.open", openChallenge);
    handle("link.open", [](const platform::Arguments& a) { runningApp->openLink(a[0]); });
    handle("store.changed", [](const platform::Arguments& a) { runningApp->storeChanged(a[0]); });
    handle("store.cleared", [](const platform::Arguments&) { runningApp->forgetEverything(); });
    handle("store.download", [](const platform::Arguments&) { storage::downloadWork(); });
}

// Takes the configuration's JSON, and whether it is a package's. Replies with what is wrong, if anything.
std::string startApp(const platform::Arguments& arguments) {
    packaging::ReadConfig read = packaging::readConfig(arguments[0]);
    if (!read.problem.empty()) return read.problem;
    runningApp =
        std::make_unique<ArcadeApp>(PackageConfig{std::move(read.config), arguments[1] == "packaged"});
    ui::start([] { runningApp->draw(); });
    listenToShell();
    return runningApp->problem();
}

// Takes the same JSON. A teacher's own game has no stored paytable, and may be in Python or Java.
std::string partToStart(const platform::Arguments& arguments) {
    PagePart part = PagePart::Playing;
    const packaging::ReadConfig read = packaging::readConfig(arguments[0]);
    for (const auto& [id, files] : read.config.ownGames)
        part = std::max(part,
                        loadGame({files.begin(), files.end()}).game ? PagePart::Looking : PagePart::Writing);
    return std::to_string(static_cast<int>(part));
}

std::string takePart(const platform::Arguments& arguments) {
    lastPartHere = static_cast<PagePart>(std::atoi(arguments[0].c_str()));
    return "";
}

// Only the build asks, and it has the engine in one piece.
std::string searchPaytables(const platform::Arguments&) {
    const auto search = fromPart<PagePart::Teaching, cabinets::searchShippedPaytables>();
    return search != nullptr ? search() : "";
}

}  // namespace
}  // namespace arcade

int main() {
    arcade::lastPartHere = arcade::PagePart::Playing;
    arcade::platform::on("part.here", arcade::takePart);
    arcade::platform::on("part.toStart", arcade::partToStart);
    arcade::platform::on("paytables.search", arcade::searchPaytables);
    arcade::platform::on("app.start", arcade::startApp);
}
