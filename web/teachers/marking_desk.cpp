#include "web/teachers/marking_desk.h"

#include <algorithm>
#include <memory>

#include "classroom/intake/layouts.h"
#include "classroom/intake/unpacker.h"
#include "classroom/json_text.h"
#include "classroom/marks_csv.h"
#include "classroom/names.h"
#include "classroom/pages/html.h"
#include "classroom/pages/pages.h"
#include "classroom/saved_marking.h"
#include "text/numbers.h"
#include "web/platform/bridge.h"
#include "web/teachers/marking_json.h"
#include "web/teachers/messages.h"

namespace arcade {
namespace {

using classroom::Row;
using platform::Arguments;

class MarkingDesk {
public:
    // With no files, the task is the everyday algorithm. The class starts empty. Gives any problem.
    std::string start(const Arguments& files) {
        LoadedGame loaded = files.empty() ? LoadedGame{} : gameFromArguments(files);
        if (!files.empty() && !loaded.game) return loaded.file + ": " + sentences(loaded.error);
        auto game = loaded.game ? std::make_unique<Game>(std::move(*loaded.game)) : nullptr;
        auto marker = game ? std::make_unique<Marker>(*game) : nullptr;
        if (marker && !marker->problem().empty()) return marker->problem();
        interrupt();
        marker_ = std::move(marker);
        game_ = std::move(game);
        room_ = classroom::Classroom(game_.get());
        return "";
    }

    std::string restore(const Arguments& arguments) {
        std::optional<std::vector<classroom::Student>> students = classroom::readStudents(arguments.at(0));
        if (!students) return "damaged";
        for (classroom::Student& student : *students) room_.append(std::move(student));
        return "";
    }

    std::string decide(const Arguments& arguments) {
        std::optional<classroom::Decisions> decisions = classroom::readDecisions(arguments.at(0));
        if (!decisions) return "damaged";
        const bool sameAnswers = decisions->guidance.answers == room_.decisions().guidance.answers;
        room_.decide(std::move(*decisions));
        if (assessment_ && (!sameAnswers || !room_.rows()[assessed_].work)) assessment_.reset();
        return "";
    }

    // For each input its path, its size, whether it came in a folder, and any problem. The page holds the
    // bytes.
    std::string take(const Arguments& arguments) {
        std::deque<classroom::Input> inputs;
        for (std::size_t at = 0; at + 3 < arguments.size(); at += 4) {
            const auto read = [index = std::to_string(inputs.size())](std::uint64_t offset,
                                                                      std::size_t count) {
                return platform::send("marking.read", {index, std::to_string(offset), std::to_string(count)});
            };
            const auto size = static_cast<std::uint64_t>(parseInteger(arguments[at + 1]).value_or(0));
            inputs.push_back({arguments[at], {size, read}, arguments[at + 3], !arguments[at + 2].empty()});
        }
        unpacker_.emplace(std::move(inputs), [](std::string_view key, std::string_view bytes) {
            platform::send("marking.keep", {key, bytes});
        });
        return "";
    }

    // Says nothing until all is unpacked, and then what it changed.
    std::string unpack(const Arguments&) {
        namespace json = classroom::json;
        if (!unpacker_->advance()) return "";
        std::vector<classroom::HandedFile> files = std::move(unpacker_->files);
        unpacker_.reset();
        // A download that cannot be opened at all is no student.
        if (files.size() == 1 && !files[0].problem.empty())
            return json::object({{"problem", json::text(files[0].path + ": " + files[0].problem)}});
        interrupt();
        const auto change = room_.admit(classroom::studentsAmong(std::move(files), room_.students()));
        return json::object({{"added", std::to_string(change.added)},
                             {"unchanged", std::to_string(change.unchanged)},
                             {"replaced", json::list(change.replaced, json::text)}});
    }

    // The id and the version of the game that each Hand in zip was for.
    std::string handedInFor(const Arguments&) {
        namespace json = classroom::json;
        std::vector<std::string> found;
        for (const Row& row : room_.rows()) {
            for (const classroom::FoundHandIn& handIn : handInsAmong(row.student.files)) {
                if (handIn.record)
                    found.push_back(json::object({{"id", json::text(handIn.record->game)},
                                                  {"rules", json::text(handIn.record->rules)}}));
            }
        }
        return json::list(found, [](const std::string& one) { return one; });
    }

    // One slice of checking, which goes first to the student whose key is given. Says nothing until all is
    // done.
    std::string advance(const Arguments& arguments) {
        constexpr std::int64_t kSlice = 40'000;
        if (assessment_) {
            if (!assessment_->advance(kSlice)) return "";
            room_.finish(assessed_, std::move(assessment_->checked));
            assessment_.reset();
        }
        const std::vector<Row>& rows = room_.rows();
        assessed_ = indexOf(arguments.at(0));
        if (assessed_ == rows.size() || rows[assessed_].checked)
            assessed_ =
                std::ranges::find_if(rows, [](const Row& row) { return !row.checked; }) - rows.begin();
        if (assessed_ == rows.size()) return "done";
        room_.pick(assessed_);
        if (const std::optional<std::size_t> twin = room_.twinOf(assessed_); twin && rows[*twin].checked) {
            room_.finish(assessed_, *rows[*twin].checked);
        } else {
            assessment_.emplace(room_.assess(assessed_, marker_.get()));
        }
        return "";
    }

