package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Declarator;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.Specifiers;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.UniformBlock;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Declares variables: decides where each lives, and what becomes of its initializer. */
final class Variables {
    /** A variable, with its first value if it was given one. */
    private record Declared(Variable variable, @Nullable Expr value) {}

    private static final int REGISTER_BYTES = 16;
    private static final int LAST_REGISTER = 1 << 24;

    private final Checker checker;

    Variables(Checker checker) {
        this.checker = checker;
    }

    void declareGlobals(DeclSyntax.Variables syntax, Scope scope, @Nullable UniformBlock block) {
        Specifiers specifiers = block == null ? syntax.specifiers() : inBuffer(syntax.specifiers());
        Type base = baseType(specifiers, scope);
        ModifierPlace.GLOBAL.check(specifiers, checker);
        if (specifiers.has(Modifier.STATIC)) {
            ModifierPlace.STATIC.check(specifiers, checker);
        }
        StaticInitializers statics = new StaticInitializers(checker, syntax.span());
        for (int i = 0; i < syntax.declarators().size(); i++) {
            Declarator declarator = syntax.declarators().get(i);
            Path outer = path(declarator).scope();
            if (outer != null) {
                checker.staticMembers.define(base, declarator, outer, statics, scope);
                continue;
            }
            Declared declared = declare(specifiers, base, declarator, scope);
            if (declared == null) {
                continue;
            }
            Variable variable = declared.variable;
            checker.globals.add(variable);
            if (scope.struct != null && declarator.initializer() != null) {
                checker.staticMembers.initializedInStruct(variable);
            }
            if (variable.storage == Storage.STATIC) {
                statics.add(variable, declared.value);
            } else {
                placeOutsideShader(declared, block);
            }
        }
        statics.finish();
    }

    /** Both glslang and DXC give a {@code groupshared} member of a buffer its room there, and read it from there. */
    private Specifiers inBuffer(Specifiers specifiers) {
        if (!specifiers.has(Modifier.GROUPSHARED) || specifiers.has(Modifier.STATIC)) {
            return specifiers;
        }
        checker.reporter.report(Problem.IGNORED_MODIFIER, specifiers.span(), "groupshared", "a member of a buffer");
        return new Specifiers(
                specifiers.span(),
                specifiers.attributes(),
                specifiers.modifiers() & ~(1L << Modifier.GROUPSHARED.ordinal()),
                specifiers.majority(),
                specifiers.packMatrix(),
                specifiers.type());
    }

    private void placeOutsideShader(Declared declared, @Nullable UniformBlock block) {
        Variable variable = declared.variable;
        if (variable.storage == Storage.SPECIALIZATION_CONSTANT) {
            setDefault(variable, declared.value);
            return;
        }
        Qualifiers qualifiers = variable.qualifiers;
        boolean registerPlaces =
                (block == null || checker.rules.registersPlaceBufferMembers) && !variable.type.holdsObject();
        if (registerPlaces
                && qualifiers.register != null
                && qualifiers.register.kind() == 'c'
                && qualifiers.packOffset < 0) {
            qualifiers.packOffset = Math.min(qualifiers.register.number(), LAST_REGISTER) * REGISTER_BYTES;
        }
        if (block != null && variable.storage == Storage.UNIFORM) {
            variable.block = block;
            block.members.add(variable);
        }
        if (declared.value != null) {
            String reason = variable.storage == Storage.UNIFORM
                    ? "the host sets it; declare it 'static' to keep the value"
                    : "groupshared memory starts undefined";
            checker.reporter.report(Problem.IGNORED_INITIALIZER, declared.value.span, variable, reason);
        }
    }

    private void setDefault(Variable constant, @Nullable Expr value) {
        NumericType type = constant.type.asNumeric();
        if (type == null || !type.isScalar()) {
            checker.reporter.report(
                    Problem.INVALID_TYPE_ARGUMENT,
                    constant.span,
                    "a specialization constant",
                    "a scalar",
                    constant.type);
        } else if (value == null) {
            checker.reporter.report(
                    Problem.MISSING_INITIALIZER, constant.span, "the specialization constant", constant);
        } else if (value instanceof Expr.Constant known) {
            constant.value = known;
        } else {
            checker.expressions.notConstant(value, "a specialization constant's default", "a value");
        }
    }

