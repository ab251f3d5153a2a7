// Scanners, readers, writers and files. A reader is its Kind, its State and the text that it has yet to give:
// the rest of a file, or of the lines typed so far. So nextInt leaves the end of its line for nextLine, as in
// Java. A writer is its Kind, its State, the text that it has yet to flush, and its file's name.

#include <cmath>
#include <cstdlib>

#include "machine/java/values.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

enum class State : std::uint8_t { Keyboard, Open, Closed };
enum StreamCell : std::uint8_t { kStateCell = 1, kPendingCell, kNameCell, kSourceCell = kNameCell };

constexpr std::string_view kGaps = " \t\n\r\f\v";

State stateOf(Value stream) {
    return static_cast<State>(stream.items()[kStateCell].integer);
}

std::string_view pendingIn(Value stream) {
    return stream.items()[kPendingCell].view();
}

bool setPending(Runtime& runtime, Value stream, std::string_view text) {
    const Value kept = runtime.text(text);
    if (kept.isSet()) stream.items()[kPendingCell] = kept;
    return kept.isSet();
}

// A keyboard's `source` is the reader that System.in.read uses, if the program has one.
Value makeReader(Runtime& runtime, State state, std::string_view text, Value source = Value::none()) {
    return other(runtime, Kind::Reader,
                 {Value::ofInteger(static_cast<int>(state)), runtime.text(text), source});
}

enum class Need : std::uint8_t { Line, Word };
enum class Supply : std::uint8_t { Ready, Ended, Stopped };

// Asks for lines until there is what is needed. What has been typed stays in the reader, so it can be run
// again.
Supply supply(Runtime& runtime, Value reader, Need need, bool mayEnd) {
    if (stateOf(reader) == State::Closed) {
        throwing(runtime, "java.lang.IllegalStateException", {"Scanner closed"},
                 {"This reads from a Scanner that has been closed."},
                 {"Close it only when the program has nothing more to ask."});
        return Supply::Stopped;
    }
    while (need == Need::Line ? pendingIn(reader).empty()
                              : pendingIn(reader).find_first_not_of(kGaps) == std::string_view::npos) {
        if (stateOf(reader) != State::Keyboard || runtime.isInputClosed() ||
            (mayEnd && runtime.takeEndOfInput()))
            return Supply::Ended;
        const Value source = reader.items()[kSourceCell];
        if (isKind(source, Kind::Reader) && !pendingIn(source).empty()) {
            if (!setPending(runtime, reader, phrase({pendingIn(reader), pendingIn(source)})) ||
                !setPending(runtime, source, ""))
                return Supply::Stopped;
            continue;
        }
        const Value line = runtime.ask("", Tag::Text);
        // Blank lines can only be read back after hasNext, and would otherwise make each state differ.
        if (!line.isSet() ||
            !setPending(runtime, reader, phrase({mayEnd ? pendingIn(reader) : "", line.view(), "\n"})))
            return Supply::Stopped;
    }
    return Supply::Ready;
}

bool require(Runtime& runtime, Value reader, Need need) {
    const Supply found = supply(runtime, reader, need, false);
    if (found != Supply::Ended) return found == Supply::Ready;
    const bool wasKeyboard = stateOf(reader) == State::Keyboard;
    return throwing(
               runtime, "java.util.NoSuchElementException",
               need == Need::Line ? Wording{"No line found"} : Wording{},
               {wasKeyboard
                    ? "Nothing more can be typed, since closing any Scanner on System.in closes them all."
                    : "There is nothing more to read."},
               {wasKeyboard ? "Use one Scanner for the whole program, and close it only at the very end."
                            : "Check hasNextLine() first."})
        .isSet();
}

Value takeLine(Runtime& runtime, Value reader) {
    const std::string_view pending = pendingIn(reader);
    const std::size_t end = std::min(pending.find_first_of("\r\n"), pending.size());
    const std::size_t next =
        std::min(end + (pending.substr(end).starts_with("\r\n") ? 2 : 1), pending.size());
    return setPending(runtime, reader, pending.substr(next)) ? newString(runtime, pending.substr(0, end))
                                                             : Value{};
}

