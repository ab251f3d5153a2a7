// arcade translate: the same program in another language.

#include "translate/translate.h"

#include "cli/command.h"
#include "language/recognise.h"

namespace arcade::cli {

Status translateCommand(Words words) {
    const std::optional<Options> options = parseOptions(words, {}, {"--to"});
    if (!options) return Status::Usage;
    if (options->operands.size() != 1)
        return usageError("translate needs one program: a file or a game's id.");
    const std::optional<std::string_view> to = options->value("--to");
    if (to != "python" && to != "java" && to != "pseudocode")
        return usageError("translate needs --to python, --to java or --to pseudocode.");
    const Target target = to == "java" ? Target::Java : to == "python" ? Target::Python : Target::Pseudocode;
    const std::optional<ProgramFile> program = openProgram(options->operands[0]);
    if (!program) return Status::Usage;

    const Reading reading = readNamingOthers(program->name, program->bytes, program->language);
    if (const Status status = report(reading.diagnostics, *program); !reading.tree) return status;
    const Translation translation = translate(reading.tree, target);
    if (!translation.source) return report({&translation.refusal, 1}, *program);
    writeOutput(*translation.source);
    return Status::Fine;
}

}  // namespace arcade::cli
