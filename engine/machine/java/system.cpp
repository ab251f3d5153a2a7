// Printing, endings, exceptions, chance and classes.

#include <cctype>
#include <cmath>

#include "language/screen_commands.h"
#include "machine/java/values.h"
#include "machine/objects.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

constexpr std::string_view kBeforeDetail = ": ";

Value printLine(Runtime& runtime, Arguments arguments) {
    std::string text;
    return arguments.empty() || appendText(runtime, text, arguments[0]) ? runtime.print(text += '\n')
                                                                        : Value{};
}

Value printText(Runtime& runtime, Arguments arguments) {
    std::string text;
    return appendText(runtime, text, arguments[0]) && runtime.print(text).isSet() ? Value::ofInteger(0)
                                                                                  : Value{};
}

Value pause(Runtime& runtime, Arguments arguments) {
    if (arguments[0].number() >= 0) return Value::none();
    return throwing(runtime, "java.lang.IllegalArgumentException", {"timeout value is negative"},
                    {"A pause cannot be negative."});
}

// An exception is held as what its toString gives: its class's full name, then any message.
Value makeException(Runtime& runtime, Arguments arguments) {
    return arguments[1].isText()
               ? runtime.text(phrase({arguments[0].view(), kBeforeDetail, arguments[1].view()}))
               : arguments[0];
}

Value messageOf(Runtime& runtime, Arguments arguments) {
    const std::size_t end = arguments[0].view().find(kBeforeDetail);
    return end == std::string_view::npos
               ? Value::none()
               : newString(runtime, arguments[0].view().substr(end + kBeforeDetail.size()));
}

Value throwException(Runtime& runtime, Arguments arguments) {
    const std::string_view whole = arguments[0].view();
    const std::string_view name = whole.substr(0, whole.find(kBeforeDetail));
    constexpr std::string_view kUncaught = "The program threw this, and no catch took it.";
    if (name == whole) return throwing(runtime, name, {}, {kUncaught});
    const std::string_view detail = whole.substr(name.size() + kBeforeDetail.size());
    return throwing(runtime, name, {detail}, {kUncaught}, {"It says ", quoted(detail), "."});
}

// The generator, then a bound, or an origin and a bound.
Value drawWhole(Runtime& runtime, Arguments arguments) {
    const std::int64_t lowest = arguments.size() == 1   ? INT32_MIN
                                : arguments.size() == 2 ? 0
                                                        : arguments[1].integer;
    const std::int64_t bound = arguments.size() == 1 ? INT32_MAX + std::int64_t{1} : arguments.back().integer;
    if (bound <= lowest) {
        return throwing(
            runtime, "java.lang.IllegalArgumentException",
            {arguments.size() == 2 ? "bound must be positive" : "bound must be greater than origin"},
            {"There is no number from ", std::to_string(lowest), " that is below ", std::to_string(bound),
             "."},
            {"nextInt never gives its last value, so nextInt(6) is 0 to 5."});
    }
    const std::optional<std::uint64_t> offset = runtime.draw(bound - lowest - 1);
    return offset ? Value::ofInteger(lowest + static_cast<std::int64_t>(*offset)) : Value{};
}

Value drawReal(Runtime& runtime, Arguments) {
    const std::optional<double> fraction = runtime.drawFraction();
    return fraction ? Value::ofReal(*fraction) : Value{};
}

// `(int) (Math.random() * count + lowest)`: see scaled_draw.h.
Value drawScaled(Runtime& runtime, Arguments arguments) {
    const double count = arguments[0].number();
    const double lowest = arguments.size() > 1 ? arguments[1].number() : 0;
    const auto isWhole = [](double number) {
        return number == std::floor(number) && std::fabs(number) <= INT32_MAX;
    };
    if (count < 0)
        return unsupported(runtime, {"a random number whose range is negative"},
                           {"Take the lower limit from the higher."});
    double drawn = 0;
    if (count > 0 && isWhole(count) && isWhole(lowest)) {
        const std::optional<std::uint64_t> offset = runtime.draw(static_cast<std::uint64_t>(count) - 1);
        if (!offset) return {};
        // It stands for every real between that number and the next, which a cast takes towards 0.
        drawn = static_cast<double>(*offset) + 0.5;
    } else if (count != 0) {
        const std::optional<double> fraction = runtime.drawFraction();
        if (!fraction) return {};
        drawn = *fraction * count;
    }
    const double sum = drawn + lowest;
    return Value::ofInteger(
        std::isnan(sum) ? 0 : static_cast<std::int64_t>(std::clamp<double>(sum, INT32_MIN, INT32_MAX)));
}

bool isOfAny(Value object, Arguments classes) {
    return object.tag == Tag::Object &&
           std::ranges::any_of(classes, [&](Value id) { return id.integer == layoutOf(object).id; });
}

// What is kept as an object, the class's name, and those of the program's own classes that will do.
Value castObject(Runtime& runtime, Arguments arguments) {
    const Value value = arguments[0];
    if (value.tag == Tag::None) return value;
    const std::string_view actual = value.tag == Tag::Object    ? std::string_view(classOf(value).name)
                                    : value.isText()            ? "java.lang.String"
                                    : value.tag == Tag::Integer ? "java.lang.Integer"
                                    : value.tag == Tag::Real    ? "java.lang.Double"
                                                                : "java.lang.Boolean";
    if (value.tag == Tag::Object ? isOfAny(value, arguments.subspan(2)) : actual == arguments[1].view())
        return value;
    return throwing(runtime, "java.lang.ClassCastException",
                    {"class ", actual, " cannot be cast to class ", arguments[1].view()},
                    {"This object's class is ", actual, ", not ", arguments[1].view(), "."},
                    {"Test it with instanceof first."});
}

