#include "translate/translate.h"

#include <algorithm>
#include <numeric>

#include "language/limits.h"
#include "language/parts.h"
#include "language/read.h"
#include "machine/compile.h"
#include "machine/machine.h"
#include "text/word_lists.h"
#include "translate/java/java_writer.h"
#include "translate/pseudocode/plain_java.h"
#include "translate/pseudocode/trial.h"
#include "translate/pseudocode/writer.h"
#include "translate/python/python_writer.h"
#include "translate/untranslated.h"

namespace arcade {
namespace {

// About a hundredth of a second.
constexpr std::int64_t kTrialWork = 1'000'000;
constexpr Span kStartOfProgram{{0, 1, 1}, {0, 1, 1}};

Translation refused(const Span& span, std::string message, std::string advice) {
    return {.refusal = {span, std::move(message), std::move(advice), Severity::Error, Cause::Unsupported}};
}

// Where the machine stops with an error, Python or Java may carry on: past an overflow, say, or an unset
// cell. An error before the first draw or answer happens on every run, so it is sure to be such a difference.
std::optional<Diagnostic> certainError(const std::shared_ptr<const Tree>& tree) {
    const Compilation compiled = compile(tree);
    if (!compiled.code) return compiled.error;
    Machine machine(compiled.code);
    Observer nobody;
    std::int64_t budget = kTrialWork;
    return machine.run(budget, nobody) == Stop::Failed ? std::optional(machine.failure()) : std::nullopt;
}

// `toWrite` is the tree as the writer will be given it.
std::optional<Diagnostic> firstObstacle(const std::shared_ptr<const Tree>& tree, const Tree& toWrite) {
    if (std::optional<Diagnostic> refusal = untranslatedForm(toWrite)) return refusal;
    const std::optional<Diagnostic> error = certainError(tree);
    if (!error) return std::nullopt;
    const std::string why = "The program stops here with an error, so it is not translated. ";
    return refused(error->span, why + error->message, error->advice).refusal;
}

Translation unchanged(const Tree& tree) {
    Translation same{tree.source};
    same.origins.resize(piecesOf(tree.source, '\n').size());
    std::iota(same.origins.begin(), same.origins.end(), 1);
    return same;
}

Translation intoPseudocode(const std::shared_ptr<const Tree>& tree) {
    // The analyses take longer than in proportion to a program's size. This is about 2,000 ordinary lines.
    constexpr std::size_t kMostBytes = kMaxSourceBytes / 4;
    if (tree->source.size() > kMostBytes) {
        return refused(kStartOfProgram,
                       "This program is too long to translate into pseudocode: the limit is " +
                           std::to_string(kMostBytes / 1024) + " KB.",
                       {});
    }
    Tree plain = *tree;
    if (tree->language == Language::Java) {
        if (const std::optional<Diagnostic> refusal = ocr::replaceScanners(plain))
            return {.refusal = *refusal};
        ocr::replaceJavaForms(plain);
    }
    if (std::optional<Diagnostic> refusal = firstObstacle(tree, plain)) return {.refusal = *refusal};
    Translation translation = ocr::Writer(plain).write();
    if (!translation.source) return translation;
    const std::optional<Diagnostic> difference = ocr::differenceOnTrial(tree, translation);
    return difference ? Translation{.refusal = *difference} : translation;
}

// Python and Java reach each other by way of pseudocode.
Translation throughPseudocode(const std::shared_ptr<const Tree>& tree, Target target, Purpose purpose) {
    Translation first = intoPseudocode(tree);
    if (!first.source || target == Target::Pseudocode) return first;
    const auto originOf = [&](int line) {
        return line > 0 && line <= static_cast<int>(first.origins.size()) ? first.origins[line - 1] : 0;
    };
    Translation second = translate(readProgram(*first.source, Language::Pseudocode).tree, target, purpose);
    for (int& origin : second.origins) origin = originOf(origin);
    const Position place{0, std::max(originOf(second.refusal.span.start.line), 1), 1};
    second.refusal.span = {place, place};
    return second;
}

}  // namespace

Translation translate(const std::shared_ptr<const Tree>& tree, Target target, Purpose purpose) {
    if (tree->language == Language::Outline) {
        return refused(kStartOfProgram, "An outline is plain English, so it has no code to translate.",
                       "Write it as pseudocode first.");
    }
    if (tree->language == languageOf(target)) return unchanged(*tree);
    // Never null, since only that part can make a Python or Java tree.
    if (tree->language != Language::Pseudocode)
        return fromPart<PagePart::Writing, throughPseudocode>()(tree, target, purpose);
    if (std::optional<Diagnostic> refusal = firstObstacle(tree, *tree)) return {.refusal = *refusal};
    return target == Target::Java ? translation::JavaWriter(*tree, purpose).write()
                                  : translation::PythonWriter(*tree, purpose).write();
}

}  // namespace arcade
