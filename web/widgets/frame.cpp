#include "web/widgets/frame.h"

#include <emscripten.h>
#include <imgui.h>

#include <cmath>
#include <cstdlib>
#include <utility>

#include "web/platform/bridge.h"
#include "web/platform/display.h"
#include "web/widgets/canvas.h"
#include "web/widgets/fonts.h"
#include "web/widgets/mirror.h"
#include "web/widgets/runtime.h"

namespace arcade::ui {
namespace {

constexpr double kNever = 1e9;
// Work gets at least this long in each frame, and longer when frames are slow, so that it is not starved.
constexpr double kShortestWorkMs = 10;
constexpr double kLongestWorkMs = 40;

struct FrameState {
    std::function<void()> draw;
    Vec2 deviceSize{640, 480};
    float pixelRatio = 1;
    bool reducedMotion = false;
    bool prefersDark = false;
    bool webGl = false;

    double now = 0;
    double nextFrameIn = kNever;
    double workLeftMs = 0;
    double workedMs = 0;
    double overheadMs = 0;  // all of the last frame that was not work
    double endedMs = 0;
    bool drawing = false;
} frameState;

const std::string& drawPass() {
    paint::beginCanvas(frameState.deviceSize, frameState.pixelRatio);
    takeShortenedLines();
    frameState.draw();
    return mirror::endPass();
}

// Replies with the milliseconds until the next frame is wanted, or -1, and then the mirror's lines.
std::string drawFrame(const platform::Arguments& arguments) {
    const double started = emscripten_get_now();
    const bool working = frameState.workedMs > 0;
    if (working) frameState.overheadMs += started - frameState.endedMs;
    frameState.workLeftMs =
        working ? std::clamp(frameState.overheadMs * 4, kShortestWorkMs, kLongestWorkMs) : kShortestWorkMs;
    frameState.workedMs = 0;
    frameState.now = started / 1000;
    frameState.nextFrameIn = kNever;

    frameState.drawing = true;
    while (mirror::beginPass()) drawPass();
    const std::string& elements = drawPass();
    frameState.drawing = false;
    if (arguments[0] == "visible") platform::present(paint::finishCanvas());

    frameState.endedMs = emscripten_get_now();
    frameState.overheadMs = frameState.endedMs - started - frameState.workedMs;
    const int delay =
        frameState.nextFrameIn == kNever ? -1 : static_cast<int>(std::ceil(frameState.nextFrameIn * 1000));
    return std::to_string(delay) + "\n" + elements;
}

std::string describePage(const platform::Arguments& arguments) {
    const auto number = [&](std::size_t i) { return static_cast<float>(std::atoi(arguments[i].c_str())); };
    frameState.deviceSize = {number(0), number(1)};
    frameState.pixelRatio = number(2) / 10'000;
    frameState.reducedMotion = number(3) != 0;
    frameState.prefersDark = number(4) != 0;
    return {};
}

}  // namespace

void start(std::function<void()> draw) {
    frameState.draw = std::move(draw);
    ImGui::CreateContext();
    platform::on("display.open", [](const platform::Arguments& arguments) {
        frameState.webGl = platform::openDisplay(arguments[0] == "webgl");
        return std::string(frameState.webGl ? "webgl" : "software");
    });
    platform::on("display.describe", describePage);
    platform::on("display.frame", drawFrame);
    platform::on("display.shortened", [](const platform::Arguments&) { return takeShortenedLines(); });
    paint::loadFonts();
    mirror::listen();
}

double now() {
    return frameState.now;
}

void requestFrame() {
    requestFrameIn(0);
}

void requestFrameIn(double seconds) {
    if (!frameState.drawing) platform::send("display.wake");
    frameState.nextFrameIn = std::clamp(seconds, 0.0, frameState.nextFrameIn);
}

float progressSince(double start, double seconds) {
    if (reducedMotion() || now() >= start + seconds) return 1;
    requestFrame();
    return static_cast<float>(std::max(0.0, (now() - start) / seconds));
}

float glide(std::string_view key, float target, float seconds) {
    mirror::Memory& memory = mirror::memory(mirror::idFor(key));
    float& from = memory.position.x;
    float& to = memory.position.y;
    if (memory.fresh) from = to = target;
    const auto value = [&] {
        const float left = from == to ? 0 : 1 - progressSince(memory.time, seconds);
        return to + (from - to) * left * left * left;
    };
    if (target != to) {
        from = value();
        to = target;
        memory.time = now();
    }
    return value();
}

bool work(const std::function<bool()>& step) {
    const double started = emscripten_get_now();
    bool finished = false;
    double spent = 0;
    do {
        finished = step();
        spent = emscripten_get_now() - started;
    } while (!finished && spent < frameState.workLeftMs);
    frameState.workLeftMs -= spent;
    if (!finished) {
        frameState.workedMs += spent;
        requestFrame();
    }
    return finished;
}

bool reducedMotion() {
    return frameState.reducedMotion;
}

bool systemPrefersDark() {
    return frameState.prefersDark;
}

bool softwareRendering() {
    return !frameState.webGl;
}

Rect screen() {
    return {0, 0, frameState.deviceSize.x / frameState.pixelRatio,
            frameState.deviceSize.y / frameState.pixelRatio};
}

float pixelRatio() {
    return frameState.pixelRatio;
}

void announce(std::string_view text) {
    platform::send("announce", {text});
}

void toast(std::string_view text) {
    platform::send("toast", {text});
}

}  // namespace arcade::ui