Value skipLine(Runtime& runtime, Arguments arguments) {
    return require(runtime, arguments[0], Need::Line) ? takeLine(runtime, arguments[0]) : Value{};
}

Value nextLine(Runtime& runtime, Arguments arguments) {
    if (stateOf(arguments[0]) == State::Keyboard && pendingIn(arguments[0]) == "\n") {
        runtime.hint(
            "This nextLine did not wait: it got the empty end of the line that nextInt or next left behind.",
            "Call nextLine() once more straight after nextInt, to throw that away.");
    }
    return skipLine(runtime, arguments);
}

std::string_view firstWord(Value reader) {
    const std::string_view rest = pendingIn(reader).substr(pendingIn(reader).find_first_not_of(kGaps));
    return rest.substr(0, rest.find_first_of(kGaps));
}

// A Scanner takes 1,000 for a thousand.
std::string withoutGrouping(std::string_view word) {
    const std::size_t start = word.find_first_of("+-") == 0 ? 1 : 0;
    const std::string_view whole = word.substr(start, word.find_first_not_of("0123456789,", start) - start);
    bool grouped = whole.size() > 4 && whole[0] != '0' && whole[0] != ',';
    for (std::size_t at = 0; at < whole.size(); at++)
        grouped &= (whole[at] == ',') == ((whole.size() - at) % 4 == 0);
    std::string plain(word);
    if (grouped && word.find(',', start + whole.size()) == std::string_view::npos) std::erase(plain, ',');
    return plain;
}

// What a word means as a "word", "whole", "real" or "boolean" of that many bits. None if it is not one.
Value meaningOf(Runtime& runtime, std::string_view word, std::string_view kind, std::int64_t bits) {
    if (kind == "word") return newString(runtime, word);
    if (kind == "boolean")
        return isAmong(utf8::lower(word), "true false") ? Value::ofBoolean(word.size() == 4) : Value::none();
    const std::string plain = withoutGrouping(word);
    if (kind == "real") {
        if (!parseReal(plain) && !isAmong(plain, "NaN +NaN -NaN Infinity +Infinity -Infinity"))
            return Value::none();
        return Value::ofReal(bits == 32 ? std::strtof(plain.c_str(), nullptr)
                                        : std::strtod(plain.c_str(), nullptr));
    }
    const std::optional<std::int64_t> number = parseInteger(plain);
    return number && (*number >> (bits - 1) == 0 || *number >> (bits - 1) == -1) ? Value::ofInteger(*number)
                                                                                 : Value::none();
}

template <Letters kind>
Value takeWord(Runtime& runtime, Arguments arguments) {
    const Value reader = arguments[0];
    if (!fits(runtime, arguments, "ri") || !require(runtime, reader, Need::Word)) return {};
    const std::string_view word = firstWord(reader);
    const Value meant = meaningOf(runtime, word, kind.text, arguments.size() > 1 ? arguments[1].integer : 0);
    // A word that does not fit stays to be read again.
    const std::size_t used =
        word.data() - pendingIn(reader).data() + (meant.tag == Tag::None ? 0 : word.size());
    if (!meant.isSet() || !setPending(runtime, reader, pendingIn(reader).substr(used))) return {};
    if (meant.tag != Tag::None) return meant;
    const std::string_view wanted = kind.text[0] == 'w'   ? "a whole number"
                                    : kind.text[0] == 'r' ? "a number"
                                                          : "true or false";
    const bool tooLarge = kind.text[0] == 'w' && word.size() > 1 &&
                          word.substr(1).find_first_not_of("0123456789") == std::string_view::npos &&
                          parseReal(word);
    return throwing(runtime, "java.util.InputMismatchException",
                    tooLarge ? Wording{"For input string: \"", word, "\""} : Wording{},
                    {"The program wanted ", wanted, ", but was given ", quoted(word),
                     tooLarge ? ", which is too large." : "."},
                    {"Check with ",
                     kind.text[0] == 'w'   ? "hasNextInt"
                     : kind.text[0] == 'r' ? "hasNextDouble"
                                           : "hasNextBoolean",
                     "() first, or catch this and call nextLine() to throw the answer away."});
}

