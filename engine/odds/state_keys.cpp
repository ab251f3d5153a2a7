#include "odds/state_keys.h"

#include <map>
#include <utility>

namespace arcade {

void appendKey(std::string& key, const Readings& readings) {
    // Scores of -1e300 stand for none.
    const double scores[] = {readings.humanScore.value_or(-1e300), readings.computerScore.value_or(-1e300)};
    appendBytes(key, readings.credit.value_or(INT64_MIN));
    appendBytes(key, scores);
    appendBytes(key, readings.fromTies);
    appendBytes(key, readings.reels);
    appendBytes(key, readings.humanMove);
    appendBytes(key, readings.computerMove);
}

MachineKeys::MachineKeys(std::vector<Matters> variables) : variables_(std::move(variables)) {
    for (const Matters matters : variables_) {
        ignored_.push_back(matters != Matters::Value);
        needsShapes_ |= matters == Matters::Shape;
    }
}

void MachineKeys::append(std::string& key, const Machine& machine) const {
    machine.appendKey(key, ignored_);
    if (needsShapes_) appendShapes(key, machine);
}

void MachineKeys::appendShapes(std::string& key, const Machine& machine) const {
    struct Part {
        Value value;
        bool whole;  // Its value belongs to the shape, as a dict's key does.
    };
    std::vector<Part> parts;
    const bool listsAreShared = machine.tree().language == Language::Python;
    for (const CallView& call : machine.calls()) {
        for (const auto& [variable, value] : call.variables) {
            // A list may change shape under another name, so it matters which lists are the same one.
            const bool mayShare =
                listsAreShared && variables_[variable] == Matters::Value && value.holdsList();
            if (variables_[variable] != Matters::Shape && !mayShare) continue;
            appendBytes(key, variable);
            parts.push_back({value, false});
        }
    }

    struct Seen {
        std::size_t number;
        bool whole;
    };
    std::map<const List*, Seen> seen;
    while (!parts.empty()) {
        const auto [value, whole] = parts.back();
        parts.pop_back();
        appendBytes(key, value.isNumber() && !whole ? Tag::Integer : value.tag);
        if (value.holdsList()) {
            const auto [entry, isNew] = seen.try_emplace(value.list, Seen{seen.size(), whole});
            appendBytes(key, entry->second.number);
            if (!isNew && (!whole || std::exchange(entry->second.whole, true))) continue;
            appendBytes(key, value.list->size);
            const bool opaque = whole || !(value.isSequence() || value.tag == Tag::Dict);
            const std::span<const Value> items = value.items();
            for (std::size_t cell = 0; cell < items.size(); ++cell) {
                // A dict's cells are its keys and values in turn.
                parts.push_back({items[cell], opaque || (value.tag == Tag::Dict && cell % 2 == 0)});
            }
        } else if (whole && value.isText()) {
            appendBytes(key, value.text->size);
            key += value.view();
        } else if (whole && value.isSet()) {
            appendBytes(key, value.integer);
        }
    }
}

}  // namespace arcade
