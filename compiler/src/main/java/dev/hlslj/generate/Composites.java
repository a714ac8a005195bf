package dev.hlslj.generate;

import dev.hlslj.dialect.CodeRules;
import dev.hlslj.generate.library.Rows;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import java.util.Arrays;
import java.util.List;

/** Builds vectors, matrices and aggregates from other values. */
final class Composites {
    private final Generator generator;
    private final CodeRules rules;
    private final IrBuilder builder;
    private final IrModule module;
    private final ValueTypes types;

    Composites(Generator generator, IrBuilder builder) {
        this.generator = generator;
        this.rules = generator.rules;
        this.builder = builder;
        this.module = builder.module;
        this.types = generator.types;
    }

    /** A vector with one scalar in every component, or for a length of 1 the scalar. */
    Instruction repeat(Instruction scalar, int length) {
        return length == 1 ? scalar : fill(module.types.vector(scalar.type, length), scalar);
    }

    /** A scalar repeated into a shape of any scalar type. Anything else stays as it is. */
    Instruction spread(Instruction value, IrType shape) {
        if (!value.type.isScalar() || shape.isScalar()) {
            return value;
        }
        if (!Rows.isMatrix(shape)) {
            return repeat(value, shape.length());
        }
        Instruction row = repeat(value, shape.element().length());
        return fill(types.rows(row.type, shape.length()), row);
    }

    private Instruction fill(IrType type, Instruction part) {
        Instruction[] parts = new Instruction[type.length()];
        Arrays.fill(parts, part);
        if (part.isConstant() && !rules.glslangInstructions) {
            return module.constants.composite(type, parts);
        }
        Instruction filled = builder.value(Op.CompositeConstruct, type, parts);
        filled.flags = part.flags & Instruction.RELAXED;
        return filled;
    }

    Instruction shuffle(Instruction vector, int[] components) {
        IrType type = module.types.vector(vector.type.element(), components.length);
        return builder.value(Op.VectorShuffle, type, vector, vector).withLiterals(2, components.clone());
    }

    /** A vector in which the components that a swizzle picks are replaced. */
    Instruction blend(Instruction vector, Instruction replacement, int[] swizzle) {
        int[] components = leading(vector.type.length());
        for (int i = 0; i < swizzle.length; i++) {
            components[swizzle[i]] = components.length + i;
        }
        return builder.value(Op.VectorShuffle, vector.type, vector, replacement).withLiterals(2, components);
    }

    private static int[] leading(int count) {
        int[] components = new int[count];
        for (int i = 0; i < count; i++) {
            components[i] = i;
        }
        return components;
    }

    /** A numeric value from arguments, as {@link Expr.Construct} defines it. */
    Instruction construct(NumericType type, List<Expr> written, Instruction[] arguments) {
        IrType result = types.of(type);
        if (arguments.length == 1) {
            Instruction only = arguments[0];
            NumericType from = Trees.numeric(written.get(0).type);
            if (only.type == result) {
                return only;
            }
            if (only.type.isScalar()) {
                return spread(only, result);
            }
            if (from.isMatrix() && type.isMatrix() && from.rows >= type.rows && from.columns >= type.columns) {
                return corner(only, from, type);
            }
            if (only.type.op == Op.TypeVector && result.op == Op.TypeVector && !rules.glslangInstructions) {
                return shuffle(only, leading(result.length()));
            }
        }
        if (!rules.glslangInstructions && fitAsTheyAre(arguments, result)) {
            return builder.value(Op.CompositeConstruct, result, arguments);
        }
        Instruction[] components = new Instruction[type.componentCount()];
        int count = 0;
        for (Instruction argument : arguments) {
            for (int i = 0; i < componentCount(argument.type) && count < components.length; i++) {
                components[count++] = component(argument, i);
            }
        }
        return assemble(result, components);
    }

