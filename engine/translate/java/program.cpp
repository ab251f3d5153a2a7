// The class, its fields and its methods, and the types that they are declared with.

#include <algorithm>

#include "text/phrase.h"
#include "text/utf8.h"
#include "text/word_lists.h"
#include "translate/java/java_writer.h"

namespace arcade::translation {
namespace {

constexpr std::string_view kJavaNames =
    "abstract assert boolean break byte case catch char class const continue default do double else enum "
    "extends false final finally float for goto if implements import instanceof int interface long native "
    "new null package private protected public record return short static strictfp super switch "
    "synchronized this throw throws transient true try var void volatile while yield _ args keyboard random "
    "main clone equals finalize getClass hashCode notify notifyAll toString wait Array ArrayList Arrays "
    "BigDecimal BigInteger Boolean Character Collections Comparator Double IdentityHashMap "
    "List Long Main Math MathContext Number "
    "Object Objects RoundingMode StandardCharsets String System";

constexpr std::string_view kJavaImports =
    "java.io.PrintStream java.lang.reflect.Array java.math.BigDecimal java.math.BigInteger "
    "java.math.MathContext java.math.RoundingMode java.nio.charset.StandardCharsets java.util.ArrayList "
    "java.util.Arrays java.util.Collections java.util.Comparator java.util.IdentityHashMap "
    "java.util.List java.util.NoSuchElementException "
    "java.util.Objects java.util.Random java.util.Scanner";

// A method's bytecode cannot pass 64 KB, and one part of an expression seldom takes more than 12 bytes.
constexpr int kMostPartsInMethod = 5000;

// Java allows 255 slots, and a long or a double takes two.
constexpr std::size_t kMostParameters = 127;

const char* startingValue(Form form) {
    return form <= Form::Double    ? "0"
           : form == Form::Boolean ? "false"
           : form == Form::String  ? "\"\""
                                   : "null";
}

}  // namespace

std::string escapedForJava(std::string_view text) {
    std::string escaped;
    const auto addUnit = [&](char32_t unit) {
        escaped += "\\u";
        for (int shift = 12; shift >= 0; shift -= 4) escaped += "0123456789abcdef"[unit >> shift & 15];
    };
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t character = utf8::next(text, offset);
        if (character > 0xFFFF) {
            addUnit(0xD800 + ((character - 0x10000) >> 10));
            addUnit(0xDC00 + (character & 0x3FF));
        } else if (character > '~' || (character < ' ' && character != '\n')) {
            addUnit(character);
        } else {
            escaped += static_cast<char>(character);
        }
    }
    return escaped;
}

// Much past this capacity, javac runs out of stack.
JavaWriter::JavaWriter(const Tree& tree, Purpose purpose)
    : Writer(tree, purpose, "//", kJavaNames, javaHelpers(),
             {.language = "Java", .brackets = 100, .branches = 500}),
      magnitudes_(tree, isStarter()),
      declared_(tree.variables.size()) {
    // A lambda's parameter may not hide a local variable.
    for (std::size_t id = 0; id < tree.variables.size(); id++) {
        const auto sameName = [&](const Variable& other) {
            return !other.hidden && other.name == tree.variables[id].name;
        };
        if (tree.variables[id].hidden &&
            std::any_of(tree.variables.begin(), tree.variables.end(), sameName)) {
            variableNames_[id] = freshName(variableNames_[id]);
        }
    }
}

Translation JavaWriter::write() {
    const Layout layout = layOut();
    statements(layout.heading);
    const Lines heading = takeLines();
    depth_ = 1;
    atTop_ = true;
    statements(layout.constants);
    atTop_ = false;
    declareVariables(kMainRoutine, true);
    const Lines fields = takeLines();

    mainMethod(layout);
    for (RoutineId id = 1; id < static_cast<RoutineId>(tree_.routines.size()); id++) {
        blankLine();
        statements(layout.comments[id]);
        method(id);
    }
    writeHelpers(1);
    const Lines methods = takeLines();

    if (needs("keyboard")) {
        const std::string charset = needs("java.io.PrintStream") ? ", StandardCharsets.UTF_8" : "";
        line("static final Scanner keyboard = new Scanner(System.in" + charset + ");");
    }
    if (needs("random")) line("static final Random random = new Random();");
    if (needs("keyboard")) need("java.util.Scanner");
    if (needs("random")) need("java.util.Random");
    append(fields);
    blankLine();
    append(methods);
    const Lines members = takeLines();

    depth_ = 0;
    for (const std::string_view name : piecesOf(kJavaImports)) {
        if (needs(name)) line("import " + std::string(name) + ";");
    }
    blankLine();
    append(heading);
    line("public class Main {");
    append(members);
    line("}");

    Translation translation = finish();
    if (translation.source) translation.source = escapedForJava(*translation.source);
    return translation;
}

// Java reads a backslash and u as an escape even in a comment.
std::string JavaWriter::safeComment(std::string_view text) const {
    std::string safe;
    for (const char byte : text)
        safe += byte == '\\' ? "\\\\" : byte >= 0 && byte < ' ' ? " " : std::string(1, byte);
    return safe;
}

bool JavaWriter::isField(VariableId variable) const {
    const Variable& about = tree_.variables[variable];
    return about.routine == kMainRoutine && !about.hidden &&
           (usage_[variable].sharedWithSubroutines || about.constant);
}

