#include "web/inside/translation_view.h"

#include <algorithm>
#include <string>
#include <utility>

#include "web/app/draft_versions.h"
#include "web/platform/files.h"
#include "web/widgets/ui.h"

namespace arcade::inside {
int TranslationView::lineFor(int original) const {
    const auto found = std::ranges::find(translation_.origins, original);
    return original == 0 || found == translation_.origins.end()
               ? 0
               : static_cast<int>(found - translation_.origins.begin()) + 1;
}

int TranslationView::originOf(int line) const {
    return line > 0 && line <= static_cast<int>(translation_.origins.size()) ? translation_.origins[line - 1]
                                                                             : 0;
}

void TranslationView::drawBar(Rect bar, Language from) {
    std::vector<Language> others;
    std::vector<ui::Option> options;
    for (const Language language : {Language::Pseudocode, Language::Python, Language::Java}) {
        if (language == from) continue;
        others.push_back(language);
        options.push_back({languageTitle(language)});
    }
    int chosen = language_ == others.back() ? 1 : 0;
    const bool labelled = bar.w >= 360;
    const Rect save = bar.cutRight(labelled ? 90 : 44, 4);
    const Rect copy = bar.cutRight(labelled ? 90 : 44, 8);
    ui::choice(bar.cutLeft(210), "Language", options, chosen);
    language_ = others[chosen];
    const bool refused = !translation_.source;
    if (ui::button(copy, "Copy", {.icon = Icon::Copy, .iconOnly = !labelled, .disabled = refused})) {
        platform::copyText(*translation_.source);
    }
    if (ui::button(save, "Save", {.icon = Icon::Download, .iconOnly = !labelled, .disabled = refused})) {
        platform::download(translationFileName(targetOf(languageShown_)), "text/plain", *translation_.source);
    }
}

Listing::Input TranslationView::drawRefusal(Rect area) const {
    const int line = translation_.refusal.span.start.line;
    ui::ScrollArea scroll(area, "Why there is no translation", 4);
    ui::notice(scroll.column, located(translation_.refusal));
    const bool asked =
        line > 0 && ui::button(scroll.column.next(ui::kControlHeight).cutLeft(170), "Select that line");
    return {.selected = asked ? line : 0};
}

Listing::Input TranslationView::draw(Rect area, const std::shared_ptr<const Tree>& tree,
                                     const ListingMarks& marks) {
    drawBar(area.cutTop(ui::kSmallControlHeight + 2, 6), tree->language);
    if (tree != tree_ || language_ != languageShown_) {
        tree_ = tree;
        languageShown_ = language_;
        translation_ = translate(tree, targetOf(language_));
        listing_.show(translation_.source.value_or(""), language_);
        originSelected_ = -1;
        ui::requestFrame();
    }
    if (!translation_.source) return drawRefusal(area);

    if (std::exchange(originSelected_, marks.selected) != marks.selected) selected_ = lineFor(marks.selected);
    std::vector<int> breakpoints;
    for (const int line : marks.breakpoints) breakpoints.push_back(lineFor(line));
    std::ranges::sort(breakpoints);
    const Listing::Input input = listing_.draw(area, languageTitle(language_),
                                               {.last = lineFor(marks.last),
                                                .next = lineFor(marks.next),
                                                .failed = marks.failed,
                                                .selected = selected_,
                                                .breakpoints = breakpoints});
    if (input.selected > 0) selected_ = input.selected;
    if (originOf(input.selected) > 0) originSelected_ = originOf(input.selected);
    return {originOf(input.selected), originOf(input.breakpointToggled)};
}

}  // namespace arcade::inside
