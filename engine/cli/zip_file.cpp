#include "cli/zip_file.h"

#include <zip.h>

namespace arcade::cli {

// minizip puts each entry's sizes before its data, as SCORM Cloud requires.
bool writeZip(const std::string& path, const packaging::Files& files) {
    zipFile zip = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
    if (!zip) return false;
    // A fixed date, so that the same settings give the same bytes.
    const zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 2020}};
    bool written = true;
    for (const auto& [name, bytes] : files) {
        written = written &&
                  zipOpenNewFileInZip(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                      Z_DEFAULT_COMPRESSION) == ZIP_OK &&
                  zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
                  zipCloseFileInZip(zip) == ZIP_OK;
    }
    return zipClose(zip, nullptr) == ZIP_OK && written;
}

}  // namespace arcade::cli
