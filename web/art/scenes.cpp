#include "web/art/scenes.h"

#include <cmath>

#include "machine/generator.h"
#include "web/art/materials.h"
#include "web/art/symbols.h"

namespace arcade::art {
namespace {

class ScenePainter {
public:
    ScenePainter(Canvas& canvas, Rect area, float focus) : canvas_(canvas), area_(area), focus_(focus) {}

    void orchard(bool dark) {
        sky(dark ? rgb(0x1b7f86) : rgb(0xfff6c9), dark ? rgb(0x0c2748) : rgb(0x6fd3f2));
        rays(18, kWhite.faded(dark ? 0.09F : 0.4F));
        if (dark) stars(30, 0.6F);
        hill(0.12F, 0.74F, dark ? rgb(0x0f5552) : rgb(0x8fdc72));
        hill(0.92F, 0.78F, dark ? rgb(0x0e4a4c) : rgb(0x74cf68));
        hill(0.5F, 0.88F, dark ? rgb(0x0a3540) : rgb(0x48b45c));
    }

    void city(bool dark) {
        sky(dark ? rgb(0x9a2a9a) : rgb(0xffe2a8), dark ? rgb(0x150b3d) : rgb(0xe583c9));
        rays(12, kWhite.faded(dark ? 0.08F : 0.26F));
        stars(46, 0.6F);
        skyline(0.42F, dark ? rgb(0x2c1463) : rgb(0xc06cc0), {});
        skyline(0.28F, dark ? rgb(0x170b3a) : rgb(0x7d45a5), rgb(0xffd76a).faded(0.6F));
        const Rect street{area_.x, at(0, 0.92F).y, area_.w, area_.h * 0.1F};
        canvas_.fill(Shape::box(street, 0), dark ? rgb(0x0e0726) : rgb(0x552f85));
    }

    void ring() {
        canvas_.fill(Shape::box(area_.inset(-2), 0),
                     Brush::linear(at(focus_ - 0.3F, 0), rgb(0xd1235a), at(focus_ + 0.3F, 0), rgb(0x1f5ae0)));
        rays(20, kWhite.faded(0.16F));
        canvas_.fill(Shape::box(area_.inset(-2), 0),
                     Brush::radial(focus(), reach(), kInk.faded(0), rgb(0x140a33).faded(0.55F)));
    }

    void space() {
        sky(rgb(0x3b2a9c), rgb(0x07061f));
        const float size = std::min(area_.w, area_.h);
        canvas_.fill(Shape::circle(at(0.2F, 0.55F), size * 0.2F), rgb(0xd63aa8).faded(0.3F), size * 0.3F);
        canvas_.fill(Shape::circle(at(0.82F, 0.4F), size * 0.2F), rgb(0x1fa9e8).faded(0.26F), size * 0.3F);
        stars(80, 1);
        const float radius = std::max(area_.w, area_.h) * 1.1F;
        const Shape planet = Shape::circle(at(focus_, 0.8F) + Vec2{0, radius}, radius);
        canvas_.fill(planet, rgb(0x5fd8ff).faded(0.55F), 14);
        canvas_.fill(planet, Brush::linear(at(0, 0.8F), rgb(0x23359c), at(0, 1), rgb(0x11123f)));
    }

    void trance() {
        sky(rgb(0x13707c), rgb(0x1a0c40));
        for (int band = 1; band <= 6; ++band) {
            const float radius = reach() * static_cast<float>(band) / 6.5F;
            canvas_.fill(Shape::circle(focus(), radius).minus(Shape::circle(focus(), radius - reach() / 14)),
                         kWhite.faded(0.045F));
        }
        stars(26, 1);
    }

    void spotlight(Color middle, Color edge) {
        sky(middle, edge);
        rays(16, kWhite.faded(0.13F));
        stars(static_cast<int>(area_.w / 30), 1.0F);
    }

