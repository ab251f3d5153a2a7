#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "text/numbers.h"
#include "web/app/app.h"
#include "web/widgets/grip.h"

namespace arcade::inside {

// How much of the room a pane takes. It is remembered, as a percentage, under `key`.
class PaneShare {
public:
    PaneShare(App& app, std::string_view key, float usual) : app_(app), key_(key), share_(usual) {
        if (const auto saved = parseInteger(app.recall(key)))
            share_ = std::clamp(static_cast<float>(*saved) / 100, ui::kLeastShare, ui::kGreatestShare);
    }

    float value() const { return share_; }

    void drawDivider(Rect gap, std::string_view label, float whole) {
        const float before = share_;
        ui::divider(gap, label, whole, share_);
        if (share_ != before) app_.remember(key_, std::to_string(std::lround(share_ * 100)));
    }

private:
    App& app_;
    std::string_view key_;
    float share_;
};

}  // namespace arcade::inside
