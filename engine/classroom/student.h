#pragma once

// What each student handed in.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classroom/hand_in_record.h"

namespace arcade::classroom {

struct HandedFile {
    std::string path;  // From what was dropped, with each zip as a folder. A folder's own ends in a slash.
    std::string name;  // The part of that which is the student's own.
    std::uint64_t size = 0;
    std::optional<std::string> text;  // Only for a file that may be a program.
    std::string key;                  // Under which an attachment was kept, if it was.
    std::string problem;              // Why it could not be read.
    std::string attempt;              // Where an LMS keeps several, a later one sorts after an earlier.
    bool isReceipt = false;           // The LMS wrote it.
    bool isJoined = false;            // `text` already holds the other Java files that it names.

    bool isFolder() const { return path.ends_with('/'); }
    // In the folder of a Hand in zip that holds all but the programs.
    bool isExtra() const;
};

// Where a student's name came from. A file's name may well be another student's file's too.
enum class Source : std::uint8_t { FileName, Name, Moodle, Canvas, Blackboard };

struct Student {
    std::string key;  // Tells them from the rest of the class, and stays the same when their work changes.
    std::string name;
    std::string id;  // The LMS's.
    Source source = Source::FileName;
    bool late = false;
    std::string place;  // Their folder, zip or first file.
    std::vector<HandedFile> files;
};

// One Hand in zip among a student's files.
struct FoundHandIn {
    std::string folder;                  // The start of its files' paths.
    std::optional<HandInRecord> record;  // The first zips had none.
    bool recordUnreadable = false;
    std::string report;
};
std::vector<FoundHandIn> handInsAmong(const std::vector<HandedFile>& files);

// Changes when any of the files does, wherever they were dropped from.
std::uint64_t digestOfWork(const Student& student);

}  // namespace arcade::classroom
