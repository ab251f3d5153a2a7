#include "language/python/library.h"

#include <algorithm>
#include <limits>
#include <numbers>

#include "language/python/lexer.h"
#include "language/python/nodes.h"
#include "language/spelling.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::python {
namespace {

constexpr const char* kMissingBuiltins =
    "aiter anext ascii breakpoint bytearray bytes callable classmethod compile complex copyright credits "
    "delattr dir exec frozenset getattr globals hasattr hash help id issubclass iter license locals "
    "memoryview next object oct property setattr slice staticmethod super vars Ellipsis NotImplemented";

constexpr const char* kMissingAttributes =
    "encode expandtabs format_map isascii isidentifier isprintable istitle maketrans rindex rpartition "
    "rsplit translate difference_update intersection_update symmetric_difference_update as_integer_ratio "
    "bit_count bit_length conjugate denominator numerator real imag from_bytes to_bytes hex fromhex start "
    "stop step args mapping with_traceback add_note name code elements subtract total closed tell mode "
    "group groups groupdict span end findall finditer sub pattern string";

// All that CPython 3.13 has in the modules that beginners use most, so that any other name is a slip.
constexpr std::pair<std::string_view, const char*> kWholeModules[] = {
    {"random",
     "randint random randrange choice choices sample seed shuffle uniform betavariate binomialvariate "
     "expovariate gammavariate gauss getrandbits getstate lognormvariate normalvariate paretovariate "
     "randbytes setstate triangular vonmisesvariate weibullvariate Random SystemRandom"},
    {"time",
     "sleep time asctime clock_getres clock_gettime clock_gettime_ns clock_settime clock_settime_ns ctime "
     "get_clock_info gmtime localtime mktime monotonic monotonic_ns perf_counter perf_counter_ns "
     "process_time process_time_ns pthread_getcpuclockid strftime strptime struct_time thread_time "
     "thread_time_ns time_ns tzset"},
    {"math",
     "sqrt floor ceil pow acos acosh asin asinh atan atan2 atanh cbrt comb copysign cos cosh degrees dist "
     "erf erfc exp exp2 expm1 fabs factorial fma fmod frexp fsum gamma gcd hypot isclose isfinite isinf "
     "isnan isqrt lcm ldexp lgamma log log10 log1p log2 modf nextafter perm prod radians remainder sin "
     "sinh sumprod tan tanh trunc ulp e inf nan pi tau"},
};

// Each is followed by the one that it is a kind of.
constexpr const char* kExceptions =
    "BaseException - Exception BaseException SystemExit BaseException KeyboardInterrupt BaseException "
    "ValueError Exception TypeError Exception EOFError Exception AttributeError Exception "
    "AssertionError Exception ImportError Exception ModuleNotFoundError ImportError SyntaxError Exception "
    "OSError Exception IOError Exception StopIteration Exception ArithmeticError Exception "
    "ZeroDivisionError ArithmeticError OverflowError ArithmeticError LookupError Exception "
    "IndexError LookupError KeyError LookupError NameError Exception UnboundLocalError NameError "
    "RuntimeError Exception RecursionError RuntimeError NotImplementedError RuntimeError "
    "FileNotFoundError OSError FileExistsError OSError PermissionError OSError TimeoutError OSError "
    "UnicodeError ValueError UnicodeDecodeError UnicodeError UnicodeEncodeError UnicodeError";

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct TextConstant {
    std::string_view name;
    std::string_view value;
};
constexpr TextConstant kTextConstants[] = {
    {"__name__", "__main__"},
    {"os.name", "posix"},
    {"sys.platform", "linux"},
    {"string.digits", "0123456789"},
    {"string.ascii_letters", kLetters},
    {"string.ascii_lowercase", kLetters.substr(0, 26)},
    {"string.ascii_uppercase", kLetters.substr(26)},
    {"string.punctuation", R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)"},
};

// Such as colorama.Fore.LIGHTRED_EX.
std::optional<int> coloramaCode(std::string_view path) {
    const std::string_view group = path.substr(0, path.rfind('.'));
    const std::string_view member = path.substr(path.rfind('.') + 1);
    if (group == "colorama.Style") {
        constexpr std::pair<std::string_view, int> kStyles[] = {
            {"RESET_ALL", 0}, {"BRIGHT", 1}, {"DIM", 2}, {"NORMAL", 22}};
        for (const auto& [style, code] : kStyles) {
            if (member == style) return code;
        }
    }
    if (!isAmong(group, "colorama.Fore colorama.Back") || utf8::upper(member) != member) return std::nullopt;
    const std::string name = utf8::lower(member.substr(0, member.find("_EX")));
    const std::optional<int> code = name == "reset" ? 39 : colourCode(name);
    return code && group == "colorama.Back" ? *code + 10 : code;
}

}  // namespace

