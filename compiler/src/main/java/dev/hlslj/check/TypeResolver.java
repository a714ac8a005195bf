package dev.hlslj.check;

import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.Specifiers;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns types as they were written into types, within the limits on their size. */
final class TypeResolver {
    private static final int MOST_DIMENSION = 4;
    private static final String VECTOR_LENGTH = "a vector's length";

    private static final int ORDINARY_COMPONENTS = 1024;
    private static final int MOST_SPELLED_OUT = 4 * Limits.VALUE_COMPONENTS;

    private final Checker checker;

    /** The components of the large values made so far, since a short cast can ask for many. */
    private long spelledOut;

    TypeResolver(Checker checker) {
        this.checker = checker;
    }

    Type resolve(TypeSyntax syntax, Scope scope) {
        if (syntax instanceof TypeSyntax.Builtin builtin) {
            return builtin.type() instanceof NumericType numeric
                    ? numeric.with(checker.rules.meaning(numeric.scalar))
                    : builtin.type();
        }
        if (syntax instanceof TypeSyntax.Named named) {
            return named(named.path(), scope);
        }
        if (syntax instanceof TypeSyntax.Resource resource) {
            return checker.objectTypes.resolve(resource, scope);
        }
        if (syntax instanceof TypeSyntax.Struct struct) {
            return checker.structs.declare(struct, scope);
        }
        if (syntax instanceof TypeSyntax.Vector vector) {
            return numeric(vector.span(), vector.arguments(), false, scope);
        }
        if (syntax instanceof TypeSyntax.Matrix matrix) {
            return numeric(matrix.span(), matrix.arguments(), true, scope);
        }
        if (syntax instanceof TypeSyntax.Qualified qualified) {
            return resolve(qualified.specifiers().type(), scope);
        }
        if (syntax instanceof TypeSyntax.OfExpression of) {
            return checker.expressions.typeOf(of.operand(), scope);
        }
        if (syntax instanceof TypeSyntax.Array array) {
            return withSizes(resolve(array.element(), scope), array.sizes(), scope);
        }
        return syntax instanceof TypeSyntax.Enumeration enumeration
                ? checker.enums.declare(enumeration, scope)
                : SimpleType.ERROR;
    }

    Type named(Path path, Scope scope) {
        return defined(typeName(path, scope).type(), path.span());
    }

    /** The type itself, with its members if it is an instance of a template. */
    Type defined(Type type, long use) {
        return type instanceof StructType struct && !checker.instances.define(struct, use) ? SimpleType.ERROR : type;
    }

    private Symbol.TypeName typeName(Path path, Scope scope) {
        Symbol symbol = checker.lookup.container(path, scope);
        if (symbol instanceof Symbol.TypeName name) {
            return name;
        }
        Type builtIn = symbol instanceof Symbol.Invalid
                ? SimpleType.ERROR
                : checker.library.type(checker.lookup.libraryName(path, scope));
        if (builtIn == null) {
            checker.lookup.unknown(Problem.UNKNOWN_TYPE, path, Scope.Space.TYPE, scope);
        }
        return new Symbol.TypeName(path.span(), builtIn == null ? SimpleType.ERROR : builtIn);
    }

    /** The {@code typedef} that a type is written as, if it is written as one. */
    Symbol.@Nullable TypeName alias(TypeSyntax syntax, Scope scope) {
        return syntax instanceof TypeSyntax.Named named
                        && named.path().arguments() == null
                        && checker.lookup.find(named.path(), Scope.Space.TYPE, scope) instanceof Symbol.TypeName name
                ? name
                : null;
    }

    /** Whether what was parsed as an expression is a type, which the parser cannot know of {@code T::name}. */
    boolean namesType(ExprSyntax syntax, Scope scope) {
        return syntax instanceof ExprSyntax.Reference reference
                && checker.lookup.find(reference.path(), Scope.Space.VALUE, scope) == null
                && checker.lookup.find(reference.path(), Scope.Space.TYPE, scope) != null;
    }

