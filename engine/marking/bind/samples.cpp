#include "marking/bind/samples.h"

#include <algorithm>
#include <utility>

namespace arcade::marking {
namespace {

class Sampler {
public:
    Sampler(Notebook& notebook, Survey& survey, const Script& script, const GamePlan& plan)
        : notebook_(notebook),
          exercise_(notebook.exercise),
          survey_(survey),
          script_(script),
          probe_(notebook, plan.luck, plan.seed),
          chooser_(~plan.seed),
          game_{plan} {
        probe_.force(plan.draws);
    }

    std::optional<SampleGame> play() {
        turn_ = probe_.start();
        while (std::ssize(game_.rounds) < game_.plan.rounds && playRound()) {
        }
        if (!game_.rounds.empty() && game_.rounds.back().stopped) leave();
        if (metNewQuestion_) return std::nullopt;
        if (turn_.stop == Stop::Failed && probe_.machine().failure().cause == Cause::Unsupported)
            game_.unsupported = probe_.machine().failure();
        return std::move(game_);
    }

private:
    // Null if the program is not asking one that is known.
    const Question* question() {
        site_ = survey_.arrive(probe_, turn_);
        metNewQuestion_ |= site_ >= std::ssize(script_.questions);
        return site_ < 0 || metNewQuestion_ ? nullptr : &script_.questions[site_];
    }

    int anyMove() { return static_cast<int>(chooser_.upTo(std::max(exercise_.moves, 1) - 1)); }

    void answer(std::string_view text) {
        const Words& given = game_.plan.answers;
        turn_ = probe_.answer(answered_ < given.size() ? given[answered_] : text);
        ++answered_;
    }

    // True if another may follow.
    bool playRound() {
        SampleRound& round = game_.rounds.emplace_back();
        round.number = static_cast<int>(game_.rounds.size());
        round.move = game_.plan.move >= 0 ? game_.plan.move : anyMove();
        RoundProgress progress{.played = round.number == 1 && script_.opensWithRound ? 1 : 0};
        if (progress.played != 0) {
            const auto draw = std::ranges::find(turn_.events, Event::Kind::Draw, &Event::kind);
            round.playedAt = draw - turn_.events.begin();
        }
        while (true) {
            for (int draw = 0; draw < turn_.draws; ++draw) progress.drew(exercise_.width);
            round.events.insert(round.events.end(), turn_.events.begin(), turn_.events.end());
            turn_.events.clear();
            round.tallied |= std::exchange(turn_.tallied, false);
            const Question* asked = question();
            round.played = progress.played != 0;
            if (!round.played) round.playedAt = round.events.size();
            round.crashed = turn_.stop == Stop::Failed || turn_.stop == Stop::Budget;
            if (asked == nullptr || progress.refused()) return false;
            if (stopsAt(progress, exercise_, script_.questions, site_)) {
                round.stopped = true;
                return exercise_.moves == 0 || !asked->implied;
            }
            if (asked->plays && !round.played) round.playedBy = site_;
            progress.answer(asked->plays, site_);
            round.askedAt.push_back(round.events.size());
            round.questions.push_back(site_);
            answer(asked->answerFor(asked->asksRival ? rivalMove(round) : moveAt(*asked, round)));
        }
    }

    int moveAt(const Question& asked, SampleRound& round) const {
        if (answered_ < game_.plan.answers.size()) {
            const auto given = std::ranges::find(asked.moves, game_.plan.answers[answered_]);
            if (given != asked.moves.end()) round.move = static_cast<int>(given - asked.moves.begin());
        }
        return round.move;
    }

    // It stands in for the computer's draw.
    int rivalMove(SampleRound& round) {
        const int move = game_.plan.luck.first < 0 ? anyMove() : game_.plan.luck.first % exercise_.moves;
        Event event{.kind = Event::Kind::Draw, .id = -1, .number = static_cast<double>(exercise_.moves)};
        event.row.add(notebook_.faces.faceOfDraw(move));
        round.events.push_back(event);
        return move;
    }

    void leave() {
        constexpr int kMostQuestions = 8;
        for (int asked = 0; asked < kMostQuestions; ++asked) {
            const Question* next = question();
            if (next == nullptr) return;
            answer(next->leave.value_or(next->onward));
            game_.parting.insert(game_.parting.end(), turn_.events.begin(), turn_.events.end());
        }
    }

    Notebook& notebook_;
    const Exercise& exercise_;
    Survey& survey_;
    const Script& script_;
    Probe probe_;
    Generator chooser_;
    SampleGame game_;
    Turn turn_;
    int site_ = -1;
    std::size_t answered_ = 0;
    bool metNewQuestion_ = false;
};

}  // namespace

std::ptrdiff_t SampleRound::draws() const {
    return std::ranges::count(events, Event::Kind::Draw, &Event::kind);
}

int SampleGame::roundsPlayed() const {
    return static_cast<int>(std::ranges::count_if(rounds, &SampleRound::played));
}

bool SampleGame::drew() const {
    return std::ranges::any_of(rounds, &SampleRound::draws);
}

std::optional<SampleGame> playSample(Notebook& notebook, Survey& survey, const Script& script,
                                     const GamePlan& plan) {
    return Sampler(notebook, survey, script, plan).play();
}

}  // namespace arcade::marking
