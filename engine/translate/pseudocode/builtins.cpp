// The built-ins of Python and Java, but for those that make text.

#include <algorithm>

#include "language/builtins.h"
#include "text/word_lists.h"
#include "translate/pseudocode/writer.h"

namespace arcade::ocr {
namespace {

// A built-in that a helper does, given this many operands. Another may be added, as a default.
struct Helped {
    std::string_view builtin;
    std::size_t operands;
    int firstKinds;
    std::string_view helper;
    const char* extra = nullptr;
};

constexpr Helped kHelped[] = {
    {"capitalize", 1, kText, "capitalised"},
    {"title", 1, kText, "inTitleCase"},
    {"isalpha", 1, kText, "isLetters"},
    {"isspace", 1, kText, "isSpaces"},
    {"isupper", 1, kText, "isUpperCase"},
    {"islower", 1, kText, "isLowerCase"},
    {"startswith", 2, kText, "startsWith"},
    {"endswith", 2, kText, "endsWith"},
    {"find", 2, kText | kList, "positionOf"},
    {"replace", 3, kText, "replaced"},
    {"split", 1, kText, "wordsOf"},
    {"split", 2, kText, "splitAt"},
    {"ljust", 2, kText, "padRight", " "},
    {"ljust", 3, kText, "padRight"},
    {"rjust", 2, kText, "padLeft", " "},
    {"rjust", 3, kText, "padLeft"},
    {"center", 2, kText, "centred", " "},
    {"center", 3, kText, "centred"},
    {"zfill", 2, kText, "padWithZeros"},
    {"floor", 1, kNumber, "roundDown"},
    {"ceil", 1, kNumber, "roundUp"},
    {"keys", 1, kDict, "keysOf"},
    {"values", 1, kDict, "valuesOf"},
    {"get", 3, kDict, "lookUpOr"},
    {"sample", 2, kSequence, "sample"},
    {"shuffle", 1, kList, "shuffle"},
    {"reverse", 1, kList, "reverse"},
    {"insert", 3, kList, "insertAt"},
    {"remove", 2, kList | kSet, "removeItem"},
    {"add", 2, kSet, "addIfNew"},
    {"pop", 2, kList, "takeAt"},
    {"deleteItem", 2, kList, "takeAt"},
};

// Python lets a Boolean stand for a number in these.
constexpr std::string_view kTakeNumbers =
    "abs round chr pow realPower sqrt floor ceil range random randrange uniform slice ljust rjust center "
    "zfill";

bool isGiven(const Terms& given, std::size_t place) {
    return place < given.size() && given[place].expr.kind != ExprKind::None;
}

Expr lastPlaceOf(const Expr& sequence) {
    return plus(builtinNode("length", {sequence}), -1);
}

}  // namespace

Expr Writer::helper(std::string_view name, std::vector<Expr> operands) {
    return node(ExprKind::Call, helpers_.need(name), std::move(operands));
}

Term Writer::builtin(const Expr& call) {
    const std::string& name = call.text;
    if (name == "unsupported" || name == "fault") {
        const std::size_t count = call.operands.size();
        return refuse(call.span, count < 2 ? "This cannot run." : call.operands[count - 2].text,
                      count < 2 ? "" : call.operands.back().text);
    }
    if (name == "raise")
        return refuse(call.span, "OCR pseudocode cannot raise an error.",
                      "Print a message, and return or stop.");
    if (isAmong(name, "anyOrder inOrderOf")) return value(call.operands[0]);
    if (std::optional<Term> made = textBuiltin(call)) return std::move(*made);
    const BuiltinFacts* facts = factsOf(name);
    const bool givesNothing = facts != nullptr && facts->gives == Gives::Nothing;
    if (givesNothing && builtinStatement(call)) return {};

    Terms given = values(call.operands);
    if (refusal_) return {};
    for (Term& term : given) {
        if (isAmong(name, kTakeNumbers) && term.shape.kinds() == kBoolean) term = {number(term), {kInteger}};
    }
    for (const auto part : {&Writer::numberBuiltin, &Writer::randomBuiltin, &Writer::collectionBuiltin,
                            &Writer::helpedBuiltin}) {
        std::optional<Expr> written = (this->*part)(call, given);
        if (!written) continue;
        if (!givesNothing) return {std::move(*written)};
        emit(StmtKind::Evaluate, {std::move(*written)});
        return {};
    }
    return refuseUnknown(call.span);
}

std::optional<Expr> Writer::numberBuiltin(const Expr& call, Terms& given) {
    const std::string& name = call.text;
    const std::size_t count = given.size();
    if (count == 1 && name == "float") {
        if (const auto whole = translation::integerLiteral(given[0].expr))
            return realNode(static_cast<double>(*whole));
    }
    if (count == 1 && name == "bool") return truth(std::move(given[0]), call.span);
    if ((count == 1 && isAmong(name, "int float abs asc chr")) || name == "round")
        return builtinNode(name, exprsOf(std::move(given)));
    if (isAmong(name, "& |") && given[0].shape.only(kBoolean) && given[1].shape.only(kBoolean) &&
        !translation::hasEffects(call.operands[1])) {
        return binaryNode(name == "&" ? Operator::And : Operator::Or, std::move(given[0].expr),
                          std::move(given[1].expr));
    }
    if (isAmong(name, "floorMod floorDiv")) {
        return binaryNode(name == "floorMod" ? Operator::Remainder : Operator::Quotient,
                          std::move(given[0].expr), std::move(given[1].expr));
    }
    if (isAmong(name, "isWholeNumber isNumber")) return helper(name, exprsOf(std::move(given)));
    if (name == "trunc") return builtinNode("int", exprsOf(std::move(given)));
    if (name == "sqrt") return binaryNode(Operator::Power, std::move(given[0].expr), realNode(0.5));
    if (name == "realPower") given[0].expr = builtinNode("float", {std::move(given[0].expr)});
    if (count == 2 && isAmong(name, "pow realPower"))
        return binaryNode(Operator::Power, std::move(given[0].expr), std::move(given[1].expr));
    return std::nullopt;
}

std::optional<Expr> Writer::randomBuiltin(const Expr& call, Terms& given) {
    const std::string& name = call.text;
    const auto between = [](Expr low, Expr high) {
        return builtinNode("random", {std::move(low), std::move(high)});
    };
    if (name == "random") return builtinNode(name, exprsOf(std::move(given)));
    if (name == "fraction") return between(realNode(0), realNode(1));
    if (name == "uniform") {
        if (!given[0].shape.only(kReal) && !given[1].shape.only(kReal))
            given[0].expr = builtinNode("float", {std::move(given[0].expr)});
        return between(std::move(given[0].expr), std::move(given[1].expr));
    }
    if (name == "randrange") {
        if (given.size() > 2) return builtinNode(name, exprsOf(std::move(given)));
        Expr low = given.size() == 1 ? integerNode(0) : std::move(given[0].expr);
        return between(std::move(low), plus(std::move(given.back().expr), -1));
    }
    const auto pick = [&](const Expr& options) {
        if (isSteady(options)) return indexNode(options, between(integerNode(0), lastPlaceOf(options)));
        return builtinNode("choice", {options});
    };
    if (name == "choice" && !given[0].shape.may(kDict)) return pick(given[0].expr);
    if (name == "choices" && !isGiven(given, 1) && !isGiven(given, 2)) {
        if (!isGiven(given, 3) || translation::integerLiteral(given[3].expr) == 1)
            return node(ExprKind::List, "", {pick(given[0].expr)});
        return helper("picks", {std::move(given[0].expr), std::move(given[3].expr)});
    }
    return std::nullopt;
}

std::optional<Expr> Writer::collectionBuiltin(const Expr& call, Terms& given) {
    const std::string& name = call.text;
    const std::size_t count = given.size();
    if (count == 0)
        return isAmong(name, "list tuple set dict dictOf") ? std::optional(Expr{.kind = ExprKind::List})
                                                           : std::nullopt;
    const Shape first = given[0].shape;
    const auto firstItems = [&] { return items(std::move(given[0]), call.span); };

    if (isAmong(name, "length range substring")) return builtinNode(name, exprsOf(std::move(given)));
    if (name == "slice") return slice(given, call.span);
    if (name == "copy" || (name == "items" && first.only(kDict))) return std::move(given[0].expr);
    if (name == "newArray") {
        Expr array = std::move(given[0].expr);
        for (std::size_t i = count; i-- > 1;)
            array = binaryNode(Operator::Multiply, node(ExprKind::List, "", {std::move(array)}),
                               std::move(given[i].expr));
        return array;
    }
    if (name == "spreadItem") return indexNode(std::move(given[0].expr), std::move(given[1].expr));
    if (count == 2 && isAmong(name, "count index")) {
        noteMeeting(first.item(), given[1].shape);
        return builtinNode(name, exprsOf(std::move(given)));
    }
    if (name == "dictOf") {
        std::vector<Expr> pairs;
        for (std::size_t i = 0; i + 1 < count; i += 2)
            pairs.push_back(
                node(ExprKind::List, "", {std::move(given[i].expr), std::move(given[i + 1].expr)}));
        return node(ExprKind::List, "", std::move(pairs));
    }
    if (count == 1 && name == "dict" && first.item().parts.size() == 2) {
        noteMeeting(first.item().part(0), first.item().part(0));
        return helper("tableOf", {firstItems()});
    }
    if (count == 1 && isAmong(name, "minBy maxBy") && first.item().part(0).only(kNumber))
        return helper(name == "minBy" ? "withLeast" : "withMost", {firstItems()});
    if (name == "get" && count == 2) given.emplace_back();
    if (name == "pop" && count == 1 && isSteady(given[0].expr)) given.push_back({lastPlaceOf(given[0].expr)});
    if (isAmong(name, "enumerate zip") && count == (name == "zip" ? 2 : count)) {
        Expr second = name == "zip" ? items(std::move(given[1]), call.span)
                      : count == 2  ? std::move(given[1].expr)
                                    : integerNode(0);
        return helper(name == "zip" ? "paired" : "numbered", {firstItems(), std::move(second)});
    }
    if (name == "join" && count == 2)
        return helper("joinAll", {items(std::move(given[1]), call.span), std::move(given[0].expr)});

    // The rest compare the items with one another.
    const bool spread = name == "setOf" || (count > 1 && isAmong(name, "min max"));
    Shape each = spread ? Shape{} : first.item();
    for (std::size_t i = 0; spread && i < count; i++) each = each | given[i].shape;
    if (isAmong(name, "setOf set sorted min max")) noteMeeting(each, each);
    if (isAmong(name, "sorted min max") && each.may(kCollection | kBoolean)) return std::nullopt;
    if (name == "setOf") {
        Expr all = node(ExprKind::List, "", exprsOf(std::move(given)));
        return helper("different", {std::move(all)});
    }
    if (spread) return builtinNode(name, exprsOf(std::move(given)));
    if (name == "sorted" && count == 2 && given[1].expr.kind == ExprKind::Boolean &&
        given[1].expr.integer != 0)
        return helper("backwards", {builtinNode(name, {firstItems()})});
    if (count > 1) return std::nullopt;
    if (isAmong(name, "list tuple")) return firstItems();
    if (name == "set") return helper("different", {firstItems()});
    if (name == "reversed") return helper("backwards", {firstItems()});
    if (name == "sum" && each.kinds() == kBoolean)
        return builtinNode("count", {firstItems(), booleanNode(true)});
    if (isAmong(name, "sorted min max sum") || (isAmong(name, "all any") && each.only(kBoolean)))
        return builtinNode(name, {firstItems()});
    return std::nullopt;
}

std::optional<Expr> Writer::helpedBuiltin(const Expr& call, Terms& given) {
    for (const Helped& helped : kHelped) {
        if (helped.builtin != call.text || helped.operands != given.size()) continue;
        if (!given[0].shape.may(helped.firstKinds) && given[0].shape.kinds() != 0) continue;
        if (helped.firstKinds == kText && given.size() > 1 && given[1].shape.may(kNone | kTuple)) continue;
        if (isAmong(call.text, "get remove add")) noteMeeting(given[0].shape.item(), given[1].shape);
        if (hasTrait(call, BuiltinFacts::kChangesFirst) && rootVariable(given[0].expr) < 0) break;
        std::vector<Expr> operands = exprsOf(std::move(given));
        if (helped.extra != nullptr) operands.push_back(textNode(helped.extra));
        return helper(helped.helper, std::move(operands));
    }
    return std::nullopt;
}

Expr Writer::slice(Terms& given, const Span& span) {
    const bool isText = given[0].shape.kinds() == kText;
    const bool whole = !isGiven(given, 1) && !isGiven(given, 2);
    if ((!isText && given[0].shape.may(kText)) ||
        (isGiven(given, 3) && !(whole && translation::integerLiteral(given[3].expr) == -1))) {
        return refuseUnknown(span).expr;
    }
    if (isGiven(given, 3)) return helper(isText ? "textBackwards" : "backwards", {std::move(given[0].expr)});
    if (whole) return std::move(given[0].expr);
    Expr sequence = isGiven(given, 2) ? std::move(given[0].expr) : steady(std::move(given[0])).expr;
    Expr end = isGiven(given, 2) ? std::move(given[2].expr) : builtinNode("length", {sequence});
    return helper(
        isText ? "textBetween" : "itemsBetween",
        {std::move(sequence), isGiven(given, 1) ? std::move(given[1].expr) : integerNode(0), std::move(end)});
}

// Writes a built-in that gives no value. False if it is not one of those.
bool Writer::builtinStatement(const Expr& call) {
    const std::string& name = call.text;
    const std::vector<Expr>& operands = call.operands;
    if (name == "print" || name == kWrite) {
        print(call);
    } else if (isAmong(name, "sleep system flush seed ignored")) {
        // None of these does anything in the arcade.
        for (const Expr& operand : operands) {
            if (translation::hasEffects(operand) && name != "seed") evaluate(operand);
        }
    } else if (isAmong(name, "exit systemExit")) {
        Terms given = values(operands);
        if (!given.empty() && !given[0].shape.may(kText)) given.clear();
        emit(StmtKind::Evaluate, {builtinNode("exit", exprsOf(std::move(given)))});
    } else if (name == "append" || (name == "sort" && operands.size() == 1)) {
        const Shape each = shapes_.of(operands[0]).item();
        if (name == "sort") noteMeeting(each, each);
        if (name == "sort" && each.may(kCollection | kBoolean)) refuseUnknown(call.span);
        std::vector<Expr> written{place(operands[0])};
        if (name == "append") written.push_back(value(operands[1]).expr);
        emit(StmtKind::Evaluate, {builtinNode(name, std::move(written))});
    } else if (name == "extend") {
        update(operands[0], Operator::Add, operands[1], call.span);
    } else if (name == "clear") {
        emitAssign(place(operands[0]), {.kind = ExprKind::List});
    } else {
        return false;
    }
    return true;
}

}  // namespace arcade::ocr
