#include "web/app/storage.h"

#include "text/word_lists.h"
#include "web/platform/bridge.h"
#include "web/platform/files.h"

namespace arcade::storage {
namespace {

template <typename Value>
std::optional<Value> load(std::string_view key, ReadSaved<Value> (*read)(std::string_view)) {
    const std::string record = platform::send("store.get", {key});
    if (record.empty()) return std::nullopt;
    ReadSaved<Value> saved = read(record);
    if (saved.problem == SavedProblem::None) return std::move(saved.value);
    platform::send("store.keepAside", {key, saved.problem == SavedProblem::Newer ? "newer" : "damaged"});
    return std::nullopt;
}

}  // namespace

std::optional<SavedDraft> loadDraft(std::string_view key) {
    return load(key, readSavedDraft);
}

std::optional<SavedPlay> loadPlay(std::string_view key) {
    return load(key, readSavedPlay);
}

ProgramFiles loadFiles(std::string_view key) {
    return load(key, readSavedFiles).value_or(ProgramFiles());
}

std::string loadNote(std::string_view key) {
    return load(key, readSavedNote).value_or("");
}

void save(std::string_view key, std::string_view record) {
    platform::send("store.set", {key, record});
}

std::vector<std::string> keysUnder(std::string_view prefix) {
    const std::string lines = platform::send("store.keys", {prefix});
    const std::vector<std::string_view> keys = piecesOf(lines, '\n');
    return {keys.begin(), keys.end()};
}

bool hasWork() {
    return !keysUnder("draft/").empty() || !keysUnder("aside/").empty();
}

void downloadWork() {
    std::string file;
    const auto add = [&file](const std::string& key, std::string_view text) {
        file.append("===== " + key + " =====\n").append(text) += "\n\n";
    };
    for (const std::string& key : keysUnder("draft/")) {
        const std::optional<SavedDraft> draft = loadDraft(key);
        if (draft && draft->text) add(key, *draft->text);
    }
    for (const std::string& key : keysUnder("aside/")) add(key, platform::send("store.get", {key}));
    if (file.empty()) file = "You have not changed any programs yet.\n";
    platform::download("my-glass-arcade-work.txt", "text/plain", file);
}

}  // namespace arcade::storage
