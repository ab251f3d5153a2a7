// Calls: of the program's functions, of methods and of the library.

#include <algorithm>
#include <utility>

#include "language/python/lexer.h"
#include "language/python/resolver.h"
#include "language/screen_commands.h"

namespace arcade::python {
namespace {

// Each parameter has its own copy of what is spread.
constexpr std::int64_t kMostSpread = 10;

Expr takeFirst(Expr& expr) {
    Expr first = std::move(expr.operands.front());
    expr.operands.erase(expr.operands.begin());
    return first;
}

std::optional<Expr> takeKeyword(Expr& call, std::string_view name) {
    for (auto each = call.operands.begin(); each != call.operands.end(); ++each) {
        if (!isBuiltin(*each, kKeyword) || each->operands[0].text != name) continue;
        Expr value = std::move(each->operands[1]);
        call.operands.erase(each);
        return value;
    }
    return std::nullopt;
}

// Whether an unresolved expression may give its items only as they are wanted.
bool isLazy(const Expr& expr) {
    return isBuiltin(expr, kGenerator) ||
           (isBuiltin(expr, kCall) && isAmong(expr.operands[0].text, "map filter"));
}

bool readsClock(const Expr& expr) {
    return hasTrait(expr, BuiltinFacts::kReadsClock) || std::ranges::any_of(expr.operands, readsClock);
}

std::string counted(std::size_t count) {
    return phrase({std::to_string(count), count == 1 ? " value" : " values"});
}

}  // namespace

void Resolver::refuseKept(const Expr& expr, std::string_view what) {
    problems_.unsupported(expr.span, phrase({what, " that is read later"}), "Put list( ) around it.");
}

void Resolver::call(Expr& expr, Use use) {
    Expr callee = takeFirst(expr);
    if (reusedImport(callee)) return callReusedImport(expr, callee, use);
    Referent referent = identify(callee, true);
    if (problems_.failed()) return;
    if (referent.kind == Referent::Routine) return routineCall(expr, referent.routine);
    if (referent.kind == Referent::Class) return construct(expr, referent.type);
    if (referent.kind == Referent::Value) {
        if (isBuiltin(callee, kAttribute)) return methodCall(expr, std::move(callee), use);
        return valueCall(expr, std::move(callee));
    }

    // `str.lower(x)` is `x.lower()`.
    if (referent.path == "dict.fromkeys") {
        addFirst(expr, builtinNode("dictOf", callee.span));
    }
    if ((referent.path.starts_with("str.") || referent.path == "dict.fromkeys") && !expr.operands.empty()) {
        referent.path.erase(0, referent.path.find('.'));
    }
    if (const Signature* function = findLibraryFunction(referent.path)) {
        return libraryCall(expr, *function, use);
    }
    if (isModule(referent.path)) {
        for (Expr& operand : expr.operands) expression(operand);
        return fault(expr, "TypeError", phrase({referent.path, " is a module, so it cannot be called."}),
                     referent.path == "random"
                         ? "Name one of its functions, such as random.choice or random.randint."
                         : "");
    }
    const std::optional<std::string> advice = adviceIfMisspelt(referent.path);
    if (!advice || !isBuiltin(callee, kAttribute))
        return problems_.unsupported(callee.span, quoted(referent.path));
    // Python looks the function up before it works out the operands.
    expr.operands.clear();
    fault(expr, "AttributeError", phrase({"Python has nothing called ", referent.path, "."}), *advice);
}

void Resolver::methodCall(Expr& expr, Expr&& attribute, Use use) {
    if (callMember(expr, attribute, use)) return;
    const Signature* method = findLibraryFunction("." + attribute.operands[1].text);
    if (!method) {
        expr = std::move(attribute);
        return reference(expr);
    }
    addFirst(expr, std::move(attribute.operands[0]));
    libraryCall(expr, *method, use);
}

// `f(*items)` becomes one operand for each parameter that is left.
bool Resolver::spreadOver(Expr& expr, const Routine& routine) {
    const std::size_t given = expr.operands.size() - 1;
    const Expr star = std::move(expr.operands.back());
    expr.operands.pop_back();
    if (given >= routine.parameters.size() || routine.parameters.back().defaultValue) return false;
    const auto count = static_cast<std::int64_t>(routine.parameters.size() - given);

    if (count > kMostSpread || !isPlace(star.operands[0])) return false;
    for (std::int64_t index = 0; index < count; index++) {
        Expr item = builtinNode("spreadItem", star.span, Expr(star.operands[0]));
        add(item, integerNode(index, star.span));
        add(item, integerNode(count, star.span));
        add(expr, std::move(item));
    }
    return true;
}

// `f(**entries)` becomes one named operand for each parameter that is left.
bool Resolver::spreadByName(Expr& expr, const Routine& routine) {
    const Expr stars = std::move(expr.operands.back());
    expr.operands.pop_back();
    std::vector<std::string> left;
    for (std::size_t i = 0; i < routine.parameters.size(); i++) {
        const std::string& name = tree_.variables[routine.parameters[i].variable].name;
        const auto givesIt = [&](const Expr& operand) {
            return isBuiltin(operand, kKeyword)
                       ? operand.operands[0].text == name
                       : &operand - expr.operands.data() == static_cast<std::ptrdiff_t>(i);
        };
        if (std::ranges::any_of(expr.operands, givesIt)) continue;
        if (routine.parameters[i].defaultValue) return false;
        left.push_back(name);
    }
    if (left.empty() || std::ssize(left) > kMostSpread || !isPlace(stars.operands[0])) return false;
    for (const std::string& name : left) {
        Expr entry = builtinNode("spreadEntry", stars.span, Expr(stars.operands[0]));
        add(entry, textNode(name, stars.span));
        add(entry, integerNode(std::ssize(left), stars.span));
        add(expr, builtinNode(kKeyword, stars.span, textNode(name, stars.span)));
        add(expr.operands.back(), std::move(entry));
    }
    return true;
}

void Resolver::routineCall(Expr& expr, RoutineId id) {
    const Routine& routine = tree_.routines[id];
    callOffsets_[routine_].push_back(expr.span.start.offset);
    if (!expr.operands.empty() && isBuiltin(expr.operands.back(), kStar) && !spreadOver(expr, routine)) {
        return problems_.unsupported(expr.span, "This call with a *", "Write out each argument.");
    }
    if (!expr.operands.empty() && isBuiltin(expr.operands.back(), kStars) && !spreadByName(expr, routine)) {
        return problems_.unsupported(expr.span, "This call with a **", "Write out each argument.");
    }
    expr.kind = ExprKind::Call;
    expr.text = routine.name;

    const std::size_t count = routine.parameters.size();
    const auto parameterName = [&](std::size_t i) {
        return tree_.variables[routine.parameters[i].variable].name;
    };
    std::vector<char> given(count);
    std::string slip;
    bool inOrder = expr.operands.size() == count;
    for (Expr& operand : expr.operands) {
        std::size_t parameter = expr.parameters.size();
        if (isBuiltin(operand, kKeyword)) {
            const std::string keyword = operand.operands[0].text;
            for (parameter = 0; parameter < count && parameterName(parameter) != keyword;) parameter++;
            if (parameter == count) slip = phrase({" has no parameter called ", quoted(keyword), "."});
            replace(operand, std::move(operand.operands[1]));
        } else if (parameter >= count) {
            slip = phrase({" takes ", counted(count), ", but is given ", counted(expr.operands.size()), "."});
        }
        if (parameter < count && given[parameter]++) {
            slip = phrase({" is given ", quoted(parameterName(parameter)), " twice."});
        }
        inOrder = inOrder && parameter == expr.parameters.size();
        expr.parameters.push_back(static_cast<int>(parameter));
        expression(operand);
    }
    for (std::size_t i = 0; i < count && slip.empty(); i++) {
        if (given[i] || routine.parameters[i].defaultValue) continue;
        slip = phrase({" needs a value for ", quoted(parameterName(i)), "."});
    }
    if (!slip.empty())
        return fault(expr, "TypeError", routine.name + slip,
                     routine.name.find('.') == std::string::npos
                         ? "Compare this call with its def line."
                         : "Compare this call with its def line. A method's first parameter, self, is given "
                           "the object.");
    expr.id = id;
    if (inOrder) expr.parameters.clear();
}

// Gives the unresolved `[function(item) for item in items]`.
Expr Resolver::applyToEach(Expr&& function, Expr&& items) {
    const Span span = function.span;
    Expr item = nameNode("each item", span);
    Expr result;
    if (isBuiltin(function, kLambda) && function.operands.size() == 2) {
        item = std::move(function.operands[0]);
        result = std::move(function.operands[1]);
    } else if (function.kind == ExprKind::None) {
        result = item;
    } else if (isPlace(isBuiltin(function, kAttribute) ? function.operands[0] : function)) {
        result = builtinNode(kCall, span, std::move(function));
        add(result, Expr(item));
    } else {
        problems_.unsupported(span, "This way of giving a function",
                              "Give a function's name, or a short lambda.");
    }
    return node(ExprKind::Comprehension, span, std::move(result),
                node(ExprKind::Generate, span, std::move(item), std::move(items)));
}

// `map` and `filter` become comprehensions. With a `key=`, a comprehension pairs each item with its key:
//   sortedBy, minBy, maxBy   the pairs, and `reverse` or any `default`
//   sortBy                   the list, the pairs and `reverse`
bool Resolver::lowerFunctionArgument(Expr& expr, const Signature& function, Use use) {
    const Span span = expr.span;
    if (isAmong(function.spelling, "map filter")) {
        if (use != Use::Whole) refuseKept(expr, phrase({"A ", function.spelling}));
        if (expr.operands.size() != 2) problems_.unsupported(span, "This way of giving a function");
        if (problems_.failed()) return true;
        expr = applyToEach(std::move(expr.operands[0]), std::move(expr.operands[1]));
        if (function.spelling == "filter") {
            add(expr, Expr(expr.operands[1].operands[0]));
            std::swap(expr.operands[0], expr.operands[2]);
        }
        expr.span = span;
        expression(expr);
        return true;
    }
    if (!isAmong(function.spelling, "sorted .sort min max")) return false;

    const bool sorts = function.builtin->name.starts_with("sort");
    std::optional<Expr> key = takeKeyword(expr, "key");
    if (!key && (sorts || expr.operands.empty() || !isBuiltin(expr.operands.back(), kKeyword))) return false;
    std::optional<Expr> option = takeKeyword(expr, sorts ? "reverse" : "default");
    const bool inPlace = function.spelling == ".sort";
    if (expr.operands.empty() || (sorts && expr.operands.size() > 1) ||
        (inPlace && !isPlace(expr.operands[0]))) {
        problems_.unsupported(span, "This use of key=");
        return true;
    }
    Expr items = node(ExprKind::Tuple, span);
    items.operands.swap(expr.operands);
    if (items.operands.size() == 1 && !isBuiltin(items.operands[0], kStar)) {
        replace(items, std::move(items.operands[0]));
    }
    if (inPlace) add(expr, Expr(items));
    // A generator is read to its end first, which shows only if the key has effects too.
    if (isBuiltin(items, kGenerator)) replace(items, std::move(items.operands[0]));

    Expr pairs = applyToEach(std::move(key).value_or(node(ExprKind::None, span)), std::move(items));
    Expr& result = pairs.operands[0];
    result = node(ExprKind::Tuple, span, std::move(result), Expr(pairs.operands[1].operands[0]));
    add(expr, std::move(pairs));
    if (option) add(expr, std::move(*option));
    expr.text = phrase({function.builtin->name, "By"});
    expression(expr);
    if (problems_.failed()) return true;
    const Expr& resolved = expr.operands[inPlace ? 1 : 0];
    if (!sorts && resolved.kind == ExprKind::Comprehension && !isQuiet(resolved.operands[0]) &&
        !isQuiet(resolved.operands[1])) {
        problems_.unsupported(span, "A key= that calls a function, on items that come from another");
    }
    return true;
}

void Resolver::libraryCall(Expr& expr, const Signature& function, Use use) {
    if (lowerFunctionArgument(expr, function, use)) return;
    if (function.spelling == "termcolor.cprint") return printInColour(expr);
    if (std::optional<Expr> file = function.spelling == "print" ? takeKeyword(expr, "file") : std::nullopt) {
        if (identify(*file, false).path != "sys.stdout") return printToFile(expr, std::move(*file));
    }
    if (function.spelling == "getpass.getpass" && expr.operands.empty())
        add(expr, textNode("Password: ", expr.span));
    if (use == Use::Value && (isAmong(function.spelling, "enumerate zip reversed") ||
                              function.spelling.starts_with("itertools."))) {
        refuseKept(expr, phrase({"The result of ", function.spelling}));
    }
    const bool givesLazily = !expr.operands.empty() && isLazy(expr.operands.back());
    const bool addsGenerated =
        isAmong(function.spelling, ".extend .update") && expr.operands.size() == 2 && givesLazily;
    expr.text = function.builtin->name;
    placeArguments(expr, function);
    if (problems_.failed() || expr.text != function.builtin->name) return;

    const Expr* first = expr.operands.empty() ? nullptr : &expr.operands[0];
    if (isAmong(function.spelling, "any all") && givesLazily && first->kind == ExprKind::Comprehension) {
        const Span span = expr.span;
        replace(expr, std::move(expr.operands[0]));
        expr.op = function.spelling == "all" ? Operator::And : Operator::Or;
        expr.span = span;
    } else if (addsGenerated && expr.operands[1].kind == ExprKind::Comprehension) {
        forEachExpr(expr.operands[1], [&](const Expr& part) {
            const bool same = part.kind == ExprKind::Name && part.id == rootVariable(*first);
            if (same) refuseKept(expr.operands[1], "A generator");
        });
    } else if (function.spelling == "open" && expr.operands.size() > 1 &&
               expr.operands[1].kind == ExprKind::Text && isAmong(expr.operands[1].text, "w a wt at")) {
        expr.text = "openToWrite";
    } else if (function.spelling == "random.choices") {
        pickOneAtATime(expr);
    } else if (function.spelling == "random.seed" && first && first->kind != ExprKind::None &&
               !readsClock(*first)) {
        problems_.unsupported(expr.span, "Choosing a seed", "Leave it out: the arcade has seeds of its own.");
    } else if (function.spelling == "os.system" && first->kind == ExprKind::Text &&
               !onlyStylesScreen(first->text)) {
        problems_.unsupported(expr.span, kOtherCommand);
    }
}

// `cprint(…, end="")` is `print(colored(…), end="")`.
void Resolver::printInColour(Expr& call) {
    Expr print = builtinNode("print", call.span);
    Expr options = builtinNode("keywords", call.span);
    for (const char* name : {"end", "flush"}) {
        std::optional<Expr> value = takeKeyword(call, name);
        if (!value) continue;
        expression(*value);
        add(options, textNode(name, call.span));
        add(options, std::move(*value));
    }
    libraryCall(call, *findLibraryFunction("termcolor.colored"), Use::Value);
    add(print, std::move(call));
    if (!options.operands.empty()) add(print, std::move(options));
    call = std::move(print);
}

void Resolver::printToFile(Expr& call, Expr&& file) {
    if (!isPlace(file))
        return problems_.unsupported(file.span, "This file=", "Put the file in a variable first.");
    expression(file);
    libraryCall(call, *findLibraryFunction("print"), Use::Value);
    if (!isBuiltin(call, "print")) return;
    call.text = "printed";
    wrap(call, "printToFile");
    addFirst(call, std::move(file));
}

// The explorer merges states between operations, but not within one. Three picks by percentages would be a
// million cases, so `choices(…, k=3)` becomes `[choices(…)[0] for _ in range(3)]`, which draws alike.
void Resolver::pickOneAtATime(Expr& call) {
    if (call.operands.size() != 4 || call.operands[3].kind != ExprKind::Integer ||
        call.operands[3].integer < 2)
        return;
    if (call.operands[1].kind == ExprKind::None && call.operands[2].kind == ExprKind::None) return;
    for (const Expr& operand : call.operands) {
        if (!isQuiet(operand)) return;
    }
    const Span span = call.span;
    Expr pick = nameNode("each pick", span);
    pick.id = scopes_.newVariable(pick, routine_, true);
    Expr picks = node(ExprKind::Generate, span, std::move(pick),
                      builtinNode("range", span, std::move(call.operands[3])));
    call.operands.pop_back();
    call = node(ExprKind::Comprehension, span,
                node(ExprKind::Index, span, std::move(call), integerNode(0, span)), std::move(picks));
}

// Resolves the arguments and puts them in their parameters' order, with None for any left out in between.
void Resolver::placeArguments(Expr& expr, const Signature& function) {
    const std::vector<Signature::Parameter>& parameters = function.parameters;
    const std::size_t firstArgument = function.isMethod() ? 1 : 0;
    Expr keywords = builtinNode("keywords", expr.span);
    std::vector<Expr> placed;
    std::string slip;
    int lastWithEffects = -1;
    for (Expr& operand : expr.operands) {
        std::size_t place = placed.size();
        if (isBuiltin(operand, kStars)) {
            if (!keywords.operands.empty() || !isAmong(function.spelling, ".format dict .update"))
                return problems_.unsupported(expr.span, "This call with a **", "Write out each argument.");
            expression(operand.operands[0]);
            keywords.operands = std::move(operand.operands);
            continue;
        }
        if (isBuiltin(operand, kKeyword)) {
            const std::string keyword = operand.operands[0].text;
            if (function.takesAnyName) {
                if (function.spelling == "print" && !isAmong(keyword, "sep end flush")) {
                    problems_.unsupported(operand.span, phrase({"print with ", keyword, "="}));
                }
                expression(operand.operands[1]);
                for (Expr& part : operand.operands) add(keywords, std::move(part));
                continue;
            }
            for (place = 0; place < parameters.size() && parameters[place].name != keyword;) place++;
            if (place == parameters.size() || !parameters[place].byName) {
                if (function.spelling != "input")
                    problems_.unsupported(operand.span, phrase({keyword, "= here"}));
                slip = phrase({" has no parameter called ", quoted(keyword), "."});
            }
            if (place < placed.size() && placed[place].span.start.line > 0) {
                slip = phrase({" is given ", quoted(keyword), " twice."});
            }
            replace(operand, std::move(operand.operands[1]));
        } else if (!function.takesAnyNumber &&
                   (place >= parameters.size() || !parameters[place].byPosition)) {
            slip = " is given too many values.";
        } else if (isBuiltin(operand, kStar) &&
                   isAmong(function.spelling, "print .format zip min max itertools.product")) {
            if (place >= firstArgument) operand.text = "spread";
        }

        const bool whole = function.builtin->has(BuiltinFacts::kReadsWhole) &&
                           (function.takesAnyNumber ? place >= firstArgument : place == firstArgument) &&
                           (!isAmong(function.spelling, "min max") || expr.operands.size() == 1);
        const bool looped = function.spelling == "zip" || (function.spelling == "enumerate" && place == 0);
        expression(operand, whole ? Use::Whole : looped ? Use::Loop : Use::Value);
        if (!isQuiet(operand) &&
            std::exchange(lastWithEffects, static_cast<int>(place)) > static_cast<int>(place)) {
            problems_.unsupported(operand.span, "This order of named arguments");
        }
        if (!slip.empty()) place = placed.size();
        if (place >= placed.size()) placed.resize(place + 1);
        placed[place] = std::move(operand);
    }
    for (std::size_t i = 0; i < parameters.size() && slip.empty(); i++) {
        const bool given = i < placed.size() && placed[i].span.start.line > 0;
        if (!given && !parameters[i].optional) slip = " needs another value.";
    }
    for (Expr& operand : placed) {
        if (operand.span.start.line == 0) operand.span = expr.span;
    }
    expr.operands = std::move(placed);
    if (!keywords.operands.empty()) add(expr, std::move(keywords));
    if (slip.empty()) return;
    fault(expr, "TypeError", phrase({function.spelling, slip}),
          function.spelling == "input" ? "Join the parts of its prompt with + or an f-string." : "");
}

}  // namespace arcade::python
