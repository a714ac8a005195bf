package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows a dot, and subscripts. */
final class Accesses {
    private final Checker checker;

    Accesses(Checker checker) {
        this.checker = checker;
    }

    /** A field or a swizzle of a value. */
    Expr member(long span, Expr object, Path path, Scope scope) {
        Expr base = Conversions.unwrap(object);
        String name = path.name().text;
        if (base.type instanceof NumericType numeric) {
            Expr swizzle = Swizzles.select(span, base, numeric, name);
            if (swizzle != null) {
                return swizzle;
            }
            checker.reporter
                    .report(Problem.INVALID_SWIZZLE, path.span(), Conversions.describe(base), name)
                    .label(Swizzles.describe(numeric));
            return Reporter.invalid(span);
        }
        if (base.type instanceof StructType struct) {
            Symbol symbol = findMember(struct, path, scope);
            if (symbol instanceof Symbol.Member field && struct.isA(field.owner())) {
                return field(span, base, field);
            }
            if (symbol != null) {
                return Nodes.after(base, checker.expressions.value(symbol, path, scope));
            }
        }
        if (name.equals("Length") && length(base.type) > 0) {
            return Nodes.after(base, Expr.Constant.ofUint(span, length(base.type)));
        }
        if (base.type instanceof ObjectType owner && checker.library.hasMethod(owner, name)) {
            return checker.reporter.error(Problem.NOT_A_VALUE, path.span(), name, "a method");
        }
        return unknownMember(base, path);
    }

    /** The number of an array's elements or of a patch's control points; not positive for any other type. */
    private static int length(Type type) {
        if (type instanceof ObjectType patch && patch.kind.family == ObjectKind.Family.PATCH) {
            return patch.count;
        }
        return type instanceof ArrayType array ? array.length : 0;
    }

    static Expr field(long span, Expr object, Symbol.Member field) {
        Expr member = Nodes.member(span, Structs.upcast(object, field.owner()), field.index());
        return Reporter.isInvalid(member) ? Reporter.invalid(span) : member;
    }

    /** The member that {@code a.b} or {@code a.Base::b} names. */
    @Nullable
    Symbol findMember(StructType struct, Path path, Scope scope) {
        Scope members = checker.structs.info(struct).scope;
        if (path.scope() == null) {
            return members.member(path.name(), Scope.Space.VALUE);
        }
        Symbol symbol = checker.lookup.find(path, Scope.Space.VALUE, scope);
        return symbol != null ? symbol : checker.lookup.find(path, Scope.Space.VALUE, members);
    }

    Expr unknownMember(Expr object, Path path) {
        if (Reporter.isInvalid(object)) {
            return object;
        }
        Report report =
                checker.reporter.report(Problem.UNKNOWN_MEMBER, path.span(), Conversions.describe(object), path);
        Suggestion suggestion = new Suggestion(path.name().text);
        if (object.type instanceof StructType struct) {
            checker.structs.info(struct).scope.offerNames(suggestion, checker.names, Scope.Space.VALUE);
            Reporter.declaredAt(report, struct.span, struct);
        } else if (object.type instanceof ObjectType owner) {
            for (String method : checker.library.methodNames(owner)) {
                suggestion.offer(method);
            }
        }
        suggestion.label(report);
        return Reporter.invalid(path.span());
    }

    Expr index(ExprSyntax.Index syntax, Scope scope) {
        long span = syntax.span();
        Expr base;
        if (syntax.object() instanceof ExprSyntax.Index first && first.object() instanceof ExprSyntax.Member plane) {
            // `texture.mips[level][position]` is one operation, of which no part is a value.
            Expr object = checker.expressions.check(plane.object(), scope);
            Intrinsic form = planeForm(object, plane.member());
            if (form != null) {
                Expr level = checker.expressions.check(first.index(), scope);
                Expr position = checker.expressions.check(syntax.index(), scope);
                return checker.intrinsics.texel(span, form, List.of(object, level, position), scope);
            }
            Expr member = member(plane.span(), object, plane.member(), scope);
            base = index(first.span(), member, checker.expressions.check(first.index(), scope), scope);
        } else if (syntax.object() instanceof ExprSyntax.Reference name && isHeap(name.path(), scope)) {
            Expr index = checker.expressions.check(syntax.index(), scope);
            return HeapElements.untyped(span, checker.conversions.implicit(index, NumericType.UINT));
        } else {
            base = checker.expressions.check(syntax.object(), scope);
        }
        return index(span, base, checker.expressions.check(syntax.index(), scope), scope);
    }

    private static @Nullable Intrinsic planeForm(Expr object, Path member) {
        if (!(object.type instanceof ObjectType texture) || !texture.kind.isImage()) {
            return null;
        }
        return switch (member.name().text) {
            case "mips" -> Intrinsic.MIP_TEXEL;
            case "sample" -> Intrinsic.SAMPLE_TEXEL;
            default -> null;
        };
    }

    private boolean isHeap(Path path, Scope scope) {
        return Library.isHeap(path.name().text) && checker.lookup.find(path, Scope.Space.VALUE, scope) == null;
    }

    private Expr index(long span, Expr base, Expr subscript, Scope scope) {
        if (Reporter.isInvalid(base) || Reporter.isInvalid(subscript)) {
            return Reporter.invalid(span);
        }
        Type type = base.type;
        if (type instanceof ArrayType array) {
            return element(span, base, subscript, array.length);
        }
        if (type instanceof NumericType numeric && !numeric.isScalar()) {
            return element(span, base, subscript, numeric.length());
        }
        if (type instanceof ObjectType object && object.kind.isImage()) {
            return checker.intrinsics.texel(span, Intrinsic.TEXEL, List.of(base, subscript), scope);
        }
        if (type instanceof ObjectType object && hasElements(object.kind)) {
            return index(
                    span, new Expr.Contents(base.span, checker.job.types.contents(object), base), subscript, scope);
        }
        Expr overloaded = checker.calls.operator(span, "[]", base, List.of(subscript), scope);
        return overloaded != null
                ? overloaded
                : checker.reporter.error(Problem.NOT_INDEXABLE, base.span, Conversions.describe(base));
    }

    private static boolean hasElements(ObjectKind kind) {
        return kind.family == ObjectKind.Family.PATCH
                || (kind.family == ObjectKind.Family.STRUCTURED && !kind.isQueue());
    }

    private Expr element(long span, Expr base, Expr subscript, int length) {
        Expr index = checker.conversions.integer(subscript, NumericType.UINT);
        if (Reporter.isInvalid(index)) {
            return index;
        }
        if (index instanceof Expr.Constant constant) {
            long position = constant.components[0];
            if (position < 0 || (length != ArrayType.UNSIZED && position >= length)) {
                checker.reporter.report(Problem.INDEX_OUT_OF_RANGE, index.span, position, base.type);
                index = Expr.Constant.ofInt(index.span, position < 0 ? 0 : length - 1);
            }
        }
        if (base instanceof Expr.Call && base.type instanceof NumericType && !Trees.isRepeatable(index)) {
            // Direct3D evaluates the subscript of a vector or a matrix before the call that gives it.
            Expr position = Trees.temporary(index.span, "subscript", index.type);
            return new Expr.Comma(span, Trees.assign(span, position, index), Nodes.element(span, base, position));
        }
        return Nodes.element(span, base, index);
    }
}