    /** A template's argument that must be a type. */
    Type argument(TemplateArgument argument, Scope scope) {
        return defined(mention(argument, scope).type(), argument.span());
    }

    /** A type that is only named, with its modifiers. If it is an instance of a template, it may lack its members. */
    Symbol.TypeName mention(TemplateArgument written, Scope scope) {
        if (written instanceof TypeSyntax.Named named) {
            return typeName(named.path(), scope);
        }
        if (written instanceof ExprSyntax.Reference reference) {
            return typeName(reference.path(), scope);
        }
        if (written instanceof TypeSyntax.Qualified qualified) {
            Specifiers specifiers = qualified.specifiers();
            Symbol.TypeName inner = mention(specifiers.type(), scope);
            boolean isConst = inner.isConst() || specifiers.has(Modifier.CONST);
            return new Symbol.TypeName(
                    written.span(), inner.type(), specifiers.majority().or(inner.majority()), isConst);
        }
        if (written instanceof TypeSyntax type) {
            return new Symbol.TypeName(written.span(), resolve(type, scope));
        }
        checker.reporter.report(Problem.INVALID_TYPE_ARGUMENT, written.span(), "this", "a type", "a value");
        return new Symbol.TypeName(written.span(), SimpleType.ERROR);
    }

    /** A template's argument that must be an integer; null after an error. */
    Expr.@Nullable Constant value(TemplateArgument argument, String what, Scope scope) {
        if (argument instanceof TypeSyntax.Named named) {
            return checker.expressions.constantInteger(
                    new ExprSyntax.Reference(named.span(), named.path()), what, scope);
        }
        if (argument instanceof ExprSyntax expression) {
            return checker.expressions.constantInteger(expression, what, scope);
        }
        checker.reporter.report(Problem.NOT_CONSTANT, argument.span(), what, "an integer");
        return null;
    }

    /** A number within bounds, the least of which is not negative; -1 after an error. */
    int count(TemplateArgument argument, String what, int least, int most, Scope scope) {
        Expr.Constant constant = value(argument, what, scope);
        if (constant == null) {
            return -1;
        }
        long count = constant.components[0];
        if (count >= least && count <= most) {
            return (int) count;
        }
        Report report = checker.reporter.report(Problem.INVALID_DIMENSION, argument.span(), what, least, most, count);
        if (what.equals(VECTOR_LENGTH) && count > most) {
            report.label("hlslj does not support the long vectors of shader model 6.9");
        }
        return -1;
    }

    /** Whether a built-in template is given as many arguments as it takes. */
    boolean takes(String name, List<TemplateArgument> arguments, int least, int most, long span) {
        if (arguments.size() >= least && arguments.size() <= most) {
            return true;
        }
        String count = least == most ? Integer.toString(least) : least + " to " + most;
        String demand = "takes " + count + " template arguments, not " + arguments.size();
        checker.reporter.report(Problem.WRONG_TEMPLATE_ARGUMENTS, span, name, demand);
        return false;
    }

    private Type numeric(long span, List<TemplateArgument> arguments, boolean isMatrix, Scope scope) {
        String name = isMatrix ? "matrix" : "vector";
        if (!takes(name, arguments, 0, isMatrix ? 3 : 2, span)) {
            return SimpleType.ERROR;
        }
        Type element = arguments.isEmpty() ? NumericType.FLOAT : argument(arguments.get(0), scope);
        int rows = dimension(arguments, 1, isMatrix ? "the number of rows" : VECTOR_LENGTH, scope);
        int columns = dimension(arguments, 2, "the number of columns", scope);
        if (element == SimpleType.ERROR || rows < 0 || columns < 0) {
            return SimpleType.ERROR;
        }
        if (!(element instanceof NumericType component) || !component.isScalar()) {
            checker.reporter.report(
                    Problem.INVALID_TYPE_ARGUMENT, span, "the component of a " + name, "a scalar", element);
            return SimpleType.ERROR;
        }
        return isMatrix
                ? NumericType.matrix(component.scalar, rows, columns)
                : NumericType.vector(component.scalar, rows);
    }

