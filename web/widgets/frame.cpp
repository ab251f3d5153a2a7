#include "web/widgets/frame.h"

#include <emscripten.h>
#include <imgui.h>

#include <algorithm>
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
// Work fills a frame up to this. Its last step runs over, and typing stays smooth up to 20 ms.
constexpr double kFrameMs = 15;
constexpr double kShortestWorkMs = 3;
// Where painting is slow, some frames of long work skip it, so that it takes no more than a fifth of the
// time.
constexpr double kWorkPerPaint = 4;
constexpr double kLongestUnpaintedMs = 40;
// With nothing else moving, the work's own progress need not be smooth.
constexpr double kProgressEveryMs = 100;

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
    bool working = false;    // Some work is unfinished.
    bool stirred = false;    // Something besides the work has asked for the next frame.
    double unpaintedMs = 0;  // The work in the last frame that painted, and since.
    double layoutMs = 0;     // All of the last frame that was neither work nor painting.
    double paintMs = 0;
    bool drawing = false;
} frameState;

void scheduleFrameIn(double seconds) {
    if (!frameState.drawing) platform::send("display.wake");
    frameState.nextFrameIn = std::clamp(seconds, 0.0, frameState.nextFrameIn);
}

const std::string& drawPass() {
    paint::beginCanvas(frameState.deviceSize, frameState.pixelRatio);
    takeShortenedLines();
    frameState.draw();
    return mirror::endPass();
}

// Replies with the milliseconds until the next frame is wanted, or -1, and then the mirror's lines.
std::string drawFrame(const platform::Arguments& arguments) {
    const double started = emscripten_get_now();
    frameState.now = started / 1000;
    bool hasInput = mirror::beginPass();
    const double paintEveryMs = std::exchange(frameState.stirred, false) || hasInput
                                    ? std::min(kWorkPerPaint * frameState.paintMs, kLongestUnpaintedMs)
                                    : kProgressEveryMs;
    const bool paints = !std::exchange(frameState.working, false) || frameState.unpaintedMs >= paintEveryMs;
    // On a slow machine work still gets half of a frame that does not paint.
    frameState.workLeftMs =
        paints ? std::max(kFrameMs - frameState.layoutMs - frameState.paintMs, kShortestWorkMs)
               : std::max(kFrameMs - frameState.layoutMs, std::min(frameState.layoutMs, kLongestUnpaintedMs));
    frameState.workedMs = 0;
    frameState.nextFrameIn = kNever;

    frameState.drawing = true;
    for (; hasInput; hasInput = mirror::beginPass()) drawPass();
    const std::string& elements = drawPass();
    frameState.drawing = false;
    const double laidOut = emscripten_get_now();
    frameState.layoutMs = laidOut - started - frameState.workedMs;
    if (paints) {
        if (arguments[0] == "visible") platform::present(paint::finishCanvas());
        frameState.paintMs = emscripten_get_now() - laidOut;
        frameState.unpaintedMs = frameState.workedMs;
    } else {
        frameState.unpaintedMs += frameState.workedMs;
        frameState.nextFrameIn = 0;
    }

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
    frameState.stirred = frameState.stirred || seconds <= 0;
    scheduleFrameIn(seconds);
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
    frameState.workedMs += spent;
    if (!finished) {
        frameState.working = true;
        scheduleFrameIn(0);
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
