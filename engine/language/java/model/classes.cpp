#include "language/java/model/classes.h"

#include <algorithm>
#include <set>

#include "language/java/syntax/lexer.h"
#include "language/limits.h"
#include "text/slips.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

// With kMaxClasses, this keeps every search among classes and members quick.
constexpr std::size_t kMostAncestors = 20;

void addMissingConstructor(ClassSyntax& syntax) {
    const bool hasOne = std::ranges::any_of(
        syntax.methods, [](const MethodSyntax& method) { return method.result.name.empty(); });
    if (hasOne || syntax.kind == ClassKind::Interface) return;
    syntax.methods.push_back({.span = syntax.span, .name = syntax.name, .body = {.form = Form::Block}});
}

}  // namespace

std::string_view surelyMeant(std::string_view word, const std::vector<std::string_view>& names) {
    constexpr std::size_t kShortestWithSlip = 5;
    for (const std::size_t slips : {0, 1}) {
        for (const std::string_view name : names) {
            if ((slips == 0 || name.size() >= kShortestWithSlip) &&
                slipsBetween(utf8::lower(word), utf8::lower(name)) <= slips)
                return name;
        }
    }
    return {};
}

Classes::Classes(ProgramSyntax& syntax, Problems& problems, bool isLibrary)
    : syntax_(syntax), problems_(problems), isLibrary_(isLibrary) {
    if (syntax.classes.size() > kMaxClasses) {
        problems.pastLimit(syntax.classes.back().span,
                           {"A program may have at most ", std::to_string(kMaxClasses), " classes."});
        return;
    }
    for (ClassSyntax& written : syntax.classes) {
        if (!isLibrary) addMissingConstructor(written);
        const ClassInfo* outer = written.outer != nullptr ? named(written.outer->name) : nullptr;
        const auto [entry, isNew] =
            byName_.emplace(written.name, &classes_.emplace_back(ClassInfo{&written, isLibrary, outer}));
        const ClassSyntax& first = *entry->second->syntax;
        if (!isNew && first.outer == written.outer && first.package == written.package) {
            problems.mistake(written.span, {"There is already a class called ", written.name, "."},
                             {"Rename one, or take one out."});
        } else if (!isNew) {
            problems.unsupported(written.span, {"two classes that are both called ", written.name},
                                 {"Rename one."});
        }
    }
    if (!isLibrary) checkImports();
    for (ClassInfo& info : classes_) findSupertypes(info);
    if (problems.any()) return;
    for (ClassInfo& info : classes_) {
        if (info.lineage().size() > kMostAncestors)
            problems.pastLimit(info.syntax->span, {"A class may inherit from at most ",
                                                   std::to_string(kMostAncestors), " others."});
        findMembers(info);
    }
    for (const ClassInfo& info : classes_) {
        if (isLibrary || problems.any()) return;
        for (const MethodInfo& method : info.methods) checkMethod(method);
        checkComplete(info);
    }
}

const ClassInfo* Classes::named(std::string_view name) const {
    const auto found = byName_.find(name);
    return found == byName_.end() ? nullptr : found->second;
}

void Classes::checkImports() const {
    for (const Import& line : syntax_.imports) {
        for (const ClassInfo& info : library().all()) {
            const std::string& package = info.syntax->package;
            const bool sameName = line.name == "*" || utf8::lower(line.name) == utf8::lower(info.name());
            const bool nearPackage =
                slipsBetween(utf8::lower(line.from), package) <= (line.from.starts_with("java.n") ? 0 : 1);
            if (line.isStatic || !sameName || !nearPackage || package == "java.lang") continue;
            if (line.from == package && (line.name == "*" || line.name == info.name())) break;
            problems_.mistake(line.span, {"Java has no ", line.from, ".", line.name, "."},
                              {"Did you mean ", package, ".", line.name == "*" ? "*" : info.name(),
                               "? Capital letters matter."});
        }
    }
}

