#include "web/widgets/canvas.h"

#include <imgui.h>

#include <cmath>
#include <vector>

#include "web/widgets/imgui_insides.h"
#include "web/widgets/paint.h"

namespace arcade::paint {
namespace {

std::vector<Canvas> canvasStack;

void applyClip() {
    const Canvas& now = canvas();
    now.list->PopClipRect();
    now.list->PushClipRect({now.clip.x, now.clip.y}, {now.clip.right(), now.clip.bottom()});
}

void startList(ImDrawList* list) {
    canvasStack.back().list = list;
    applyClip();
}

}  // namespace

Matrix Matrix::inverse() const {
    const float determinant = xAxis.x * yAxis.y - xAxis.y * yAxis.x;
    if (determinant == 0) return {};
    Matrix result{
        Vec2{yAxis.y, -xAxis.y} * (1 / determinant), Vec2{-yAxis.x, xAxis.x} * (1 / determinant), {}};
    result.origin = result.apply(origin) * -1;
    return result;
}

Rect Matrix::bounds(Rect area) const {
    return Rect::around(apply(area.centre()), std::fabs(xAxis.x * area.w) + std::fabs(yAxis.x * area.h),
                        std::fabs(xAxis.y * area.w) + std::fabs(yAxis.y * area.h));
}

float Matrix::scale() const {
    return std::sqrt(std::fabs(xAxis.x * yAxis.y - xAxis.y * yAxis.x));
}

const Canvas& canvas() {
    return canvasStack.back();
}

void beginCanvas(Vec2 deviceSize, float pixelRatio) {
    resetDrawLists(deviceSize);
    canvasStack.assign(1,
                       {nullptr, {{pixelRatio, 0}, {0, pixelRatio}, {}}, {0, 0, deviceSize.x, deviceSize.y}});
    startList(&drawLists().page);
}

ImDrawData& finishCanvas() {
    static ImDrawData frame;
    const Rect whole = canvasStack.front().clip;
    frame.Clear();
    frame.DisplaySize = {whole.w, whole.h};
    frame.FramebufferScale = {1, 1};
    frame.AddDrawList(&drawLists().page);
    frame.AddDrawList(&drawLists().overlay);
    return frame;
}

Rect toPage(Rect area) {
    return canvasStack.front().toDevice.inverse().bounds(canvas().toDevice.bounds(area));
}

Vec2 fromPage(Vec2 point) {
    return canvas().toDevice.inverse().apply(canvasStack.front().toDevice.apply(point));
}

std::uint32_t packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.faded(canvas().opacity).a);
}

void pushOverlay() {
    canvasStack.push_back(canvasStack.front());
    startList(&drawLists().overlay);
}

void popOverlay() {
    canvasStack.pop_back();
    applyClip();
}

bool visible(Rect area) {
    return canvas().toDevice.bounds(area).inset(-1).overlaps(canvas().clip);
}

Scope::Scope() {
    canvasStack.push_back(canvas());
}

Scope::~Scope() {
    const Rect clip = canvas().clip;
    canvasStack.pop_back();
    if (clip != canvas().clip) applyClip();
}

Clip::Clip(Rect area) {
    Rect& clip = canvasStack.back().clip;
    const Rect wanted = canvas().toDevice.bounds(area);
    const float left = std::max(clip.x, std::round(wanted.x));
    const float top = std::max(clip.y, std::round(wanted.y));
    clip = {left, top, std::max(0.0F, std::min(clip.right(), std::round(wanted.right())) - left),
            std::max(0.0F, std::min(clip.bottom(), std::round(wanted.bottom())) - top)};
    applyClip();
}

Opacity::Opacity(float opacity) {
    canvasStack.back().opacity *= std::clamp(opacity, 0.0F, 1.0F);
}

Transform::Transform(Vec2 origin, float scale, float rotation)
    : Transform(origin, {scale, scale}, rotation) {}

Transform::Transform(Vec2 origin, Vec2 scale, float rotation) {
    Matrix& matrix = canvasStack.back().toDevice;
    const Matrix turn{matrix.xAxis, matrix.yAxis, {}};
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    matrix = {turn.apply(Vec2{cosine, sine} * scale.x), turn.apply(Vec2{-sine, cosine} * scale.y),
              matrix.apply(origin)};
}

}  // namespace arcade::paint
