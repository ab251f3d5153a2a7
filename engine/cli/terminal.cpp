#include <cstdio>

#include "cli/command.h"
#include "language/java/files.h"

namespace arcade::cli {

void writeOutput(std::string_view text) {
    if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
}

void writeError(std::string_view line) {
    // So that the two streams keep their order on one terminal.
    std::fflush(stdout);
    const std::string text = std::string(line) + "\n";
    std::fwrite(text.data(), 1, text.size(), stderr);
}

Status usageError(std::string_view message) {
    writeError("arcade: " + std::string(message));
    return Status::Usage;
}

java::FilePlace placeOf(const ProgramFile& program, int line) {
    const java::FilePlace place = java::placeInFiles(program.isJoined ? program.bytes : "", line);
    if (place.name.empty()) return {program.name, line};
    return {program.name.substr(0, program.name.find_last_of("/\\") + 1) + place.name, place.line};
}

std::string describeIn(const ProgramFile& program, Diagnostic diagnostic) {
    const java::FilePlace place = placeOf(program, diagnostic.span.start.line);
    diagnostic.span.start.line = place.line;
    return describe(diagnostic, place.name);
}

Status report(std::span<const Diagnostic> diagnostics, const ProgramFile& program) {
    for (const Diagnostic& diagnostic : diagnostics) writeError(describeIn(program, diagnostic));
    return firstError(diagnostics) == nullptr ? Status::Fine : Status::Failed;
}

}  // namespace arcade::cli
