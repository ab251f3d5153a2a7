// The table of built-ins says enough for a safe answer about any of them. The rules here are for those of
// which more is known: when they cannot fail, or what their result holds.

#include <algorithm>

#include "explore/relevance/analysis.h"
#include "language/builtins.h"
#include "text/word_lists.h"

namespace arcade::relevance {
namespace {

Kinds kindsOf(Gives gives) {
    switch (gives) {
        case Gives::Nothing: return kNone;
        case Gives::Boolean: return kBoolean;
        case Gives::Integer: return kInteger;
        case Gives::Real: return kReal;
        case Gives::Number: return kNumber;
        case Gives::Text: return kText;
        case Gives::Anything: break;
    }
    return kAnyKind;
}

bool allOnly(Flows flows, Kinds kinds) {
    return std::ranges::all_of(flows, [kinds](const Flow& flow) { return flow.type.only(kinds); });
}

bool isSmallCount(const Expr& expr) {
    return expr.kind == ExprKind::Integer && expr.integer >= 0 && expr.integer <= 100;
}

// Whether a format, such as ">6" or ".2f", takes whole and real numbers alike.
bool suitsAnyNumber(std::string_view format) {
    if (format.find_first_of("bcdnoxX{") != std::string_view::npos) return false;
    return format.find('.') == std::string_view::npos ||
           format.find_first_of("efg%") != std::string_view::npos;
}

// The same for each field of a template such as "{} won {:.2f}".
bool fieldsSuitAnyNumber(std::string_view text) {
    for (std::size_t open = text.find('{'); open != text.npos; open = text.find('{', open + 1)) {
        const std::string_view field = text.substr(open + 1, text.find('}', open) - open - 1);
        const std::size_t colon = field.find(':');
        if (field.find('[') != field.npos ||
            (colon != field.npos && !suitsAnyNumber(field.substr(colon + 1)))) {
            return false;
        }
    }
    return true;
}

}  // namespace

Flow Analysis::builtin(const Expr& expr, Flows operands) {
    if (hasTrait(expr, BuiltinFacts::kDraws)) facts_.depend(steering_, {valuesOf(operands), reached()});
    if (hasTrait(expr, BuiltinFacts::kAsks | BuiltinFacts::kEnds)) facts_.depend(steering_, {reached()});
    for (const auto family : {&Analysis::choiceBuiltin, &Analysis::textBuiltin, &Analysis::numberBuiltin,
                              &Analysis::sequenceBuiltin, &Analysis::dictBuiltin, &Analysis::javaBuiltin}) {
        if (const std::optional<Flow> flow = (this->*family)(expr, operands)) return *flow;
    }
    return describedBuiltin(expr, operands);
}

std::optional<Flow> Analysis::choiceBuiltin(const Expr& expr, Flows operands) {
    if (expr.text == "choice" && operands.size() == 1) {
        matters({operands[0].type.may(kAnyText) ? operands[0].value : operands[0].shape});
        return itemOf(operands[0], kConstant, false);
    }
    if (isAmong(expr.text, "choices sample shuffle") && !operands.empty()) {
        const Fact values = valuesOf(operands);
        matters({values});
        const Flow item{itemOf(operands[0], kConstant, true).type, values, values};
        if (expr.text != "shuffle") return sequenceOf(expr, kList, {&item, 1});
        addTo(operands[0], item);
        return Flow{{kNone}};
    }
    if (expr.text != "input" && (expr.text != "random" || !allOnly(operands, kInteger))) return std::nullopt;
    matters({valuesOf(operands)});
    return Flow{{expr.text == "random" ? kInteger : semantics_.answersActAsNumbers ? kAnswer : kText}};
}

std::optional<Flow> Analysis::textBuiltin(const Expr& expr, Flows operands) {
    const Fact values = valuesOf(operands);
    if (expr.text == "keywords") {
        // `print` takes only text for its `sep` and `end`.
        if (!allOnly(operands, kText)) matters({shapesOf(operands)});
        return sequenceOf(expr, kOther, operands);
    }
    if (isAmong(expr.text, "print action fstring repr") ||
        (isAmong(expr.text, "str format") && operands.size() <= 1)) {
        for (const Flow& operand : operands) {
            if ((types_.kindsWithin(operand.type) & kUnset) != 0) matters({operand.shape});
        }
        return isAmong(expr.text, "print action") ? Flow{{kNone}} : Flow{{kText}, kConstant, values};
    }
    if (operands.empty()) return std::nullopt;

    const Type first = operands[0].type;
    const Expr& last = expr.operands.back();
    Type type{kText};
    bool safe = false;
    bool byShape = false;
    if (isAmong(expr.text, "upper lower strip title capitalize isdigit") && operands.size() == 1) {
        safe = first.only(kAnyText);
        byShape = true;
        type.kinds = expr.text == "isdigit" ? kBoolean : first.kinds & kAnyText;
    } else if (isAmong(expr.text, "center ljust rjust zfill")) {
        safe = operands.size() == 2 && first.only(kText) && operands[1].type.only(kInteger);
    } else if (expr.text == "fixed") {
        safe = first.only(kNumber) && isSmallCount(last);
    } else if (expr.text == "format") {
        byShape = last.kind == ExprKind::Text && operands.size() == 2 && suitsAnyNumber(last.text);
    } else if (expr.text == "formatText") {
        byShape = expr.operands[0].kind == ExprKind::Text && fieldsSuitAnyNumber(expr.operands[0].text);
    } else if (expr.text == "join" && operands.size() == 2) {
        const Type items = itemOf(operands[1], kConstant, true).type;
        safe = first.only(kText) && operands[1].type.only(kList | kTuple | kText) && items.only(kText);
        byShape = true;
    } else {
        return std::nullopt;
    }
    if (!safe) matters({byShape ? shapesOf(operands) : values});
    return derived(type, values, values);
}

std::optional<Flow> Analysis::numberBuiltin(const Expr& expr, Flows operands) {
    if (operands.empty()) return std::nullopt;
    const Flow& first = operands[0];
    const Fact values = valuesOf(operands);
    if (expr.text == "length" && operands.size() == 1) {
        if (!first.type.only(kAnyText | kList | kTuple | kDict)) matters({first.shape});
        return Flow{{kInteger}, kConstant, first.type.may(kAnyText) ? first.value : first.shape};
    }

    const Type items = types_.items(first.type.container);
    const bool listsNumbers = operands.size() == 1 && first.type.only(kList | kTuple) && items.only(kNumber);
    Type type{kInteger};
    bool safe = allOnly(operands, kNumber);
    if (isAmong(expr.text, "int float")) {
        safe &= operands.size() == 1;
        if (expr.text == "float") type.kinds = kReal;
    } else if (isAmong(expr.text, "round abs")) {
        safe &= operands.size() == 1 || isSmallCount(expr.operands[1]);
        if (!first.type.only(kInteger) && (expr.text == "abs" || operands.size() > 1)) type.kinds = kNumber;
    } else if (expr.text == "sum" && listsNumbers) {
        safe = true;
        type.kinds |= items.kinds;
    } else if (isAmong(expr.text, "min max") && listsNumbers) {
        matters({first.shape});  // It may be empty.
        return Flow{items, kConstant, values};
    } else if (isAmong(expr.text, "min max") && safe && operands.size() > 1) {
        for (const Flow& operand : operands) type.kinds |= operand.type.kinds;
    } else if (expr.text == "count") {
        safe = operands.size() == 2 && first.type.only(kList | kTuple) &&
               (types_.kindsWithin(first.type) & kUnset) == 0;
    } else {
        return std::nullopt;
    }
    if (!safe) matters({values});
    return Flow{type, kConstant, values};
}

std::optional<Flow> Analysis::sequenceBuiltin(const Expr& expr, Flows operands) {
    if (operands.empty()) return std::nullopt;
    const Flow& first = operands[0];
    const Flows rest = operands.subspan(1);
    const Fact values = valuesOf(operands);
    if (expr.text == "array") {
        matters({values});
        return Flow{arrayOf(expr, {kUnset}, operands.size()), values, values};
    }
    if (expr.text == "range") {
        if (!allOnly(operands, kInteger) || operands.size() > 2) matters({values});
        const Flow numbers{{kInteger}, values, values};
        return sequenceOf(expr, semantics_.hasTuplesAndRanges ? kRange : kList, {&numbers, 1});
    }
    if (isAmong(expr.text, "set anyOrder") && operands.size() == 1) {
        matters({values});
        const Flow item{itemOf(first, kConstant, true).type, values, values};
        if (expr.text == "set") return sequenceOf(expr, kOther, {&item, 1});
        return choose(first, sequenceOf(expr, kTuple, {&item, 1}), values);
    }
    if (expr.text == "inOrderOf") {
        matters({values});
        return derived(first.type, values, values);
    }
    if (expr.text == "append" && operands.size() == 2) {
        if (!first.type.only(kList)) matters({first.shape});
        addTo(first, operands[1]);
        return Flow{{kNone}};
    }
    if (expr.text == "slice" && first.type.only(kList | kTuple | kText)) {
        const bool hasStep = operands.size() > 3 && !operands[3].type.only(kNone);
        if (hasStep || !allOnly(rest, kInteger | kNone)) matters({valuesOf(rest)});
        return derived(first.type, facts_.all({first.shape, valuesOf(rest)}), values);
    }

    if (!first.type.only(kList | kTuple)) return std::nullopt;
    const Type items = types_.items(first.type.container);
    if (expr.text == "pop" && first.type.only(kList)) {
        matters({first.shape, valuesOf(rest)});
        addTo(first, {}, valuesOf(rest));
        return itemOf(first, valuesOf(rest), false);
    }
    const bool sorts = isAmong(expr.text, "sort sorted");
    if (!rest.empty() || !(sorts || isAmong(expr.text, "list tuple copy"))) return std::nullopt;
    const bool ordered = items.only(kNumber) || items.only(kText);
    if (sorts && (!ordered || !first.type.only(kList))) matters({values});
    if (expr.text == "copy" && !first.type.only(kList)) matters({first.shape});
    const Flow item{items, sorts && !ordered ? values : first.shape, values};
    if (expr.text != "sort") return sequenceOf(expr, expr.text == "tuple" ? kTuple : kList, {&item, 1});
    addTo(first, item);
    return Flow{{kNone}};
}

std::optional<Flow> Analysis::dictBuiltin(const Expr& expr, Flows operands) {
    if (expr.text == "dictOf") {
        const int container = types_.containerAt(&expr);
        Fact shape = kConstant;
        for (std::size_t key = 0; key + 1 < operands.size(); key += 2) {
            if (operands[key].type.may(kContainer)) matters({operands[key].shape});
            types_.addKeys(container, operands[key].type);
            types_.addItems(container, operands[key + 1].type);
            shape = facts_.all({shape, operands[key].value, operands[key + 1].shape});
        }
        return Flow{{kDict, container}, shape, valuesOf(operands)};
    }
    if (operands.empty() || !operands[0].type.only(kDict)) return std::nullopt;
    const Flow& dict = operands[0];
    if (expr.text == "get" && operands.size() >= 2) {
        const Flow& key = operands[1];
        if (key.type.may(kContainer)) matters({key.shape});
        const Flow otherwise = operands.size() > 2 ? operands[2] : Flow{{kNone}};
        return choose(itemOf(dict, key.value, false), otherwise, facts_.all({dict.shape, key.value}));
    }
    return std::nullopt;
}

std::optional<Flow> Analysis::javaBuiltin(const Expr& expr, Flows operands) {
    if (isAmong(expr.text, "keyboard generator builder")) return sequenceOf(expr, kOther, operands);
    if (operands.empty()) return std::nullopt;
    const Flow& first = operands[0];
    const Fact values = valuesOf(operands);
    if (isAmong(expr.text, "present appendText")) {
        if (first.type.may(kNone)) matters({first.shape});
        if (operands.size() > 1) addTo(first, {{kText}, kConstant, operands[1].value});
        return derived({first.type.kinds & ~kNone, first.type.container}, first.shape, values);
    }
    if (expr.text == "newArray") {
        matters({values});
        return Flow{arrayOf(expr, first.type, operands.size() - 1), values, values};
    }
    if (expr.text == "printf" && expr.operands[0].kind == ExprKind::Text) {
        // Whether the values suit the format depends only on their types.
        matters({});
        return Flow{{kNone}};
    }
    const bool takesAnything = isAmong(expr.text, "warn singleText listText arrayText isOfClass") ||
                               (expr.text == "write" && semantics_.textJoinsAnything);
    if (!takesAnything &&
        !isAmong(expr.text, "single narrow bits floorReal ceilReal equalsIgnoreCase formatDecimal"))
        return std::nullopt;
    if (!takesAnything && first.type.may(kNone)) matters({first.shape});
    return Flow{{kindsOf(factsOf(expr.text)->gives)}, kConstant, values};
}

Type Analysis::arrayOf(const Expr& expr, Type cell, std::size_t dimensions) {
    for (int depth = 0; depth < static_cast<int>(dimensions); ++depth) {
        const int container = types_.containerAt(&expr, depth);
        types_.addItems(container, cell);
        cell = {kList, container};
    }
    return cell;
}

// It may fail on, and depend on, any of its operands.
Flow Analysis::describedBuiltin(const Expr& expr, Flows operands) {
    const BuiltinFacts& builtin = *factsOf(expr.text);
    Fact values = valuesOf(operands);
    if (builtin.has(BuiltinFacts::kUsesFiles)) {
        facts_.depend(files_, {values, reached()});
        if (!builtin.has(BuiltinFacts::kOnlyWritesFiles)) values = facts_.all({values, files_});
    }
    matters({values});
    if (builtin.has(BuiltinFacts::kEnds)) assigned_ = everything();
    if (builtin.has(BuiltinFacts::kAsks) && builtin.has(BuiltinFacts::kChangesFirst)) {
        // A reader keeps the rest of the line, and gives null only at the end of the input.
        addTo(operands[0], {{kText}});
        return derived({builtin.gives == Gives::Anything ? kText | kNone : kindsOf(builtin.gives)}, values,
                       values);
    }
    if (builtin.gives != Gives::Anything && !builtin.has(BuiltinFacts::kChangesFirst)) {
        // Every choice is taken, so what comes of one is not a reason for anything else to matter.
        const bool chooses = builtin.has(BuiltinFacts::kDraws | BuiltinFacts::kAsks);
        return derived({kindsOf(builtin.gives)}, values, chooses ? kConstant : values);
    }

    // It may give back, or hold at any depth, whatever it was given.
    const Type anything{semantics_.answersActAsNumbers ? kAnyKind : kAnyKind & ~kAnswer,
                        types_.containerAt(&expr)};
    types_.addItems(anything.container, anything);
    types_.addKeys(anything.container, anything);
    for (const Flow& operand : operands) types_.addItems(anything.container, operand.type);
    const Flow result{anything, values, values};
    if (builtin.has(BuiltinFacts::kChangesFirst)) addTo(operands[0], result);
    return result;
}

}  // namespace arcade::relevance
