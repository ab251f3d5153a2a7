#include "language/java/files.h"

#include <set>

#include "language/decode.h"
#include "language/java/syntax/lexer.h"
#include "language/limits.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

constexpr std::string_view kFileMarker = "// File: ";

bool declaresClass(const std::vector<Token>& tokens, std::size_t at) {
    return at > 0 && tokens[at].isName() && tokens[at - 1].isAny("class enum interface");
}

std::string fileNameFor(std::string_view text) {
    const std::vector<Token> tokens = tokenize(text).tokens;
    std::string_view name;
    int depth = 0;
    bool isPublic = false;
    for (std::size_t at = 0; at < tokens.size(); at++) {
        depth += tokens[at].is("{") ? 1 : tokens[at].is("}") ? -1 : 0;
        if (depth != 0) continue;
        isPublic |= tokens[at].is("public");
        if (!declaresClass(tokens, at)) continue;
        if (name.empty() || isPublic) name = tokens[at].text;
        if (isPublic) break;
    }
    return std::string(name.empty() ? "Main" : name) + ".java";
}

}  // namespace

std::string_view fileNamedBy(std::string_view line) {
    return line.starts_with(kFileMarker) && line.ends_with(".java") ? line.substr(kFileMarker.size()) : "";
}

std::size_t startOfFile(std::string_view source, std::size_t offset) {
    const std::size_t marker = source.rfind(kFileMarker, offset);
    return marker == std::string_view::npos ? 0 : source.find('\n', marker) + 1;
}

std::string joinFiles(std::span<const SourceFile> files) {
    if (files.size() == 1) return files[0].text;
    std::string source;
    for (const SourceFile& file : files) {
        std::string name = utf8::repaired(file.name.substr(file.name.find_last_of("/\\") + 1));
        std::erase_if(name, [](char byte) { return byte == '\n' || byte == '\r'; });
        source += std::string(kFileMarker) + name + "\n" + decodeSource(file.text);
        if (!source.ends_with('\n')) source += '\n';
    }
    return source;
}

std::vector<SourceFile> splitFiles(std::string_view source) {
    std::vector<SourceFile> files(1);
    for (const std::string_view line : piecesOf(source, '\n')) {
        if (const std::string_view name = fileNamedBy(line); !name.empty()) {
            files.push_back({std::string(name.substr(name.find_last_of("/\\") + 1))});
        } else {
            (files.back().text += line) += '\n';
        }
    }
    files[0].name = fileNameFor(files[0].text);
    // Comments above the first file, such as the student's name, belong to it.
    if (files.size() > 1 && tokenize(files[0].text).tokens.size() == 1) {
        if (!utf8::trimmed(files[0].text).empty()) files[1].text.insert(0, files[0].text);
        files.erase(files.begin());
    }
    return files;
}

FilePlace placeInFiles(std::string_view source, int line) {
    FilePlace place{{}, line};
    int number = 0;
    for (const std::string_view text : piecesOf(source, '\n')) {
        if (++number >= line) break;
        if (const std::string_view name = fileNamedBy(text); !name.empty())
            place = {std::string(name), line - number};
    }
    return place;
}

std::vector<SourceFile> withFilesNamed(
    SourceFile first, const std::function<std::optional<std::string>(const std::string&)>& open) {
    std::vector<SourceFile> files{std::move(first)};
    std::set<std::string> known;
    std::size_t bytes = 0;
    for (std::size_t next = 0; next < files.size(); next++) {
        const std::string source = decodeSource(files[next].text);
        // The reader will refuse it.
        if ((bytes += source.size()) > kMaxSourceBytes) break;
        const std::vector<Token> tokens = tokenize(source).tokens;
        for (std::size_t at = 0; at < tokens.size(); at++) {
            if (declaresClass(tokens, at)) known.emplace(tokens[at].text);
        }
        for (std::size_t at = 0; at + 1 < tokens.size(); at++) {
            const Token& after = tokens[at + 1];
            const bool mayBeClass =
                tokens[at].isName() && !(at > 0 && tokens[at - 1].is(".")) &&
                ((tokens[at].text[0] >= 'A' && tokens[at].text[0] <= 'Z') || after.isName() ||
                 after.is(".") || (at > 0 && tokens[at - 1].isAny("new extends implements")));
            if (!mayBeClass || !known.emplace(tokens[at].text).second) continue;
            std::string name = std::string(tokens[at].text) + ".java";
            if (name == files[0].name) continue;
            if (std::optional<std::string> text = open(name))
                files.push_back({std::move(name), std::move(*text)});
        }
    }
    return files;
}

}  // namespace arcade::java
