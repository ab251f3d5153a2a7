#include "support/program_generator.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "machine/generator.h"

// Two draws never share a C++ expression here unless braces order them, so that a seed gives the same program
// under every compiler.
namespace arcade::test {
namespace {

using Names = std::vector<std::string>;

constexpr int kArraySize = 4;
constexpr int kMostRepeats = 40;     // How often one statement may run in one call of its routine.
constexpr int kMostCallSteps = 300;  // How many steps one call site may account for.

std::string joined(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) text += part;
    return text;
}

// The most that one run of a routine can use.
struct Cost {
    int steps = 0;
    int draws = 0;
    int inputs = 0;
};

struct Subroutine {
    std::string name;
    bool function = false;
    bool takesText = false;
    bool takesArray = false;
    bool arrayByReference = false;
    bool takesReference = false;
    Cost cost;
};

struct Scope {
    Names integers;  // These may be assigned.
    Names readable;  // Integers, with counters and constants.
    Names texts;
    Names reals;
    Names flags;
    Names arrays;
    Names grids;
    const Subroutine* routine = nullptr;
    Cost allowed;
    Cost used;
    int repeats = 1;
    int loops = 0;
    int statementsLeft = 0;
};

class ProgramWriter {
public:
    ProgramWriter(std::uint64_t seed, const ProgramOptions& options) : random_(seed), options_(options) {}

    GeneratedProgram write() {
        line("const LIMIT = " + number(3, 9));
        line("global total = 0");
        const int count = between(0, options_.subroutines);
        const int share = options_.statements / (count + 2);
        for (int index = 0; index < count; ++index) writeSubroutine(index, share);
        writeMain(options_.statements - share * count);

        GeneratedProgram program{std::move(source_), {}};
        for (int index = 0; index < options_.inputs; ++index) program.answers.push_back(number(0, 9));
        return program;
    }

private:
    int between(int lowest, int highest) {
        return lowest + static_cast<int>(random_.upTo(static_cast<std::uint64_t>(highest - lowest)));
    }
    bool oneIn(int count) { return between(1, count) == 1; }
    std::string number(int lowest, int highest) { return std::to_string(between(lowest, highest)); }
    std::string pick(const Names& names) { return names[between(0, static_cast<int>(names.size()) - 1)]; }
    std::string fresh(const char* stem) { return stem + std::to_string(++names_); }

    void line(const std::string& text) {
        source_.append(4 * static_cast<std::size_t>(indent_), ' ') += text + "\n";
        scope_.used.steps += scope_.repeats;
    }

    // Takes the cost out of the routine's allowance, if it fits.
    bool afford(Cost cost) {
        const Cost after{scope_.used.steps + cost.steps * scope_.repeats,
                         scope_.used.draws + cost.draws * scope_.repeats,
                         scope_.used.inputs + cost.inputs * scope_.repeats};
        if (after.draws > scope_.allowed.draws || after.inputs > scope_.allowed.inputs) return false;
        if (cost.steps * scope_.repeats > kMostCallSteps) return false;
        scope_.used = after;
        return true;
    }

    // Expressions. Integers stay far from overflow, since each is brought below 100 before it is stored.

    std::string draw() {
        if (!afford({.draws = 1})) return number(0, 9);
        const int lowest = between(0, 2);
        const int highest = lowest + between(1, options_.drawValues - 1);
        return "random(" + std::to_string(lowest) + ", " + std::to_string(highest) + ")";
    }

    std::string subscript(int size) {
        return oneIn(2) ? number(0, size - 1) : pick(scope_.readable) + " MOD " + std::to_string(size);
    }

    std::string cell() {
        if (!scope_.grids.empty() && oneIn(3)) {
            return joined({pick(scope_.grids), "[", subscript(2), ", ", subscript(2), "]"});
        }
        return joined({pick(scope_.arrays), "[", subscript(kArraySize), "]"});
    }

