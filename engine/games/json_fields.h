#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"

namespace arcade {

// One value in a JSON document that a person wrote. Asking for the wrong kind of value gives an empty one and
// records a message that names the field. Only the first such message is kept, so a reader need check just
// once.
class JsonField {
public:
    // The whole document. A mistake in its syntax is recorded with its line and column.
    static JsonField parse(std::string_view text);

    const std::optional<Diagnostic>& error() const;
    // Records `"name" problem`.
    void reject(std::string_view problem, std::string advice = {}) const;

    bool exists() const { return value_ != nullptr; }
    bool isText() const;
    bool isObject() const;

    // A member, which may not exist.
    JsonField operator[](std::string_view name) const;
    // Rejects any other member, so that a misspelt one is not silently ignored.
    void allowOnly(const std::vector<std::string_view>& names) const;

    // Each of these rejects a field that does not exist, unless it is given a fallback.
    std::string text(std::optional<std::string_view> fallback = {}) const;
    std::int64_t integer(std::int64_t lowest, std::int64_t highest,
                         std::optional<std::int64_t> fallback = {}) const;
    // The position of the field's text among the choices.
    int choice(std::initializer_list<std::string_view> choices) const;

    // These take a field that does not exist as false or empty.
    bool flag() const;
    std::vector<JsonField> items(std::size_t most) const;
    std::vector<std::string> texts(std::size_t most) const;

private:
    struct Document;
    JsonField(std::shared_ptr<Document> document, const nlohmann::json* value, std::string path);
    bool expect(bool holds, std::string_view what) const;

    std::shared_ptr<Document> document_;
    const nlohmann::json* value_;
    std::string path_;
};

}  // namespace arcade