const ClassInfo* Classes::find(const TypeName& written, const ClassInfo& within) const {
    if (const ClassInfo* own = named(written.name); own != nullptr || isLibrary_) return own;
    const ClassInfo* info = library().named(written.name);
    if (info == nullptr || written.qualified || info->syntax->package == "java.lang") return info;
    bool imported = false;
    for (const Import& line : syntax_.imports) {
        if (line.file != within.syntax->file) continue;
        const bool fromPackage = line.from.starts_with(info->syntax->package);
        if (line.name == written.name && !fromPackage) return nullptr;
        imported |= fromPackage && (line.name == "*" || line.name == written.name);
    }
    if (!imported) {
        problems_.mistake(
            written.span, {written.name, " has not been imported."},
            {"Put import ", info->syntax->package, ".", written.name, "; at the top of the file."});
    }
    return info;
}

void Classes::reportUnknown(const TypeName& written, const ClassInfo& within) const {
    std::vector<std::string_view> names = piecesOf(kPrimitiveTypes);
    for (const auto& [name, info] : byName_) names.push_back(name);
    for (const ClassInfo& info : library().all()) names.push_back(info.name());
    for (const Import& line : syntax_.imports) {
        if (line.file == within.syntax->file && line.name == written.name && line.from.starts_with("java"))
            return problems_.unsupported(written.span, {line.from, ".", line.name});
    }
    const std::string_view meant = written.name == "bool"  ? "boolean"
                                   : written.name == "str" ? "String"
                                                           : surelyMeant(written.name, names);
    // A class that is nearly another's plural is more likely in a file that is missing.
    if (!meant.empty() && (named(meant) == nullptr || meant.size() == written.name.size())) {
        return problems_.mistake(written.span, {"There is no type or class called ", written.name, "."},
                                 {"Did you mean ", meant, "? Capital letters matter."});
    }
    problems_.unsupported(
        written.span,
        {"the class ", written.name, ", which is neither in this program nor in the arcade's part of Java"},
        {"If it is one of yours, add its file, ", written.name, ".java."});
}

Type Classes::resolve(const TypeName& written, const ClassInfo& within) const {
    Type type{written.name};
    const bool isVariable = isLibrary_ && written.name.size() == 1;
    if (!type.isPrimitive() && !type.is("void") && !isVariable) {
        type.info = find(written, within);
        if (type.info == nullptr) {
            reportUnknown(written, within);
            return {};
        }
    }
    for (const TypeName& argument : written.arguments) {
        type.arguments.push_back(resolve(argument, within));
        if (isLibrary_ || !type.arguments.back().isPrimitive()) continue;
        problems_.mistake(argument.span, {"A type in < > must be a class, and ", argument.name, " is not."},
                          {"Write ", boxed(type.arguments.back()).name, " in its place."});
    }
    const std::size_t wanted = type.info != nullptr ? type.info->syntax->typeParameters.size() : 0;
    if (!isLibrary_ && wanted == 1 && !written.diamond && type.arguments.empty() &&
        type.info->inherits(library().named("List"))) {
        type.arguments.push_back(typeNamed("Object"));
        type.arguments[0].raw = true;
    }
    if (!isLibrary_ && !(written.diamond && wanted > 0) && type.arguments.size() != wanted) {
        if (type.arguments.empty()) {
            problems_.unsupported(
                written.span, {described(type), " that does not say what it holds"},
                {"Write it as in ", written.name, wanted == 1 ? "<String>." : "<String, Integer>."});
        }
        problems_.mistake(written.span, {written.name, " takes ", std::to_string(wanted), " types in < >."});
    }
    if (problems_.any()) return {};
    if (!isLibrary_) checkKeys(type, written.span);
    for (int i = 0; i < written.dimensions; i++) type = arrayOf(std::move(type));
    return type;
}

