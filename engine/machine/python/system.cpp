// Input, output, endings and errors. Nothing here reaches a real clock, file or shell.

#include <algorithm>

#include "language/python/library.h"
#include "language/screen_commands.h"
#include "machine/python/values.h"
#include "text/word_lists.h"

namespace arcade::python {
namespace {

// What `print` shows.
bool appendPrinted(Runtime& runtime, std::string& text, Arguments arguments) {
    std::string_view separator = " ";
    std::string_view ending = "\n";
    const Arguments keywords = takeKeywords(arguments);
    for (std::size_t i = 0; i < keywords.size(); i += 2) {
        if (keywords[i].view() == "flush" || keywords[i + 1].tag == Tag::None) continue;
        if (!needText(runtime, keywords[i + 1])) return false;
        (keywords[i].view() == "sep" ? separator : ending) = keywords[i + 1].view();
    }
    const Values values = withSpreadItems(arguments);
    for (std::size_t i = 0; i < values.size(); i++) {
        if (i > 0) text += separator;
        if (!appendText(runtime, text, values[i])) return false;
    }
    text += ending;
    return true;
}

Value callPrint(Runtime& runtime, Arguments arguments) {
    std::string text;
    return appendPrinted(runtime, text, arguments) ? runtime.print(text) : Value{};
}

Value callPrinted(Runtime& runtime, Arguments arguments) {
    std::string text;
    return appendPrinted(runtime, text, arguments) ? runtime.text(text) : Value{};
}

Value callWrite(Runtime& runtime, Arguments arguments) {
    if (!needText(runtime, arguments[0]) || !runtime.print(arguments[0].view()).isSet()) return {};
    return Value::ofInteger(arguments[0].text->length);
}

Value callInput(Runtime& runtime, Arguments arguments) {
    std::string prompt;
    if (!arguments.empty() && !appendText(runtime, prompt, arguments[0])) return {};
    if (!runtime.isInputClosed()) return runtime.ask(prompt, Tag::Text);
    if (!runtime.print(prompt).isSet()) return {};
    return raise(runtime, "ValueError",
                 "Nothing can be typed after exit() or quit(), even though an except caught it.",
                 "Name the error that the except is for, as in except ValueError.",
                 "I/O operation on closed file.");
}

Value callSystemExit(Runtime& runtime, Arguments arguments) {
    const Value code = argument(arguments, 0);
    std::string text;
    if (code.tag != Tag::None && !appendText(runtime, text, code)) return {};
    return runtime.raise("SystemExit", text, code.tag == Tag::None || isWhole(code) ? "" : text + "\n");
}

// Unlike `sys.exit`, CPython's `exit` and `quit` close the input first.
Value callExit(Runtime& runtime, Arguments arguments) {
    runtime.closeInput();
    return callSystemExit(runtime, arguments);
}

// The exception's name, and any argument.
Value callRaise(Runtime& runtime, Arguments arguments) {
    const std::string exception(arguments[0].view());
    if (exception == "SystemExit") return callSystemExit(runtime, arguments.subspan(1));
    if (exception == "EOFError") return unsupported(runtime, "Raising EOFError");
    std::string text;
    if (arguments.size() > 1 && !appendText(runtime, text, arguments[1], exception == "KeyError")) return {};
    return runtime.raise(exception, text, exception + ": The program raised this, and no except caught it.",
                         text.empty() ? "" : phrase({"It says ", quoted(text), "."}));
}

// A slip that was seen on reading. It ends with the exception, the message and the advice.
Value callFault(Runtime& runtime, Arguments arguments) {
    const Arguments texts = arguments.last(3);
    if (texts[0].view() == "AttributeError" && arguments[0].tag == Tag::Other && !isView(arguments[0]))
        return unsupported(runtime, "This attribute");
    return raise(runtime, std::string(texts[0].view()), std::string(texts[1].view()),
                 std::string(texts[2].view()));
}

// What was not supported on reading: the message and the advice.
Value callUnsupported(Runtime& runtime, Arguments arguments) {
    return runtime.fail(std::string(arguments[0].view()), std::string(arguments[1].view()),
                        Cause::Unsupported);
}

// A call of a variable's value.
Value callValue(Runtime& runtime, Arguments arguments) {
    if (kindOf(arguments[0]) == Kind::Function) return refuseUncalled(runtime, arguments[0]);
    if (kindOf(arguments[0]) == Kind::Type)
        return unsupported(runtime, "Calling a type that is held in a variable");
    return raise(runtime, "TypeError",
                 phrase({"Only a function can be called, not ", described(arguments[0]), "."}),
                 "If a variable has taken a function's name, rename it. Use [ ] for an item of a list, and * "
                 "to multiply.");
}

// How it was written and, for a method, its object and its name.
Value callUncalled(Runtime& runtime, Arguments arguments) {
    constexpr std::string_view kOfText =
        "lower upper title capitalize casefold strip split isdigit isalpha isalnum isnumeric isdecimal";
    const Value function = other(runtime, Kind::Function, arguments.first(1));
    const bool known =
        arguments.size() == 1 || (arguments[1].isText() && arcade::isAmong(arguments[2].view(), kOfText));
    return known || !function.isSet() ? function : refuseUncalled(runtime, function);
}

// A value, and how the function or type was written.
Value callIsFunction(Runtime&, Arguments arguments) {
    const Kind kind = kindOf(arguments[0]);
    return Value::ofBoolean((kind == Kind::Function || kind == Kind::Type) &&
                            arguments[0].items()[1].view() == arguments[1].view());
}

Value callSleep(Runtime& runtime, Arguments arguments) {
    double seconds = 0;
    if (!realNumber(runtime, arguments[0], seconds)) return {};
    return seconds >= 0 ? Value::none() : wrongValue(runtime, "A pause cannot be negative.");
}

Value callSystem(Runtime& runtime, Arguments arguments) {
    if (!needText(runtime, arguments[0])) return {};
    return onlyStylesScreen(arguments[0].view()) ? Value::ofInteger(0) : unsupported(runtime, kOtherCommand);
}

std::optional<int> termcolorCode(const Value& value, std::string_view prefix) {
    if (!value.isText() || !value.view().starts_with(prefix)) return std::nullopt;
    std::string name(value.view().substr(prefix.size()));
    std::erase(name, '_');
    // Its greys and white are not named as the terminal's are.
    const std::optional<int> code = colourCode(name == "grey"        ? "black"
                                               : name == "darkgrey"  ? "lightblack"
                                               : name == "lightgrey" ? "white"
                                               : name == "white"     ? "lightwhite"
                                                                     : name);
    return code && !prefix.empty() ? *code + 10 : code;
}

// The text, its colour, its background and a list of attributes such as "bold".
Value callColored(Runtime& runtime, Arguments arguments) {
    constexpr std::string_view kAttributes[] = {"bold", "dark",    "italic",    "underline", "blink",
                                                "",     "reverse", "concealed", "strike"};
    std::vector<std::optional<int>> codes;
    for (const std::size_t place : {1, 2}) {
        const Value name = argument(arguments, place);
        if (name.tag != Tag::None) codes.push_back(termcolorCode(name, place == 1 ? "" : "on_"));
    }
    Values attributes;
    if (argument(arguments, 3).tag != Tag::None && !collect(runtime, arguments[3], attributes)) return {};
    for (const Value& attribute : attributes) {
        const auto* found = std::ranges::find(kAttributes, attribute.isText() ? attribute.view() : "?");
        codes.push_back(found == std::end(kAttributes) ? std::nullopt
                                                       : std::optional<int>(found - kAttributes + 1));
    }
    std::string text;
    for (auto code = codes.rbegin(); code != codes.rend(); ++code) {
        if (!*code) return unsupported(runtime, "This colour");
        text += phrase({"\x1B[", std::to_string(**code), "m"});
    }
    return appendText(runtime, text, arguments[0]) ? runtime.text(text + "\x1B[0m") : Value{};
}

constexpr Builtin kSystemBuiltins[] = {
    {"print", callPrint},
    {"printed", callPrinted},
    {"write", callWrite},
    {"flush", [](Runtime&, Arguments) { return Value::none(); }},
    {"input", callInput},
    {"exit", callExit},
    {"systemExit", callSystemExit},
    {"raise", callRaise},
    {"fault", callFault},
    {"unsupported", callUnsupported},
    {"call", callValue},
    {"uncalled", callUncalled},
    {"isFunction", callIsFunction},
    {"caught", [](Runtime& r, Arguments a) { return other(r, Kind::Exception, a); }},

    {"sleep", callSleep},
    {"clock", [](Runtime& r, Arguments) { return Value::ofReal(r.readClock()); }},
    {"colored", callColored},
    {"ignored", [](Runtime&, Arguments) { return Value::none(); }},
    {"system", callSystem},
    {"systemName", [](Runtime& r, Arguments) { return r.text("Linux"); }},
};

}  // namespace

std::span<const Builtin> systemBuiltins() {
    return kSystemBuiltins;
}

}  // namespace arcade::python
