package dev.hlslj.generate;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.SideEffects;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Field;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Evaluates variables and their members, elements and swizzles as far as a {@link Place}. */
final class Places {
    private final Generator generator;
    private final IrBuilder builder;
    private final IrConstants constants;
    private final Expressions expressions;
    private final Map<Variable, Instruction> pointers = new HashMap<>();
    private final Map<Variable, Instruction> values = new HashMap<>();

    Places(Generator generator, IrBuilder builder, Expressions expressions) {
        this.generator = generator;
        this.builder = builder;
        this.constants = builder.module.constants;
        this.expressions = expressions;
    }

    /** Says where a parameter or a local is, or what its one value is. */
    void bind(Variable variable, Instruction instruction, boolean isPointer) {
        if (isPointer) {
            pointers.put(variable, instruction);
        } else {
            values.put(variable, instruction);
        }
    }

    /** Any other expression than a variable or a part of something is evaluated, and is a place outside memory. */
    Place of(Expr expression) {
        if (expression instanceof Expr.Reference reference) {
            return variable(reference.variable);
        }
        if (expression instanceof Expr.Member member) {
            return member(of(member.base), member.field());
        }
        if (expression instanceof Expr.Index index) {
            return element(index);
        }
        if (expression instanceof Expr.Swizzle swizzle) {
            return swizzle(of(swizzle.base), swizzle.components);
        }
        if (expression instanceof Expr.Contents contents) {
            return contents(contents.object);
        }
        if (expression instanceof Expr.Comma comma) {
            expressions.effect(comma.left);
            return of(comma.right);
        }
        return Place.of(expressions.stored(expression));
    }

    private Place variable(Variable variable) {
        if (variable.storage == Storage.LOCAL || variable.storage == Storage.PARAMETER) {
            return local(variable);
        }
        Instruction global = generator.globals.get(variable);
        return global.op == Op.Variable ? Place.at(global) : Place.of(global);
    }

    private Place local(Variable variable) {
        Instruction value = values.get(variable);
        if (value != null) {
            return Place.of(value);
        }
        Instruction pointer = pointers.get(variable);
        if (pointer == null) {
            pointer = builder.local(generator.types.of(variable.type));
            pointer.name = variable.name;
            pointer.flags = Globals.flags(variable);
            if (variable.span != Span.NONE) {
                pointer.span = variable.span;
            }
            pointers.put(variable, pointer);
        }
        return Place.at(pointer);
    }

    private Place member(Place place, Field field) {
        place.push(constants.ofInt(field.slot));
        place.bitField = field.isBitField() ? field : null;
        place.flags |= field.qualifiers.has(Modifier.PRECISE) ? Instruction.PRECISE : 0;
        return place;
    }

    private Place contents(Expr object) {
        ObjectKind.Family family = ((ObjectType) object.type).kind.family;
        Place place = of(object);
        if (family == ObjectKind.Family.PATCH) {
            return place;
        }
        if (place.type.op == Op.TypePointer) {
            place = Place.at(expressions.memory.load(place, object.type));
        }
        place.baseAlignment = ((ObjectType) object.type).count;
        boolean holdsArray = family == ObjectKind.Family.STRUCTURED || family == ObjectKind.Family.RAW;
        return holdsArray ? place.push(constants.ofInt(0)) : place;
    }

    private Place element(Expr.Index element) {
        boolean constant = element.index instanceof Expr.Constant;
        if (!constant
                && element.base.type instanceof NumericType
                && !Trees.isRepeatable(element.base)
                && SideEffects.ANYWHERE.search(element.index)) {
            // Direct3D's compilers evaluate the subscript of a vector or a matrix before it.
            Instruction index = index(element);
            return subscript(of(element.base), element, index);
        }
        Place place = of(element.base);
        if (!(element.index instanceof Expr.Constant known)) {
            return subscript(place, element, index(element));
        }
        int index = (int) known.components[0];
        // glslang takes the result of a query for the level of detail to be no vector.
        boolean queried =
                element.base instanceof Expr.IntrinsicCall call && call.intrinsic == Intrinsic.IMAGE_LEVEL_OF_DETAIL;
        if (element.base.type instanceof NumericType numeric && !ValueTypes.hasRows(numeric) && !queried) {
            return numeric.length() == 1 ? place : swizzle(place, new int[] {index});
        }
        return subscript(place, element, constants.ofInt(index));
    }

    /** SPIR-V takes an index to be signed, which matters for one of 16 bits. */
    private Instruction index(Expr.Index element) {
        Instruction index = expressions.value(element.index);
        return index.type.scalar() == Scalar.UINT16 ? expressions.convert(index, Scalar.UINT) : index;
    }

    private Place subscript(Place place, Expr.Index element, Instruction index) {
        if (element.base.type instanceof NumericType numeric && !ValueTypes.hasRows(numeric)) {
            return numeric.length() == 1 ? place : component(place, index);
        }
        if (generator.types.buffers.isTransposed(place.type)) {
            place.row = index;
            return place;
        }
        return place.push(index);
    }

    private static Place swizzle(Place place, int[] components) {
        int[] earlier = place.swizzle;
        int[] picked = components;
        if (earlier != null) {
            picked = new int[components.length];
            for (int i = 0; i < picked.length; i++) {
                picked[i] = earlier[components[i]];
            }
        }
        place.swizzle = place.type.isScalar() && picked.length == 1 ? null : picked;
        return place;
    }

    /** The component of a vector, or of a swizzle, that is chosen at run time. */
    private Place component(Place place, Instruction index) {
        int[] swizzle = place.swizzle;
        place.swizzle = null;
        if (place.type.isScalar()) {
            return place;
        }
        Instruction row = place.row;
        if (row != null) {
            place.row = null;
            return place.push(remap(swizzle, index, 1, Integer.MAX_VALUE)).push(row);
        }
        if (!place.type.element().isComposite()) {
            return place.push(remap(swizzle, index, 1, Integer.MAX_VALUE));
        }
        boolean transposed = generator.types.buffers.isTransposed(place.type);
        int columns = (transposed ? place.type : place.type.element()).length();
        Instruction rowIndex = remap(swizzle, index, columns, Integer.MAX_VALUE);
        Instruction columnIndex = remap(swizzle, index, 1, columns);
        return transposed
                ? place.push(columnIndex).push(rowIndex)
                : place.push(rowIndex).push(columnIndex);
    }

    /** Looks up {@code swizzle[index] / divisor % modulus} at run time. */
    private Instruction remap(int @Nullable [] swizzle, Instruction index, int divisor, int modulus) {
        if (swizzle == null) {
            return index;
        }
        Instruction[] numbers = new Instruction[swizzle.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = constants.ofUint(swizzle[i] / divisor % modulus);
        }
        Instruction table = constants.composite(builder.module.types.vector(numbers[0].type, numbers.length), numbers);
        return builder.value(Op.VectorExtractDynamic, numbers[0].type, table, index);
    }
}
