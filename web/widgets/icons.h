#pragma once

#include <cstdint>

#include "web/widgets/color.h"
#include "web/widgets/geometry.h"

namespace arcade {

// clang-format off
enum class Icon : std::uint8_t {
    None,
    Left, Right, Up, Down, Close, Check, Plus, ZoomIn, ZoomOut, More,
    Play, Pause, Stop, Step, StepBack, StepOver, Restart, Undo, Redo,
    Settings, SoundOn, SoundOff, FullScreen, Fit,
    Download, Upload, Copy, Print, Link, Trash,
    Flowchart, Pencil, Bars, Trophy, Code, Book, Table, List, Tidy,
    Info, Warning, Lock, Bug, Dice, Star, Bolt, Teacher,
};
// clang-format on

namespace paint {

// Fills the largest square that fits the area.
void icon(Icon icon, Rect area, Color color);

}  // namespace paint
}  // namespace arcade
