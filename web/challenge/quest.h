#pragma once

// One program for the student to work on, with its draft and the check of its latest text.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "marking/check.h"
#include "marking/house_check.h"
#include "marking/quests.h"
#include "web/app/draft_versions.h"

namespace arcade::challenge {

// About a millisecond's worth of checking.
constexpr std::int64_t kWorkSlice = 40'000;

// In seconds. Longer than the editor's own pause, so that a mistake is pointed out first.
constexpr double kPauseBeforeCheck = 0.8;

// The id of the quest to write the game, which is the one that is marked.
inline constexpr std::string_view kSolutionQuest = kSolutionDraft;

// The solution, or its plain version.
bool isGamesOwn(const Game& game, std::string_view text);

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
    void recallLanguage();
    void useLanguage(Language chosen);
};

class Quest {
public:
    // `id` names its drafts and its score. kSolutionQuest has the game's starters for its other languages,
    // and the rest are translated.
    Quest(Desk& desk, std::string id, std::string title, std::string original, Language language,
          std::optional<HouseTask> task = {});

    // Call it on each frame that shows the quest. Work that the student has changed is checked unasked. While
    // they are `typing`, only a new score is announced, and only a better one reported.
    void update(bool typing = false);
    void check();
    void edit(int line = 0);
    void replay(const Fault& fault);
    void correct(const std::string& what, const std::string& value);
    void forgetCorrections();
    // Answers the report's question. The answer is used again whenever a check asks the same one.
    void answer(const Doubt::Option& option);
    void forgetAnswers();
    // Checks this draft from now on.
    void choose(const Draft& draft);

    bool checking() const { return check_ || houseCheck_; }
    float progress() const { return check_ ? check_->progress() : 0.5F; }
    const std::optional<Report>& report() const { return report_; }
    std::optional<double> houseKeeps() const { return houseKeeps_; }
    double checkedAt() const { return checkedAt_; }
    bool started() const { return edited_; }
    bool corrected() const { return !corrections_.empty(); }
    const std::vector<Correction>& corrections() const { return corrections_; }
    struct Answer {
        std::string question;
        Doubt::Option option;
    };
    const std::vector<Answer>& answers() const { return answers_; }  // Those that the report rests on.
    // Mending a rung gives the solution back, but pasting the solution in is not writing one.
    bool copied() const { return id_ == kSolutionQuest && isGamesOwn(desk_.marker.game(), work_.text); }
    int best() const;  // The best score of any visit, in any tab.
    // What is being checked, in words.
    std::string subject() const;
    struct OtherWork {
        Draft draft;
        std::string name;
    };
    const std::optional<OtherWork>& otherWork() const { return otherWork_; }
    const std::string& title() const { return title_; }
    const Workspace::SavedText& work() const { return work_; }

private:
    bool mayHoldWork(const Draft& draft) const;
    bool isChosen(const Draft& draft) const;
    const Draft& startIn(Language language);
    void tellScore();
    Draft findDraft();
    std::optional<OtherWork> findOtherWork() const;
    void takeUpWork();
    void open();
    void tellChecked() const;
    void finish(Report report);
    void saveCorrections();
    void takeUpNotes();
    std::vector<Correction> allTold() const;
    void startCheck();
    bool useSavedAnswer(const Doubt& doubt);

    Desk& desk_;
    std::string id_;
    std::string title_;
    Draft own_;
    std::map<Language, Draft> starts_;  // Those asked for so far. Where there is none, it is own_.
    std::optional<HouseTask> task_;

    std::pair<int, Language> seen_{-1, Language::Outline};
    Draft draft_;
    Workspace::SavedText work_;
    std::optional<OtherWork> otherWork_;
    bool edited_ = false;
    std::vector<Correction> corrections_;
    std::vector<Answer> answers_;
    // As they were last read from storage, where another tab may change them.
    std::string savedCorrections_;
    std::string savedAnswers_;
    std::unique_ptr<Check> check_;
    std::unique_ptr<HouseCheck> houseCheck_;
    std::optional<Report> report_;
    std::optional<double> houseKeeps_;
    double checkedAt_ = 0;
    bool typing_ = false;
    std::optional<int> lastScore_;
    std::optional<int> unreported_;
};

}  // namespace arcade::challenge
