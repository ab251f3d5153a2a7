#pragma once

#include <string>
#include <string_view>

namespace arcade::packaging {

// For HTML or XML, as an element's text or a quoted attribute.
std::string escapeMarkup(std::string_view text);

// A JSON string that is safe inside a <script> element.
std::string quoteJson(std::string_view text);

// JavaScript that means the same, but cannot end the <script> element that holds it.
std::string escapeScript(std::string_view script);

}  // namespace arcade::packaging