void Classes::checkKeys(const Type& collection, const Span& span) const {
    if (!collection.is(collection.name) || collection.arguments.empty() ||
        !(collection.name.ends_with("Map") || collection.name.ends_with("Set")))
        return;
    const Type& key = collection.arguments[0];
    if (key.isAny("String Integer Character Boolean Entry") || key.isVariable()) return;
    const bool byIdentity = key.isEnum() || (key.isPlainClass() && !mayHaveOwn(*key.info, "equals", 1));
    if (!byIdentity || collection.name.starts_with("Tree"))
        problems_.unsupported(span,
                              {described(collection.info->type()), " whose keys are of type ", spelled(key)},
                              {"Use String or Integer keys."});
}

const ClassInfo* Classes::importing(std::string_view member, const ClassInfo& within) const {
    for (const Import& line : syntax_.imports) {
        if (!line.isStatic || line.file != within.syntax->file || (line.name != "*" && line.name != member))
            continue;
        const ClassInfo* info =
            find({.name = std::string_view(line.from).substr(line.from.rfind('.') + 1), .qualified = true},
                 within);
        if (info == nullptr) continue;
        if (info->fieldNamed(member) != nullptr ||
            std::ranges::any_of(info->methods,
                                [&](const MethodInfo& method) { return method.syntax->name == member; }))
            return info;
    }
    return nullptr;
}

bool Classes::mayHaveOwn(const ClassInfo& type, std::string_view name, std::size_t parameters) const {
    return std::ranges::any_of(classes_, [&](const ClassInfo& info) {
        const auto isIt = [&](const MethodSyntax& method) {
            return method.name == name && method.parameters.size() == parameters;
        };
        return std::ranges::any_of(info.syntax->methods, isIt) &&
               (info.inherits(&type) || type.inherits(&info));
    });
}

void Classes::findSupertypes(ClassInfo& info) {
    const ClassSyntax& syntax = *info.syntax;
    const Classes& base = isLibrary_ ? *this : library();
    const auto add = [&](const TypeName& written, bool asParent) {
        const Type type = resolve(written, info);
        if (type.info == nullptr || type.info->inherits(&info)) {
            return problems_.mistake(written.span, {syntax.name, " cannot inherit from ", written.name, "."});
        }
        if (isLibrary_) return info.supertypes.push_back(type);
        if (type.info->isLibrary && !(asParent && (type.is("Object") || isThrowable(type)))) {
            problems_.unsupported(written.span, {"a class that inherits from ", written.name});
        } else if (type.info->syntax->kind != (asParent ? ClassKind::Class : ClassKind::Interface) ||
                   type.info->syntax->modifiers.isFinal) {
            problems_.mistake(
                written.span,
                {syntax.name, " cannot ", asParent ? "extend " : "implement ", written.name, "."},
                {"A class extends a class that is not final, and implements an interface."});
        } else if (syntax.kind == ClassKind::Enum) {
            problems_.unsupported(written.span, {"an enum that implements an interface"});
        }
        info.supertypes.push_back(type);
    };
    if (syntax.kind == ClassKind::Enum) {
        info.supertypes.push_back({"Enum", base.named("Enum"), {info.type()}});
    } else if (!syntax.parent.name.empty()) {
        add(syntax.parent, true);
    } else if (&info != base.named("Object")) {
        info.supertypes.push_back(base.named("Object")->type());
    }
    for (const TypeName& written : syntax.interfaces) {
        if (!problems_.any()) add(written, false);
    }
}

