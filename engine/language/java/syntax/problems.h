#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"
#include "text/phrase.h"

namespace arcade::java {

// Keeps the first error. Later ones are mostly its echoes.
class Problems {
public:
    // What `javac` would refuse.
    void mistake(const Span& span, Wording message, Wording advice = {});
    // What may be good Java. `construct` follows "The arcade cannot run".
    void unsupported(const Span& span, Wording construct, Wording advice = {});
    void pastLimit(const Span& span, Wording message);
    void warn(const Span& span, Wording message, Wording advice);
    void add(Diagnostic error);

    bool any() const { return error_.has_value(); }
    std::vector<Diagnostic> all() const { return error_ ? std::vector{*error_} : warnings_; }

private:
    std::optional<Diagnostic> error_;
    std::vector<Diagnostic> warnings_;
};

}  // namespace arcade::java