std::optional<int> colourCode(std::string_view name) {
    const bool light = name.starts_with("light");
    int code = light ? 90 : 30;
    for (const std::string_view colour : piecesOf("black red green yellow blue magenta cyan white")) {
        if (name.substr(light ? 5 : 0) == colour) return code;
        code++;
    }
    return std::nullopt;
}

std::optional<Expr> libraryConstant(std::string_view name, const Span& span) {
    for (const TextConstant& constant : kTextConstants) {
        if (constant.name == name) return textNode(constant.value, span);
    }
    if (const std::optional<int> code = coloramaCode(name))
        return textNode(phrase({"\x1B[", std::to_string(*code), "m"}), span);
    if (isAmong(name, "re.I re.IGNORECASE")) return integerNode(2, span);
    Expr number = node(ExprKind::Real, span);
    number.real = name == "math.pi"    ? std::numbers::pi
                  : name == "math.e"   ? std::numbers::e
                  : name == "math.inf" ? std::numeric_limits<double>::infinity()
                                       : 0;
    if (number.real == 0) return std::nullopt;
    return number;
}

bool isModule(std::string_view name) {
    return isAmong(name,
                   "random math time os sys sys.stdout string platform typing __future__ collections getpass "
                   "re secrets itertools playsound winsound os.path enum dataclasses abc termcolor colorama "
                   "colorama.Fore colorama.Back colorama.Style");
}

bool isTypeName(std::string_view name) {
    return isAmong(name, "int float str bool list tuple dict set");
}

bool isCloser(std::string_view name) {
    return isAmong(utf8::lower(name), "endif endwhile endfor endfunction endprocedure endswitch enddef");
}

bool isMissingBuiltin(std::string_view name) {
    return isAmong(name, kMissingBuiltins) || isException(name) || name.starts_with("__");
}

bool isMissingAttribute(std::string_view name) {
    return isAmong(name, kMissingAttributes) || (name.starts_with("__") && name.ends_with("__"));
}

std::string adviceOnLibraryName(std::string_view name) {
    if (isModule(name)) return phrase({"Add import ", name, " at the top."});
    if (findLibraryFunction(phrase({"random.", name}))) return phrase({"Add from random import ", name, "."});
    return isAmong(name, "true false none") ? "Python writes True, False and None with a capital." : "";
}

std::optional<std::string> adviceIfMisspelt(std::string_view path) {
    const std::vector<std::string_view> parts = piecesOf(path, '.');
    for (const auto& [module, names] : kWholeModules) {
        if (parts.size() != 2 || parts[0] != module || parts[1].starts_with('_') || isAmong(parts[1], names))
            continue;
        const std::string advice = didYouMean(parts[1], piecesOf(names));
        return advice.empty() ? "Check its spelling." : advice;
    }
    return std::nullopt;
}

bool hidesProvidedName(const Tree& tree, std::string_view name) {
    bool provided = findLibraryFunction(name) || isMissingBuiltin(name);
    forEachStmt(tree.routines[kMainRoutine].body, [&](const Stmt& stmt) {
        if (stmt.kind != StmtKind::Import) return;
        const std::vector<Token> words = tokenize(stmt.text);
        for (std::size_t i = 1; i < words.size(); i++) {
            const bool bound = words[i].text == name && !isAmong(words[i + 1].text, "import as");
            provided = provided || bound ||
                       (words[i].text == "*" && findLibraryFunction(phrase({words[1].text, ".", name})));
        }
    });
    return provided;
}

bool isException(std::string_view name) {
    return name != "-" && isAmong(name, kExceptions);
}

std::vector<std::string_view> exceptionsCaughtBy(std::string_view name) {
    const std::vector<std::string_view> words = piecesOf(kExceptions);
    std::vector<std::string_view> caught{name};
    if (isAmong(name, "OSError IOError")) caught.push_back(name == "OSError" ? "IOError" : "OSError");
    for (std::size_t known = 0; known < caught.size(); known++) {
        for (std::size_t i = 0; i < words.size(); i += 2) {
            if (words[i + 1] == caught[known]) caught.push_back(words[i]);
        }
    }
    return caught;
}

bool isQuiet(const Expr& expr) {
    if (isCall(expr) || expr.kind == ExprKind::Assign || hasTrait(expr, BuiltinFacts::kEffects)) return false;
    for (const Expr& operand : expr.operands) {
        if (!isQuiet(operand)) return false;
    }
    return true;
}

}  // namespace arcade::python
