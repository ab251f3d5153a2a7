#include "games/roles.h"

#include <algorithm>
#include <cmath>

#include "language/numbers.h"
#include "language/utf8.h"
#include "machine/arithmetic.h"

namespace arcade {
namespace {

constexpr std::size_t kLongestSymbol = 60;

std::string_view bare(std::string_view text) {
    constexpr std::string_view kAround = " \t-";
    const std::size_t first = text.find_first_not_of(kAround);
    if (first == std::string_view::npos) return text;
    return text.substr(first, text.find_last_not_of(kAround) - first + 1);
}

bool isNamed(const Tree& tree, const Variable& variable, std::string_view name) {
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos) return variable.name == name;
    return variable.name == name.substr(dot + 1) &&
           tree.routines[variable.routine].name == name.substr(0, dot);
}

Value itemOf(Value value, std::string_view item) {
    const std::optional<std::int64_t> index = parseInteger(item);
    if (!value.isSequence() || !index || *index < 0 || *index >= value.list->size) return {};
    return value.items()[*index];
}

}  // namespace

RoleReader::RoleReader(const Game& game, const Binding& binding, const Tree& tree)
    : uses_(tree.variables.size()), creditUnit_(binding.creditUnit), reelCount_(game.reelCount) {
    for (int role = 0; role < kRoleCount; role++) {
        const std::vector<std::string>& names = binding.variables[role];
        for (std::size_t position = 0; position < names.size(); position++) {
            const std::string& name = names[position];
            const std::size_t bracket = name.ends_with(']') ? name.find('[') : std::string::npos;
            const std::string item =
                bracket == std::string::npos ? "" : name.substr(bracket + 1, name.size() - bracket - 2);
            for (std::size_t id = 0; id < tree.variables.size(); id++) {
                if (!isNamed(tree, tree.variables[id], std::string_view(name).substr(0, bracket))) continue;
                uses_[id].push_back({static_cast<Role>(role), static_cast<int>(position), item});
            }
        }
    }
    for (std::size_t symbol = 0; symbol < game.symbols.size(); symbol++) {
        // The name as written comes first, since most values match it without changing case.
        spellings_.emplace_back(bare(game.symbols[symbol].name), symbol);
        spellings_.emplace_back(utf8::lower(bare(game.symbols[symbol].name)), symbol);
        if (symbol >= binding.spellings.size()) continue;
        for (const std::string& spelling : binding.spellings[symbol])
            spellings_.emplace_back(utf8::lower(bare(spelling)), symbol);
    }
}

std::vector<bool> RoleReader::watched() const {
    std::vector<bool> watched(uses_.size());
    for (std::size_t id = 0; id < uses_.size(); id++) watched[id] = !uses_[id].empty();
    return watched;
}

bool RoleReader::has(Role role) const {
    for (const std::vector<Use>& uses : uses_) {
        if (std::any_of(uses.begin(), uses.end(), [&](const Use& use) { return use.role == role; }))
            return true;
    }
    return false;
}

void RoleReader::read(VariableId variable, Value value, Readings& readings) const {
    for (const Use& use : uses_[variable])
        readRole(use, use.item.empty() ? value : itemOf(value, use.item), readings);
}

void RoleReader::readRole(const Use& use, Value value, Readings& readings) const {
    switch (use.role) {
        case Role::Credit:
            if (value.isNumber()) readings.credit = truncated(std::round(value.number() * creditUnit_));
            return;
        case Role::Reels:
            if (!value.isSequence()) {
                if (use.position < reelCount_) readings.reels[use.position] = symbolOf(value);
                return;
            }
            for (std::size_t reel = 0; reel < static_cast<std::size_t>(reelCount_); reel++) {
                readings.reels[reel] = reel < value.list->size ? symbolOf(value.items()[reel]) : kNoSymbol;
            }
            return;
        case Role::HumanMove: readings.humanMove = symbolOf(value); return;
        case Role::ComputerMove: readings.computerMove = symbolOf(value); return;
        case Role::HumanScore:
            if (value.isNumber()) readings.humanScore = value.number();
            return;
        case Role::ComputerScore:
            if (value.isNumber()) readings.computerScore = value.number();
            return;
        case Role::Name:
            if (value.isText()) readings.name = value.view();
            return;
    }
}

int RoleReader::symbolOf(Value value) const {
    const auto find = [&](std::string_view text) {
        for (const auto& [spelling, symbol] : spellings_) {
            if (spelling == text) return symbol;
        }
        return kNoSymbol;
    };
    if (value.tag == Tag::Integer) return find(std::to_string(value.integer));
    if (!value.isText() || value.text->size > kLongestSymbol) return kNoSymbol;
    const int exact = find(value.view());
    return exact != kNoSymbol ? exact : find(utf8::lower(bare(value.view())));
}

}  // namespace arcade