// Declares those that cannot be declared where they are first assigned.
void JavaWriter::declareVariables(RoutineId id, bool fields) {
    origin_ = 0;
    for (VariableId variable = 0; variable < static_cast<VariableId>(tree_.variables.size()); variable++) {
        const Usage::Facts& facts = usage_[variable];
        if (tree_.variables[variable].routine != id || isField(variable) != fields || declared_[variable])
            continue;
        if (!fields && !facts.boxed &&
            (facts.declaration != nullptr || facts.onlyInOwnLoops || tree_.variables[variable].hidden))
            continue;
        span_ = tree_.variables[variable].span;
        const JavaType type = typeOfVariable(variable);
        const std::string start = fields ? "static " : "";
        if (facts.boxed) {
            line(start + boxSpelling(variable) + " " + variableNames_[variable] + " = {" +
                 startingValue(type.form) + "};  // In an array, so that it can be passed by reference.");
        } else {
            line(start + spelling(type) + " " + variableNames_[variable] +
                 (fields ? "" : std::string(" = ") + startingValue(type.form)) + ";");
        }
        declared_[variable] = true;
    }
}

void JavaWriter::mainMethod(const Layout& layout) {
    const bool asks = usage_.uses("input");
    const bool guarded = asks && purpose_ == Purpose::Running;
    line("public static void main(String[] args) {");
    depth_++;
    bool beyondAscii = (asks && !isStarter()) || usage_.uses("chr");
    for (const Routine& routine : tree_.routines) {
        int parts = 0;
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& expr) {
                beyondAscii = beyondAscii ||
                              (expr.kind == ExprKind::Text && utf8::length(expr.text) != expr.text.size());
                if (++parts == kMostPartsInMethod)
                    refuse(expr.span, "By this line, there is more than Java allows in one method.",
                           "Split it into subroutines.");
            });
        });
    }
    if (beyondAscii) {
        need("java.io.PrintStream");
        need("java.nio.charset.StandardCharsets");
        line("System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));");
    }
    if (guarded) {
        line("try {");
        depth_++;
    }
    declareVariables(kMainRoutine, false);
    statements(layout.main);
    origin_ = 0;
    if (guarded) {
        depth_--;
        need("java.util.NoSuchElementException");
        line("} catch (NoSuchElementException " + freshName("endOfInput") +
             ") {\n    // The end of the input ends the program quietly.\n}");
    }
    depth_--;
    line("}");
}

void JavaWriter::method(RoutineId id) {
    const Routine& routine = tree_.routines[id];
    routine_ = id;
    span_ = routine.span;
    origin_ = routine.span.start.line;
    if (routine.parameters.size() > kMostParameters)
        refused("This subroutine has more parameters than Java allows.", "Pass an array instead.");
    std::vector<std::string> parameters;
    std::string boxes;
    for (const Parameter& parameter : routine.parameters) {
        const VariableId variable = parameter.variable;
        const std::string& name = variableNames_[variable];
        declared_[variable] = true;
        if (!usage_[variable].boxed) {
            parameters.push_back(spelling(typeOfVariable(variable)) + " " + name);
        } else if (tree_.variables[variable].byReference) {
            parameters.push_back(boxSpelling(variable) + " " + name);
        } else {
            const std::string given = freshName(name + "Given");
            parameters.push_back(spelling(typeOfVariable(variable)) + " " + given);
            boxes += phrase({boxSpelling(variable), " ", name, " = {", given, "};\n"});
        }
    }
    const bool givesNothing = types_.ofResult(id).only(kNone);
    line("static " + (givesNothing ? "void" : spelling(typeOfResult(id))) + " " + routineNames_[id] + "(" +
         joined(parameters) + ") {");
    depth_++;
    line(boxes);
    declareVariables(id, false);
    depth_--;
    block(routine.body);
    origin_ = routine.closer.start.line;
    if (!givesNothing && completes(routine.body)) line("    return null;");
    line("}");
}

JavaType JavaWriter::javaType(Type type, double magnitude) const {
    if (type.only(kInteger)) return {Magnitudes::fitsInt(magnitude) ? Form::Int : Form::Long, type};
    if (type.only(isStarter() ? kNumber : kReal)) return {Form::Double, type};
    if (type.only(kBoolean)) return {Form::Boolean, type};
    if (type.only(kString)) return {Form::String, type};
    if (type.may(kArray)) return {type.may(kGrowable) ? Form::List : Form::Array, type};
    return {Form::Object, type};
}

JavaType JavaWriter::typeOfVariable(VariableId variable) const {
    return javaType(types_.ofVariable(variable), magnitudes_.ofVariable(variable));
}

JavaType JavaWriter::typeOfResult(RoutineId routine) const {
    return javaType(types_.ofResult(routine), magnitudes_.ofResult(routine));
}

std::string JavaWriter::spelling(const JavaType& type, bool boxed) {
    constexpr const char* kPlain[] = {"int", "long", "double", "boolean", "String", "Object"};
    constexpr const char* kBoxed[] = {"Integer", "Long", "Double", "Boolean", "String", "Object"};
    if (!type.isSequence()) return (boxed ? kBoxed : kPlain)[static_cast<int>(type.form)];
    if (!type.type.only(kArray))
        refused("This is only sometimes an array, so it has no one type in Java.",
                "Keep arrays in variables of their own.");
    const JavaType cell = javaType(type.type.cell());
    if (type.form == Form::Array && cell.form == Form::List) {
        refused("Java cannot have a fixed array of lists that grow.",
                "Start the outer array as [], and append its rows.");
    }
    if (type.form == Form::Array) return spelling(cell, cell.form == Form::Boolean) + "[]";
    need("java.util.List");
    return "List<" + spelling(cell, true) + ">";
}

std::string JavaWriter::boxSpelling(VariableId variable) {
    const JavaType type = typeOfVariable(variable);
    if (type.form == Form::List)
        refused("Java cannot pass a list byRef and also replace it.", "Return the new list instead.");
    return spelling(type) + "[]";
}

}  // namespace arcade::translation