// The reader, "line" or a kind of word, and its size in bits.
Value hasNext(Runtime& runtime, Arguments arguments) {
    const bool wantsLine = arguments[1].view() == "line";
    const Supply found = supply(runtime, arguments[0], wantsLine ? Need::Line : Need::Word, true);
    if (found == Supply::Stopped) return {};
    if (found == Supply::Ended || wantsLine) return Value::ofBoolean(found == Supply::Ready);
    const Value meant = meaningOf(runtime, firstWord(arguments[0]), arguments[1].view(),
                                  arguments.size() > 2 ? arguments[2].integer : 0);
    return meant.isSet() ? Value::ofBoolean(meant.tag != Tag::None) : meant;
}

Value streamClosed(Runtime& runtime) {
    return throwing(runtime, "java.io.IOException", {"Stream closed"},
                    {"This uses a reader or a writer that has been closed."},
                    {"Close it only after its last use."});
}

bool isClosed(Runtime& runtime, Value reader) {
    return stateOf(reader) == State::Closed ||
           (stateOf(reader) == State::Keyboard && runtime.isInputClosed());
}

Value lineOrNull(Runtime& runtime, Arguments arguments) {
    if (isClosed(runtime, arguments[0])) return streamClosed(runtime);
    const Supply found = supply(runtime, arguments[0], Need::Line, true);
    return found == Supply::Ready   ? takeLine(runtime, arguments[0])
           : found == Supply::Ended ? Value::none()
                                    : Value{};
}

Value nextByte(Runtime& runtime, Arguments arguments) {
    if (isClosed(runtime, arguments[0])) return streamClosed(runtime);
    const Supply found = supply(runtime, arguments[0], Need::Line, true);
    if (found != Supply::Ready) return found == Supply::Ended ? Value::ofInteger(-1) : Value{};
    const std::string_view pending = pendingIn(arguments[0]);
    if ((pending[0] & 0x80) != 0)
        return unsupported(runtime, {"read() on a character that takes several bytes"}, {"Use a Scanner."});
    return setPending(runtime, arguments[0], pending.substr(1)) ? Value::ofInteger(pending[0]) : Value{};
}

Value askLine(Runtime& runtime, Arguments arguments) {
    const Value line = runtime.ask(arguments.empty() ? "" : arguments[0].view(), Tag::Text);
    return line.isSet() ? newString(runtime, line.view()) : line;
}

Value noSuchFile(Runtime& runtime, std::string_view exception, std::string_view name,
                 std::string_view detail) {
    return throwing(runtime, exception, {name, detail}, {"There is no file called ", quoted(name), "."},
                    {"Write it first, or check whether it exists."});
}

Value openReader(Runtime& runtime, Arguments arguments) {
    const std::optional<std::string_view> text = runtime.readFile(arguments[0].view());
    if (!text)
        return noSuchFile(runtime, "java.io.FileNotFoundException", arguments[0].view(),
                          " (No such file or directory)");
    return makeReader(runtime, State::Open, *text);
}

Value readWholeFile(Runtime& runtime, Arguments arguments) {
    const std::optional<std::string_view> text = runtime.readFile(arguments[0].view());
    return text ? newString(runtime, *text)
                : noSuchFile(runtime, "java.nio.file.NoSuchFileException", arguments[0].view(), "");
}

Value linesOf(Runtime& runtime, Arguments arguments) {
    std::vector<Value> lines;
    for (const std::string_view line : piecesOf(arguments[0].view(), '\n'))
        lines.push_back(newString(runtime, line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0))));
    return runtime.failed() ? Value{} : runtime.list(lines);
}

