#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// The one way between C++ and the shell (shell/bridge.ts): named messages whose arguments and reply are
// strings.
namespace arcade::platform {

// Calls the handler that the shell gave to `bridge.on(topic, ...)`, and returns its reply.
std::string send(std::string_view topic, std::initializer_list<std::string_view> arguments = {});

using Arguments = std::vector<std::string>;
using Handler = std::function<std::string(const Arguments&)>;

// Answers the shell's `bridge.send(topic, ...)`, in place of any earlier handler.
// One that changes what is shown must call ui::requestFrame().
void on(std::string_view topic, Handler handler);

}  // namespace arcade::platform
