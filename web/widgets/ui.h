#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "web/widgets/frame.h"
#include "web/widgets/icons.h"
#include "web/widgets/paint.h"
#include "web/widgets/theme.h"

// Immediate-mode widgets. Each draws itself and records an HTML element, which the shell keeps over it and
// which receives its input. The order of the calls is the reading order and the Tab order.
//
// A control is known by its label within its group. Give it an `id` if its label changes, so it keeps the
// focus.
namespace arcade::ui {

inline constexpr float kControlHeight = 40;
inline constexpr float kSmallControlHeight = 32;
inline constexpr float kCardRadius = 16;

// Text.

// One line, centred vertically.
void label(Rect area, std::string_view text, const TextStyle& style = {});
// Wrapped text.
void paragraph(Column& column, std::string_view text, const TextStyle& style = {});
// The frame holds level 1. A panel starts at 2.
void heading(Rect area, std::string_view text, int level = 2, Align align = Align::Left);
void heading(Column& column, std::string_view text, int level = 2);
void list(Column& column, std::span<const std::string> items, const TextStyle& style = {});

enum class Tone : std::uint8_t { Info, Good, Bad, Accent };
struct ToneStyle {
    Color ground;
    Color ink;
    Icon icon;
};
ToneStyle styleOf(Tone tone);
// A tinted box with an icon and wrapped text.
void notice(Column& column, std::string_view text, Tone tone = Tone::Info);
// A panel's ground. It is only drawn.
void card(Rect area, float radius = kCardRadius);

// These describe what the caller has painted, and draw nothing.
void describeText(Rect area, std::string_view text);
void describeHeading(Rect area, std::string_view text, int level = 2);
void describeListItem(Rect area, std::string_view text);
void describeImage(Rect area, std::string_view description);

// Controls. Each returns true when the user has pressed or changed it.

enum class Look : std::uint8_t { Normal, Primary, Quiet, Danger };

struct ButtonOptions {
    Look look = Look::Normal;
    Icon icon = Icon::None;
    bool iconOnly = false;  // the label becomes a tooltip
    bool disabled = false;
    std::optional<bool> on;  // makes it a toggle
    std::string_view id;
    std::string_view caption;  // is shown in place of the label: beside the icon if it fits, or else under it
};
bool button(Rect area, std::string_view label, const ButtonOptions& options = {});
float buttonWidth(std::string_view label, const ButtonOptions& options = {});

struct HotspotOptions {
    float radius = 12;  // of the focus ring
    bool disabled = false;
    std::optional<bool> on;
    bool pointerOnly = false;  // a second way to do what a labelled control does: no Tab stop, not announced
    std::string_view description;
    std::string_view id;
};
struct Interaction {
    bool clicked = false;
    bool hovered = false;
    bool held = false;
    bool focused = false;
};
// A button that the caller paints. The focus ring is drawn for it.
Interaction hotspot(Rect area, std::string_view label, const HotspotOptions& options = {});

struct Option {
    std::string_view label;
    Icon icon = Icon::None;
};
// Follow it with a Group of Role::TabPanel. Labels give way to icons where there is no room.
bool tabs(Rect area, std::string_view label, std::span<const Option> options, int& selected);
// Radio buttons, side by side as one bar.
bool choice(Rect area, std::string_view label, std::span<const Option> options, int& selected);
// The browser's own drop-down list, for many options or long ones.
bool dropdown(Rect area, std::string_view label, std::span<const std::string> options, int& selected);
bool checkbox(Rect area, std::string_view label, bool& checked);

// The label is not drawn, here or by choice, dropdown and textInput.
void progress(Rect area, std::string_view label, float fraction);

struct InputOptions {
    std::string_view placeholder;
    int maxLength = 200;
    bool numeric = false;  // which keyboard a phone offers
    std::string_view id;
};
struct InputResult {
    bool changed = false;
    bool submitted = false;  // by Enter
};
InputResult textInput(Rect area, std::string_view label, std::string& value,
                      const InputOptions& options = {});

// Gives the next control the focus, unless the user is elsewhere on the host page. Call it once, not on each
// frame.
void focusNext();
// The same for the control with this id, later in this pass or, between frames, in the next.
void focusControl(std::string_view id);

// Tables.

struct TableColumn {
    std::string title;
    float weight = 1;
    Align align = Align::Left;
};
struct Table {
    std::string label;
    std::vector<TableColumn> columns;
    std::vector<std::vector<std::string>> rows;
};
// Cells wrap. Every row is recorded, so pass a few hundred at most.
void table(Column& column, const Table& table, float textSize = 14);
// The same for screen readers alone, as the equivalent of a chart.
void describeTable(Rect area, const Table& table);

// Containers. What is called while one lives is inside it.

enum class Role : std::uint8_t { Group, Region, Main, Banner, TabPanel, List, ListItem };

class Group {
public:
    // The label may be empty for a list or a list item.
    Group(Rect area, Role role, std::string_view label = {}, std::string_view id = {});
    ~Group();
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
};

// The browser does the scrolling, so wheel, touch, keys and focus all behave as they should.
class ScrollArea {
public:
    ScrollArea(Rect area, std::string_view label, float padding = 0);
    ~ScrollArea();
    ScrollArea(const ScrollArea&) = delete;
    ScrollArea& operator=(const ScrollArea&) = delete;

    // Scrolls by the least that shows `part`, which is in the same coordinates as `column`.
    void reveal(Rect part);
    // Makes it scroll sideways too, if the content is wider than the area.
    void setContentWidth(float width) { contentWidth_ = width; }

    // Lay the content out with this. Where it has got to at the end is the content's height.
    Column column;

private:
    std::uint32_t id_ = 0;
    Rect area_;
    float padding_;
    float contentWidth_ = 0;
    Vec2 scrolled_;
    std::optional<paint::Clip> clip_;
};

// A dialog over everything else, with a title and a close button. Make one on each frame while `open` is
// true.
class Modal {
public:
    Modal(std::string_view title, bool& open, float width = 440);
    ~Modal();
    Modal(const Modal&) = delete;
    Modal& operator=(const Modal&) = delete;

    // The dialog grows to fit this, and then scrolls.
    Column& column() { return body_->column; }

private:
    float top_ = 0;
    std::optional<ScrollArea> body_;
};

// Visible HTML that the shell supplies under `name` (shell/mirror/slots.ts). It covers whatever is painted
// there.
void htmlSlot(Rect area, std::string_view name);

}  // namespace arcade::ui