    std::string integer(int depth = 2) {
        if (depth == 0) return oneIn(3) ? number(0, 9) : pick(scope_.readable);
        const auto part = [&] { return integer(depth - 1); };
        switch (between(0, 11)) {
            case 0: return joined({part(), " + ", part()});
            case 1: return joined({part(), " - (", part(), ")"});
            case 2: return joined({"(", part(), ") * ", integer(0)});
            case 3: return joined({"(", part(), pick({") DIV ", ") MOD "}), number(2, 5)});
            case 4: return joined({pick({"min(", "max("}), part(), ", ", part(), ")"});
            case 5: return joined({"abs(", part(), ")"});
            case 6:
            case 7: return draw();
            case 8: return scope_.arrays.empty() ? part() : cell();
            case 9: return scope_.texts.empty() ? part() : pick(scope_.texts) + ".length";
            default: return integer(0);
        }
    }

    std::string smallInteger() { return joined({"(", integer(), ") MOD ", number(5, 99)}); }

    std::string literal() {
        return "\"" + pick({"Bell", "cherry", "a b", "£5", "€", "<&>", "it's", "100%", "{x}"}) + "\"";
    }

    // Never empty, and never longer than what it is made from.
    std::string text() {
        switch (between(0, 5)) {
            case 0: return joined({"str(", integer(1), ")"});
            case 1: return joined({pick(scope_.texts), pick({".upper", ".lower"})});
            case 2: return joined({pick(scope_.texts), pick({".left(1)", ".right(1)", ".substring(0, 1)"})});
            case 3: return joined({pick(scope_.texts), ".left(1) + ", literal()});
            default: return literal();
        }
    }

    std::string real() {
        if (oneIn(3)) return joined({"float(", integer(1), ") / ", pick({"4.0", "3.0", "10.0"})});
        return joined({pick(scope_.reals), pick({" * 0.5 + ", " - ", " + "}), pick({"0.2", "1.5", "0.1"})});
    }

    std::string condition(int depth = 1) {
        switch (between(depth == 0 ? 3 : 0, 9)) {
            case 0: return joined({condition(0), " AND ", condition(0)});
            case 1: return joined({condition(0), " OR ", condition(0)});
            case 2: return joined({"NOT (", condition(depth - 1), ")"});
            case 3: return pick(scope_.flags);
            case 4:
                if (scope_.texts.empty()) break;
                return joined({pick(scope_.texts), pick({" == ", " != "}), literal()});
            case 5:
                if (scope_.reals.empty()) break;
                return joined({pick(scope_.reals), pick({" < ", " >= "}), "1.5"});
            case 6: return joined({pick(scope_.readable), " MOD 2 == ", number(0, 1)});
            default: break;
        }
        return joined({integer(1), pick({" == ", " != ", " < ", " <= ", " > ", " >= "}), integer(0)});
    }

    // Statements.

    void assignment() {
        const int kind = between(0, 9);
        if (kind == 0 && options_.text) return line(joined({pick(scope_.texts), " = ", text()}));
        if (kind == 1 && options_.reals) return line(joined({pick(scope_.reals), " = ", real()}));
        if (kind == 2) return line(joined({pick(scope_.flags), " = (", condition(), ")"}));
        if (kind == 3 && options_.arrays) return line(joined({cell(), " = ", smallInteger()}));
        if (kind == 4) return line(joined({pick(scope_.integers), pick({" += ", " -= "}), number(1, 3)}));
        if (kind == 5) return line(joined({pick(scope_.integers), " = ", draw()}));
        if (kind == 6 && options_.arrays && oneIn(3)) {
            return line(joined({pick(scope_.arrays), " = ", pick(scope_.arrays)}));
        }
        line(joined({pick(scope_.integers), " = ", smallInteger()}));
    }

    void output() {
        const int kind = between(0, 5);
        if (kind == 0 && options_.text) {
            return line(joined({"print(", literal(), " + str(", integer(), ") + ", pick(scope_.texts), ")"}));
        }
        if (kind == 1 && options_.reals) return line("print(" + pick(scope_.reals) + ")");
        if (kind == 2) return line(joined({"print(", integer(1), ", ", pick(scope_.flags), ")"}));
        line("print(" + integer() + ")");
    }

    void input() {
        if (!afford({.inputs = 1})) return output();
        if (options_.text && oneIn(3)) return line(pick(scope_.texts) + " = str(input(\"Word? \"))");
        line(pick(scope_.integers) + " = int(input(\"Number? \"))");
    }

