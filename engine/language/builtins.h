#pragma once

#include <string_view>

namespace arcade {

// What pseudocode and outlines provide, by the standard names that the tree holds. Other spellings, such as
// `len(x)` for `x.length` and `random.randint` for `random`, are the front end's business.
struct BuiltinSignature {
    std::string_view name;
    int fewest;  // Operands, counting a method's receiver.
    int most;
};

constexpr int kAnyNumber = 10'000;

constexpr BuiltinSignature kPseudocodeBuiltins[] = {
    {"print", 0, kAnyNumber},
    {"input", 0, 1},
    {"exit", 0, 1},  // Prints its operand first, if that is text.

    {"int", 1, 1},
    {"float", 1, 1},
    {"str", 1, 1},
    {"bool", 1, 1},
    {"fstring", 0, kAnyNumber},  // Joins its operands as they would print.
    {"fixed", 2, 2},             // `{x:.2f}` in an f-string: the number and its places.

    {"random", 2, 2},     // Both ends included. It gives a real if either is one.
    {"randrange", 1, 3},  // As Python's.
    {"choice", 1, 1},
    {"fraction", 0, 0},  // `random.random()`.

    {"round", 1, 2},  // As Python's.
    {"abs", 1, 1},
    {"min", 1, kAnyNumber},
    {"max", 1, kAnyNumber},
    {"sum", 1, 1},

    {"length", 1, 1},
    {"substring", 3, 3},  // An error if it reaches outside the text, as are `left` and `right`.
    {"left", 2, 2},
    {"right", 2, 2},
    {"upper", 1, 1},
    {"lower", 1, 1},
    {"strip", 1, 1},
    {"isdigit", 1, 1},
    {"asc", 1, 1},
    {"chr", 1, 1},

    {"array", 1, kAnyNumber},  // Unset cells, with one operand for each dimension's size.
    {"range", 1, 3},           // An array, as Python's `list(range(…))`.
    {"append", 2, 2},
    {"sort", 1, 1},
    {"sorted", 1, 1},
    {"count", 2, 2},  // Of an array or text, as is `index`.
    {"index", 2, 2},
    {"all", 1, 1},
    {"any", 1, 1},

    // An outline's sentences, each with one Text operand.
    {"action", 1, 1},    // Prints it.
    {"question", 1, 1},  // Asks it until the answer is yes or no (or y or n), and gives a Boolean.
};

}  // namespace arcade
