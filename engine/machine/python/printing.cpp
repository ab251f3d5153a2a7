// `str` and `repr`.

#include <cstdio>

#include "language/limits.h"
#include "language/python/characters.h"
#include "machine/arithmetic.h"
#include "machine/python/values.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::python {
namespace {

// Always writes something, which is enough for a view of the variables. It notes where CPython might differ.
class Printer {
public:
    Printer(std::string& text, std::size_t limit) : text_(text), limit_(limit) {}

    bool showsFields = false;  // Of every object, as a view of the variables does.
    bool metUnknownOrder = false;
    const char* refused = nullptr;
    std::size_t work = 0;

    void code(const Value& value, int depth) {
        if (text_.size() > limit_) return;
        if (depth > kMaxExpressionDepth) {
            refused = "Printing a value that holds itself";
            limit_ = 0;
            return;
        }
        metUnknownOrder = metUnknownOrder || !hasKnownOrder(value);
        switch (value.tag) {
            case Tag::None: text_ += "None"; break;
            case Tag::Boolean: text_ += value.integer != 0 ? "True" : "False"; break;
            case Tag::Integer: text_ += std::to_string(value.integer); break;
            case Tag::Real:
                text_ += formatReal(value.real);
                work += workOfWriting(value.real);
                break;
            case Tag::Text: quotedText(value.view()); break;
            case Tag::List: items("[", value.items(), "]", depth); break;
            case Tag::Tuple: items("(", value.items(), value.list->size == 1 ? ",)" : ")", depth); break;
            case Tag::Range:
                items("range(", value.items().first(value.items()[2].integer == 1 ? 2 : 3), ")", depth);
                break;
            case Tag::Dict:
                if (isCounter(value)) refused = "Printing a Counter";
                entries("{", value, Kind::NotOther, "}", depth);
                break;
            case Tag::Set:
                items(isTrue(value) ? "{" : "set(", keysInOrder(value), isTrue(value) ? "}" : ")", depth);
                break;
            case Tag::Other: otherValue(value, depth); break;
            case Tag::Object: object(value, depth); break;
            default: text_ += '?';
        }
    }

private:
    void items(Words opener, const Arguments& values, const char* closer, int depth) {
        text_ += opener.text;
        for (std::size_t i = 0; i < values.size() && text_.size() <= limit_; i++) {
            if (i > 0) text_ += ", ";
            code(values[i], depth + 1);
            work++;
        }
        text_ += closer;
    }

    void entries(Words opener, const Value& dict, Kind kind, const char* closer, int depth) {
        text_ += opener.text;
        for (std::size_t i = 0; i < keyCount(dict) && text_.size() <= limit_; i++) {
            if (i > 0) text_ += ", ";
            const Arguments entry = dict.items().subspan(2 * i, 2);
            if (kind == Kind::Items) {
                items("(", entry, ")", depth);
                continue;
            }
            if (kind != Kind::Values) code(entry[0], depth + 1);
            if (kind == Kind::NotOther) text_ += ": ";
            if (kind != Kind::Keys) code(entry[1], depth + 1);
        }
        text_ += closer;
    }

    void object(const Value& value, int depth) {
        const Class& type = classOf(value);
        if (defines(value, "__repr__")) refused = "Printing an object in this way";
        if (type.kind == Class::Kind::Enumeration) {
            text_ += phrase({showsFields ? "" : "<", type.name, ".", fieldOf(value, "name")->view()});
            if (!showsFields) items(": ", {fieldOf(value, "value"), 1}, ">", depth);
        } else if (showsFields) {
            showObject(text_, value, limit_, show);
        } else if (type.kind == Class::Kind::Record) {
            text_ += type.name + "(";
            for (const VariableId field : type.fields) {
                const std::string& name = layoutOf(value).tree->variables[field].name;
                items(phrase({field == type.fields[0] ? "" : ", ", name, "="}), {fieldOf(value, field), 1},
                      "", depth);
            }
            text_ += ')';
        } else {
            // CPython's address changes from run to run, so no program can rely on it.
            text_ += phrase({"<__main__.", type.name, " object at 0x7f0000000000>"});
        }
    }

    void otherValue(const Value& value, int depth) {
        if (kindOf(value) == Kind::Verbatim) {
            text_ += value.items()[1].view();
            return;
        }
        if (kindOf(value) == Kind::File) {
            refused = "Printing a file itself, rather than what its read() gives,";
            return items("<file ", value.items().subspan(1, 1), ">", depth);
        }
        if (isView(value))
            return entries(phrase({typeName(value), "(["}), value.items()[1], kindOf(value), "])", depth);
        if (kindOf(value) == Kind::Type) {
            text_ += phrase({"<class '", value.items()[1].view(), "'>"});
            return;
        }
        text_ += typeName(value);
        refused = kindOf(value) == Kind::Exception  ? "Printing an exception as code"
                  : kindOf(value) == Kind::Function ? "Printing a function without calling it"
                                                    : "Printing this value";
    }

    void quotedText(std::string_view text) {
        work += text.size() / 2;
        const char quote =
            text.find('\'') != std::string_view::npos && text.find('"') == std::string_view::npos ? '"'
                                                                                                  : '\'';
        text_ += quote;
        for (std::size_t offset = 0; offset < text.size() && text_.size() <= limit_;) {
            const char32_t character = utf8::next(text, offset);
            if (character == static_cast<char32_t>(quote) || character == '\\') text_ += '\\';
            if (isPrintable(character)) {
                utf8::append(text_, character);
                continue;
            }
            char escape[16];
            const auto number = static_cast<unsigned>(character);
            std::snprintf(escape, sizeof escape,
                          number < 0x100     ? "\\x%02x"
                          : number < 0x10000 ? "\\u%04x"
                                             : "\\U%08x",
                          number);
            text_ += character == '\n'   ? "\\n"
                     : character == '\t' ? "\\t"
                     : character == '\r' ? "\\r"
                                         : escape;
        }
        text_ += quote;
    }

    std::string& text_;
    std::size_t limit_;
};

}  // namespace

bool appendText(Runtime& runtime, std::string& text, Value value, bool asCode) {
    if (!asCode && kindOf(value) == Kind::Exception) {
        value = value.items()[1];
        if (value.view() == kUnknownWording) {
            return unsupported(runtime, "Printing this error's own wording", "Print a message of your own.")
                .isSet();
        }
    }
    if (!asCode && defines(value, "__str__"))
        return unsupported(runtime, "Printing an object in this way", "Put str( ) around it.").isSet();
    if (!asCode) value = numberIfAny(value);
    if (!asCode && value.isText()) {
        text += value.view();
    } else if (!asCode && value.tag == Tag::Object && classOf(value).kind == Class::Kind::Enumeration) {
        show(text, value, kMaxTextBytes);
    } else {
        Printer printer(text, kMaxTextBytes);
        printer.code(value, 0);
        runtime.charge(printer.work);
        if (printer.metUnknownOrder) return unknownOrder(runtime).isSet();
        if (printer.refused) return unsupported(runtime, printer.refused).isSet();
    }
    return runtime.roomForText(text.size());
}

void show(std::string& text, Value value, std::size_t limit) {
    Printer printer(text, limit);
    printer.showsFields = true;
    printer.code(value, 0);
}

std::string shown(const Value& value) {
    constexpr std::size_t kLongest = 60;
    std::string text;
    show(text, value, 4 * kLongest);
    const std::size_t end = utf8::offsetOf(text, kLongest);
    return end == text.size() ? text : phrase({std::string_view(text).substr(0, end), "…"});
}

}  // namespace arcade::python
