#include "web/hand_in/hand_in.h"

#include "flowchart/svg.h"
#include "language/read.h"
#include "packaging/package.h"
#include "translate/translate.h"
#include "web/platform/bridge.h"

namespace arcade {

void handIn(const App& app, const std::string& name, std::string_view text, Language language,
            std::string_view checkReport) {
    const auto addExtra = [](std::string_view file, std::string_view contents) {
        platform::send("files.zipEntry",
                       {std::string(packaging::kHandInExtras) + "/" + std::string(file), contents});
    };
    platform::send("files.zipEntry", {name + (language == Language::Python ? ".py" : ".txt"), text});
    std::string report(checkReport);
    if (const Reading reading = readProgram(text, language); reading.tree) {
        addExtra("flowchart.svg", flowchart::toSvg(flowchart::layOut(*reading.tree)));
        for (const Target target : {Target::Python, Target::Java}) {
            const bool same = target == Target::Python && language == Language::Python;
            if (same || language == Language::Outline || !app.config().translations) continue;
            const Translation translation = translate(reading.tree, target);
            if (translation.source) {
                addExtra(translationFileName(target), *translation.source);
            } else {
                report += std::string("\nThere is no ") + translationFileName(target) + ". " +
                          translation.refusal.message + "\n";
            }
        }
    }
    addExtra("report.txt", report);
    platform::send("files.zip", {name + "-hand-in.zip"});
}

}  // namespace arcade