    void grid() {
        sky(rgb(0x2c3a8c), rgb(0x121538));
        for (float x = area_.x + 14; x < area_.right(); x += 28) {
            canvas_.fill(Shape::line({x, area_.y}, {x, area_.bottom()}, 0.5F), kWhite.faded(0.07F));
        }
        for (float y = area_.y + 14; y < area_.bottom(); y += 28) {
            canvas_.fill(Shape::line({area_.x, y}, {area_.right(), y}, 0.5F), kWhite.faded(0.07F));
        }
    }

private:
    Vec2 at(float across, float down) const {
        return area_.topLeft() + Vec2{area_.w * across, area_.h * down};
    }
    Vec2 focus() const { return at(focus_, 0.45F); }
    float reach() const { return std::hypot(area_.w, area_.h) * 0.56F; }
    float chance() { return static_cast<float>(scatter_.upTo(999)) / 1000; }

    void sky(Color middle, Color edge) {
        canvas_.fill(Shape::box(area_.inset(-2), 0), Brush::radial(focus(), reach(), middle, edge));
    }

    void rays(int count, Color colour) {
        std::vector<Path::Contour> wedges;
        const float width = 0.25F / static_cast<float>(count);
        for (int ray = 0; ray < count; ++ray) {
            const float turns = static_cast<float>(ray) * 4 * width;
            wedges.push_back({{focus(), onCircle(focus(), reach(), turns - width),
                               onCircle(focus(), reach(), turns + width)},
                              true});
        }
        canvas_.fill(Shape(wedges), Brush::radial(focus(), reach(), colour, colour.faded(0)));
    }

    void stars(int count, float depth) {
        for (int star = 0; star < count; ++star) {
            const Vec2 place{at(chance(), 0).x, at(0, chance() * depth).y};
            const float size = chance();
            if (star % 7 == 0) {
                paintSparkle(canvas_, place, 3 + 4 * size, kWhite.faded(0.6F));
            } else {
                canvas_.fill(Shape::circle(place, 0.6F + size * 0.8F), kWhite.faded(0.25F + 0.35F * size));
            }
        }
    }

    void hill(float across, float top, Color colour) {
        const float radius = std::max(area_.w, area_.h * 1.6F) * (across == 0.5F ? 2.4F : 0.8F);
        canvas_.fill(Shape::circle(at(across, top) + Vec2{0, radius}, radius), colour);
    }

    void skyline(float tallest, Color wall, Color lamp) {
        const float unit = area_.h / 60;
        for (float x = area_.x - unit; x < area_.right();) {
            const float width = unit * (4 + 2 * std::floor(chance() * 3));
            const Rect tower{x, at(0, 1 - tallest * (0.5F + chance() / 2)).y, width, area_.h};
            canvas_.fill(Shape::box(tower, 2), wall);
            for (float y = tower.y + unit; lamp.a != 0 && y < area_.bottom(); y += 2 * unit) {
                for (float left = x + unit * 0.6F; left < tower.right() - unit; left += 2 * unit) {
                    if (chance() < 0.4F) canvas_.fill(Shape::box({left, y, unit * 0.8F, unit}, 0), lamp);
                }
            }
            x += width + unit * 0.4F;
        }
    }

    Canvas& canvas_;
    Rect area_;
    float focus_;
    Generator scatter_{7};
};

}  // namespace

void paintScene(Canvas& canvas, Style style, bool dark, Rect area, float radius, float focus) {
    ScenePainter painter(canvas, area, focus);
    switch (style) {
        case Style::Fruit: painter.orchard(dark); break;
        case Style::Vegas: painter.city(dark); break;
        case Style::Classic: painter.ring(); break;
        case Style::Space: painter.space(); break;
        case Style::Mind: painter.trance(); break;
        case Style::Console: painter.grid(); break;
        case Style::Range: painter.spotlight(rgb(0x7a4af0), rgb(0x150b3d)); break;
        case Style::Cards: painter.spotlight(rgb(0x1c9a6a), rgb(0x07242e)); break;
        case Style::Dice: painter.spotlight(rgb(0x2a8fd8), rgb(0x161248)); break;
    }
    canvas.trim(Shape::box(area, radius));
}

}  // namespace arcade::art