// The file's name, and whether to add to it.
Value openWriter(Runtime& runtime, Arguments arguments) {
    const std::string_view name = arguments[0].view();
    if (!(arguments[1].integer != 0 ? runtime.appendToFile(name, "") : runtime.writeFile(name, "")).isSet())
        return {};
    return other(runtime, Kind::Writer,
                 {Value::ofInteger(static_cast<int>(State::Open)), runtime.text(""), arguments[0]});
}

// A PrintWriter's methods end with an argument that says that they never throw.
Value flushWriter(Runtime& runtime, Arguments arguments) {
    const Value writer = arguments[0];
    if (stateOf(writer) == State::Closed) return arguments.size() > 1 ? Value::none() : streamClosed(runtime);
    return runtime.appendToFile(writer.items()[kNameCell].view(), pendingIn(writer)).isSet() &&
                   setPending(runtime, writer, "")
               ? Value::none()
               : Value{};
}

// As in Java, what is never flushed or closed is lost.
Value writeToWriter(Runtime& runtime, Arguments arguments) {
    constexpr std::size_t kBufferBytes = 8192;
    const Value writer = arguments[0];
    if (stateOf(writer) == State::Closed) return arguments.size() > 2 ? Value::none() : streamClosed(runtime);
    std::string text(pendingIn(writer));
    if (!appendText(runtime, text, arguments[1]) || !setPending(runtime, writer, text)) return {};
    return text.size() > kBufferBytes ? flushWriter(runtime, arguments.first(1)) : Value::none();
}

Value closeStream(Runtime& runtime, Arguments arguments) {
    const Value stream = arguments[0];
    if (!fits(runtime, arguments, isKind(stream, Kind::Writer) ? "w" : "r")) return {};
    if (isKind(stream, Kind::Writer) && stateOf(stream) == State::Open &&
        !flushWriter(runtime, arguments).isSet())
        return {};
    if (stateOf(stream) == State::Keyboard) runtime.closeInput();
    stream.items()[kStateCell].integer = static_cast<int>(State::Closed);
    return Value::none();
}

Value makeFile(Runtime& runtime, Arguments arguments) {
    const bool isNew = !runtime.readFile(arguments[0].view());
    return runtime.appendToFile(arguments[0].view(), "").isSet() ? Value::ofBoolean(isNew) : Value{};
}

constexpr Builtin kJavaStreams[] = {
    {"input", checked<"t", askLine>},
    {"keyboard", [](Runtime& r, Arguments a) { return makeReader(r, State::Keyboard, "", a[0]); }},
    {"nextByte", checked<"r", nextByte>},
    {"textReader",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? makeReader(r, State::Open, a[0].view()) : Value{};
     }},
    {"nextLine", checked<"r", nextLine>},
    {"skipLine", checked<"r", skipLine>},
    {"nextWord", takeWord<"word">},
    {"nextWhole", takeWord<"whole">},
    {"nextReal", takeWord<"real">},
    {"nextBoolean", takeWord<"boolean">},
    {"hasNext", checked<"rti", hasNext>},
    {"lineOrNull", checked<"r", lineOrNull>},
    {"closeStream", closeStream},

    {"fileReader", checked<"t", openReader>},
    {"wholeFile", checked<"t", readWholeFile>},
    {"splitlines", checked<"t", linesOf>},
    {"fileWriter", checked<"t?", openWriter>},
    {"writeStream", checked<"w?", writeToWriter>},
    {"flushStream", checked<"w?", flushWriter>},
    {"replaceFile",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? r.writeFile(a[0].view(), a[1].view()) : Value{};
     }},
    {"hasFile",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? Value::ofBoolean(r.readFile(a[0].view()).has_value()) : Value{};
     }},
    {"makeFile", checked<"t", makeFile>},
    {"dropFile",
     [](Runtime& r, Arguments a) {
         return fits(r, a, "t") ? Value::ofBoolean(r.removeFile(a[0].view())) : Value{};
     }},
};

}  // namespace

std::span<const Builtin> streamBuiltins() {
    return kJavaStreams;
}

}  // namespace arcade::java
