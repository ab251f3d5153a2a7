#include "marking/banner.h"

#include <algorithm>
#include <set>

#include "language/whole_tree.h"
#include "marking/facts/words.h"

namespace arcade::marking {
namespace {

// A call that is given one of the game's values might be how the player is told it.
bool isBanner(std::string_view text) {
    if (text.starts_with("print(")) text.remove_prefix(text.find('(') + 1);
    const std::string_view name = text.substr(0, text.find_first_of("()\"',+["));
    const std::string_view rest = text.substr(name.size());
    const bool isFixed = rest == ")" || rest == "()" || rest.starts_with("(\"") || rest.starts_with("('");
    return isFixed && hasWord(wordsOfName(name), "logo banner title figlet tprint clear cls");
}

}  // namespace

bool onlyShowBanners(const Tree& tree, std::span<const int> lines) {
    std::set<int> banners;
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        if (stmt.kind == StmtKind::Evaluate && isBanner(tree.textOf(stmt.span)))
            banners.insert(stmt.span.start.line);
    });
    return std::ranges::all_of(lines, [&](int line) { return banners.contains(line); });
}

}  // namespace arcade::marking