    private int dimension(List<TemplateArgument> arguments, int index, String what, Scope scope) {
        return index < arguments.size() ? count(arguments.get(index), what, 1, MOST_DIMENSION, scope) : MOST_DIMENSION;
    }

    Type withSizes(Type element, List<TypeSyntax.ArraySize> sizes, Scope scope) {
        Type type = element;
        for (int i = sizes.size() - 1; i >= 0 && type != SimpleType.ERROR; i--) {
            TypeSyntax.ArraySize size = sizes.get(i);
            type = complete(type, "an array's element", size.span());
            if (size.length() == null) {
                type = array(type, ArrayType.UNSIZED, size.span());
            } else {
                int length = count(size.length(), "an array's size", 1, Limits.TYPE_COMPONENTS, scope);
                type = length < 0 ? SimpleType.ERROR : array(type, length, size.span());
            }
        }
        return type;
    }

    Type array(Type element, long length, long span) {
        if (element == SimpleType.ERROR) {
            return element;
        }
        ArrayType array = checker.job.types.array(element, (int) Math.min(length, Integer.MAX_VALUE));
        return withinLimits(array, span) ? array : SimpleType.ERROR;
    }

    /** The type itself if values of it can exist, as {@code what} must; otherwise the error type. */
    Type complete(Type type, String what, long span) {
        boolean incomplete = type == SimpleType.VOID
                || type == SimpleType.STRING
                || (type instanceof ArrayType array && array.isUnsized())
                || (type instanceof StructType struct && !checker.structs.isComplete(struct, span));
        if (incomplete) {
            checker.reporter.report(Problem.INCOMPLETE_TYPE, span, what, type);
        }
        return incomplete ? SimpleType.ERROR : type;
    }

    boolean withinLimits(Type type, long span) {
        int depth = depth(type);
        checker.job.nesting.reach(depth);
        if (depth > Limits.TYPE_DEPTH) {
            return tooLarge(type.innermost(), span, Limits.TYPE_DEPTH, "levels of structs and arrays");
        }
        return leaves(type) <= Limits.TYPE_COMPONENTS || tooLarge(type, span, Limits.TYPE_COMPONENTS, "components");
    }

    /** Whether a value of a type is small enough to be made component by component. */
    boolean canSpellOut(Type type, long span) {
        long leaves = leaves(type);
        if (leaves > Limits.VALUE_COMPONENTS) {
            return tooLarge(type, span, Limits.VALUE_COMPONENTS, "components in a cast or an initializer");
        }
        spelledOut += leaves > ORDINARY_COMPONENTS ? leaves : 0;
        return spelledOut <= MOST_SPELLED_OUT
                || tooLarge(type, span, MOST_SPELLED_OUT, "components in all large casts and initializers");
    }

    private boolean tooLarge(Type type, long span, int limit, String unit) {
        checker.reporter.report(Problem.TYPE_TOO_LARGE, span, type, limit, unit);
        return false;
    }

    /** How many components a type has, where an empty struct or an array without a size counts for something too. */
    long leaves(Type type) {
        if (type instanceof ArrayType array) {
            return Math.max(array.length, 1) * leaves(array.element);
        }
        return type instanceof StructType struct
                ? Math.max(checker.structs.info(struct).leaves, 1)
                : type.componentCount();
    }

    int depth(Type type) {
        if (type instanceof ArrayType array) {
            return 1 + depth(array.element);
        }
        if (type instanceof ObjectType object) {
            return object.kind == ObjectKind.BUFFER_POINTER ? 1 : 1 + depth(object.element);
        }
        return type instanceof StructType struct ? checker.structs.info(struct).depth : 0;
    }
}