// The enum's constants, a name, and the enum's own name.
Value constantNamed(Runtime& runtime, Arguments arguments) {
    for (const Value& constant : arguments[0].items()) {
        if (areEqual(constant, arguments[1])) return constant;
    }
    return throwing(runtime, "java.lang.IllegalArgumentException",
                    {"No enum constant ", arguments[2].view(), ".", arguments[1].view()},
                    {arguments[2].view(), " has no constant called ", quoted(arguments[1].view()), "."},
                    {"Capital letters matter."});
}

// `==` on two Integers and the like. Java shares the objects only for small values.
Value isSameBox(Runtime& runtime, Arguments arguments) {
    const Value box = arguments[0];
    const bool isShared = box.isText()
                              ? box.text->size == 1
                              : box.tag != Tag::Real && box.integer >= INT8_MIN && box.integer <= INT8_MAX;
    const bool equal = areEqual(box, arguments[1]);
    if (!equal || isShared) return Value::ofBoolean(equal);
    return unsupported(runtime,
                       {"== on two Integer or Double objects with this value, where Java asks if they are "
                        "the very same object"},
                       {"Write first.equals(second)."});
}

Value nameOfClass(Runtime& runtime, Arguments arguments) {
    return arguments[0].tag == Tag::Object
               ? runtime.text(classOf(arguments[0]).name)
               : unsupported(runtime, {"getClass on anything but an object of your own"});
}

Value runCommand(Runtime& runtime, Arguments arguments) {
    const std::string_view command = arguments[0].view();
    if (onlyStylesScreen(command)) return Value::ofInteger(0);
    return unsupported(runtime, {"another program, such as ", quoted(command)});
}

Value systemProperty(Runtime& runtime, Arguments arguments) {
    const std::string_view name = arguments[0].view();
    if (name == "os.name" || name == "line.separator")
        return newString(runtime, name == "os.name" ? "Linux" : "\n");
    return unsupported(runtime, {"System.getProperty of ", quoted(name)});
}

// A pattern, and the letters that it may use. It is always the moment at which the machine's clock starts.
Value formatNow(Runtime& runtime, Arguments arguments) {
    const std::vector<std::string_view> fields = piecesOf(
        "yyyy 2023 yy 23 M 11 MM 11 MMM Nov MMMM November d 14 dd 14 E Tue EEE Tue EEEE Tuesday "
        "H 22 HH 22 h 10 hh 10 m 13 mm 13 s 20 ss 20 SSS 000 a PM");
    std::string text;
    for (std::string_view rest = arguments[0].view(); !rest.empty();) {
        const char first = rest[0];
        const std::size_t end = first == '\'' ? rest.find(first, 1) + 1 : rest.find_first_not_of(first);
        const std::string_view run = rest.substr(0, end);
        const bool isField = std::isalpha(static_cast<unsigned char>(first)) != 0 ||
                             std::string_view("[]{}#").find(first) != std::string_view::npos;
        std::size_t field = 0;
        while (field < fields.size() && fields[field] != run) field += 2;
        if (first == '\'' ? run.size() < 3
                          : isField && (field == fields.size() ||
                                        arguments[1].view().find(first) == std::string_view::npos))
            return unsupported(runtime, {"the date pattern ", quoted(arguments[0].view())});
        text += first == '\'' ? run.substr(1, run.size() - 2) : isField ? fields[field + 1] : run;
        rest.remove_prefix(run.size());
    }
    return newString(runtime, text);
}

constexpr Builtin kJavaSystem[] = {
    {"formatNow", checked<"t", formatNow>},
    {"system", checked<"t", runCommand>},
    {"property", checked<"t", systemProperty>},
    {"print", printLine},
    {"write", printText},
    {"warn", [](Runtime& r, Arguments a) { return fits(r, a, "t") ? r.printError(a[0].view()) : Value{}; }},
    {"flush", [](Runtime&, Arguments) { return Value::none(); }},
    {"exit", [](Runtime& r, Arguments) { return r.halt(); }},
    {"sleep", checked<"n", pause>},
    {"clock", [](Runtime& r, Arguments) { return Value::ofReal(r.readClock()); }},
    {"present", [](Runtime& r, Arguments a) { return a[0].tag == Tag::None ? failNull(r) : a[0]; }},
    {"exception", checked<"t?", makeException>},
    {"messageOf", checked<"t", messageOf>},
    {"raise", checked<"t", throwException>},
    {"generator", [](Runtime& r, Arguments) { return other(r, Kind::Generator); }},
    {"nextInt", checked<"oi", drawWhole>},
    {"fraction", checked<"o", drawReal>},
    {"scaled draw", checked<"n", drawScaled>},
    {"isOfClass", [](Runtime&, Arguments a) { return Value::ofBoolean(isOfAny(a[0], a.subspan(1))); }},
    {"cast", castObject},
    {"constantNamed", checked<"st", constantNamed>},
    {"sameBox", isSameBox},
    {"classOf", checked<"o", nameOfClass>},
};

}  // namespace

std::span<const Builtin> systemBuiltins() {
    return kJavaSystem;
}

}  // namespace arcade::java
