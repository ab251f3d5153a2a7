#include "web/app/open_game.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "language/parts.h"
#include "machine/compile.h"
#include "text/utf8.h"
#include "web/app/catalogue.h"
#include "web/app/draft_versions.h"
#include "web/app/storage.h"
#include "web/platform/bridge.h"
#include "web/widgets/frame.h"

namespace arcade {
namespace {

constexpr std::int64_t kStepsPerSlice = 500;
// A saved game is brought up to date at once, so that the cabinet does not show it being replayed. One that
// is longer than this finishes in slices.
constexpr std::int64_t kStepsToCatchUp = 500'000;

bool wantsToRun(const Play& play) {
    return play.stop() == Stop::Step;
}

}  // namespace

OpenGame::OpenGame(App& app, const LobbyEntry& entry) : app_(app), entry_(entry) {
    enterSavedDraft();
}

void OpenGame::enterSavedDraft() {
    // Until the second part is here, a game that is played on a table has no program. Asking for the games
    // again then gives it one.
    shippedGames();
    unopened_ = !isHere(PagePart::Looking) && game() != nullptr && game()->solution.empty();
    if (unopened_) {
        awaited_ = PagePart::Looking;
        draft_ = firstDraft(entry_);
        return;
    }
    const std::optional<SavedDraft> open = storage::loadDraft("play/" + entry_.id);
    std::optional<Draft> draft = open ? draftFrom(*open) : std::nullopt;
    // If its starter has changed since, only the record with the student's text can open it.
    if (const auto written = open && !draft ? storage::loadDraft(draftKey(open->id)) : std::nullopt)
        draft = draftFrom(*written);
    enterDraft(draft.value_or(firstDraft(entry_)));
}

bool OpenGame::isHidden(std::string_view draftId) const {
    return app_.config().assignment && game() != nullptr && draftId == kGameDraft;
}

std::string OpenGame::draftKey(std::string_view draftId) const {
    return "draft/" + entry_.id + "/" + std::string(draftId);
}

std::string OpenGame::playKey() const {
    return "play/" + entry_.id + "/" + draft_.id;
}

std::string OpenGame::filesKey() const {
    return "files/" + entry_.id + "/" + draft_.id;
}

SavedDraft OpenGame::recordOf(const Draft& draft) const {
    bool known = draft.id == kGameDraft;
    if (game() != nullptr) {
        for (const auto& [name, text] : game()->files) known = known || text == draft.original;
    }
    return {draft.id, draft.title,
            known ? KnownText::referringTo(draft.original) : KnownText::spelledOut(draft.original),
            draft.language};
}

void OpenGame::keepDraft(const Draft& draft, const SavedText& text) {
    SavedDraft record = recordOf(draft);
    record.language = text.language;
    if (text.text != draft.original || text.language != draft.language) record.text = text.text;
    if (record.text || draft.id != kGameDraft) storage::save(draftKey(draft.id), writeSavedDraft(record));
}

std::optional<Draft> OpenGame::draftFrom(const SavedDraft& saved) const {
    if (saved.id == kGameDraft) return firstDraft(entry_);
    Draft draft{saved.id, saved.title, saved.original.text.value_or(""), saved.originalLanguage};
    if (saved.original.text) return draft;
    if (game() != nullptr) {
        for (const auto& [name, text] : game()->files) {
            if (!saved.original.refersTo(text) || (app_.config().assignment && text == game()->solution))
                continue;
            draft.original = text;
            return draft;
        }
    }
    // The game has changed since. The student's own text is still worth opening.
    return saved.text ? std::optional(draft) : std::nullopt;
}

std::optional<Workspace::SavedText> OpenGame::savedText(std::string_view draftId) const {
    const std::optional<SavedDraft> saved =
        isHidden(draftId) ? std::nullopt : storage::loadDraft(draftKey(draftId));
    if (!saved || !saved->text) return std::nullopt;
    return SavedText{*saved->text, saved->language};
}

std::vector<Draft> OpenGame::drafts() const {
    std::vector<Draft> drafts;
    if (!isHidden(kGameDraft)) drafts.push_back(firstDraft(entry_));
    bool listed = draft_.id == kGameDraft;
    for (const std::string& key : storage::keysUnder(draftKey(""))) {
        const std::optional<SavedDraft> saved = storage::loadDraft(key);
        const std::optional<Draft> draft =
            saved && saved->id != kGameDraft ? draftFrom(*saved) : std::nullopt;
        if (!draft) continue;
        listed = listed || draft->id == draft_.id;
        drafts.push_back(*draft);
    }
    if (!listed) drafts.push_back(draft_);
    return drafts;
}

void OpenGame::openDraft(Draft draft) {
    if (draft.id == draft_.id && draft.original == draft_.original && draft.language == draft_.language)
        return;
    enterDraft(std::move(draft));
    if (app_.view() != View::Edit) playLatest();
    storage::save("play/" + entry_.id, draft_.id == kGameDraft ? "" : writeSavedDraft(recordOf(draft_)));
}

// The parts before Writing can play and show a game's own program, in its own draft, and nothing else.
bool OpenGame::mustWait(std::string_view text, Language language) {
    const bool own = game() != nullptr && draft_.id == kGameDraft && text == game()->solution &&
                     language == game()->language;
    if (!own && !isHere(PagePart::Writing)) awaited_ = PagePart::Writing;
    return waiting();
}

void OpenGame::stopWaiting() {
    if (!waiting() || !isHere(awaited_)) return;
    unopened_ ? enterSavedDraft() : enterDraft(draft_);
    if (app_.view() != View::Edit) playLatest();
}

void OpenGame::enterDraft(Draft draft) {
    awaited_ = PagePart::Playing;
    draft_ = std::move(draft);
    reading_ = {};
    selectedLine = 0;
    files_ = storage::loadFiles(filesKey());
    corrections_ = savedCorrections();
    SavedText own = savedText(draft_.id).value_or(SavedText{draft_.original, draft_.language});
    takeText(std::move(own.text), own.language);

    if (!resumeSaved()) restart();
    // Nothing is written until something is played.
    if (inProgress()) saved_ = *inProgress();
    // A text with a mistake in it still has the program that was last played.
    if (!program().tree) reading().program = playing_;
}

void OpenGame::takeText(std::string text, Language language) {
    text_ = std::move(text);
    language_ = language;
    ui::requestFrame();
    reading_.due = !mustWait(text_, language_);
    if (reading_.due) revision_++;
}

OpenGame::TextReading& OpenGame::reading() const {
    if (!std::exchange(reading_.due, false)) return reading_;
    Reading latest = readProgram(text_, language_);
    reading_.diagnostics = std::move(latest.diagnostics);
    if (latest.tree) reading_.program = {text_, language_, std::move(latest.tree)};
    return reading_;
}

void OpenGame::setText(std::string text, Language language) {
    if (hidden() || (text == text_ && language == language_)) return;
    // The saved game may only refer to the text that is about to change.
    if (inProgress() && playing_.text == text_) saved_.reset();
    takeText(std::move(text), language);
    if (edited() || language_ != draft_.language) {
        keepDraft(draft_, {text_, language_});
    } else {
        storage::save(draftKey(draft_.id), "");
    }
}

void OpenGame::storeChanged(std::string_view key) {
    // Left until the next frame, so that a tab in the background does not replay every round.
    playedElsewhere_ = playedElsewhere_ || key == playKey();
    if (key != draftKey(draft_.id)) return;
    SavedText own = savedText(draft_.id).value_or(SavedText{draft_.original, draft_.language});
    takeText(std::move(own.text), own.language);
}

bool OpenGame::resumeSaved() {
    playedElsewhere_ = false;
    const std::optional<SavedPlay> saved = storage::loadPlay(playKey());
    const std::optional<std::uint64_t> seed = app_.config().seed;
    return saved && (!seed || seed == saved->playthrough.seed) && resume(*saved);
}

bool OpenGame::resume(const SavedPlay& saved) {
    Playthrough playthrough = saved.playthrough;
    if (hidden() && !saved.source.refersTo(draft_.original)) return false;
    if (saved.source.text) {
        playthrough.source = *saved.source.text;
    } else if (saved.source.refersTo(text_)) {
        playthrough.source = text_;
    } else if (saved.source.refersTo(draft_.original)) {
        playthrough.source = draft_.original;
    } else {
        return false;
    }
    start(std::move(playthrough), nullptr);
    return inProgress() != nullptr;
}

const Playthrough* OpenGame::inProgress() const {
    if (starting_) return &starting_->playthrough;
    return play_ ? &play_->playthrough() : nullptr;
}

const Game& OpenGame::cabinetGame() const {
    return game() != nullptr ? *game() : consoleGame();
}

void OpenGame::start(Playthrough playthrough, const Binding* binding) {
    if (play_) replaced_.push_back(std::move(play_));
    starting_.reset();
    playRevision_++;
    stopped_ = false;
    saved_.reset();
    ui::requestFrame();
    filesSeen_ = playthrough.files;
    if (mustWait(playthrough.source, playthrough.language)) return;

    const bool current = playthrough.source == program().text && playthrough.language == program().language;
    playing_ = current ? program()
                       : ReadProgram{playthrough.source, playthrough.language,
                                     readProgram(playthrough.source, playthrough.language).tree};
    if (!playing_.tree || playing_.language == Language::Outline) return;
    if (binding != nullptr) return begin(std::move(playthrough), *binding, true);
    const bool begun = !playthrough.answers.empty();
    if (playing_.tree == boundTree_) return begin(std::move(playthrough), bound_, begun);
    // Run must know at once of a program that cannot start.
    if (!compile(playing_.tree, {}).code) return begin(std::move(playthrough), cabinetGame().binding, begun);
    const bool copy = draft_.id.starts_with(kGameDraft) || draft_.id.starts_with(kLinkDraft);
    starting_ =
        Starting{std::move(playthrough), bindingFinder(cabinetGame(), playing_.tree, copy, corrections_)};
    // Most need no search, and so start now.
    findBinding();
}

// One slice. True once the game has begun.
bool OpenGame::findBinding() {
    std::optional<Binding> found = starting_->finder();
    if (!found) return false;
    boundTree_ = playing_.tree;
    bound_ = std::move(*found);
    Playthrough playthrough = std::move(starting_->playthrough);
    starting_.reset();
    const bool begun = !playthrough.answers.empty();
    begin(std::move(playthrough), bound_, begun);
    return true;
}

void OpenGame::begin(Playthrough playthrough, const Binding& binding, bool catchUp) {
    Play::Started started = Play::start(cabinetGame(), std::move(playthrough), binding);
    play_ = std::move(started.play);
    if (play_ && catchUp) play_->run(kStepsToCatchUp);
    if (!play_ && playing_.tree == program().tree) {
        reading().diagnostics = std::move(started.diagnostics);
        revision_++;
    }
}

void OpenGame::restart() {
    const std::uint64_t seed =
        app_.config().seed.value_or(std::strtoull(platform::send("seed").c_str(), nullptr, 10));
    start({.source = program().text, .language = program().language, .seed = seed, .files = files_}, nullptr);
}

void OpenGame::keepFiles(ProgramFiles files) {
    files_ = std::move(files);
    storage::save(filesKey(), files_.empty() ? "" : writeSavedFiles(files_));
}

void OpenGame::setFiles(ProgramFiles files) {
    keepFiles(std::move(files));
    restart();
}

// Takes only what the program has changed, since a marker's replay starts with no files at all.
void OpenGame::followFiles() {
    if (!play_ || play_->machine().files() == filesSeen_) return;
    const ProgramFiles before = std::exchange(filesSeen_, play_->machine().files());
    ProgramFiles files = files_;
    for (const auto& [name, text] : before) {
        if (!filesSeen_.contains(name)) files.erase(name);
    }
    for (const auto& [name, text] : filesSeen_) {
        if (!before.contains(name) || before.at(name) != text) files[name] = text;
    }
    if (!faultIn(files)) keepFiles(std::move(files));
    ui::requestFrame();
}

void OpenGame::playLatest() {
    if (program().text != playing_.text || program().language != playing_.language) restart();
}

void OpenGame::replay(const Playthrough& playthrough, const Binding* binding) {
    Playthrough own = playthrough;
    own.source = program().text;
    own.language = program().language;
    start(std::move(own), binding);
    held = app_.offers(View::Inside);
    app_.show(held ? View::Inside : View::Play);
}

std::string OpenGame::savedCorrections() const {
    return app_.recall(correctionsKey(cabinetGame(), draft_.id));
}

void OpenGame::followCorrections() {
    std::string saved = savedCorrections();
    if (saved == corrections_) return;
    corrections_ = std::move(saved);
    // Bindings and odds are kept for as long as their tree is, so the text is read afresh.
    takeText(text_, language_);
    if (inProgress()) start(*inProgress(), nullptr);
}

void OpenGame::runPlay() {
    replaced_.clear();
    followCorrections();
    if (playedElsewhere_ && resumeSaved()) saved_ = *inProgress();
    if (starting_) ui::work([this] { return findBinding(); });
    stopped_ = stopped_ && play_ && wantsToRun(*play_);
    if (!play_ || held || stopped() || !wantsToRun(*play_)) return;
    ui::work([this] {
        play_->run(kStepsPerSlice);
        return !wantsToRun(*play_);
    });
}

void OpenGame::savePlay() {
    followFiles();
    if (starting_ || (play_ && !held && !stopped() && wantsToRun(*play_))) ui::requestFrame();
    if (!inProgress() || saved_ == *inProgress()) return;
    saved_ = *inProgress();
    const bool known = playing_.text == text_ || playing_.text == draft_.original;
    const KnownText source =
        known ? KnownText::referringTo(playing_.text) : KnownText::spelledOut(playing_.text);
    storage::save(playKey(), writeSavedPlay({entry_.id, source, *saved_}));
}

std::string OpenGame::linkRecord() const {
    const bool shipped = game() != nullptr && text_ == game()->solution;
    SavedPlay link{entry_.id, shipped ? KnownText::referringTo(text_) : KnownText::spelledOut(text_)};
    if (inProgress() && playing_.text == text_) link.playthrough = *inProgress();
    link.playthrough.language = language_;
    return writeSavedPlay(link);
}

// A number that no other link has, and the program's first line, which is usually a comment that names it.
std::string OpenGame::linkTitle(const Draft& link) const {
    constexpr std::size_t kLongestName = 24;
    const std::vector<Draft> others = drafts();
    std::string number;
    const auto taken = [&](const Draft& other) {
        return other.id != link.id && other.title.starts_with(number);
    };
    for (int next = 1; number.empty() || std::ranges::any_of(others, taken); next++)
        number = "Link " + std::to_string(next) + ":";

    std::string_view name = link.original;
    name.remove_prefix(std::min(name.find_first_not_of("/# \t\r\n"), name.size()));
    name = utf8::trimmed(name.substr(0, name.find('\n')));
    const std::size_t end = utf8::offsetOf(name, kLongestName);
    return number + " " + std::string(name.substr(0, end)) + (end < name.size() ? "…" : "");
}

bool OpenGame::openLink(const SavedPlay& link) {
    const Draft first = firstDraft(entry_);
    if (!link.source.text && !link.source.refersTo(first.original)) return false;
    if ((link.playthrough.language == Language::Outline) != (first.language == Language::Outline))
        return false;
    const std::string source = link.source.text.value_or(first.original);
    stopWaiting();
    Draft draft = visitingDraft(*this, kLinkDraft, "", source, link.playthrough.language);
    draft.title = linkTitle(draft);
    openDraft(std::move(draft));
    if (!link.playthrough.files.empty()) keepFiles(link.playthrough.files);
    resume(link);
    return true;
}

}  // namespace arcade
