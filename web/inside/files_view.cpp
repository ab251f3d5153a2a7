#include "web/inside/files_view.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "language/decode.h"
#include "text/utf8.h"
#include "web/app/workspace.h"
#include "web/platform/files.h"
#include "web/widgets/text_area.h"
#include "web/widgets/ui.h"

namespace arcade::inside {

void FilesView::draw(Rect area) {
    const ProgramFiles& files = workspace_.files();
    if (!typed_ && !files.contains(chosen_)) chosen_ = files.empty() ? "" : files.begin()->first;
    drawBar(area);
    if (chosen_.empty()) {
        Column column{area.x + 8, area.y + 8, area.w - 16};
        ui::paragraph(
            column,
            "There are no files yet. Any that the program writes will appear here. If it needs one to read, "
            "make a new one or add one from your computer.",
            {15, Typeface::Regular, theme().muted});
    } else {
        drawFile(area);
    }
    if (naming_) askForName();
}

void FilesView::drawBar(Rect& area) {
    Rect bar = area.cutTop(ui::kSmallControlHeight, 6);
    const bool narrow = bar.w < 460;
    const ui::ButtonOptions make{.icon = Icon::Plus, .iconOnly = narrow, .disabled = typed_.has_value()};
    const ui::ButtonOptions add{.icon = Icon::Upload, .iconOnly = narrow, .disabled = typed_.has_value()};
    const Rect addArea = bar.cutRight(narrow ? 40 : ui::buttonWidth("Add a file", add), 4);
    const Rect makeArea = bar.cutRight(narrow ? 40 : ui::buttonWidth("New file", make), 4);

    // A change is saved or undone before another file is chosen, so that it is never lost.
    std::vector<std::string> names;
    for (const auto& [name, text] : workspace_.files()) names.push_back(name);
    if (typed_) names = {chosen_};
    int index = static_cast<int>(std::ranges::find(names, chosen_) - names.begin());
    if (!names.empty() && ui::dropdown(bar, "File", names, index)) chosen_ = names[index];
    if (ui::button(makeArea, "New file", make)) {
        naming_ = true;
        newName_.clear();
    }
    if (ui::button(addArea, "Add a file", add)) addFromComputer();
}

void FilesView::drawFile(Rect area) {
    Rect bar = area.cutBottom(ui::kSmallControlHeight, 6);
    std::string text = typed_ ? *typed_ : workspace_.files().at(chosen_);
    if (ui::textArea(area, "What " + chosen_ + " holds", text)) typed_ = text;

    const auto button = [&](std::string_view label, const ui::ButtonOptions& options) {
        return ui::button(bar.cutLeft(ui::buttonWidth(label, options), 4), label, options);
    };
    if (typed_) {
        if (button("Save and restart", {.look = ui::Look::Primary, .icon = Icon::Restart})) {
            ProgramFiles files = workspace_.files();
            files[chosen_] = text;
            if (use(std::move(files))) typed_.reset();
        }
        if (button("Undo", {.icon = Icon::Undo})) typed_.reset();
        return;
    }
    if (button("Download", {.icon = Icon::Download})) platform::download(chosen_, "text/plain", text);
    if (button("Delete", {.icon = Icon::Trash})) {
        ProgramFiles files = workspace_.files();
        files.erase(chosen_);
        use(std::move(files));
    }
}

void FilesView::askForName() {
    ui::Modal modal("New file", naming_);
    Column& column = modal.column();
    ui::paragraph(column, "Give it the name that your program opens.", {15});
    const bool submitted =
        ui::textInput(column.next(ui::kControlHeight), "File name", newName_, {.placeholder = "scores.txt"})
            .submitted;
    const std::string name(utf8::trimmed(newName_));
    const bool pressed = ui::button(column.next(ui::kControlHeight), "Make it",
                                    {.look = ui::Look::Primary, .disabled = name.empty()});
    if ((!pressed && !submitted) || name.empty()) return;
    ProgramFiles files = workspace_.files();
    if (!files.try_emplace(name).second || use(std::move(files))) chosen_ = name;
    naming_ = false;
}

void FilesView::addFromComputer() {
    platform::chooseFiles([this](const std::vector<platform::File>& given) {
        ProgramFiles files = workspace_.files();
        for (const platform::File& file : given) {
            if (!file.problem.empty()) return ui::toast(file.problem);
            if (isDocument(file.bytes))
                return ui::toast(quoted(file.name) + " is not a text file. Save it as .txt first.");
            files[file.name] = decodeSource(file.bytes);
        }
        if (!given.empty() && use(std::move(files))) chosen_ = given.back().name;
    });
}

bool FilesView::use(ProgramFiles files) {
    if (const std::optional<Diagnostic> fault = faultIn(files)) {
        ui::toast(fault->message);
        return false;
    }
    workspace_.setFiles(std::move(files));
    ui::toast("The program has started again with these files.");
    return true;
}

}  // namespace arcade::inside
