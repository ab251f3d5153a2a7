#include "cli/class_threads.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace arcade::cli {
namespace {

// A marker remembers what the solution does, so each thread has its own.
class RowChecker {
public:
    explicit RowChecker(const classroom::Classroom& room) : room_(room) {
        if (room.task().game != nullptr) marker_.emplace(*room.task().game);
    }

    classroom::Checked check(std::size_t row) {
        constexpr std::int64_t kSlice = 10'000'000;
        classroom::Assessment assessment = room_.assess(row, marker_ ? &*marker_ : nullptr);
        while (!assessment.advance(kSlice)) {
        }
        return std::move(assessment.checked);
    }

private:
    const classroom::Classroom& room_;
    std::optional<Marker> marker_;
};

// 1 where there are no threads, as in WebAssembly.
std::size_t coreCount() {
    return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

void checkEveryRow(classroom::Classroom& room, std::size_t jobs,
                   const std::function<void(std::size_t)>& done) {
    const std::size_t count = room.rows().size();
    std::vector<std::optional<std::size_t>> twins;
    for (std::size_t row = 0; row < count; ++row) {
        room.pick(row);
        twins.push_back(room.twinOf(row));
    }
    std::vector<std::promise<classroom::Checked>> promised(count);
    std::vector<std::future<classroom::Checked>> results;
    for (auto& promise : promised) results.push_back(promise.get_future());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        RowChecker checker(room);
        for (std::size_t row = next++; row < count; row = next++) {
            if (!twins[row]) promised[row].set_value(checker.check(row));
        }
    };
    jobs = std::min({jobs, count, coreCount()});
    std::vector<std::thread> threads;
    while (jobs > 1 && threads.size() < jobs) threads.emplace_back(work);
    std::optional<RowChecker> alone;
    if (threads.empty()) alone.emplace(room);
    for (std::size_t row = 0; row < count; ++row) {
        room.finish(row, twins[row] ? *room.rows()[*twins[row]].checked
                         : alone    ? alone->check(row)
                                    : results[row].get());
        done(row);
    }
    for (std::thread& thread : threads) thread.join();
}

}  // namespace arcade::cli
