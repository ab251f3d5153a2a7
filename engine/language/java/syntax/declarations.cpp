// Files, classes and their members.

#include "language/java/syntax/parser.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::java {

ProgramSyntax Parser::program() {
    for (takeComments(program_.comments); !atEnd(); takeComments(program_.comments)) {
        const Position start = peek().span.start;
        if (accept(";")) continue;
        if (accept("package")) {
            std::string_view last;
            package_ = dottedName(last);
            package_ += phrase({package_.empty() ? "" : ".", last});
            expect(";");
        } else if (peek().is("import")) {
            importLine();
        } else if (const Modifiers written = modifiers(); startsClass()) {
            classDeclaration(written, start, nullptr);
        } else if (peek().is("}")) {
            problems_.mistake(peek().span, {"This } has no { to close."},
                              {"Take it out, or look above for a missing {."});
        } else if (!peek().isAny("class public import package") &&
                   isAmong(utf8::lower(peek().text), "class public import package")) {
            problems_.mistake(peek().span, {"Java's own words are in small letters."},
                              {"Write ", utf8::lower(peek().text), "."});
        } else if (program_.classes.empty() && source_.find("void main()") != std::string_view::npos) {
            problems_.unsupported(peek().span, {"a program with no class"},
                                  {"Put it inside public class Main { … }."});
        } else {
            problems_.mistake(
                peek().span, {"This is outside any class, where Java allows only imports."},
                {program_.classes.empty()
                     ? "Put the code in public class Main { public static void main(String[] args) { … } }."
                     : "A } further up may have closed the class too soon."});
        }
    }
    return std::move(program_);
}

// Gives all but the last word.
std::string Parser::dottedName(std::string_view& last) {
    std::string path;
    for (last = name("a package"); last != "*" && accept(".");) {
        path += phrase({path.empty() ? "" : ".", last});
        last = peek().is("*") ? take().text : name("a package or a class");
    }
    return path;
}

void Parser::importLine() {
    Import line{.span = take().span, .isStatic = accept("static"), .file = file_};
    line.from = dottedName(line.name);
    line.span = from(line.span.start);
    if (line.from.empty()) {
        problems_.mistake(line.span, {"An import names a package as well as a class."},
                          {"Write it as in import java.util.Scanner;"});
    }
    expect(";");
    program_.imports.push_back(std::move(line));
}

Modifiers Parser::modifiers() {
    constexpr std::string_view kModifiers =
        "public protected private static final abstract default synchronized transient volatile strictfp";
    Modifiers result;
    for (std::string seen;;) {
        if (accept("@")) {
            result.overrides |= name("an annotation") == "Override";
            if (!peek().is("(")) continue;
            while (!atEnd() && !take().is(")")) {
            }
        } else if (peek().isAny(kModifiers)) {
            const Token& word = take();
            if (isAmong(word.text, seen))
                problems_.mistake(word.span, {quoted(word.text), " is here twice."}, {"Take one out."});
            seen += phrase({word.text, " "});
            result.isPublic |= word.is("public");
            result.isPrivate |= word.is("private");
            result.isStatic |= word.is("static");
            result.isFinal |= word.is("final");
            result.isAbstract |= word.is("abstract");
        } else {
            return result;
        }
    }
}

bool Parser::startsClass() const {
    return peek().isAny("class enum interface") ||
           (peek().is("record") && peek(1).isName() && peek(2).is("("));
}

void Parser::classDeclaration(Modifiers modifiers, Position start, const ClassSyntax* outer) {
    const Nesting nesting(*this, blockDepth_);
    const Token& word = take();
    if (outer == nullptr && (modifiers.isPrivate || modifiers.isStatic)) {
        problems_.mistake(word.span, {"Only a class inside another can be private or static."},
                          {"Start it with public class."});
    }
    if (word.is("record")) problems_.unsupported(word.span, {"a record"}, {"Write it as a class."});
    ClassSyntax& made =
        program_.classes.emplace_back(ClassSyntax{.kind = word.is("class")  ? ClassKind::Class
                                                          : word.is("enum") ? ClassKind::Enum
                                                                            : ClassKind::Interface,
                                                  .modifiers = modifiers,
                                                  .name = name("a class"),
                                                  .package = package_,
                                                  .file = file_,
                                                  .outer = outer});
    if (accept("<")) {
        if (!isLibrary_) problems_.unsupported(previous().span, {"a generic class"});
        do made.typeParameters.push_back(name("a type"));
        while (accept(","));
        expect(">");
    }
    if (made.kind == ClassKind::Class && accept("extends")) made.parent = type();
    if (accept(made.kind == ClassKind::Interface ? "extends" : "implements")) {
        do made.interfaces.push_back(type());
        while (accept(","));
    }
    made.span = from(start);
    const Token& opener = peek();
    expect("{");
    if (made.kind == ClassKind::Enum) enumConstants(made);
    while (!atEnd() && !peek().is("}")) {
        if (!accept(";")) member(made);
    }
    close(opener);
}

