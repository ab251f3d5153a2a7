// Any bytes are refused or read, and what is read survives being written and read again.

#include "games/saved_work.h"

#include "promises.h"

using arcade::test::require;

namespace {

template <typename Value, typename Write>
void checkRoundTrip(std::string_view bytes, arcade::ReadSaved<Value> (*read)(std::string_view), Write write) {
    const arcade::ReadSaved<Value> first = read(bytes);
    if (first.problem != arcade::SavedProblem::None) {
        require(first.value == Value{}, "a refused record gives nothing");
        return;
    }
    const arcade::ReadSaved<Value> second = read(write(first.value));
    require(second.problem == arcade::SavedProblem::None && second.value == first.value,
            "a record survives being written again");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    checkRoundTrip(bytes, arcade::readSavedDraft, arcade::writeSavedDraft);
    checkRoundTrip(bytes, arcade::readSavedPlay, arcade::writeSavedPlay);
    checkRoundTrip(bytes, arcade::readSavedNote, arcade::writeSavedNote);
    require(arcade::readSavedNote(arcade::writeSavedNote(bytes)).problem == arcade::SavedProblem::None,
            "any bytes can be kept as a note");
    return 0;
}
