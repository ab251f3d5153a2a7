#include "classroom/intake/zip_reader.h"

#include <unzip.h>

#include <algorithm>
#include <memory>
#include <string_view>

#include "text/utf8.h"

namespace arcade::classroom {
namespace {

// The zip format's own character set is code page 437, which Windows still writes.
std::string entryNameAsText(std::string_view name) {
    constexpr std::u16string_view kFrom0x80 = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿";
    if (utf8::isValid(name)) return std::string(name);
    std::string text;
    for (const unsigned char byte : name) {
        const std::size_t place = byte - 0x80U;
        const char32_t other = byte == 0xE1 ? U'ß' : utf8::kReplacement;
        utf8::append(text, byte < 0x80                ? byte
                           : place < kFrom0x80.size() ? char32_t{kFrom0x80[place]}
                                                      : other);
    }
    return text;
}

}  // namespace

ByteSource sourceOf(std::string bytes) {
    const auto held = std::make_shared<const std::string>(std::move(bytes));
    return {held->size(), [held](std::uint64_t offset, std::size_t count) {
                return held->substr(std::min<std::uint64_t>(offset, held->size()), count);
            }};
}

ZipReader::ZipReader(ByteSource source) : source_(std::move(source)) {
    zlib_filefunc64_def access{
        .zopen64_file = [](voidpf self, const void*, int) { return self; },
        .zread_file = [](voidpf self, voidpf, void* buffer, uLong count) -> uLong {
            return static_cast<ZipReader*>(self)->copyTo(static_cast<char*>(buffer), count);
        },
        .ztell64_file = [](voidpf self, voidpf) -> ZPOS64_T {
            return static_cast<ZipReader*>(self)->position_;
        },
        .zseek64_file = [](voidpf self, voidpf, ZPOS64_T offset, int origin) -> long {
            ZipReader& reader = *static_cast<ZipReader*>(self);
            reader.position_ = offset + (origin == ZLIB_FILEFUNC_SEEK_END   ? reader.source_.size
                                         : origin == ZLIB_FILEFUNC_SEEK_CUR ? reader.position_
                                                                            : 0);
            return 0;
        },
        .zclose_file = [](voidpf, voidpf) { return 0; },
        .zerror_file = [](voidpf, voidpf) { return 0; },
        .opaque = this};
    // minizip finds fault with a zip that has nothing in it, which is its closing record alone.
    if (source_.read(0, 4) == "PK\x05\x06") return;
    zip_ = unzOpen2_64("", &access);
    damaged_ = zip_ == nullptr;
}

ZipReader::~ZipReader() {
    if (zip_ != nullptr) unzClose(zip_);
}

std::size_t ZipReader::copyTo(char* buffer, std::size_t count) {
    constexpr std::size_t kWindowSize = 16384;
    if (position_ >= source_.size) return 0;
    if (position_ < windowStart_ || position_ + count > windowStart_ + window_.size()) {
        windowStart_ = position_;
        window_ = source_.read(position_, std::max(count, kWindowSize));
    }
    const std::size_t copied = window_.copy(buffer, count, position_ - windowStart_);
    position_ += copied;
    return copied;
}

std::optional<ZipReader::Entry> ZipReader::next() {
    if (zip_ == nullptr || damaged_) return std::nullopt;
    const int moved = started_ ? unzGoToNextFile(zip_) : unzGoToFirstFile(zip_);
    started_ = true;
    if (moved == UNZ_END_OF_LIST_OF_FILE) return std::nullopt;
    unz_file_info64 info{};
    char name[1024] = {};
    damaged_ = moved != UNZ_OK ||
               unzGetCurrentFileInfo64(zip_, &info, name, sizeof name - 1, nullptr, 0, nullptr, 0) != UNZ_OK;
    if (damaged_) return std::nullopt;
    return Entry{entryNameAsText(name), info.uncompressed_size, (info.flag & 1) != 0};
}

std::optional<std::string> ZipReader::contents(std::size_t size) {
    if (unzOpenCurrentFile(zip_) != UNZ_OK) return std::nullopt;
    std::string bytes(size, '\0');
    const int count = size == 0 ? 0 : unzReadCurrentFile(zip_, bytes.data(), static_cast<unsigned>(size));
    const bool whole = unzCloseCurrentFile(zip_) == UNZ_OK && count == static_cast<int>(size);
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace arcade::classroom
