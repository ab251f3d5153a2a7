#pragma once

// The answers worth trying at each of the model's questions.

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/task/task.h"

namespace arcade::tasks {

struct Answer {
    std::string text;
    int question = 0;
    int option = -1;
    std::optional<double> number;
    bool leaves = false;
    bool junk = false;
    bool unusual = false;  // The model may take it, but a program is free to turn it away.
    bool refused = false;  // By the model. Known once it has been given.
    bool passed = false;   // It was given in passing, at a gate that the student does not have there.
};

struct Recipe {
    enum class Kind : std::uint8_t { Option, Junk, Text, Number, Held, Pair, Random };

    Kind kind = Kind::Number;
    double number =
        0;  // Or an option's index, or what is added to a variable, or the size of a random number.
    std::string text;
    VariableId first = -1;
    VariableId second = -1;
    Operator op = Operator::None;

    // The rest are too many to try at every point, and are tried only in sample games.
    bool isTriedEverywhere() const { return kind < Kind::Pair; }
};

class Repertoire {
public:
    // The student's own numbers come after the model's, so that a script means the same with any student.
    Repertoire(const Performer& model, const Source& student) : model_(model), student_(student) {}

    const std::vector<Recipe>& at(int question);
    // Nothing if the recipe does not apply here. `choice.value` is used where the recipe gives no number of
    // its own.
    std::optional<Answer> make(const Side& model, const Choice& choice);
    // Its stated range, if every whole number in that is tried.
    static std::optional<Range> wholeRange(const Question& question);

    // Whether 0050 is tried too. Only a copy of the model need make of it what the model does.
    bool padsNumbers = false;

private:
    void addNumbers(const Question& question, std::vector<Recipe>& recipes) const;
    void addTexts(const Question& question, std::vector<Recipe>& recipes) const;

    const Performer& model_;
    const Source& student_;
    std::deque<std::vector<Recipe>> recipes_;
};

}  // namespace arcade::tasks
