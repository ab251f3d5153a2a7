#include "web/platform/files.h"

#include <utility>

#include "web/platform/bridge.h"

namespace arcade::platform {
namespace {

std::vector<File> filesFrom(const Arguments& arguments) {
    std::vector<File> files;
    for (std::size_t i = 0; i + 2 < arguments.size(); i += 3) {
        files.push_back({arguments[i], arguments[i + 1], arguments[i + 2]});
    }
    return files;
}

}  // namespace

void download(std::string_view fileName, std::string_view mimeType, std::string_view bytes) {
    send("files.download", {fileName, mimeType, bytes});
}

void downloadSvgAsPng(std::string_view fileName, std::string_view svg) {
    send("files.png", {fileName, svg});
}

void copyText(std::string_view text) {
    send("files.copy", {text});
}

void printSvgs(const std::vector<std::string>& pages, std::string_view paper) {
    for (const std::string& page : pages) send("files.page", {page});
    send("files.print", {paper});
}

void chooseFiles(FileHandler handler) {
    on("files.chosen", [handler = std::move(handler)](const Arguments& arguments) {
        handler(filesFrom(arguments));
        return std::string();
    });
    send("files.choose");
}

void cancelChoosingFiles() {
    on("files.chosen", nullptr);
}

std::vector<File> droppedFiles() {
    static std::vector<File> dropped;
    on("files.dropped", [](const Arguments& arguments) {
        dropped = filesFrom(arguments);
        return std::string();
    });
    send("files.takeDrop");
    return std::exchange(dropped, {});
}

}  // namespace arcade::platform
