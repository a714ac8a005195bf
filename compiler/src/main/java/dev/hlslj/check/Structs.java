package dev.hlslj.check;

import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.source.Name;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Declarator;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Structs, classes and interfaces, with their fields and bases. */
final class Structs {
    private final Checker checker;
    private final Map<StructType, StructInfo> infos = new HashMap<>();

    Structs(Checker checker) {
        this.checker = checker;
    }

    StructInfo info(StructType struct) {
        StructInfo info = infos.get(struct);
        return info != null ? info : adopt(struct);
    }

    /** Takes in one of the library's structs. */
    private StructInfo adopt(StructType struct) {
        StructInfo info = register(struct, checker.globalScope);
        for (int i = 0; i < struct.fields.size(); i++) {
            Name name = checker.names.intern(struct.fields.get(i).name);
            info.scope.put(name, Scope.Space.VALUE, new Symbol.Member(struct, i));
        }
        info.leaves = struct.componentCount();
        info.state = StructInfo.State.COMPLETE;
        return info;
    }

    StructInfo register(StructType struct, Scope around) {
        StructInfo info = new StructInfo(struct, around);
        infos.put(struct, info);
        return info;
    }

    /** Whether a struct has been defined, which an instance is as soon as this is asked. */
    boolean isComplete(StructType struct, long use) {
        checker.instances.define(struct, use);
        return info(struct).state == StructInfo.State.COMPLETE;
    }

    Type declare(TypeSyntax.Struct syntax, Scope scope) {
        Path path = syntax.name();
        Scope home = path == null || path.scope() == null ? scope : checker.lookup.home(path.scope(), scope);
        if (home == null) {
            return SimpleType.ERROR;
        }
        StructInfo info = path == null
                ? register(new StructType(checker.rules.anonymousStructName, "struct", syntax.span()), scope)
                : named(path, syntax.members() != null, home);
        if (syntax.members() == null) {
            return info.type;
        }
        checker.bodies.openStruct();
        boolean fits = define(info, syntax, syntax.members());
        checker.bodies.closeStruct();
        if (!fits && path != null) {
            home.put(path.name(), Scope.Space.TYPE, Symbol.INVALID);
        }
        return fits ? info.type : SimpleType.ERROR;
    }

    private StructInfo named(Path path, boolean defines, Scope home) {
        Name name = path.name();
        if (home.own(name, Scope.Space.TYPE) instanceof Symbol.TypeName earlier
                && earlier.type() instanceof StructType struct
                && (!defines || info(struct).state == StructInfo.State.DECLARED)) {
            return info(struct);
        }
        StructType struct = new StructType(name.text, home.qualify(name), path.span());
        checker.lookup.declare(name, Scope.Space.TYPE, new Symbol.TypeName(path.span(), struct), home);
        return register(struct, home);
    }

    /** Declares the members; false if the struct turns out too large. */
    boolean define(StructInfo info, TypeSyntax.Struct syntax, List<DeclSyntax> members) {
        info.state = StructInfo.State.BEING_DEFINED;
        info.isInterface = syntax.isInterface();
        for (TypeSyntax base : syntax.bases()) {
            inherit(info, base);
        }
        checker.declarations.declareAll(members, info.scope, null);
        info.state = StructInfo.State.COMPLETE;
        if (info.hasInvalidField && (info.leaves > Limits.TYPE_COMPONENTS || info.depth > Limits.TYPE_DEPTH)) {
            // The field that is wrong may itself have been too large, which has been said.
            return false;
        }
        return checker.types.withinLimits(info.type, info.type.span);
    }

    private void inherit(StructInfo info, TypeSyntax syntax) {
        Type type = checker.types.complete(checker.types.resolve(syntax, info.scope), "a base", syntax.span());
        if (!(type instanceof StructType base)) {
            if (type != SimpleType.ERROR) {
                checker.reporter.report(Problem.INVALID_TYPE_ARGUMENT, syntax.span(), "a base", "a struct", type);
            }
        } else if (!info(base).isInterface && !info.type.fields.isEmpty()) {
            checker.reporter.report(
                    Problem.INVALID_TYPE_ARGUMENT, syntax.span(), "a second base", "an interface", type);
        } else if (!info(base).isInterface) {
            Field field = new Field("", base, new Qualifiers(), syntax.span());
            field.isBase = true;
            add(info, field);
            info.scope.base = info(base).scope;
        }
    }

