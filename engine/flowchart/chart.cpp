#include "flowchart/chart.h"

namespace arcade::flowchart {

int Chart::boxOf(Step step) const {
    if (step.node < 0 || step.node >= static_cast<int>(boxesByStep.size())) return kNoBox;
    return boxesByStep[step.node][static_cast<int>(step.part)];
}

int Chart::boxOnLine(int line) const {
    int found = kNoBox;
    for (int index = 0; line > 0 && index < static_cast<int>(boxes.size()); ++index) {
        const Box& box = boxes[index];
        if (line < box.firstLine || line > box.lastLine) continue;
        if (box.step.part == StepPart::Main) return index;
        if (found == kNoBox) found = index;
    }
    return found;
}

int Chart::boxAt(Point point) const {
    for (int index = 0; index < static_cast<int>(boxes.size()); ++index) {
        const Area& area = boxes[index].area;
        if (point.x >= area.x && point.x <= area.right() && point.y >= area.y && point.y <= area.bottom())
            return index;
    }
    return kNoBox;
}

int Chart::edgeBetween(int from, int to) const {
    for (int box = from; box != kNoBox; box = boxes[box].guard) {
        for (const int index : boxes[box].edges) {
            const Edge& edge = edges[index];
            if (edge.to == to && (edge.branch == Branch::Error) == (box != from)) return index;
        }
    }
    return kNoEdge;
}

const char* branchName(Branch branch) {
    switch (branch) {
        case Branch::Yes: return "Yes";
        case Branch::No: return "No";
        case Branch::Error: return "Error";
        case Branch::Always: break;
    }
    return "";
}

std::array<Point, 4> cornersOf(const Box& box) {
    const Area& area = box.area;
    const Point centre = area.centre();
    if (box.shape == Shape::Decision) {
        return {
            {{centre.x, area.y}, {area.right(), centre.y}, {centre.x, area.bottom()}, {area.x, centre.y}}};
    }
    const int lean = box.shape == Shape::InputOutput ? kSlant : 0;
    return {{{area.x + lean, area.y},
             {area.right(), area.y},
             {area.right() - lean, area.bottom()},
             {area.x, area.bottom()}}};
}

std::array<Point, 3> cornersOf(const Arrowhead& arrowhead) {
    constexpr int kLength = 8;
    constexpr int kReach = 4;
    const Point along = arrowhead.direction;
    const Point base{arrowhead.tip.x - along.x * kLength, arrowhead.tip.y - along.y * kLength};
    return {{arrowhead.tip,
             {base.x - along.y * kReach, base.y + along.x * kReach},
             {base.x + along.y * kReach, base.y - along.x * kReach}}};
}

}  // namespace arcade::flowchart
