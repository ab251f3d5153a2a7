#include "games/added_symbols.h"

#include <algorithm>
#include <map>

#include "games/round.h"
#include "machine/compile.h"
#include "machine/machine.h"
#include "text/utf8.h"

namespace arcade {
namespace {

// On three reels, a symbol with a chance of 1 in 100 is missed about once in 100,000 programs.
constexpr int kPromptsSampled = 400;
constexpr std::int64_t kSamplingWork = 100'000;  // A millisecond or two, since the page waits for it.
// With more than this, the reels hold numbers or sentences rather than symbols.
constexpr std::size_t kMostAddedSymbols = 12;
constexpr std::size_t kLongestAddedName = 40;

Binding onlyReels(const Binding& binding) {
    Binding reels{.spellings = binding.spellings};
    reels[Role::Reels] = binding[Role::Reels];
    return reels;
}

class ReelSampler : Observer {
public:
    ReelSampler(const Game& game, const Binding& binding, const Tree& tree)
        : binding_(binding), reader_(game, onlyReels(binding), tree) {}

    // The names that the game does not know, in the order met.
    std::vector<std::string> sample(const std::shared_ptr<const Tree>& tree) {
        const Compilation compiled = compile(tree, {.watched = reader_.watched()});
        if (!compiled.code) return {};
        Machine machine(compiled.code);
        Generator generator(1);
        std::int64_t budget = kSamplingWork;
        for (int prompts = 0; prompts < kPromptsSampled && found_.size() <= kMostAddedSymbols; ++prompts) {
            const Stop stop = machine.run(budget, *this, &generator);
            if (stop == Stop::Budget) break;
            const PromptRule* rule =
                stop == Stop::Answer ? binding_.ruleFor(machine.prompt(), machine.span()) : nullptr;
            // What the reels hold before the first round may be only a filler, such as "?".
            if (playing_ || binding_.firstRoundUnasked) keepHeld();
            held_.clear();
            playing_ = rule != nullptr && (playing_ || gateOf(rule) == Gate::Always);
            if (rule == nullptr) {
                machine = Machine(compiled.code);
            } else {
                machine.answer(onwardAnswer(*rule));
            }
        }
        return found_;
    }

private:
    // Only a variable's last value before a prompt counts: it may hold the symbol's number on the way.
    void changed(VariableId variable, Value value) override {
        std::vector<std::string>& names = held_[variable];
        names.clear();
        const auto note = [&](Value reel) {
            if (reader_.symbolOf(reel) != kNoSymbol) return;
            if (reel.isText()) names.emplace_back(utf8::trimmed(reel.view()));
            if (reel.tag == Tag::Integer) names.push_back(std::to_string(reel.integer));
        };
        if (!value.isSequence()) return note(value);
        for (const Value reel : value.items().first(std::min<std::size_t>(value.list->size, kMaxReels)))
            note(reel);
    }

    void keepHeld() {
        for (const auto& [variable, names] : held_) {
            for (const std::string& name : names) {
                if (name.empty() || name.size() > kLongestAddedName) continue;
                if (std::ranges::count(found_, name) == 0) found_.push_back(name);
            }
        }
    }

    const Binding& binding_;
    RoleReader reader_;
    std::map<VariableId, std::vector<std::string>> held_;
    std::vector<std::string> found_;
    bool playing_ = false;
};

}  // namespace

Game withAddedSymbols(const Game& game, const Binding& binding, const std::shared_ptr<const Tree>& tree) {
    Game edited = game;
    if (game.cabinet != Cabinet::Reels || tree->source == game.solution) return edited;
    const std::vector<std::string> names = ReelSampler(game, binding, *tree).sample(tree);
    if (names.size() > kMostAddedSymbols) return edited;
    for (const std::string& name : names) edited.symbols.push_back({name, utf8::lower(name)});
    return edited;
}

}  // namespace arcade
