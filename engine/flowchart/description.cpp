#include "flowchart/description.h"

namespace arcade::flowchart {
namespace {

const char* introduction(const Box& box) {
    switch (box.shape) {
        case Shape::Terminator:
            if (box.routine == kMainRoutine && box.step.part != StepPart::Main) return "";
            return box.step.part == StepPart::Enter ? "Start: " : "End: ";
        case Shape::Process: return "Process: ";
        case Shape::Decision: return "Decision: ";
        case Shape::InputOutput: return "Input or output: ";
        case Shape::Call: return "Subroutine call: ";
        case Shape::Word: break;
    }
    return "";
}

}  // namespace

std::string describeBox(const Chart& chart, int index) {
    const Box& box = chart.boxes[index];
    const auto numberOf = [&](int other) {
        return std::to_string(other - chart.routines[box.routine].firstBox + 1);
    };
    std::string words = numberOf(index) + ". " + introduction(box) + box.text;
    if (!words.ends_with('?') && !words.ends_with('.')) words += '.';
    for (const Branch branch : {Branch::Always, Branch::Yes, Branch::No, Branch::Error}) {
        for (const int leaving : box.edges) {
            const Edge& edge = chart.edges[leaving];
            if (edge.branch != branch || (branch == Branch::Always && edge.to == index + 1)) continue;
            words += branch == Branch::Always ? " Go" : std::string(" ") + branchName(branch) + ": go";
            words += edge.to <= index ? " back to " : " to ";
            words += numberOf(edge.to) + ".";
        }
    }
    return words;
}

}  // namespace arcade::flowchart
