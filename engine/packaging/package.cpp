#include "packaging/package.h"

#include "language/parts.h"
#include "packaging/manifest.h"
#include "packaging/markup.h"

namespace arcade::packaging {
namespace {

constexpr const char* kPage = "index.html";
constexpr std::string_view kDefaultTitle = "Glass Arcade";

// Replaces the first stretch that runs from `start` to `end`, both included. False if there is none.
bool replaceStretch(std::string& page, std::string_view start, std::string_view end, std::string_view text) {
    const std::size_t first = page.find(start);
    const std::size_t last = page.find(end, first);
    if (last == std::string::npos) return false;
    page.replace(first, last + end.size() - first, text);
    return true;
}

bool insertBeforeLast(std::string& page, std::string_view tag, std::string_view text) {
    const std::size_t at = page.rfind(tag);
    if (at == std::string::npos) return false;
    page.insert(at, text);
    return true;
}

Files studentFiles(Files site, Format format) {
    site.erase("teachers.js");
    site.erase("kit.js");
    site.erase("engine" + std::to_string(static_cast<int>(PagePart::Teaching)) + ".js");
    if (format == Format::Html) site.erase("scorm.js");
    return site;
}

// The scripts that the page loads later go in as inert text, which the shell runs when it needs them.
std::string wholePage(const Files& files) {
    std::string page = files.at(kPage);
    std::string styles, inert, scripts;
    for (const auto& [name, text] : files) {
        if (name.ends_with(".css")) {
            const std::string link = "<link rel=\"stylesheet\" href=\"" + name + "\"";
            if (replaceStretch(page, link, ">", "")) styles += "<style>" + text + "</style>\n";
        } else if (name.ends_with(".txt")) {
            inert += "<pre hidden id=\"" + name + "\">" + escapeMarkup(text) + "</pre>\n";
        } else if (name.ends_with(".js")) {
            const std::string body = escapeScript(text) + "</script>\n";
            if (replaceStretch(page, "<script src=\"" + name + "\"", "</script>", "")) {
                scripts += "<script>" + body;
            } else {
                inert += "<script type=\"text/plain\" id=\"script-" + name.substr(0, name.size() - 3) +
                         "\">" + body;
            }
        }
    }
    insertBeforeLast(page, "</head>", styles);
    insertBeforeLast(page, "</body>", inert + scripts);
    return page;
}

}  // namespace

std::optional<Format> formatNamed(std::string_view name) {
    if (name == "html") return Format::Html;
    if (name == "scorm12") return Format::Scorm12;
    if (name == "scorm2004") return Format::Scorm2004;
    return std::nullopt;
}

Package makePackage(const Config& config, Format format, const Files& site) {
    if (std::string problem = configProblem(config); !problem.empty()) return {{}, std::move(problem)};

    const std::string_view title = config.title.empty() ? kDefaultTitle : config.title;
    const char* scorm = format == Format::Html ? "" : format == Format::Scorm12 ? "1.2" : "2004";
    const std::string settings = "<script type=\"application/json\" id=\"arcade-package\">" +
                                 writeConfig(config, scorm) + "</script>\n";

    Files files = studentFiles(site, format);
    std::string& page = files[kPage];
    if (page.find("id=\"arcade-package\"") != std::string::npos ||
        page.find("</body>") == std::string::npos ||
        !replaceStretch(page, "<title>", "</title>", "<title>" + escapeMarkup(title) + "</title>") ||
        !insertBeforeLast(page, "</head>", settings)) {
        return {{}, "The arcade's index.html is not as it was built. Build the web files again."};
    }
    if (format == Format::Html) return {{{kPage, wholePage(files)}}};

    std::string manifest = scormManifest(format, title, files);
    files["imsmanifest.xml"] = std::move(manifest);
    return {std::move(files)};
}

}  // namespace arcade::packaging