    /** Null if the declaration declares no variable. */
    @Nullable
    Stmt declareLocals(DeclSyntax.Variables syntax, Scope scope, Body body) {
        Specifiers specifiers = syntax.specifiers();
        Type base = baseType(specifiers, scope);
        ModifierPlace.LOCAL.check(specifiers, checker);
        if (specifiers.has(Modifier.STATIC)) {
            return declareStaticLocals(syntax, base, scope);
        }
        List<Variable> variables = new ArrayList<>(syntax.declarators().size());
        List<Expr> initializers = new ArrayList<>(syntax.declarators().size());
        for (int i = 0; i < syntax.declarators().size(); i++) {
            Declared declared = declare(specifiers, base, syntax.declarators().get(i), scope);
            if (declared == null || declared.variable.value != null) {
                continue;
            }
            variables.add(declared.variable);
            if (declared.value != null) {
                initializers.add(Nodes.initialization(declared.variable, declared.value));
            } else {
                body.assignments.declaredWithoutValue(declared.variable);
            }
        }
        return variables.isEmpty() ? null : new Stmt.Declaration(syntax.span(), variables, initializers);
    }

    private @Nullable Stmt declareStaticLocals(DeclSyntax.Variables syntax, @Nullable Type base, Scope scope) {
        StaticInitializers statics = new StaticInitializers(checker, syntax.span());
        for (Declarator declarator : syntax.declarators()) {
            Declared declared = declare(syntax.specifiers(), base, declarator, scope);
            if (declared != null && declared.variable.value == null) {
                statics.addLocal(declared.variable, declared.value);
            }
        }
        return statics.finish();
    }

    /** The {@code int n = f()} of {@code if (int n = f())}. */
    Expr inCondition(ExprSyntax.Declared syntax, Scope scope) {
        Type base = baseType(syntax.specifiers(), scope);
        ModifierPlace.CONDITION.check(syntax.specifiers(), checker);
        Declared declared = declare(syntax.specifiers(), base, syntax.declarator(), scope);
        if (declared != null && declared.variable.value != null) {
            return declared.variable.value;
        }
        return declared == null || declared.value == null
                ? Reporter.invalid(syntax.span())
                : Nodes.initialization(declared.variable, declared.value);
    }

    /** Null for what is no variable after all: a string, or a declaration that is wrong. A constant has no value. */
    private @Nullable Declared declare(Specifiers specifiers, @Nullable Type base, Declarator declarator, Scope scope) {
        Path path = path(declarator);
        ExprSyntax initializer = declarator.initializer();
        if (declarator.suffixes().bitWidth() != null) {
            checker.reporter.report(
                    Problem.MISPLACED_DECLARATION, declarator.span(), "a bit field", "outside a struct, or static");
        }
        Expr value = base == null ? valueOfAuto(path, initializer, scope) : null;
        Type type = checker.types.withSizes(
                value != null ? value.type : Objects.requireNonNull(base), declarator.sizes(), scope);
        if (type == SimpleType.STRING) {
            declareString(path, initializer, scope);
            return null;
        }
        Qualifiers qualifiers = checker.attributes.qualifiers(specifiers, declarator.suffixes(), type, scope);
        Storage storage = storage(qualifiers, initializer != null, scope);
        checkStorage(storage, qualifiers, type, path.span());
        boolean unsized = type instanceof ArrayType array && array.isUnsized();
        if (!unsized || (initializer == null && !type.holdsObject())) {
            type = checker.types.complete(type, "a variable", path.span());
        }
        if (value != null) {
            value = checker.conversions.implicit(value, type);
        } else if (initializer != null && (unsized || !checker.rules.initializersSeeTheirVariable)) {
            value = checker.initializers.check(initializer, type, scope);
            type = unsized ? value.type : type;
        }
        String name = scope.qualify(path.name());
        Variable variable = new Variable(name, type, storage, qualifiers, path.span());
        checker.lookup.declare(path.name(), Scope.Space.VALUE, new Symbol.Value(variable, false), scope);
        if (initializer != null && value == null) {
            value = checker.initializers.check(initializer, type, scope);
        }
        boolean isConstant = qualifiers.has(Modifier.CONST) && (storage == Storage.STATIC || storage == Storage.LOCAL);
        if (isConstant && value == null && scope.struct == null) {
            value = valueOfBareConstant(variable);
        }
        if (isConstant && value != null && Reporter.isInvalid(value)) {
            // Its uses would otherwise be reported for not being constants.
            scope.put(path.name(), Scope.Space.VALUE, Symbol.INVALID);
        }
        if (isConstant && value instanceof Expr.Constant constant) {
            variable.value = constant;
            return new Declared(variable, null);
        }
        return type == SimpleType.ERROR ? null : new Declared(variable, value);
    }

