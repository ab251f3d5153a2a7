#pragma once

// The regular expressions that Python and Java share: characters, classes, groups, choices, anchors and
// counts. The standard library's would throw, and recurse without limit.

#include <optional>
#include <string>
#include <vector>

#include "machine/runtime.h"

namespace arcade {

class Pattern {
public:
    using Characters = std::u32string;
    static Characters decoded(std::string_view text);

    // In Python, `{,2}` is `{0,2}`. In Java it is a mistake.
    Pattern(std::string_view written, Language language, bool anyCase = false);

    bool isUnderstood() const { return understood_; }
    // Where a match that starts at `from` ends.
    std::optional<std::size_t> match(Runtime& runtime, const Characters& subject, std::size_t from,
                                     bool toEnd) const;

private:
    enum class Act : std::uint8_t { Take, Either, Go, AtStart, AtEnd };
    struct Step {
        Act act = Act::Take;
        std::ptrdiff_t first = 0;  // How far on to go. An Either goes `second` on if that fails.
        std::ptrdiff_t second = 0;
        Characters ranges;  // The lowest and highest of each.
        bool opposite = false;
    };
    using Steps = std::vector<Step>;

    bool takes(const Step& step, char32_t character) const;
    bool accept(char32_t character) { return at_ < text_.size() && text_[at_] == character && ++at_ > 0; }
    char32_t take();
    void add(Steps& steps, const Steps& more);
    Steps choice(int depth);
    Steps atom(int depth);
    Characters single(char32_t first);
    std::optional<std::size_t> number();
    Steps counted(const Steps& once);

    Characters text_;
    Language language_;
    std::size_t at_ = 0;
    bool ignoresCase_ = false;
    bool understood_ = true;
    Steps steps_;
};

}  // namespace arcade
