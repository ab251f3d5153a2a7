#pragma once

#include "translate/writer.h"

namespace arcade::translation {

// Its parts are in statements.cpp, expressions.cpp and helpers.cpp.
class PythonWriter : public Writer {
public:
    PythonWriter(const Tree& tree, Purpose purpose);
    Translation write();

private:
    void statement(const Stmt& stmt) override;
    std::string safeComment(std::string_view text) const override;
    std::string argument(const Expr& expr, VariableId parameter, bool own) override;
    std::string inNewBox(const std::string& value, VariableId parameter) override;
    bool movesToTop(VariableId variable) const override { return tree_.variables[variable].constant; }

    void routine(RoutineId id);
    void boxes(RoutineId id);
    void suite(const std::string& header, const Block& body);
    void assign(const Stmt& stmt);
    void choose(const Stmt& stmt);
    void loop(const std::string& header, const Stmt& stmt, const std::string& ending = {});
    void countedLoop(const Stmt& stmt);
    void eachLoop(const Stmt& stmt);

    // With `valueOnly`, it does not matter whether a whole number comes out as an integer or a real.
    Fragment expression(const Expr& expr, bool valueOnly = false);
    Fragment uncheckedExpression(const Expr& expr, bool valueOnly);
    Fragment owned(const Expr& expr);
    Fragment returned(const Expr& expr);
    Fragment copyOf(const Fragment& array, Type type, const Span& span);
    Fragment condition(const Expr& expr);
    Fragment number(const Expr& expr, bool valueOnly = false);
    Fragment text(const Expr& expr);
    Fragment plusOne(const Expr& expr, int direction);
    Fragment arithmetic(const Span& span, Operator op, const Expr& left, const Expr& right, bool valueOnly);
    Fragment comparison(const Span& span, Operator op, const Fragment& left, Type leftType,
                        const Expr& right);
    Fragment chain(const Expr& expr);
    Fragment list(const Expr& expr);
    Fragment comprehension(const Expr& expr);
    Fragment builtin(const Expr& expr);
    Fragment textBuiltin(const Expr& expr);
    Fragment arrayBuiltin(const Expr& expr);
    Fragment randomBuiltin(const Expr& expr);
    std::string operands(const Expr& expr, bool asNumbers = false);

    // For each loop being written, what must run before its next pass, where Python has no place for that.
    std::vector<std::string> loopEndings_;
    bool inTry_ = false;
};

std::span<const Helper> pythonHelpers();

}  // namespace arcade::translation