    /** Null for {@code auto}. */
    private @Nullable Type baseType(Specifiers specifiers, Scope scope) {
        boolean isAuto = specifiers.type() instanceof TypeSyntax.Named named
                && named.path().name().text.equals("auto")
                && checker.lookup.find(named.path(), Scope.Space.TYPE, scope) == null;
        return isAuto ? null : checker.types.resolve(specifiers.type(), scope);
    }

    private Expr valueOfAuto(Path path, @Nullable ExprSyntax initializer, Scope scope) {
        return initializer == null
                ? checker.reporter.error(Problem.MISSING_INITIALIZER, path.span(), "the auto variable", path)
                : Nodes.settle(checker.expressions.check(initializer, scope));
    }

    private @Nullable Expr valueOfBareConstant(Variable constant) {
        Type type = constant.type;
        if (type == SimpleType.ERROR || type.holdsObject() || !checker.types.canSpellOut(type, constant.span)) {
            return null;
        }
        if (type.componentCount() > 0) {
            checker.reporter.report(Problem.PADDED_INITIALIZER, constant.span, "the constant '" + constant + "'");
        }
        return Casts.zero(constant.span, type);
    }

    private Storage storage(Qualifiers qualifiers, boolean hasInitializer, Scope scope) {
        boolean isStatic = qualifiers.has(Modifier.STATIC);
        if (scope.body != null) {
            return isStatic ? Storage.STATIC : Storage.LOCAL;
        }
        if (qualifiers.has(Modifier.GROUPSHARED)) {
            return Storage.GROUPSHARED;
        }
        if (qualifiers.has(AttributeKind.CONSTANT_ID)) {
            return Storage.SPECIALIZATION_CONSTANT;
        }
        boolean isConstant = checker.rules.constGlobalsAreConstants
                && hasInitializer
                && qualifiers.has(Modifier.CONST)
                && !qualifiers.has(Modifier.UNIFORM);
        return isStatic || isConstant ? Storage.STATIC : Storage.UNIFORM;
    }

    /** Reports a variable that cannot live where its declaration puts it. */
    private void checkStorage(Storage storage, Qualifiers qualifiers, Type type, long span) {
        boolean isSpecialization = qualifiers.has(AttributeKind.CONSTANT_ID);
        boolean isAttachment = qualifiers.has(AttributeKind.INPUT_ATTACHMENT_INDEX)
                && type.innermost() instanceof ObjectType object
                && object.kind.dimension == ObjectKind.Dimension.SUBPASS;
        if (qualifiers.has(Modifier.STATIC) && (isSpecialization || isAttachment)) {
            String what = isSpecialization ? "a specialization constant" : "a subpass input";
            checker.reporter.report(Problem.MISPLACED_MODIFIER, span, "static", what + ", which the host sets");
        } else if (isSpecialization && storage != Storage.SPECIALIZATION_CONSTANT) {
            String place = storage == Storage.LOCAL ? "in a function" : "groupshared";
            checker.reporter.report(Problem.MISPLACED_DECLARATION, span, "a specialization constant", place);
        } else if (storage == Storage.GROUPSHARED && type.holdsObject()) {
            checker.reporter.report(Problem.INVALID_TYPE_ARGUMENT, span, "a groupshared variable", "plain data", type);
        }
    }

    /** A string is a name for its text. One without a text is a leftover of effect files, and cannot be used. */
    private void declareString(Path path, @Nullable ExprSyntax initializer, Scope scope) {
        if (initializer == null) {
            if (!checker.rules.toleratesBareStrings) {
                checker.reporter.report(Problem.MISSING_INITIALIZER, path.span(), "the string", path);
                scope.put(path.name(), Scope.Space.VALUE, Symbol.INVALID);
            }
            return;
        }
        Expr text = checker.initializers.check(initializer, SimpleType.STRING, scope);
        checker.lookup.declare(path.name(), Scope.Space.VALUE, new Symbol.Constant(path.span(), text), scope);
    }

    private static Path path(Declarator declarator) {
        return Objects.requireNonNull(declarator.name());
    }
}
