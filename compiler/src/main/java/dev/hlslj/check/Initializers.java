package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Initializers and their lists in braces. In HLSL, inner braces mean nothing: only the order of components counts. */
final class Initializers {
    private final Checker checker;

    Initializers(Checker checker) {
        this.checker = checker;
    }

    /** The first value of a variable. If the type is an array without a size, the value's type has one. */
    Expr check(ExprSyntax syntax, Type type, Scope scope) {
        if (!(syntax instanceof ExprSyntax.InitializerList list)) {
            Expr value = checker.expressions.check(syntax, scope);
            boolean takesSize = type instanceof ArrayType array
                    && array.isUnsized()
                    && value.type instanceof ArrayType given
                    && given.element == array.element;
            return takesSize ? value : checker.conversions.implicit(value, type);
        }
        List<Expr> values = new ArrayList<>(list.elements().size());
        collect(list, values, scope);
        long count = componentCount(values);
        Type sized = sized(type, count, list.span());
        if (checker.rules.padsInitializerLists && count >= 0 && count < listed(sized)) {
            checker.reporter.report(Problem.PADDED_INITIALIZER, list.span(), "this list for '" + sized + "'");
            return checker.types.canSpellOut(sized, list.span())
                    ? padded(list, sized, values.iterator())
                    : Reporter.invalid(list.span());
        }
        return fromValues(list.span(), sized, values);
    }

    private void collect(ExprSyntax.InitializerList list, List<Expr> values, Scope scope) {
        for (ExprSyntax element : list.elements()) {
            if (element instanceof ExprSyntax.InitializerList inner) {
                collect(inner, values, scope);
            } else {
                values.add(checker.expressions.check(element, scope));
            }
        }
    }

    /** A value from others that have, all told, exactly its components. */
    Expr fromValues(long span, Type wanted, List<Expr> values) {
        if (wanted instanceof NumericType numeric && fillsWhole(numeric, values)) {
            for (int i = 0; i < values.size(); i++) {
                values.set(i, Nodes.convert(values.get(i), numeric.scalar));
            }
            return Nodes.construct(span, numeric, values);
        }
        for (int i = 0; i < values.size() && !wanted.holdsObject(); i++) {
            values.set(i, Conversions.unwrap(values.get(i)));
        }
        long count = componentCount(values);
        Type type = sized(wanted, count, span);
        if (count < 0 || type == SimpleType.ERROR || !checker.types.canSpellOut(type, span)) {
            return Reporter.invalid(span);
        }
        if (count != listed(type)
                && type.innermost() instanceof StructType struct
                && checker.structs.info(struct).hasInvalidField) {
            return Reporter.invalid(span);
        }
        if (count != listed(type) || type instanceof SimpleType) {
            return checker.reporter.error(Problem.WRONG_COMPONENT_COUNT, span, type, listed(type), count);
        }
        return Flattening.initialize(checker, span, values, type);
    }

    /** Whether several scalars and vectors make up a type, as in nearly every constructor. */
    private static boolean fillsWhole(NumericType type, List<Expr> values) {
        int count = 0;
        for (int i = 0; i < values.size(); i++) {
            if (!(values.get(i).type instanceof NumericType piece) || piece.isMatrix()) {
                return false;
            }
            count += piece.columns;
        }
        return values.size() > 1 && count == type.componentCount();
    }

    /** Negative if a value is wrong. */
    private long componentCount(List<Expr> values) {
        long count = 0;
        for (int i = 0; i < values.size(); i++) {
            Expr value = values.get(i);
            if (HeapElements.isUntyped(value)) {
                count++;
            } else if (value.type instanceof SimpleType || (value.type instanceof ArrayType a && a.isUnsized())) {
                values.set(i, checker.conversions.implicit(value, NumericType.FLOAT));
                return -1;
            } else {
                count += listed(value.type);
            }
        }
        return count;
    }

    /** How many values a list gives for a type. */
    private long listed(Type type) {
        return type.componentCount() - checker.structs.padding(type);
    }

    private Type sized(Type type, long components, long span) {
        if (!(type instanceof ArrayType array) || !array.isUnsized()) {
            return type;
        }
        long each = Math.max(listed(array.element), 1);
        return components < 0
                ? SimpleType.ERROR
                : checker.types.array(array.element, Math.max((components + each - 1) / each, 1), span);
    }

    /** A list that is too short follows its braces, as in C. */
    private Expr padded(ExprSyntax.InitializerList list, Type type, Iterator<Expr> values) {
        List<ExprSyntax> elements = list.elements();
        int parts = type instanceof StructType struct
                ? struct.fields.size()
                : type instanceof ArrayType array ? array.length : 0;
        if (elements.isEmpty() || elements.size() > parts || checker.structs.padding(type) > 0) {
            List<Expr> own = new ArrayList<>();
            takeValues(list, values, own);
            return componentCount(own) > listed(type)
                    ? fromValues(list.span(), type, own)
                    : Flattening.initialize(checker, list.span(), own, type);
        }
        List<Expr> arguments = new ArrayList<>(parts);
        for (int i = 0; i < parts; i++) {
            Type part = type instanceof StructType struct ? struct.fields.get(i).type : ((ArrayType) type).element;
            Expr argument;
            if (i >= elements.size()) {
                argument = Flattening.initialize(checker, list.span(), List.of(), part);
            } else if (elements.get(i) instanceof ExprSyntax.InitializerList inner) {
                argument = padded(inner, part, values);
            } else {
                argument = checker.casts.cast(list.span(), values.next(), part);
            }
            if (Reporter.isInvalid(argument)) {
                return argument;
            }
            arguments.add(argument);
        }
        return Nodes.construct(list.span(), type, arguments);
    }

    private static void takeValues(ExprSyntax.InitializerList list, Iterator<Expr> values, List<Expr> taken) {
        for (ExprSyntax element : list.elements()) {
            if (element instanceof ExprSyntax.InitializerList inner) {
                takeValues(inner, values, taken);
            } else {
                taken.add(values.next());
            }
        }
    }
}