void Parser::enumConstants(ClassSyntax& owner) {
    while (peek().isName()) {
        Node constant{.form = Form::New, .span = peek().span, .text = take().text};
        if (peek().is("(")) arguments(constant);
        constant.span = from(constant.span.start);
        if (peek().is("{")) problems_.unsupported(peek().span, {"an enum constant with methods of its own"});
        owner.fields.push_back({{.isStatic = true, .isFinal = true}, std::move(constant)});
        if (!accept(",")) break;
    }
    if (!peek().is("}")) expect(peek().isName() ? "," : ";");
}

void Parser::member(ClassSyntax& owner) {
    std::vector<Node> comments;
    takeComments(comments);
    Modifiers written;
    while (peek().is("@") && peek(1).is("Override")) {
        written.overrides = true;
        at_ += 2;
    }
    const Position start = peek().span.start;
    const bool overrides = written.overrides;
    written = modifiers();
    written.overrides |= overrides;
    const bool isConstructor = peek().isName() && peek(1).is("(");
    const std::optional<std::size_t> typeEnd = peek().is("void") ? 1 : endOfType(0);
    const bool isMethod = typeEnd && peek(*typeEnd + 1).is("(");

    if (startsClass()) {
        classDeclaration(written, start, &owner);
    } else if (peek().is("{")) {
        owner.fields.push_back({written, block()});
    } else if (peek().is("<")) {
        problems_.unsupported(peek().span, {"a generic method"});
    } else if (isConstructor && !peek().is(owner.name)) {
        problems_.mistake(peek().span, {quoted(peek().text), " has no type in front of it."},
                          {"A method needs one, such as void, and a constructor is named ", owner.name,
                           ". A call belongs inside a method."});
    } else if (!isConstructor && (!typeEnd || peek(*typeEnd).kind == TokenKind::Symbol)) {
        problems_.mistake(peek().span, {"This is in the class, but outside any method."},
                          {"Move it into a method. A } further up may have closed the method too soon."});
    } else if (isConstructor || isMethod) {
        MethodSyntax made{.modifiers = written, .result = isConstructor ? TypeName() : type()};
        method(made, start);
        if (made.body.form == Form::Block) {
            made.body.parts.insert(made.body.parts.begin(), comments.begin(), comments.end());
            comments.clear();
        }
        owner.methods.push_back(std::move(made));
    } else {
        if (owner.kind == ClassKind::Interface) written.isStatic = written.isFinal = true;
        std::vector<Node> fields;
        declarators(type(), start, written.isFinal, fields);
        expect(";");
        for (Node& field : fields) owner.fields.push_back({written, std::move(field)});
    }
    program_.comments.insert(program_.comments.end(), comments.begin(), comments.end());
}

void Parser::method(MethodSyntax& method, Position start) {
    method.name = name("a method");
    expect("(");
    while (!peek().is(")") && !method.variadic && (method.parameters.empty() || accept(",")))
        method.parameters.push_back(parameter(method.variadic));
    expect(")");
    if (accept("throws")) {
        do method.throws.push_back(type());
        while (accept(","));
    }
    method.span = from(start);
    if (isLibrary_ && accept("->")) method.body = expression();
    if (peek().is(";") && peek(1).is("{")) {
        problems_.mistake(peek().span, {"This semicolon cuts ", method.name, " off from its body."},
                          {"Take it out."});
    }
    if (!accept(";")) method.body = block();
}

Node Parser::parameter(bool& variadic) {
    Node made{.form = Form::Declare, .isFinal = modifiers().isFinal, .span = peek().span, .type = type()};
    variadic = accept("...");
    if (peek().isAny(", )")) {
        problems_.mistake(made.span, {"A parameter needs both a type and a name."},
                          {"Write it as in int credit."});
    }
    made.text = name("a parameter");
    made.type.dimensions += dimensions() + (variadic ? 1 : 0);
    made.span = from(made.span.start);
    return made;
}

void Parser::declarators(const TypeName& type, Position start, bool isFinal, std::vector<Node>& into) {
    do {
        Node made{.form = Form::Declare, .isFinal = isFinal, .text = name("a variable"), .type = type};
        if (peek().is("[") && !peek(1).is("]")) {
            problems_.mistake(peek().span, {"An array's size does not go beside its name."},
                              {"Write it as in int[] reels = new int[3];"});
        }
        made.type.dimensions += dimensions();
        made.parts.push_back(accept("=") ? initialiser() : Node());
        made.span = from(start);
        into.push_back(std::move(made));
        start = peek(1).span.start;
    } while (accept(","));
}

}  // namespace arcade::java