    void call() {
        if (subroutines_.empty()) return assignment();
        const Subroutine& callee = subroutines_[between(0, static_cast<int>(subroutines_.size()) - 1)];
        if (!afford(callee.cost)) return assignment();
        std::string call = callee.name + "(" + smallInteger();
        if (callee.takesText) call += ", " + text();
        if (callee.takesArray) call += ", " + pick(scope_.arrays);
        // The first integer is the routine's own, so it has no other name in the callee.
        if (callee.takesReference) call += ", " + scope_.integers.front();
        call += ")";
        if (!callee.function) return line(call);
        if (oneIn(4)) return branches(call + " > " + number(0, 9));
        line(oneIn(3) ? "print(" + call + ")" : pick(scope_.integers) + " = " + call);
    }

    void jump() {
        if (scope_.loops > 0 && !oneIn(5)) return line(pick({"break", "continue"}));
        if (scope_.routine) return line(scope_.routine->function ? "return " + smallInteger() : "return");
        if (oneIn(6)) line("exit()");
    }

    void block(bool mayJump = false) {
        ++indent_;
        const std::size_t start = source_.size();
        for (int count = between(mayJump ? 0 : 1, 3); count > 0; --count) statement();
        if (mayJump && options_.jumps && oneIn(3)) jump();
        if (source_.size() == start) output();
        --indent_;
    }

    void branches(const std::string& first) {
        line("if " + first + " then");
        block(true);
        for (int count = oneIn(3) ? between(1, 3) : 0; count > 0; --count) {
            line("elseif " + condition() + " then");
            block(true);
        }
        if (oneIn(2)) {
            line("else");
            block(true);
        }
        line("endif");
    }

    void cases() {
        line("switch (" + integer(1) + ") MOD 4:");
        ++indent_;
        for (int value = 0, count = between(1, 3); value < count; ++value) {
            line("case " + std::to_string(value) + ":");
            block(true);
        }
        if (oneIn(2)) {
            line("default:");
            block(true);
        }
        --indent_;
        line("endswitch");
    }

    // Writes a loop's body, with `counter` readable in it.
    void body(const std::string& counter, const Names& opening = {}) {
        ++indent_;
        for (const std::string& text : opening) line(text);
        --indent_;
        scope_.readable.push_back(counter);
        ++scope_.loops;
        block();
        --scope_.loops;
        scope_.readable.pop_back();
    }

    void loop() {
        const int kind = between(0, 6);
        const bool overArray = kind == 0 && options_.arrays;
        const int passes = overArray ? kArraySize : between(1, 3);
        if (scope_.repeats * (passes + 1) > kMostRepeats) return assignment();
        const std::string most = std::to_string(passes);
        const std::string counter = fresh(kind <= 3 ? "i" : "tries");
        // Counting comes first, so that `continue` cannot skip it.
        const std::string count = counter + " = " + counter + " + 1";
        if (kind > 3) line(counter + " = 0");

        const int outerRepeats = scope_.repeats;
        scope_.repeats *= passes + 1;
        if (overArray) {
            line("for " + counter + " in " + pick(scope_.arrays));
        } else if (kind <= 2) {
            line("for " + counter + " = " + number(1, 2) + " to " + most);
        } else if (kind == 3) {
            line("for " + counter + " = " + std::to_string(2 * passes) + " to 1 step -2");
        }
        if (kind <= 3) {
            body(counter);
            line("next " + counter);
        } else if (kind == 4) {
            line("do");
            body(counter, {count});
            line("until " + counter + " >= " + most + (oneIn(2) ? " OR " + condition(0) : ""));
        } else if (kind == 5 && options_.jumps) {
            line("while true");
            body(counter, {count, "if " + counter + " > " + most + " then", "    break", "endif"});
            line("endwhile");
        } else {
            line("while " + counter + " < " + most + (oneIn(2) ? " AND " + condition(0) : ""));
            body(counter, {count});
            line("endwhile");
        }
        scope_.repeats = outerRepeats;
    }

    void statement() {
        if (options_.comments && oneIn(12))
            line("// " + pick({"Work it out.", "Now the next part", "a < b?"}));
        const bool mayNest = --scope_.statementsLeft > 0 && indent_ < options_.depth;
        switch (between(0, mayNest ? 14 : 7)) {
            case 0:
            case 1:
            case 2: return assignment();
            case 3:
            case 4: return output();
            case 5: return input();
            case 6:
            case 7: return call();
            case 8:
            case 9:
            case 10: return branches(condition());
            case 11: return cases();
            default: return loop();
        }
    }

