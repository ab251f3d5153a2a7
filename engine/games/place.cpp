#include "games/place.h"

#include <algorithm>

#include "machine/objects.h"
#include "text/numbers.h"

namespace arcade {
namespace {

std::vector<VariableId> variablesNamed(const Tree& tree, std::string_view name) {
    const std::size_t dot = name.substr(0, name.find('[')).rfind('.');
    std::vector<VariableId> found;
    for (VariableId id = 0; id < std::ssize(tree.variables); ++id) {
        const Variable& variable = tree.variables[id];
        const bool inScope = dot == name.npos || scopeNameOf(tree, variable) == name.substr(0, dot);
        // A class's own attribute has the class in its name.
        if ((inScope && variable.name == name.substr(dot + 1)) || variable.name == name) found.push_back(id);
    }
    // A reader may make a hidden copy under the same name, as for a Java switch expression.
    const auto isHidden = [&](VariableId id) { return tree.variables[id].hidden; };
    if (!std::ranges::all_of(found, isHidden)) std::erase_if(found, isHidden);
    return found;
}

}  // namespace

Place placeNamed(const Tree& tree, std::string_view name) {
    // The explorer may have given an item a variable of its own, named with its brackets.
    Place whole{variablesNamed(tree, name)};
    const std::size_t bracket = name.find('[');
    if (!whole.variables.empty() || bracket == name.npos || !name.ends_with(']')) return whole;
    return {variablesNamed(tree, name.substr(0, bracket)),
            std::string(name.substr(bracket + 1, name.size() - bracket - 2))};
}

Value itemOf(Value value, std::string_view item) {
    if (item.empty()) return value;
    if (value.tag == Tag::Object) {
        const Value* field = fieldOf(value, item);
        return field != nullptr ? *field : Value{};
    }
    const std::optional<std::int64_t> index = parseInteger(item);
    // A dict holds each key followed by its value.
    for (std::size_t at = 0; value.tag == Tag::Dict && at + 1 < value.list->size; at += 2) {
        const Value key = value.items()[at];
        if (key.isText() ? key.view() == item : key.tag == Tag::Integer && key.integer == index)
            return value.items()[at + 1];
    }
    if (!value.isSequence() || !index || *index < 0 || *index >= value.list->size) return {};
    return value.items()[*index];
}

}  // namespace arcade