    private static boolean fitAsTheyAre(Instruction[] arguments, IrType result) {
        int count = 0;
        for (Instruction argument : arguments) {
            if (Rows.isMatrix(result) ? argument.type != result.element() : Rows.isMatrix(argument.type)) {
                return false;
            }
            count += argument.type.length();
        }
        return count == componentCount(result);
    }

    private static int componentCount(IrType type) {
        return Rows.isMatrix(type) ? type.length() * type.element().length() : type.length();
    }

    private Instruction component(Instruction value, int index) {
        if (!Rows.isMatrix(value.type)) {
            return value.type.isScalar() ? value : builder.extract(value, index);
        }
        int columns = value.type.element().length();
        return builder.extract(value, index / columns, index % columns);
    }

    private Instruction assemble(IrType type, Instruction[] components) {
        if (!Rows.isMatrix(type)) {
            return type.isScalar() ? components[0] : builder.value(Op.CompositeConstruct, type, components);
        }
        Instruction[] rows = new Instruction[type.length()];
        int columns = type.element().length();
        for (int i = 0; i < rows.length; i++) {
            rows[i] = assemble(type.element(), Arrays.copyOfRange(components, i * columns, (i + 1) * columns));
        }
        return builder.value(Op.CompositeConstruct, type, rows);
    }

    /** The upper left corner of a matrix. */
    private Instruction corner(Instruction matrix, NumericType from, NumericType to) {
        if (ValueTypes.hasRows(to)) {
            Instruction[] rows = new Instruction[to.rows];
            for (int i = 0; i < rows.length; i++) {
                Instruction row = builder.extract(matrix, i);
                rows[i] = from.columns == to.columns ? row : shuffle(row, leading(to.columns));
            }
            return builder.value(Op.CompositeConstruct, types.of(to), rows);
        }
        Instruction[] components = new Instruction[to.componentCount()];
        for (int i = 0; i < components.length; i++) {
            components[i] = component(matrix, i / to.columns * from.columns + i % to.columns);
        }
        return assemble(types.of(to), components);
    }

    /** The same data in another layout: into a buffer, out of one, or from one kind to another. */
    Instruction relayout(Instruction value, IrType type) {
        IrType from = value.type;
        if (from == type || !(type.isComposite() || type.isScalar())) {
            return value;
        }
        if (type.isScalar() || (type.op == Op.TypeVector && from.op == Op.TypeVector)) {
            if (type.component().op == Op.TypeBool) {
                return builder.value(Op.INotEqual, type, value, module.constants.filled(from, 0));
            }
            return builder.value(
                    Op.Select, type, value, module.constants.filled(type, 1), module.constants.filled(type, 0));
        }
        if (copiesLogically(from, type)) {
            return builder.value(Op.CopyLogical, type, value);
        }
        generator.countCopied(type.length(), builder.span);
        boolean transposes = types.buffers.isTransposed(from) != types.buffers.isTransposed(type);
        Instruction[] parts = new Instruction[type.length()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = relayout(transposes ? column(value, i) : builder.extract(value, i), type.part(i));
        }
        return builder.value(Op.CompositeConstruct, type, parts);
    }

    /** Whether one instruction converts between two types, which then differ only in their decorations. */
    boolean copiesLogically(IrType from, IrType to) {
        if (!rules.copiesLogically || from.op != to.op || !to.isAggregate()) {
            return false;
        }
        for (int i = 0; i < to.parts.length; i++) {
            if (from.parts[i] != to.parts[i] && !copiesLogically(from.parts[i], to.parts[i])) {
                return false;
            }
        }
        return types.buffers.isTransposed(from) == types.buffers.isTransposed(to);
    }

    private Instruction column(Instruction vectors, int index) {
        Instruction[] components = new Instruction[vectors.type.length()];
        for (int i = 0; i < components.length; i++) {
            components[i] = builder.extract(vectors, i, index);
        }
        return assemble(module.types.vector(components[0].type, components.length), components);
    }
}
