#include "classroom/student.h"

#include <algorithm>

#include "classroom/names.h"
#include "packaging/package.h"
#include "text/digest.h"

namespace arcade::classroom {
namespace {

std::size_t startOfExtras(const std::string& path) {
    return ("/" + path).rfind("/" + std::string(packaging::kHandInExtras) + "/");
}

}  // namespace

bool HandedFile::isExtra() const {
    return startOfExtras(name) != std::string::npos;
}

std::vector<FoundHandIn> handInsAmong(const std::vector<HandedFile>& files) {
    std::vector<FoundHandIn> found;
    for (const HandedFile& file : files) {
        const std::size_t extras = startOfExtras(file.path);
        if (extras == std::string::npos || !file.text) continue;
        const std::string folder = file.path.substr(0, extras);
        auto handIn = std::ranges::find(found, folder, &FoundHandIn::folder);
        if (handIn == found.end()) handIn = found.insert(handIn, {folder});
        if (baseName(file.path) == kReportFile) handIn->report = *file.text;
        if (baseName(file.path) != kRecordFile) continue;
        handIn->record = readRecord(*file.text);
        handIn->recordUnreadable = !handIn->record;
    }
    return found;
}

std::uint64_t digestOfWork(const Student& student) {
    std::uint64_t sum = 0;
    for (const HandedFile& file : student.files)
        sum += digestOf(file.text.value_or(std::to_string(file.size)), digestOf(baseName(file.name)));
    return sum;
}

}  // namespace arcade::classroom
