#include "web/art/sprites.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "web/widgets/frame.h"
#include "web/widgets/image.h"

namespace arcade::art {
namespace {

// About 32 MB of images. Those drawn least recently go first.
constexpr int kMaxCachedPixels = 8'000'000;
// Only a scene is ever larger, and it is soft enough to be stretched.
constexpr float kMaxSpritePixels = 1'600'000;
// Painting one of this size takes longer than a frame, so it waits until a resize has paused.
constexpr int kSlowPixels = 100'000;
constexpr double kResizePause = 0.2;

struct Sprite {
    std::string key;
    int width = 0;
    int height = 0;
    std::unique_ptr<Image> image;
    double drawnAt = 0;
    Vec2 wanted;  // the size last asked for
    double wantedSince = 0;
};

std::vector<Sprite> spriteCache;

void makeRoomFor(int pixels) {
    for (const Sprite& sprite : spriteCache) pixels += sprite.width * sprite.height;
    while (pixels > kMaxCachedPixels) {
        const auto oldest = std::ranges::min_element(spriteCache, {}, &Sprite::drawnAt);
        if (oldest->drawnAt == ui::now()) return;
        pixels -= oldest->width * oldest->height;
        spriteCache.erase(oldest);
    }
}

// The image of the right size, or during a resize one that will do for now.
Sprite* findSprite(const std::string& key, int width, int height) {
    Sprite* latest = nullptr;
    for (Sprite& sprite : spriteCache) {
        if (sprite.key != key) continue;
        if (sprite.width == width && sprite.height == height) return &sprite;
        if (latest == nullptr || sprite.drawnAt > latest->drawnAt) latest = &sprite;
    }
    if (latest == nullptr || width * height < kSlowPixels) return nullptr;
    const Vec2 size{static_cast<float>(width), static_cast<float>(height)};
    const bool newSize = std::exchange(latest->wanted, size) != size;
    const double waited = ui::now() - latest->wantedSince;
    if (waited >= kResizePause) {
        // The first change of size is painted at once, since most are not part of a drag.
        return nullptr;
    }
    if (newSize) latest->wantedSince = ui::now();
    ui::requestFrameIn(kResizePause);
    return latest;
}

}  // namespace

void drawSprite(const std::string& key, Rect area, Rect view, const Painter& painter) {
    if (area.w < 1 || area.h < 1 || !paint::visible(area)) return;
    const float ratio = std::min(ui::pixelRatio(), std::sqrt(kMaxSpritePixels / (area.w * area.h)));
    const Vec2 size{std::ceil(area.w * ratio - 0.01F), std::ceil(area.h * ratio - 0.01F)};
    const int width = static_cast<int>(size.x);
    const int height = static_cast<int>(size.y);
    Sprite* sprite = findSprite(key, width, height);
    if (sprite == nullptr) {
        Canvas canvas(width, height, view);
        painter(canvas);
        makeRoomFor(width * height);
        auto image = std::make_unique<Image>(width, height, canvas.pixels());
        sprite = &spriteCache.emplace_back(Sprite{key, width, height, std::move(image), 0, size, ui::now()});
    }
    sprite->drawnAt = ui::now();
    paint::image(*sprite->image, {area.x, area.y, size.x / ratio, size.y / ratio});
}

}  // namespace arcade::art