    std::string remove(const Arguments& arguments) {
        interrupt();
        if (const std::size_t index = indexOf(arguments.at(0)); index < room_.rows().size())
            room_.remove(index);
        return "";
    }

    std::string rows(const Arguments&) { return classroom::json::list(room_.rows(), summaryJson); }
    std::string students(const Arguments&) { return writeStudents(room_.rows()); }

    // A student's key, and which part is wanted.
    std::string student(const Arguments& arguments) {
        const std::size_t index = indexOf(arguments.at(0));
        if (index == room_.rows().size() || !room_.rows()[index].checked) return "";
        const Row& row = room_.rows()[index];
        const std::string& part = arguments.at(1);
        return part == "chart"     ? chartPart(row)
               : part == "example" ? examplePart(row)
                                   : detailJson(row, room_);
    }

    std::string glance(const Arguments&) { return glancePart(room_, links()); }
    std::string copies(const Arguments&) { return copiesPart(findCopies(room_), links(), room_.rows()); }

    std::string gradebook(const Arguments& arguments) {
        const classroom::FilledGradebook filled = fillGradebook(arguments.at(0), room_, arguments.at(1));
        for (const auto& [index, name] : filled.names) room_.takeFullName(index, name);
        return gradebookJson(filled);
    }

    std::string csv(const Arguments&) {
        if (!allChecked()) return "";
        std::string text = marksHeading(room_.rows()[0], classroom::Columns::WithMarks);
        for (const Row& row : room_.rows()) text += marksLine(row, classroom::Columns::WithMarks);
        return text;
    }

    // Gives the next page's name, a line break and the page. Says nothing after the last, or if the class
    // changed.
    std::string feedback(const Arguments& arguments) {
        if (arguments.at(0) == "first") feedback_.emplace(room_);
        const auto page = feedback_ && allChecked() ? feedback_->next() : std::nullopt;
        return page ? page->name + "\n" + page->html : "";
    }

private:
    // For whatever moves the rows.
    void interrupt() {
        assessment_.reset();
        feedback_.reset();
    }

    bool allChecked() const {
        return !room_.rows().empty() &&
               std::ranges::all_of(room_.rows(), [](const Row& row) { return row.checked.has_value(); });
    }

    std::size_t indexOf(const std::string& key) const {
        return std::ranges::find_if(room_.rows(), [&](const Row& row) { return row.student.key == key; }) -
               room_.rows().begin();
    }

    classroom::Links links() const {
        const auto button = [this](std::string_view attributes, std::size_t row, std::string_view label) {
            const std::string key = classroom::html::text(room_.rows()[row].student.key);
            return classroom::html::labelled(
                "button type=\"button\" " + std::string(attributes) + "=\"" + key + "\"", label);
        };
        return {[=, this](std::size_t row) {
                    return button("class=\"link\" data-student", row, room_.rows()[row].student.name);
                },
                [=](std::size_t row) {
                    return button("class=\"small\" data-example", row, "Show an example, with no name");
                }};
    }

    std::unique_ptr<Game> game_;
    std::unique_ptr<Marker> marker_;
    classroom::Classroom room_{nullptr};
    std::optional<classroom::Unpacker> unpacker_;
    std::optional<classroom::Assessment> assessment_;
    std::size_t assessed_ = 0;
    std::optional<classroom::FeedbackPages> feedback_;
};

}  // namespace

void answerMarkingPage() {
    static MarkingDesk desk;
    const std::pair<std::string_view, std::string (MarkingDesk::*)(const Arguments&)> topics[] = {
        {"start", &MarkingDesk::start},     {"restore", &MarkingDesk::restore},
        {"decide", &MarkingDesk::decide},   {"take", &MarkingDesk::take},
        {"unpack", &MarkingDesk::unpack},   {"handedInFor", &MarkingDesk::handedInFor},
        {"advance", &MarkingDesk::advance}, {"remove", &MarkingDesk::remove},
        {"rows", &MarkingDesk::rows},       {"students", &MarkingDesk::students},
        {"student", &MarkingDesk::student}, {"glance", &MarkingDesk::glance},
        {"copies", &MarkingDesk::copies},   {"gradebook", &MarkingDesk::gradebook},
        {"csv", &MarkingDesk::csv},         {"feedback", &MarkingDesk::feedback}};
    for (const auto& topic : topics) {
        platform::on(
            "marking." + std::string(topic.first),
            [answer = topic.second](const Arguments& arguments) { return (desk.*answer)(arguments); });
    }
    platform::on("marking.styles", [](const Arguments&) { return std::string(classroom::partStyles()); });
    platform::on("marking.rules", [](const Arguments& files) {
        const std::optional<Game> game = gameFromArguments(files).game;
        return game ? classroom::rulesVersion(*game) : "";
    });
}

}  // namespace arcade