    private void add(StructInfo info, Field field) {
        info.type.add(field);
        info.padding += field.isPadding() ? 1 : padding(field.type);
        info.hasInvalidField |= field.type == SimpleType.ERROR
                || (field.type.innermost() instanceof StructType inner && info(inner).hasInvalidField);
        info.leaves += checker.types.leaves(field.type);
        info.depth = Math.max(info.depth, 1 + checker.types.depth(field.type));
    }

    /** How many of a type's components are unnamed bit fields, which an initializer list passes over. */
    long padding(Type type) {
        if (type instanceof ArrayType array) {
            return Math.max(array.length, 0) * padding(array.element);
        }
        return type instanceof StructType struct ? info(struct).padding : 0;
    }

    void declareFields(DeclSyntax.Variables syntax, StructType struct, Scope scope) {
        StructInfo info = info(struct);
        ModifierPlace.MEMBER.check(syntax.specifiers(), checker);
        Type base = checker.types.resolve(syntax.specifiers().type(), scope);
        for (int i = 0; i < syntax.declarators().size(); i++) {
            Declarator declarator = syntax.declarators().get(i);
            Path path = Objects.requireNonNull(declarator.name());
            Type type = checker.types.withSizes(base, declarator.sizes(), scope);
            if (!(type instanceof ArrayType) || !checker.rules.toleratesOddMembers) {
                type = checker.types.complete(type, "a member", path.span());
            }
            Qualifiers qualifiers =
                    checker.attributes.qualifiers(syntax.specifiers(), declarator.suffixes(), type, scope);
            Field field = new Field(path.name().text, type, qualifiers, path.span());
            if (declarator.suffixes().bitWidth() != null) {
                field.bitWidth = bitWidth(field, declarator.suffixes().bitWidth(), scope);
            }
            if (declarator.initializer() != null) {
                refuseInitializer(field, declarator.initializer());
            }
            if (field.name.isEmpty()) {
                if (!struct.skip(field)) {
                    add(info, field);
                }
                continue;
            }
            add(info, field);
            Symbol member = new Symbol.Member(struct, struct.fields.size() - 1);
            if (checker.rules.toleratesOddMembers && scope.own(path.name(), Scope.Space.VALUE) != null) {
                checker.reporter.report(Problem.DUPLICATE_MEMBER, path.span(), path);
            } else {
                checker.lookup.declare(path.name(), Scope.Space.VALUE, member, scope);
            }
        }
    }

    private void refuseInitializer(Field field, ExprSyntax initializer) {
        if (checker.rules.toleratesOddMembers) {
            checker.reporter.report(Problem.IGNORED_INITIALIZER, initializer.span(), field.name, "it is a member");
        } else {
            checker.reporter.report(Problem.MISPLACED_INITIALIZER, initializer.span(), field.name);
        }
    }

    private int bitWidth(Field field, ExprSyntax width, Scope scope) {
        checker.declarations.requireHlsl2021("bit fields", width.span());
        NumericType type = field.type.asNumeric();
        if (type != null && type.isScalar() && type.scalar.isInteger()) {
            int least = field.name.isEmpty() ? 0 : 1;
            return Math.max(checker.types.count(width, "a bit field's width", least, type.scalar.bits, scope), 0);
        }
        if (field.type != SimpleType.ERROR) {
            checker.reporter.report(Problem.INVALID_BIT_FIELD, field.span, field.name, field.type);
        }
        return 0;
    }

    /** The part of a struct that is its base, or the struct itself. */
    static Expr upcast(Expr object, Type base) {
        Expr part = object;
        for (int steps = object.type.distanceToBase(base); steps > 0; steps--) {
            part = Nodes.member(object.span, part, 0);
        }
        return part;
    }
}
