#pragma once

#include <optional>
#include <string_view>

#include "language/java/syntax/lexer.h"
#include "language/java/syntax/problems.h"
#include "language/java/syntax/syntax.h"

namespace arcade::java {

// Recursive descent. After an error it sees only the end of the text, so every rule soon returns. Its parts
// are in parser.cpp, declarations.cpp, statements.cpp and expressions.cpp.
class Parser {
public:
    // The library may have type parameters, and methods whose meaning follows an arrow.
    Parser(std::string_view source, Problems& problems, bool isLibrary = false);
    ProgramSyntax program();

private:
    // Counts one level of nesting while it lives.
    class Nesting {
    public:
        Nesting(Parser& parser, int& depth);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { depth_--; }

    private:
        int& depth_;
    };

    const Token& peek(std::size_t ahead = 0) const;
    const Token& previous() const { return tokens_[at_ > 0 ? at_ - 1 : 0]; }
    bool atEnd() const { return peek().kind == TokenKind::End; }
    const Token& take();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void close(const Token& opener);
    void findUnclosedBlock();
    std::string_view name(std::string_view of);
    void unexpected(std::string_view wanted);
    Span from(Position start) const;
    void takeComments(std::vector<Node>& into);

    // How far ahead a type that starts there ends, if one does.
    std::optional<std::size_t> endOfType(std::size_t ahead) const;
    TypeName type();
    TypeName typeWithoutDimensions();
    int dimensions();

    std::string dottedName(std::string_view& last);
    void importLine();
    Modifiers modifiers();
    bool startsClass() const;
    void classDeclaration(Modifiers modifiers, Position start, const ClassSyntax* outer);
    void enumConstants(ClassSyntax& owner);
    void member(ClassSyntax& owner);
    void method(MethodSyntax& method, Position start);
    Node parameter(bool& variadic);
    void declarators(const TypeName& type, Position start, bool isFinal, std::vector<Node>& into);

    Node block();
    void blockStatement(std::vector<Node>& into);
    bool startsDeclaration() const;
    void localDeclaration(std::vector<Node>& into);
    Node statement();
    Node jump();
    Node expressionStatement();
    Node condition();
    Node ifStatement();
    Node loop();
    Node forLoop();
    Node switchBlock(bool isValue);
    Node switchCase(bool isValue);
    Node tryStatement();

    Node expression();
    Node initialiser();
    Node binary(int lowest);
    std::string_view peekOperator(std::size_t& tokens) const;
    Node unary();
    bool startsCast() const;
    void postfix(Node& operand);
    Node primary();
    Node creation();
    void arguments(Node& call);
    // Makes `node` the first part of a new one in its place.
    void wrap(Node& node, Form form, std::string_view text = {});
    void finish(Node& node, Position start);

    std::string_view source_;
    Problems& problems_;
    bool isLibrary_;
    std::vector<Token> tokens_;
    std::vector<Token> comments_;
    std::size_t at_ = 0;
    std::size_t commentsTaken_ = 0;
    int blockDepth_ = 0;
    int bracketDepth_ = 0;
    bool inCaseLabel_ = false;
    std::string package_;
    int file_ = 0;
    ProgramSyntax program_;
};

}  // namespace arcade::java
