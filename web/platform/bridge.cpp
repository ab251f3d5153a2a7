#include "web/platform/bridge.h"

#include <emscripten.h>

#include <map>
#include <utility>

namespace arcade::platform {
namespace {

// As shell/bridge.ts reads it.
struct ByteSpan {
    const char* data;
    std::size_t size;
};

// Strings that the shell has written: a topic and its arguments, or one reply.
Arguments incoming;

std::map<std::string, Handler, std::less<>>& handlers() {
    static std::map<std::string, Handler, std::less<>> table;
    return table;
}

}  // namespace

// clang-format off
EM_JS(void, deliverToShell, (const void* spans, std::size_t count), { Module["deliver"](spans, count); })
// clang-format on

std::string send(std::string_view topic, std::initializer_list<std::string_view> arguments) {
    std::vector<ByteSpan> spans{{topic.data(), topic.size()}};
    for (const std::string_view argument : arguments) spans.push_back({argument.data(), argument.size()});
    deliverToShell(spans.data(), spans.size());
    Arguments reply = std::exchange(incoming, {});
    return reply.empty() ? std::string() : std::move(reply.front());
}

void on(std::string_view topic, Handler handler) {
    handlers()[std::string(topic)] = std::move(handler);
}

extern "C" EMSCRIPTEN_KEEPALIVE char* bridgeString(std::size_t size) {
    return incoming.emplace_back(size, '\0').data();
}

extern "C" EMSCRIPTEN_KEEPALIVE const void* bridgeCall() {
    static std::string reply;
    static ByteSpan span;
    Arguments arguments = std::exchange(incoming, {});
    const auto found = handlers().find(arguments.front());
    arguments.erase(arguments.begin());
    // A copy, since a handler may replace itself.
    const Handler handler = found == handlers().end() ? nullptr : found->second;
    reply = handler ? handler(arguments) : std::string();
    span = {reply.data(), reply.size()};
    return &span;
}

}  // namespace arcade::platform
