#pragma once

#include <cmath>

#include "translate/java/magnitudes.h"
#include "translate/writer.h"

namespace arcade::translation {

// How Java holds a value. Whatever may be of several kinds is an Object: a Long, Double, Boolean, String or
// null.
enum class Form : std::uint8_t { Int, Long, Double, Boolean, String, Object, Array, List };

struct JavaType {
    Form form = Form::Object;
    Type type;

    bool isWhole() const { return form == Form::Int || form == Form::Long; }
    bool isNumber() const { return form <= Form::Double; }
    bool isSequence() const { return form >= Form::Array; }
};

struct JavaValue : Fragment {
    JavaType is;
    bool boxed = false;  // A Long, Double or Boolean, for which `==` would compare addresses.
};

// Its parts are in program.cpp, statements.cpp, expressions.cpp, operators.cpp, builtins.cpp and helpers.cpp.
class JavaWriter : public Writer {
public:
    JavaWriter(const Tree& tree, Purpose purpose);
    Translation write();

private:
    std::string safeComment(std::string_view text) const override;
    std::string argument(const Expr& expr, VariableId parameter, bool own) override;
    std::string inNewBox(const std::string& value, VariableId parameter) override;
    bool movesToTop(VariableId variable) const override {
        return isField(variable) && !usage_[variable].boxed;
    }
    bool isField(VariableId variable) const;
    void declareVariables(RoutineId id, bool fields);
    void mainMethod(const Layout& layout);
    void method(RoutineId id);

    JavaType javaType(Type type, double magnitude = HUGE_VAL) const;
    JavaType typeOfVariable(VariableId variable) const;
    JavaType typeOfResult(RoutineId routine) const;
    std::string spelling(const JavaType& type, bool boxed = false);
    std::string boxSpelling(VariableId variable);

    void statement(const Stmt& stmt) override;
    void braces(const std::string& header, const Block& body);
    void promptFirst(const Expr& value);
    void evaluate(const Expr& expr);
    void assign(const Stmt& stmt);
    void update(const Stmt& stmt);
    std::string stored(const Expr& target, const JavaValue& value);
    void unpack(const Expr& target, const JavaValue& value);
    JavaValue kept(const std::string& name, const JavaValue& value);
    void choose(const Stmt& stmt);
    bool textSwitch(const Stmt& stmt);
    std::string loopCondition(const Expr& test, bool negate);
    void countedLoop(const Stmt& stmt);
    void eachLoop(const Stmt& stmt);
    void returnStatement(const Stmt& stmt);

    JavaValue expression(const Expr& expr);
    JavaValue made(std::string text, Form form, Grip grip = Grip::Atom) const;
    JavaValue made(const Fragment& fragment, Form form) const {
        return made(fragment.text, form, fragment.grip);
    }
    JavaValue converted(const JavaValue& value, const JavaType& wanted);
    JavaValue as(const Expr& expr, Form form) { return converted(expression(expr), {form}); }
    JavaValue asCell(const JavaValue& value, const JavaType& sequence);
    JavaValue text(const JavaValue& value);
    JavaValue condition(const Expr& expr);
    JavaValue owned(const Expr& expr);
    JavaValue copyOf(const JavaValue& array);
    std::string streamOf(const JavaValue& sequence);
    JavaValue asList(const JavaValue& sequence);
    JavaValue cellOf(const JavaValue& sequence, const std::string& index);
    JavaValue item(const Expr& expr);
    JavaValue list(const Expr& expr);
    JavaValue comprehension(const Expr& expr);
    JavaValue refused(std::string message, std::string advice = {});

    JavaValue sign(const Expr& expr);
    JavaValue arithmetic(Operator op, const Expr& left, const Expr& right);
    JavaValue wholeArithmetic(Operator op, const JavaValue& left, const JavaValue& right, double leftSize,
                              double rightSize);
    JavaValue realArithmetic(Operator op, const JavaValue& left, const JavaValue& right);
    JavaValue sequenceArithmetic(Operator op, const JavaValue& left, const JavaValue& right,
                                 const JavaType& result);
    JavaValue real(const Expr& expr);
    JavaValue comparison(Operator op, const JavaValue& left, const JavaValue& right);
    // A last argument for what sorts or picks among these, where Java's own order would not do.
    std::string orderFor(Type items, std::string_view otherwise = "");
    JavaValue equality(const JavaValue& left, const JavaValue& right, bool equal);
    JavaValue compared(const Expr& expr);
    JavaValue searched(const JavaValue& sequence, const JavaValue& item);
    JavaValue negated(const Expr& expr);

    JavaValue builtin(const Expr& expr);
    JavaValue joinedText(const std::vector<Expr>& parts, std::string_view separator);
    JavaValue numberBuiltin(const Expr& expr);
    JavaValue randomBuiltin(const Expr& expr);
    JavaValue textBuiltin(const Expr& expr);
    JavaValue arrayBuiltin(const Expr& expr);
    JavaValue extreme(const Expr& expr);
    JavaValue newArray(const Expr& expr);
    JavaValue lengthOf(const JavaValue& sequence);
    JavaValue partOf(const JavaValue& text, const JavaValue& start, const JavaValue& count);

    const Magnitudes magnitudes_;
    Span span_;                       // Of what is being written, for refusals.
    const Expr* prompted_ = nullptr;  // The `input` whose prompt has a line of its own.
    bool atTop_ = false;              // Assignments are declarations of fields.
    std::vector<bool> declared_;
};

std::span<const Helper> javaHelpers();
// With escapes for all but ASCII, so that the compiler's default encoding does not matter.
std::string escapedForJava(std::string_view text);

}  // namespace arcade::translation
