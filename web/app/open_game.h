#pragma once

#include <memory>

#include "games/saved_work.h"
#include "web/app/program_binding.h"
#include "web/app/workspace.h"

namespace arcade {

// The workspace of the lobby entry that is open. Its keys in storage are:
//   draft/ENTRY/DRAFT   a changed program
//   play/ENTRY/DRAFT    that draft's game in progress
//   play/ENTRY          which draft is open
//   files/ENTRY/DRAFT   the files of that draft's program
class OpenGame final : public Workspace {
public:
    OpenGame(App& app, const LobbyEntry& entry);

    const LobbyEntry& entry() const override { return entry_; }
    const Draft& draft() const override { return draft_; }
    const std::string& text() const override { return text_; }
    Language language() const override { return language_; }
    std::span<const Diagnostic> diagnostics() const override { return reading().diagnostics; }
    bool hidden() const override { return isHidden(draft_.id); }
    const ReadProgram& program() const override { return reading().program; }
    int revision() const override { return revision_; }

    void openDraft(Draft draft) override;
    void setText(std::string text, Language language) override;
    std::optional<SavedText> savedText(std::string_view draftId) const override;
    void keepDraft(const Draft& draft, const SavedText& text) override;
    std::vector<Draft> drafts() const override;

    Play* play() override { return play_.get(); }
    bool starting() const override { return starting_.has_value(); }
    const ReadProgram& playing() const override { return playing_; }
    int playRevision() const override { return playRevision_; }
    void restart() override;
    void replay(const Playthrough& playthrough, const Binding* binding) override;
    const ProgramFiles& files() const override { return files_; }
    void setFiles(ProgramFiles files) override;
    void stop() override { stopped_ = true; }
    bool stopped() const override { return stopped_ && app_.view() != View::Inside; }

    // True if the draft needs a later part. Until stopWaiting() has found it here, no program is started and
    // no panel may be drawn.
    bool waiting() const { return awaited_ != PagePart::Playing; }
    PagePart awaited() const { return awaited_; }
    void stopWaiting();

    // Before the panels draw, and after.
    void runPlay();
    void savePlay();

    // Starts again if the program has been changed since the game in progress began.
    void playLatest();
    // Takes up a change that another tab has saved.
    void storeChanged(std::string_view key);

    std::string linkRecord() const;
    // Opens it as a draft of its own. False if it was made from another version of the game.
    bool openLink(const SavedPlay& link);

private:
    void showEditor() override { app_.show(View::Edit); }

    struct TextReading {
        std::vector<Diagnostic> diagnostics;
        ReadProgram program;
        bool due = false;
    };
    // The text is read only when that is asked for, since a long one takes longer than a key may.
    TextReading& reading() const;

    bool isHidden(std::string_view draftId) const;
    std::string draftKey(std::string_view draftId) const;
    std::string playKey() const;
    std::string filesKey() const;
    std::string linkTitle(const Draft& link) const;
    SavedDraft recordOf(const Draft& draft) const;
    std::optional<Draft> draftFrom(const SavedDraft& saved) const;

    bool mustWait(std::string_view text, Language language);
    void enterSavedDraft();
    void enterDraft(Draft draft);
    void takeText(std::string text, Language language);
    bool resumeSaved();
    bool resume(const SavedPlay& saved);
    void start(Playthrough playthrough, const Binding* binding);
    bool findBinding();
    std::string savedCorrections() const;
    void followCorrections();
    void keepFiles(ProgramFiles files);
    void followFiles();
    void begin(Playthrough playthrough, const Binding& binding, bool catchUp);
    const Game& cabinetGame() const;
    const Playthrough* inProgress() const;

    App& app_;
    const LobbyEntry& entry_;

    Draft draft_;
    std::string text_;
    Language language_ = Language::Pseudocode;
    mutable TextReading reading_;
    int revision_ = 0;
    PagePart awaited_ = PagePart::Playing;
    bool unopened_ = false;

    std::unique_ptr<Play> play_;
    // A panel may still hold the one that it has just replaced, until the frame ends.
    std::vector<std::unique_ptr<Play>> replaced_;
    // A game that waits for its binding.
    struct Starting {
        Playthrough playthrough;
        BindingFinder finder;
    };
    std::optional<Starting> starting_;
    // The last binding that was found, so that playing again does not wait.
    std::shared_ptr<const Tree> boundTree_;
    Binding bound_;
    std::string corrections_;
    ReadProgram playing_;
    int playRevision_ = 0;
    std::optional<Playthrough> saved_;
    bool playedElsewhere_ = false;
    ProgramFiles files_;
    ProgramFiles filesSeen_;  // The machine's, when they were last looked at.
    bool stopped_ = false;
};

}  // namespace arcade
