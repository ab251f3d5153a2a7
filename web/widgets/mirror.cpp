#include "web/widgets/mirror.h"

#include <cmath>
#include <cstdlib>
#include <unordered_map>
#include <utility>
#include <vector>

#include "web/platform/bridge.h"
#include "web/widgets/canvas.h"
#include "web/widgets/shortcut.h"
#include "web/widgets/ui.h"

namespace arcade::mirror {
namespace {

struct Parent {
    Id id = 0;
    Vec2 origin;
    std::size_t line = 0;
};

struct Remembered {
    Memory memory;
    bool used = true;
};

struct Recorder {
    std::vector<std::string> lines;
    std::vector<Parent> parents;
    std::unordered_map<Id, Id> uses;
    std::unordered_map<Id, Remembered> memories;
    std::string output;

    std::vector<Action> queue;
    Action current;
    Id hovered = 0;
    Id held = 0;
    Id focused = 0;
    Vec2 pointer;
    bool focusNext = false;
    std::string focusKey;
    std::string nextShortcut;
    double lastPressAt = -1e6;
} recorder;

Id hashInto(Id seed, std::string_view text) {
    for (const char c : text) seed = (seed ^ static_cast<unsigned char>(c)) * 16777619;
    return seed * 2654435761U + 1;
}

void appendQuoted(std::string& out, std::string_view text) {
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\') out += '\\';
        if (c == '\n') {
            out += "\\n";
        } else {
            out += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
    }
    out += '"';
}

void appendAttribute(std::string& line, std::string_view attribute, std::string_view value) {
    appendQuoted(line += ',', attribute);
    appendQuoted(line += ',', value);
}

Id idFrom(const std::string& text) {
    return static_cast<Id>(std::strtoul(text.c_str(), nullptr, 10));
}

// The shell sends thousandths, which spares the download a parser for reals.
float realFrom(const std::string& text) {
    return static_cast<float>(std::atoi(text.c_str())) / 1000;
}

void enqueue(Action action) {
    Action* last = recorder.queue.empty() ? nullptr : &recorder.queue.back();
    if (last != nullptr && last->target == action.target && last->type == "pan" && action.type == "pan") {
        last->point = last->point + action.point;
    } else {
        recorder.queue.push_back(std::move(action));
    }
}

}  // namespace

Id parentId() {
    return recorder.parents.back().id;
}

Id idFor(std::string_view key) {
    Id id = hashInto(parentId(), key);
    // Counting uses also parts two keys whose hashes collide.
    for (Id count = 0; (count = recorder.uses[id]++) != 0;) id = hashInto(id + count, "#");
    return id;
}

Element::Element(std::string_view tag, Rect area, std::string_view key)
    : id_(idFor(std::string(tag).append(key))),
      page_(paint::toPage(area)),
      wantsFocus_(!key.empty() && key == recorder.focusKey) {
    const Parent& parent = recorder.parents.back();
    line_ = "[" + std::to_string(id_) + "," + std::to_string(parent.id) + ",";
    appendQuoted(line_, tag);
    for (const float value : {page_.x - parent.origin.x, page_.y - parent.origin.y, page_.w, page_.h}) {
        (line_ += ',') +=
            std::to_string(std::isfinite(value) ? std::lround(std::clamp(value, -1e7F, 1e7F)) : 0);
    }
}

Element::~Element() {
    if (!line_.empty()) recorder.lines.push_back(std::move(line_));
}

Element& Element::set(std::string_view attribute, std::string_view value) {
    appendAttribute(line_, attribute, value);
    return *this;
}

Element& Element::control(float radius) {
    if (std::exchange(recorder.focusNext, false) || wantsFocus_)
        platform::send("mirror.focus", {std::to_string(id_)});
    if (!recorder.nextShortcut.empty()) set("aria-keyshortcuts", std::exchange(recorder.nextShortcut, {}));
    return setNumber("radius", static_cast<int>(radius));
}

Element& Element::open(Vec2 scrolled) {
    recorder.parents.push_back({id_, page_.topLeft() - scrolled, recorder.lines.size()});
    recorder.lines.push_back(std::exchange(line_, {}));
    return *this;
}

bool Element::hovered() const {
    return recorder.hovered == id_;
}

bool Element::held() const {
    return recorder.held == id_;
}

bool Element::focused() const {
    return recorder.focused == id_;
}

std::optional<Vec2> Element::pointer() const {
    return hovered() ? std::optional(recorder.pointer) : std::nullopt;
}

const Action* Element::action(std::string_view type) const {
    return recorder.current.target == id_ && recorder.current.type == type ? &recorder.current : nullptr;
}

void close() {
    recorder.parents.pop_back();
}

void setOnParent(std::string_view attribute, std::string_view value) {
    appendAttribute(recorder.lines[recorder.parents.back().line], attribute, value);
}

void openRoot() {
    recorder.parents.emplace_back();
}

Memory& memory(Id id) {
    Remembered& remembered = recorder.memories[id];
    remembered.used = true;
    return remembered.memory;
}

double lastPressAt() {
    return recorder.lastPressAt;
}

void listen() {
    platform::on("input.action", [](const platform::Arguments& a) {
        enqueue({idFrom(a[0]), a[1], a[2], {realFrom(a[3]), realFrom(a[4])}, realFrom(a[5])});
        return std::string();
    });
    platform::on("input.state", [](const platform::Arguments& a) {
        recorder.hovered = idFrom(a[0]);
        recorder.held = idFrom(a[1]);
        recorder.focused = idFrom(a[2]);
        recorder.pointer = {realFrom(a[3]), realFrom(a[4])};
        return std::string();
    });
    platform::on("input.scroll", [](const platform::Arguments& a) {
        memory(idFrom(a[0])).position = {realFrom(a[1]), realFrom(a[2])};
        return std::string();
    });
}

bool beginPass() {
    recorder.lines.clear();
    recorder.uses.clear();
    recorder.parents.assign(1, {});
    recorder.current = {};
    if (recorder.queue.empty()) return false;
    recorder.current = std::move(recorder.queue.front());
    recorder.queue.erase(recorder.queue.begin());
    if (recorder.current.type == "click") recorder.lastPressAt = ui::now();
    return true;
}

const std::string& endPass() {
    for (auto entry = recorder.memories.begin(); entry != recorder.memories.end();) {
        entry->second.memory.fresh = false;
        entry = std::exchange(entry->second.used, false) ? std::next(entry) : recorder.memories.erase(entry);
    }
    recorder.focusKey.clear();
    recorder.output.clear();
    for (const std::string& line : recorder.lines) (recorder.output += line) += "]\n";
    return recorder.output;
}

}  // namespace arcade::mirror

void arcade::ui::focusNext() {
    mirror::recorder.focusNext = true;
}

void arcade::ui::focusControl(std::string_view id) {
    mirror::recorder.focusKey = id;
}

void arcade::ui::shortcutForNext(std::string_view key) {
    mirror::recorder.nextShortcut = key;
}