void Classes::findMembers(ClassInfo& info) {
    std::set<std::string> seen;
    const auto noteOnce = [&](const std::string& member, const Span& span) {
        if (!seen.insert(member).second)
            problems_.mistake(span, {info.name(), " already has ", member, "."},
                              {"Rename one, or take one out."});
    };
    const auto variableType = [&](const Node& declaration) {
        if (declaration.type.name == "void")
            problems_.mistake(declaration.span, {"Only a method can be void."});
        return resolve(declaration.type, info);
    };
    const bool isException = !isLibrary_ && isThrowable(info.type());
    for (const FieldSyntax& field : info.syntax->fields) {
        const Node& declaration = field.declaration;
        if (isException && !field.modifiers.isStatic)
            problems_.unsupported(declaration.span, {"an exception with fields of its own"});
        if (declaration.form == Form::Block) continue;
        noteOnce(phrase({"a field called ", declaration.text}), declaration.span);
        info.fields.push_back(
            {&info, &field, declaration.form == Form::New ? info.type() : variableType(declaration)});
    }
    std::vector<MethodInfo> methods;
    for (const MethodSyntax& syntax : info.syntax->methods) {
        MethodInfo& method = methods.emplace_back(MethodInfo{&info, &syntax});
        method.result = method.isConstructor() ? info.type() : resolve(syntax.result, info);
        if (isException && !method.isConstructor())
            problems_.unsupported(syntax.span, {"an exception with methods of its own"});
        std::vector<std::string> names;
        for (const Node& parameter : syntax.parameters)
            names.push_back(spelled(method.parameters.emplace_back(variableType(parameter))));
        method.signature = phrase({syntax.name, "(", joined(names), ")"});
        noteOnce((method.isConstructor() ? "a constructor " : "a method ") + method.signature, syntax.span);
        for (const TypeName& thrown : syntax.throws) method.throws.push_back(resolve(thrown, info));
    }
    info.methods = std::move(methods);
}

void Classes::checkMethod(const MethodInfo& method) const {
    const MethodSyntax& syntax = *method.syntax;
    const ClassSyntax& owner = *method.owner->syntax;
    const bool inInterface = owner.kind == ClassKind::Interface;
    if (!inInterface && method.isAbstract() != syntax.modifiers.isAbstract) {
        problems_.mistake(
            syntax.span,
            {syntax.name, method.isAbstract() ? " has no body." : " is abstract, so it can have no body."},
            {method.isAbstract() ? "Put its statements in { } in place of the semicolon." : ""});
    }
    for (const Type& thrown : method.throws) {
        if (!isThrowable(thrown)) problems_.mistake(syntax.span, {thrown.name, " is not an exception."});
    }
    if (method.isConstructor()) return;

    bool overrides = method.signature == "hashCode()";
    for (const Type& supertype : method.owner->supertypes) {
        const MethodInfo* older = supertype.info->methodFor(method.signature);
        if (older == nullptr || older->syntax->modifiers.isPrivate) continue;
        overrides = true;
        const std::string theirs = phrase({older->owner->name(), "'s ", older->signature});
        const bool wasPublic = older->syntax->modifiers.isPublic || older->owner->isLibrary ||
                               older->owner->syntax->kind == ClassKind::Interface;
        if (older->isStatic() != method.isStatic() || older->syntax->modifiers.isFinal) {
            problems_.mistake(syntax.span, {"This cannot replace ", theirs, "."},
                              {"Both must be static or neither, and that one not final."});
        } else if (method.result.isReference() ? !isSubtype(method.result, older->result)
                                               : method.result != older->result) {
            problems_.mistake(
                syntax.span, {"This replaces ", theirs, ", so it must return ", spelled(older->result), "."});
        } else if (!inInterface &&
                   (syntax.modifiers.isPrivate || (wasPublic && !syntax.modifiers.isPublic))) {
            problems_.mistake(syntax.span, {"This replaces ", theirs, ", so it cannot be less public."},
                              {"Start it with public."});
        }
    }
    if (syntax.modifiers.overrides && !overrides) {
        problems_.mistake(syntax.span,
                          {"This is marked @Override, but no class above it has ", method.signature, "."},
                          {"Check its spelling and its parameters."});
    }
}

void Classes::checkComplete(const ClassInfo& info) const {
    if (info.syntax->modifiers.isAbstract || info.syntax->kind == ClassKind::Interface) return;
    for (const ClassInfo* ancestor : info.lineage()) {
        for (const MethodInfo& method : ancestor->methods) {
            if (ancestor->isLibrary || !method.isAbstract() || method.isConstructor() ||
                !info.methodFor(method.signature)->isAbstract())
                continue;
            problems_.mistake(info.syntax->span, {info.name(), " has no body for ", method.signature, "."},
                              {"Write that method here, or make the class abstract."});
        }
    }
}

}  // namespace arcade::java
