#include "language/java/files.h"

#include <algorithm>
#include <map>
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

// A class at the top level, with the comments, package and imports that stand above it.
struct TopClass {
    std::string_view text;
    std::string_view name;
    bool isPublic = false;
    std::string_view package;  // Its whole line, as for the imports.
    std::vector<std::string_view> imports;
};

// Past a last semicolon, and any comment that starts on the line of the closing brace.
std::size_t endOfClass(const Tokens& all, std::size_t& at) {
    while (all.tokens[at + 1].is(";")) at++;
    Position end = all.tokens[at].span.end;
    const auto startOf = [](const Token& token) { return token.span.start.offset; };
    auto comment = std::ranges::lower_bound(all.comments, end.offset, {}, startOf);
    for (; comment != all.comments.end() && comment->span.start.line == end.line; ++comment) {
        if (startOf(*comment) < startOf(all.tokens[at + 1])) end = comment->span.end;
    }
    return end.offset;
}

// Between them they hold all of the text. The last has whatever follows it, or is never closed.
std::vector<TopClass> topClassesOf(std::string_view text) {
    const Tokens all = tokenize(text);
    const std::vector<Token>& tokens = all.tokens;
    std::vector<TopClass> classes(1);
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); at++) {
        depth += tokens[at].isAny("{ (") - tokens[at].isAny("} )");
        if (depth != 0) continue;
        TopClass& open = classes.back();
        open.isPublic |= tokens[at].is("public");
        if (declaresClass(tokens, at)) open.name = tokens[at].text;
        if (tokens[at].isAny("package import")) {
            const Token& first = tokens[at];
            while (tokens[at + 1].isName() || tokens[at + 1].isAny(". * static")) at++;
            at += tokens[at + 1].is(";");
            (first.is("package") ? open.package : open.imports.emplace_back()) =
                text.substr(first.span.start.offset, tokens[at].span.end.offset - first.span.start.offset);
        } else if (tokens[at].is("}") && !open.name.empty()) {
            const std::size_t end = endOfClass(all, at);
            open.text = text.substr(start, end - start);
            start = end;
            classes.emplace_back();
        }
    }
    if (classes.size() > 1 && classes.back().name.empty()) {
        classes.pop_back();
        start -= classes.back().text.size();
    }
    classes.back().text = text.substr(start);
    return classes;
}

// The reader lets one text's classes share its package and imports, so a file is given those that it lacks.
std::string textOfFile(const TopClass& own, std::string_view package, std::span<const TopClass> classes) {
    std::vector<std::string_view> known = own.imports;
    std::string lacking = own.package.empty() && !package.empty() ? std::string(package) + "\n" : "";
    for (const TopClass& other : classes) {
        for (const std::string_view import : other.imports) {
            std::string_view name = import.substr(import.find_last_of('.') + 1);
            name = utf8::trimmed(name.substr(0, name.find(';')));
            const bool used = name == "*" || own.text.find(name) != std::string_view::npos;
            if (!used || std::ranges::count(known, import) > 0) continue;
            known.push_back(import);
            lacking.append(import) += '\n';
        }
    }
    std::string text(own.text);
    if (own.package.empty()) {
        text = lacking + std::string(utf8::trimmed(text));
    } else if (!lacking.empty()) {
        lacking.pop_back();
        text.insert(own.package.data() + own.package.size() - own.text.data(), "\n" + lacking);
    }
    return std::string(utf8::trimmed(text)) + "\n";
}

// As it is, if javac takes it as one file, and otherwise a file for each class.
std::vector<SourceFile> filesForJavac(SourceFile file) {
    constexpr std::size_t kMostFiles = 100;  // Each is searched for the others' imports.
    const std::vector<TopClass> classes = topClassesOf(file.text);
    const auto fileName = [](const TopClass& type) {
        return std::string(type.name.empty() ? "Main" : type.name) + ".java";
    };
    bool pasted = std::ranges::count(classes, true, &TopClass::isPublic) > 1;
    for (const TopClass& type : std::span(classes).subspan(1))
        pasted |= !type.package.empty() || !type.imports.empty();
    if (!pasted || classes.size() > kMostFiles) {
        const auto named = std::ranges::find(classes, true, &TopClass::isPublic);
        if (named != classes.end() || file.name.empty())
            file.name = fileName(named != classes.end() ? *named : classes[0]);
        return {std::move(file)};
    }
    std::vector<SourceFile> files;
    std::string_view package;
    for (const TopClass& type : classes) {
        if (!type.package.empty()) package = type.package;
        files.push_back({fileName(type), textOfFile(type, package, classes)});
    }
    return files;
}

bool hasMain(const SourceFile& file) {
    const std::vector<Token> tokens = tokenize(file.text).tokens;
    for (std::size_t at = 1; at < tokens.size(); at++) {
        if (tokens[at].is("main") && tokens[at - 1].is("void")) return true;
    }
    return false;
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
    // Comments above the first file, such as the student's name, belong to it.
    if (files.size() > 1 && tokenize(files[0].text).tokens.size() == 1) {
        if (!utf8::trimmed(files[0].text).empty()) files[1].text.insert(0, files[0].text);
        files.erase(files.begin());
    }
    std::vector<SourceFile> cut;
    std::map<std::string, int> copies;
    for (SourceFile& file : files) {
        for (SourceFile& part : filesForJavac(std::move(file))) {
            // Of two files with one name, a zip would keep one.
            if (const int copy = ++copies[part.name]; copy > 1)
                part.name.insert(part.name.rfind('.'), "-" + std::to_string(copy));
            cut.push_back(std::move(part));
        }
    }
    const auto main = std::ranges::find_if(cut, hasMain);
    if (main != cut.end()) std::rotate(cut.begin(), main, main + 1);
    return cut;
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
