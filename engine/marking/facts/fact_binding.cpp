#include "marking/facts/fact_binding.h"

#include <algorithm>

#include "explore/rewriting.h"
#include "games/roles.h"
#include "language/builtins.h"
#include "language/whole_tree.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {

void HeldSymbols::set(const SymbolSource& source, std::size_t position, const Row& value, bool whole) {
    if (value.size == 0) return;
    if (source.places.size() > 1 && source.width > 1) {
        while (row.size < std::ssize(source.places)) row.add(Row::kBlank);
        row.items[position] = value.items[0];
        fresh |= 1 << position;
    } else if (whole) {
        // A list may be taken apart, or cleared, once it has been used.
        if (value.size < fresh) return;
        row = value;
        fresh = value.size;
    } else {
        if (fresh == 0) row = {};
        while (row.size >= source.width) {
            std::shift_left(row.items.begin(), row.items.end(), 1);
            row.items[--row.size] = 0;
        }
        row.add(value.items[0]);
        fresh = row.size;
    }
}

std::string sayingOf(const Line& line) {
    std::string players;
    for (std::size_t at = 0; at < line.words.size(); ++at) {
        if (!isNumeral(line.words[at])) continue;
        if (at == 0 || line.words[at - 1] != "player" || !isListed(line.words[at], "1 2")) return line.shape;
        players += line.words[at];
    }
    return players == "1" ? line.shape : line.shape + players;
}

int FactBinding::questionAt(int offset, const Line& prompt) const {
    const std::string shape = sayingOf(prompt);
    const std::string small = utf8::lower(prompt.text);
    const auto found = std::ranges::find_if(questions, [&](const Question& question) {
        if (question.offset >= 0) return question.offset == offset && question.shape == shape;
        return small.find(utf8::trimmed(question.contains)) != std::string::npos;
    });
    return found == questions.end() ? -1 : static_cast<int>(found - questions.begin());
}

int FactBinding::symbolOf(std::string_view face, const SymbolNames& names) const {
    const auto spelt = spellings.find(utf8::lower(face));
    return spelt != spellings.end() ? spelt->second : names.named(face);
}

bool mayDrawIn(const Tree& tree) {
    bool found = false;
    const auto note = [&](const Expr& expr) { found |= hasTrait(expr, BuiltinFacts::kDraws); };
    forEachExprIn(tree, note);
    return found;
}

std::set<int> pausesIn(const Tree& tree) {
    std::set<int> offsets;
    const auto note = [&](const Expr& expr) {
        if (isBuiltin(expr, "sleep"))
            forEachExpr(expr, [&](const Expr& part) { offsets.insert(part.span.start.offset); });
    };
    forEachExprIn(tree, note);
    return offsets;
}

FactBinding declaredBinding(const Exercise& exercise, std::shared_ptr<const Tree> tree) {
    const Binding& declared = exercise.game.binding;
    FactBinding binding{.tree = withRecordsSplit(std::move(tree)),
                        .opensWithRound = declared.firstRoundUnasked};
    for (const PromptRule& rule : declared.prompts) {
        binding.questions.push_back({.contains = utf8::lower(rule.contains),
                                     .onward = std::string(onwardAnswer(rule, kPlayerName)),
                                     .moves = rule.moves,
                                     .plays = gateOf(&rule) == Gate::Always});
        // A round stops at each question that plays, whether or not the player can leave there.
        if (binding.questions.back().plays) binding.questions.back().leave = rule.quit.value_or("");
    }
    for (std::size_t total = 0; total < exercise.totals.size(); ++total) {
        binding.totals[total] = {.places = declared[exercise.totals[total]],
                                 .worth = exercise.money ? declared.creditUnit : 100 * declared.scoreUnit};
    }
    if (exercise.width > 0) {
        binding.symbols = {.places = declared[exercise.symbolRole],
                           .width = exercise.width,
                           .early = declared.symbolsAtStart};
    }
    for (int symbol = 0; symbol < exercise.names.count(); ++symbol) {
        binding.spellings[utf8::lower(exercise.game.symbols[symbol].name)] = symbol;
        if (symbol >= std::ssize(declared.spellings)) continue;
        for (const std::string& spelling : declared.spellings[symbol])
            binding.spellings[utf8::lower(spelling)] = symbol;
    }
    return binding;
}

}  // namespace arcade::marking
