#pragma once

// One program for the student to work on, with its draft and the check of its latest text.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "marking/check.h"
#include "marking/house_check.h"
#include "marking/quests.h"
#include "web/app/workspace.h"

namespace arcade::challenge {

// About a millisecond's worth of checking.
constexpr std::int64_t kWorkSlice = 40'000;

// What the parts of the Challenge share.
struct Desk {
    App& app;
    Workspace& workspace;
    Marker& marker;
    const Quests& quests;
    Language language;  // The one that the student has chosen to work in.

    std::string key(std::string_view name) const {
        return marker.game().id + "/challenge/" + std::string(name);
    }
};

class Quest {
public:
    // `id` names its drafts and its score. Without a Python version, it is made by translation.
    Quest(Desk& desk, std::string id, std::string title, std::string original, Language language,
          std::optional<std::string> python = {}, std::optional<HouseTask> task = {});

    // Call it on each frame that shows the quest. Work that the student has changed is checked unasked.
    void update();
    void check();
    void edit(int line = 0);
    void replay(const Fault& fault);
    void correct(const std::string& what, const std::string& value);
    void forgetCorrections();

    bool checking() const { return check_ || houseCheck_; }
    float progress() const { return check_ ? check_->progress() : 0.5F; }
    const std::optional<Report>& report() const { return report_; }
    std::optional<double> houseKeeps() const { return houseKeeps_; }
    double checkedAt() const { return checkedAt_; }
    bool started() const { return edited_; }
    bool corrected() const { return !corrections_.empty(); }
    int best() const { return best_; }  // The best score of any visit.
    const std::string& title() const { return title_; }
    const Workspace::SavedText& work() const { return work_; }

private:
    const Draft& draft();
    void finish(Report report);
    void saveCorrections();

    Desk& desk_;
    std::string id_;
    std::string title_;
    Draft own_;
    std::optional<Draft> python_;
    std::optional<HouseTask> task_;

    std::pair<int, Language> seen_{-1, Language::Outline};
    Workspace::SavedText work_;
    bool edited_ = false;
    std::vector<Correction> corrections_;
    std::unique_ptr<Check> check_;
    std::unique_ptr<HouseCheck> houseCheck_;
    std::optional<Report> report_;
    std::optional<double> houseKeeps_;
    double checkedAt_ = 0;
    int best_ = 0;
};

}  // namespace arcade::challenge
