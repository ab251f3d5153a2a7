#include "games/saved_work.h"

#include <charconv>
#include <vector>

#include "text/digest.h"
#include "text/utf8.h"

// A record is a line with its kind and version, fields written as `name size:value` and a line break, and
// "end". Sizes are in bytes, so no value needs escaping and a record that was cut short is noticed.
namespace arcade {
namespace {

constexpr std::string_view kSavedLanguages[] = {"pseudocode", "python", "outline", "java"};

std::optional<std::uint64_t> wholeNumberIn(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

class RecordWriter {
public:
    explicit RecordWriter(std::string_view kind) : record_(kind) {
        record_ += " " + std::to_string(kSavedWorkVersion) + "\n";
    }

    // A browser's storage holds only valid text.
    void text(std::string_view name, std::string_view value) {
        const std::string valid = utf8::repaired(value);
        record_.append(name).append(" " + std::to_string(valid.size()) + ":").append(valid) += '\n';
    }
    void number(std::string_view name, std::uint64_t value) { text(name, std::to_string(value)); }
    void language(std::string_view name, Language value) {
        text(name, kSavedLanguages[static_cast<int>(value)]);
    }
    void known(std::string_view name, const KnownText& value) {
        if (value.text) {
            text(name, *value.text);
        } else {
            number("fingerprint", value.fingerprint);
        }
    }
    void files(const ProgramFiles& value) {
        for (const auto& [name, held] : value) {
            text("file", name);
            text("holds", held);
        }
    }
    std::string finish() const { return record_ + "end"; }

private:
    std::string record_;
};

// Reads fields in the order in which they were written. After a problem it gives empty values.
class RecordReader {
public:
    RecordReader(std::string_view record, std::string_view kind) : rest_(record) {
        const bool rightKind = upTo(' ') == kind;
        const std::uint64_t version = wholeNumberIn(upTo('\n')).value_or(0);
        require(rightKind && version > 0);
        if (problem_ == SavedProblem::None && version > kSavedWorkVersion) problem_ = SavedProblem::Newer;
        require(utf8::isValid(record));
    }

    bool at(std::string_view name) const {
        return problem_ == SavedProblem::None && rest_.starts_with(name) &&
               rest_.substr(name.size()).starts_with(' ');
    }
    std::string_view text(std::string_view name) {
        if (!require(at(name))) return {};
        upTo(' ');
        const std::uint64_t size = wholeNumberIn(upTo(':')).value_or(rest_.size());
        if (!require(size < rest_.size() && rest_[static_cast<std::size_t>(size)] == '\n')) return {};
        const std::string_view value = rest_.substr(0, static_cast<std::size_t>(size));
        rest_.remove_prefix(value.size() + 1);
        return value;
    }
    std::uint64_t number(std::string_view name) {
        const std::optional<std::uint64_t> value = wholeNumberIn(text(name));
        require(value.has_value());
        return value.value_or(0);
    }
    Language language(std::string_view name) {
        const std::string_view value = text(name);
        for (std::size_t i = 0; i < std::size(kSavedLanguages); i++) {
            if (value == kSavedLanguages[i]) return static_cast<Language>(i);
        }
        require(false);
        return Language::Pseudocode;
    }
    KnownText known(std::string_view name) {
        return at(name) ? KnownText::spelledOut(text(name)) : KnownText{std::nullopt, number("fingerprint")};
    }
    ProgramFiles files() {
        ProgramFiles value;
        while (at("file")) {
            std::string name(text("file"));
            value[std::move(name)] = text("holds");
        }
        require(!faultIn(value));
        return value;
    }

    bool require(bool condition) {
        if (!condition && problem_ == SavedProblem::None) problem_ = SavedProblem::Damaged;
        return problem_ == SavedProblem::None;
    }
    template <typename Value>
    ReadSaved<Value> finish(Value value) {
        if (!require(rest_ == "end")) return {{}, problem_};
        return {std::move(value), problem_};
    }

private:
    std::string_view upTo(char separator) {
        const std::string_view part = rest_.substr(0, rest_.find(separator));
        rest_.remove_prefix(std::min(rest_.size(), part.size() + 1));
        return part;
    }

    std::string_view rest_;
    SavedProblem problem_ = SavedProblem::None;
};

}  // namespace

KnownText KnownText::referringTo(std::string_view text) {
    return {std::nullopt, digestOf(text)};
}

bool KnownText::refersTo(std::string_view candidate) const {
    return text ? *text == candidate : fingerprint == referringTo(candidate).fingerprint;
}

std::string writeSavedDraft(const SavedDraft& draft) {
    RecordWriter writer("draft");
    writer.text("id", draft.id);
    writer.text("title", draft.title);
    writer.known("original", draft.original);
    writer.language("was", draft.originalLanguage);
    writer.language("language", draft.language);
    if (draft.text) writer.text("text", *draft.text);
    return writer.finish();
}

ReadSaved<SavedDraft> readSavedDraft(std::string_view record) {
    RecordReader reader(record, "draft");
    SavedDraft draft;
    draft.id = reader.text("id");
    draft.title = reader.text("title");
    draft.original = reader.known("original");
    draft.originalLanguage = reader.language("was");
    draft.language = reader.language("language");
    if (reader.at("text")) draft.text = reader.text("text");
    return reader.finish(std::move(draft));
}

std::string writeSavedPlay(const SavedPlay& play) {
    RecordWriter writer("play");
    writer.text("game", play.game);
    writer.known("source", play.source);
    writer.language("language", play.playthrough.language);
    writer.number("seed", play.playthrough.seed);
    for (const auto& [draw, offset] : play.playthrough.forcedDraws) {
        writer.number("draw", draw);
        writer.number("offset", offset);
    }
    const std::vector<std::string>& answers = play.playthrough.answers;
    for (std::size_t first = 0, next = 0; first < answers.size(); first = next) {
        while (next < answers.size() && answers[next] == answers[first]) next++;
        writer.text("answer", answers[first]);
        if (next - first > 1) writer.number("times", next - first);
    }
    writer.files(play.playthrough.files);
    return writer.finish();
}

ReadSaved<SavedPlay> readSavedPlay(std::string_view record) {
    RecordReader reader(record, "play");
    SavedPlay play;
    play.game = reader.text("game");
    play.source = reader.known("source");
    play.playthrough.language = reader.language("language");
    play.playthrough.seed = reader.number("seed");
    while (reader.at("draw")) {
        const std::uint64_t draw = reader.number("draw");
        play.playthrough.forcedDraws[draw] = reader.number("offset");
    }
    std::vector<std::string>& answers = play.playthrough.answers;
    std::uint64_t bytes = 0;
    while (reader.at("answer")) {
        const std::string answer(reader.text("answer"));
        const std::uint64_t times = reader.at("times") ? reader.number("times") : 1;
        if (!reader.require(times <= kMaxSavedAnswers - answers.size())) break;
        bytes += times * answer.size();
        if (!reader.require(bytes <= kMaxSavedAnswerBytes)) break;
        answers.insert(answers.end(), static_cast<std::size_t>(times), answer);
    }
    play.playthrough.files = reader.files();
    return reader.finish(std::move(play));
}

std::string writeSavedFiles(const ProgramFiles& files) {
    RecordWriter writer("files");
    writer.files(files);
    return writer.finish();
}

ReadSaved<ProgramFiles> readSavedFiles(std::string_view record) {
    RecordReader reader(record, "files");
    ProgramFiles files = reader.files();
    return reader.finish(std::move(files));
}

std::string writeSavedNote(std::string_view value) {
    RecordWriter writer("note");
    writer.text("value", value);
    return writer.finish();
}

ReadSaved<std::string> readSavedNote(std::string_view record) {
    RecordReader reader(record, "note");
    std::string value(reader.text("value"));
    return reader.finish(std::move(value));
}

}  // namespace arcade
