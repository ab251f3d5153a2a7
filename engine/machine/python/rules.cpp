#include "language/second_part.h"
#include "machine/python/values.h"

namespace arcade::python {
namespace {

const Builtin* findBuiltin(std::string_view name) {
    for (const auto table :
         {systemBuiltins, conversionBuiltins, formattingBuiltins, randomBuiltins, listBuiltins, textBuiltins,
          iterationBuiltins, keyedBuiltins, itemBuiltins, numberBuiltins, operatorBuiltins}) {
        for (const Builtin& builtin : table()) {
            if (builtin.name == name) return &builtin;
        }
    }
    return nullptr;
}

constexpr Rules kRules = {
    .findBuiltin = findBuiltin,
    .unary = unary,
    .binary = binary,
    .update = update,
    .truth = [](Runtime&, Value value) { return Value::ofBoolean(isTrue(value)); },
    .item = item,
    .setItem = setItem,
    .iterable = iterable,
    .unpack = unpack,
    .show = show,
    .nextItem = nextItem,
};

}  // namespace
}  // namespace arcade::python

const arcade::Rules& arcade::pythonRules() {
    // Never null, since whatever asks has a Python tree, which only the second part can make.
    return *secondPart<&python::kRules>();
}
