#include "games/json_fields.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "language/positions.h"

namespace arcade {
namespace {

using Json = nlohmann::json;

// Without exceptions, the parser tells only a SAX handler where the text went wrong.
class SyntaxErrorFinder : public Json::json_sax_t {
public:
    std::size_t offset = 0;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(std::int64_t /*value*/) override { return true; }
    bool number_unsigned(std::uint64_t /*value*/) override { return true; }
    bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
    bool string(std::string& /*value*/) override { return true; }
    bool binary(Json::binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool key(std::string& /*value*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        offset = position > 0 ? position - 1 : 0;
        return false;
    }
};

Diagnostic syntaxError(std::string_view text) {
    SyntaxErrorFinder finder;
    Json::sax_parse(text, &finder, Json::input_format_t::json, true, true);
    const Position at = positionAt(text, std::min(finder.offset, text.size()));
    return {{at, at},
            "This is not valid JSON.",
            "Look just before here for a missing or extra comma, quotation mark or bracket."};
}

template <typename Names>
std::string listed(const Names& names) {
    std::string text;
    for (const std::string_view name : names) text += (text.empty() ? "" : ", ") + quoted(name);
    return text;
}

}  // namespace

struct JsonField::Document {
    Json root;
    std::optional<Diagnostic> error;
};

JsonField::JsonField(std::shared_ptr<Document> document, const Json* value, std::string path)
    : document_(std::move(document)), value_(value), path_(std::move(path)) {}

JsonField JsonField::parse(std::string_view text) {
    auto document = std::make_shared<Document>();
    document->root = Json::parse(text, nullptr, false, true);
    if (document->root.is_discarded()) document->error = syntaxError(text);
    return {document, &document->root, ""};
}

const std::optional<Diagnostic>& JsonField::error() const {
    return document_->error;
}

void JsonField::reject(std::string_view problem, std::string advice) const {
    if (document_->error) return;
    const std::string subject = path_.empty() ? "The file" : "The field " + quoted(path_);
    document_->error = Diagnostic{{}, subject + " " + std::string(problem), std::move(advice)};
}

bool JsonField::expect(bool holds, std::string_view what) const {
    if (!holds) reject((exists() ? "must be " : "is missing. It must be ") + std::string(what) + ".");
    return holds;
}

bool JsonField::isText() const {
    return exists() && value_->is_string();
}
bool JsonField::isObject() const {
    return exists() && value_->is_object();
}

JsonField JsonField::operator[](std::string_view name) const {
    const Json* member = nullptr;
    if (exists() && expect(isObject(), "an object, between { and }")) {
        if (const auto found = value_->find(name); found != value_->end()) member = &*found;
    }
    return {document_, member, (path_.empty() ? "" : path_ + ".") + std::string(name)};
}

void JsonField::allowOnly(const std::vector<std::string_view>& names) const {
    if (!isObject()) return;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        if (std::find(names.begin(), names.end(), member.key()) != names.end()) continue;
        (*this)[member.key()].reject("is not one that the arcade knows.",
                                     "The fields here are " + listed(names) + ".");
        return;
    }
}

std::string JsonField::text(std::optional<std::string_view> fallback) const {
    if (!exists() && fallback) return std::string(*fallback);
    return expect(isText(), "text in quotation marks") ? value_->get<std::string>() : "";
}

std::int64_t JsonField::integer(std::int64_t lowest, std::int64_t highest,
                                std::optional<std::int64_t> fallback) const {
    if (!exists() && fallback) return *fallback;
    const bool fits = exists() && value_->is_number_integer() &&
                      value_->get<double>() >= static_cast<double>(lowest) &&
                      value_->get<double>() <= static_cast<double>(highest);
    const std::string wanted =
        "a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest);
    return expect(fits, wanted) ? value_->get<std::int64_t>() : lowest;
}

int JsonField::choice(std::initializer_list<std::string_view> choices) const {
    const auto* found = isText() ? std::find(choices.begin(), choices.end(), text()) : choices.end();
    return expect(found != choices.end(), "one of " + listed(choices))
               ? static_cast<int>(found - choices.begin())
               : 0;
}

bool JsonField::flag() const {
    return exists() && expect(value_->is_boolean(), "true or false") && value_->get<bool>();
}

std::vector<JsonField> JsonField::items(std::size_t most) const {
    std::vector<JsonField> items;
    if (!exists() || !expect(value_->is_array(), "a list, between [ and ]")) return items;
    if (!expect(value_->size() <= most, "a list of at most " + std::to_string(most) + " items")) return items;
    for (const Json& item : *value_)
        items.push_back({document_, &item, path_ + "[" + std::to_string(items.size()) + "]"});
    return items;
}

std::vector<std::string> JsonField::texts(std::size_t most) const {
    if (isText()) return {text()};
    std::vector<std::string> texts;
    for (const JsonField& item : items(most)) texts.push_back(item.text());
    return texts;
}

}  // namespace arcade
