#pragma once

// Reads English that plainly spells a test or a sum as the code that it means.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/tree.h"

namespace arcade::design {

class EnglishReader {
public:
    // "The money paid" is read as the variable of `code` that it names, such as `paid`.
    explicit EnglishReader(const Tree& code);

    // "The credit is at least 20" as `credit >= 20`. Nothing unless all of it reads that way.
    std::optional<Expr> testIn(std::string_view sentence) const;
    // "Take 20 from the credit" as `credit = credit - 20`. Nothing unless it works only on numbers and on the
    // code's variables: "add tax to the price" may well be a multiplication.
    std::optional<Stmt> stepIn(std::string_view sentence) const;
    // "Show the total" as `total`. Nothing unless that is all that it mentions.
    std::optional<Expr> variableIn(std::string_view sentence) const;

private:
    using Words = std::span<const std::string>;
    struct Name {
        std::string written;
        std::vector<std::string> words;
    };

    const Name* variableNamed(Words words) const;
    Expr leafOf(Words words) const;
    Expr sumOf(Words words) const;
    std::optional<Expr> comparisonOf(Words words) const;
    std::optional<Stmt> assignmentOf(Words words) const;
    bool isGrounded(const Expr& sum) const;

    std::vector<Name> names_;
};

}  // namespace arcade::design