    void declare(Names& names, const char* stem, const std::string& value, const char* keyword = "") {
        names.push_back(fresh(stem));
        line(keyword + names.back() + " = " + value);
    }

    void declareVariables() {
        declare(scope_.integers, "a", number(0, 9));
        declare(scope_.integers, "b", number(0, 9));
        declare(scope_.flags, "ready", pick({"true", "false"}));
        if (options_.text) declare(scope_.texts, "word", literal());
        if (options_.reals) declare(scope_.reals, "share", pick({"1.0", "0.25", "2.5"}));
        if (options_.arrays) {
            declare(scope_.arrays, "items", joined({"[", number(0, 9), ", 1, ", number(0, 9), ", 3]"}),
                    "array ");
        }
        scope_.integers.emplace_back("total");
        scope_.readable = scope_.integers;
        scope_.readable.emplace_back("LIMIT");
    }

    void declareGrid() {
        const std::string grid = fresh("grid");
        line("array " + grid + "[2, 2]");
        for (const char* place : {"[0, 0]", "[0, 1]", "[1, 0]", "[1, 1]"})
            line(grid + place + " = " + number(0, 9));
        scope_.grids.push_back(grid);
    }

    void writeStatements(int count) {
        scope_.statementsLeft = std::max(1, count);
        while (scope_.statementsLeft > 0) statement();
    }

    void writeRecursiveFunction(const std::string& name) {
        line("function " + name + "(n)");
        line("    if n MOD 5 == 0 then");
        line("        return 1");
        line("    endif");
        line("    return " + name + "(n - 1) + n MOD 5");
        line("endfunction");
        subroutines_.push_back({.name = name, .function = true, .cost = {.steps = 20}});
    }

    void writeSubroutine(int index, int statements) {
        source_ += "\n";
        Subroutine routine{.name = "task" + std::to_string(index + 1), .function = oneIn(2)};
        if (routine.function && options_.jumps && oneIn(5)) return writeRecursiveFunction(routine.name);
        routine.takesText = options_.text && oneIn(3);
        routine.takesArray = options_.arrays && oneIn(3);
        routine.arrayByReference = routine.takesArray && options_.byReference && oneIn(2);
        routine.takesReference = options_.byReference && oneIn(3);

        std::string header = (routine.function ? "function " : "procedure ") + routine.name + "(n";
        if (routine.takesText) header += ", label";
        if (routine.takesArray) header += routine.arrayByReference ? ", values:byRef" : ", values:byVal";
        if (routine.takesReference) header += ", pot:byRef";
        scope_ = {.routine = &routine,
                  .allowed = {.draws = options_.draws / 3, .inputs = options_.inputs / 3}};
        line(header + ")");
        ++indent_;
        declareVariables();
        scope_.readable.emplace_back("n");
        if (routine.takesText) scope_.texts.emplace_back("label");
        if (routine.takesArray) scope_.arrays.emplace_back("values");
        if (routine.takesReference) {
            scope_.integers.emplace_back("pot");
            line("pot = (pot + n) MOD 50");
        }
        writeStatements(statements);
        if (routine.takesArray) line("print(values[0])");
        if (routine.function) line("return " + smallInteger());
        --indent_;
        line(routine.function ? "endfunction" : "endprocedure");
        routine.cost = scope_.used;
        scope_ = {};
        subroutines_.push_back(routine);
    }

    void writeMain(int statements) {
        source_ += "\n";
        scope_ = {.allowed = {.draws = options_.draws, .inputs = options_.inputs}};
        declareVariables();
        if (options_.arrays && oneIn(3)) declareGrid();
        line(scope_.integers.front() + " = " + draw());
        writeStatements(statements);
        for (const Names* names :
             {&scope_.integers, &scope_.flags, &scope_.texts, &scope_.reals, &scope_.arrays}) {
            for (const std::string& name : *names) line("print(" + name + ")");
        }
    }

    Generator random_;
    ProgramOptions options_;
    std::string source_;
    std::vector<Subroutine> subroutines_;
    Scope scope_;
    int indent_ = 0;
    int names_ = 0;
};

}  // namespace

GeneratedProgram generateProgram(std::uint64_t seed, const ProgramOptions& options) {
    return ProgramWriter(seed, options).write();
}

}  // namespace arcade::test
