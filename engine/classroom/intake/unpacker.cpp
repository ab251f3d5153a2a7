#include "classroom/intake/unpacker.h"

#include <algorithm>

#include "classroom/intake/notebook.h"
#include "classroom/names.h"
#include "language/decode.h"
#include "language/limits.h"
#include "text/digest.h"
#include "text/word_lists.h"

namespace arcade::classroom {
namespace {

constexpr std::uint64_t kMegabyte = std::uint64_t{1024} * 1024;
// The LMS's zip, in one of the teacher's, holding a student's, holding their Hand in.
constexpr std::size_t kMostZipDepth = 4;
// Each of these is held whole while it is read.
constexpr std::uint64_t kLargestInnerZip = 32 * kMegabyte;
constexpr std::uint64_t kLargestAttachment = 20 * kMegabyte;
constexpr std::uint64_t kLargestNotebook = 8 * kMegabyte;
// The longest program, in UTF-16.
constexpr std::uint64_t kLargestText = 2 * kMaxSourceBytes + 2;
constexpr std::uint64_t kMostText = 64 * kMegabyte;
// What passing over an entry counts as, so that a zip of nothing but clutter ends too.
constexpr std::uint64_t kCostOfEntry = 2048;

constexpr std::string_view kAttachmentEndings =
    "doc docx odt rtf pdf pages ppt pptx xls xlsx png jpg jpeg gif svg heic webp bmp drawio vsdx html htm "
    "rar 7z gz tar exe jar mp4 mov mp3 wav";

constexpr std::string_view kDamagedZip =
    "This zip is damaged or incomplete. Download it, or ask for it, again.";

// With no part that could lead outside the zip.
std::string pathWithinZip(std::string path) {
    std::ranges::replace(path, '\\', '/');
    std::string within;
    for (const std::string_view part : piecesOf(path, '/')) {
        if (!part.empty() && part != "." && part != "..") within.append(part).append("/");
    }
    if (!within.empty() && !path.ends_with('/')) within.pop_back();
    return within;
}

std::string tooLarge(std::string_view what, std::uint64_t limit) {
    return "This " + std::string(what) + " is over " +
           (limit < kMegabyte ? std::to_string(limit / 1024) + " KB"
                              : std::to_string(limit / kMegabyte) + " MB") +
           ", so it was not read.";
}

}  // namespace

bool isClutter(std::string_view name) {
    return name.starts_with('.') || isAmong(name, "__MACOSX __pycache__ Thumbs.db desktop.ini");
}

bool Unpacker::advance() {
    if (!zips_.empty()) {
        takeEntry();
        refuseZipOverItsLimit();
    } else if (!inputs_.empty()) {
        takeInput(inputs_.front());
        inputs_.pop_front();
    }
    return zips_.empty() && inputs_.empty();
}

bool Unpacker::passOverClutter(const std::string& path, std::size_t from) {
    for (const std::string_view part : piecesOf(std::string_view(path).substr(from), '/')) {
        const bool fromTool = isAmong(part, "venv site-packages node_modules") || part.ends_with(".class");
        if ((!isClutter(part) && !fromTool) || part == "." || part == "..") continue;
        const std::string folder = path.substr(0, part.data() - path.data());
        if (!folder.empty() && (files.empty() || files.back().path != folder)) files.push_back({folder});
        return true;
    }
    return false;
}

void Unpacker::takeInput(const Input& input) {
    if (input.inFolder && passOverClutter(input.path, input.path.find('/') + 1)) return;
    HandedFile file{.path = input.path, .size = input.bytes.size, .problem = input.problem};
    if (!file.problem.empty() || file.isFolder()) return files.push_back(std::move(file));
    if (endingOf(file.path) == "zip") return openZip(file.path, input.bytes, input.inFolder);
    takeFile(std::move(file), [&]() -> std::optional<std::string> {
        std::string bytes = input.bytes.read(0, input.bytes.size);
        return bytes.size() == input.bytes.size ? std::optional(std::move(bytes)) : std::nullopt;
    });
}

void Unpacker::takeEntry() {
    ZipReader& reader = *zips_.back().reader;
    const std::string zipPath = zips_.back().path;
    const std::optional<ZipReader::Entry> entry = reader.next();
    if (!entry) {
        files.push_back(reader.damaged() ? HandedFile{.path = zipPath, .problem = std::string(kDamagedZip)}
                                         : HandedFile{zipPath + "/"});
        return zips_.pop_back();
    }
    inflated_ += kCostOfEntry;
    HandedFile file{.path = zipPath + "/" + pathWithinZip(entry->path), .size = entry->size};
    if (passOverClutter(file.path, zipPath.size() + 1)) return;
    const Contents contents = [&] {
        inflated_ += entry->size;
        return reader.contents(entry->size);
    };
    if (file.isFolder()) return files.push_back(std::move(file));
    if (entry->encrypted) {
        file.problem = "This file is in a zip with a password. Ask for one without.";
    } else if (endingOf(file.path) != "zip") {
        return takeFile(std::move(file), contents);
    } else if (zips_.size() == kMostZipDepth) {
        file.problem =
            "This zip is inside " + std::to_string(kMostZipDepth) + " others, which is too deep to open.";
    } else if (file.size > kLargestInnerZip) {
        file.problem = tooLarge("zip within a zip", kLargestInnerZip) + " Unzip it, and give its folder.";
    } else if (std::optional<std::string> bytes = contents()) {
        return openZip(file.path, sourceOf(std::move(*bytes)), true);
    } else {
        file.problem = kDamagedZip;
    }
    files.push_back(std::move(file));
}

void Unpacker::takeFile(HandedFile file, const Contents& contents) {
    const std::string ending = endingOf(file.path);
    const bool isAttachment = isAmong(ending, kAttachmentEndings);
    const std::uint64_t largest = ending == "ipynb" ? kLargestNotebook : kLargestText;
    if (isAttachment && (!keep_ || file.size > kLargestAttachment)) return files.push_back(std::move(file));
    if (!isAttachment && file.size > largest) {
        file.problem = tooLarge("file", largest);
    } else if (!isAttachment && text_ > kMostText) {
        file.problem = "This file was not read: there was too much text before it. Give the class in parts.";
    } else if (const std::optional<std::string> bytes = contents(); !bytes) {
        file.problem = "This file is damaged, or packed in a way that cannot be read. Ask for it again.";
    } else if (!isAttachment && ending == "ipynb") {
        file.text = codeOfNotebook(*bytes);
        if (!file.text) file.problem = kDamagedNotebook;
    } else if (std::string text =
                   isAttachment || isDocument(*bytes) ? std::string(1, '\0') : decodeSource(*bytes);
               text.find('\0') == std::string::npos) {
        file.text = std::move(text);
    } else if (keep_) {
        file.key = std::to_string(digestOf(*bytes));
        keep_(file.key, *bytes);
    }
    if (file.text) text_ += file.text->size();
    files.push_back(std::move(file));
}

void Unpacker::openZip(const std::string& path, ByteSource bytes, bool oneStudents) {
    constexpr Amount kForDownload{50'000, 2 * kMostText, 4096 * kMegabyte};
    constexpr Amount kForStudent{5'000, 8 * kMegabyte, 128 * kMegabyte};
    zips_.push_back({path,
                     std::make_unique<ZipReader>(std::move(bytes)),
                     {files.size(), text_, inflated_},
                     oneStudents ? kForStudent : kForDownload});
}

// One student's zip gives up all that it took, so that the rest of the class has room.
void Unpacker::refuseZipOverItsLimit() {
    const auto over = std::ranges::find_if(zips_, [&](const OpenZip& zip) {
        return files.size() - zip.before.files > zip.allowed.files ||
               text_ - zip.before.text > zip.allowed.text ||
               inflated_ - zip.before.inflated > zip.allowed.inflated;
    });
    if (over == zips_.end()) return;
    files.resize(over->before.files);
    text_ = over->before.text;
    const Amount& most = over->allowed;
    files.push_back({.path = over->path,
                     .problem = "This zip holds too much: over " + std::to_string(most.files) + " files, " +
                                std::to_string(most.text / kMegabyte) + " MB of text, or " +
                                std::to_string(most.inflated / kMegabyte) +
                                " MB in all. Unzip it, and give only the programs."});
    zips_.erase(over, zips_.end());
}

std::vector<HandedFile> unpack(std::deque<Input> inputs) {
    Unpacker unpacker(std::move(inputs));
    while (!unpacker.advance()) {
    }
    return std::move(unpacker.files);
}

}  // namespace arcade::classroom
