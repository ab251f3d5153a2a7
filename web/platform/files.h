#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Getting text in and out of the page. Call these when a button is pressed: browsers allow them only then.
namespace arcade::platform {

// Where a frame forbids downloads or the clipboard, the shell shows the text to copy instead.
void download(std::string_view fileName, std::string_view mimeType, std::string_view bytes);
void downloadSvgAsPng(std::string_view fileName, std::string_view svg);
void copyText(std::string_view text);
// Each SVG is fitted to a page. `paper` is a CSS page size, such as "A4" or "A3 landscape".
void printSvgs(const std::vector<std::string>& pages, std::string_view paper);

struct File {
    std::string name;
    std::string bytes;
    std::string problem;  // why it could not be read, or empty
};
using FileHandler = std::function<void(std::vector<File>)>;

// The handler is called later, or never if the user cancels.
void chooseFiles(FileHandler handler);
// The app calls this when it destroys its panels, so a handler may refer to one.
void cancelChoosingFiles();
// Call on each frame while files may be dropped on the page. Returns those dropped, once.
std::vector<File> droppedFiles();

}  // namespace arcade::platform
