#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "language/diagnostic.h"
#include "language/tree.h"

namespace arcade {

enum class Target : std::uint8_t { Python, Java, Pseudocode };

enum class Purpose : std::uint8_t {
    Running,  // It also ends quietly at the end of the input.
    Editing,  // Without the `try` that takes, which a beginner has not met.
    // To start from, as a beginner would write it. Numbers are the other language's own, and an answer is
    // only text, so it need not behave exactly as the program does.
    Starting,
};

struct Translation {
    std::optional<std::string> source;
    std::vector<int> origins;  // For each of its lines, the program's line that it came from, or 0.
    Diagnostic refusal;        // Why there is no source.
};

// The same program in Python 3, Java 17 or OCR pseudocode, or the line that cannot be translated faithfully.
Translation translate(const std::shared_ptr<const Tree>& tree, Target target,
                      Purpose purpose = Purpose::Running);

// Java insists that a file is named after its class.
inline const char* translationFileName(Target target) {
    return target == Target::Java ? "Main.java" : target == Target::Python ? "main.py" : "pseudocode.txt";
}

constexpr Language languageOf(Target target) {
    return target == Target::Java     ? Language::Java
           : target == Target::Python ? Language::Python
                                      : Language::Pseudocode;
}

constexpr Target targetOf(Language language) {
    return language == Language::Java     ? Target::Java
           : language == Language::Python ? Target::Python
                                          : Target::Pseudocode;
}

}  // namespace arcade
