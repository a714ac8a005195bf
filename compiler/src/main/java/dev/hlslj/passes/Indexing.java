package dev.hlslj.passes;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a value at an index that is known only at run time, without keeping a copy of it in memory.
 *
 * <p>A constant is read from one table for the whole module, and a copy of an input or a buffer from its original.
 */
final class Indexing {
    private static final int DEEPEST_PATTERN = 8;

    private final Output out;
    private final Memory memory;
    private final Composites composites;
    private final Map<Instruction, Instruction> tables;

    /** Takes the module's tables: the variable that each constant is the initializer of. */
    Indexing(Output out, Memory memory, Composites composites, Map<Instruction, Instruction> tables) {
        this.out = out;
        this.memory = memory;
        this.composites = composites;
        this.tables = tables;
    }

    /**
     * The part of a value at the path that starts at {@code path[from]}, or null if that needs a copy in memory.
     *
     * @param compares whether to compare the index with each number in turn, if nothing else will do
     */
    @Nullable
    Instruction read(Instruction value, Instruction[] path, int from, boolean compares) {
        if (from == path.length) {
            return value;
        }
        Instruction index = path[from];
        IrType type = value.type;
        if (Composites.isWithin(type, index)) {
            return read(composites.extract(value, (int) index.constant()), path, from + 1, compares);
        }
        if (memory.isCurrentLoad(value) && type.op != Op.TypeVector) {
            return memory.load(memory.access(value.operands[0], path, from));
        }
        if (index.isConstant() || value.op == Op.ConstantNull || value.op == Op.Undef) {
            return read(out.zero(type.element()), path, from + 1, compares);
        }
        if (type.op == Op.TypeVector) {
            return out.share(Op.VectorExtractDynamic, type.element(), value, index);
        }
        if (value.isConstant()) {
            return memory.load(memory.access(table(value), path, from));
        }
        return readElements(value, path, from, compares);
    }

    private @Nullable Instruction readElements(Instruction value, Instruction[] path, int from, boolean compares) {
        if (!compares && value.op != Op.CompositeConstruct && value.op != Op.CopyLogical) {
            return null;
        }
        Instruction[] candidates = new Instruction[Math.max(value.type.length(), 1)];
        for (int i = 0; i < candidates.length; i++) {
            Instruction candidate = read(composites.extract(value, i), path, from + 1, compares);
            if (candidate == null || (!compares && !isPattern(candidate) && !candidate.isConstant())) {
                return null;
            }
            candidates[i] = candidate;
        }
        Instruction chosen = generalize(candidates, path[from], 0);
        if (chosen == null && compares) {
            chosen = candidates[candidates.length - 1];
            for (int i = candidates.length - 2; i >= 0; i--) {
                chosen = composites.select(equals(path[from], i), candidates[i], chosen);
            }
        }
        return chosen;
    }

    Instruction equals(Instruction index, int number) {
        IrType bool = out.module.types.scalar(Scalar.BOOL);
        return out.share(Op.IEqual, bool, index, out.constants.scalar(index.type.scalar(), number));
    }

    private Instruction table(Instruction constant) {
        Instruction table = tables.get(constant);
        if (table == null) {
            table = out.module.globalVariable(StorageClass.Private, constant.type);
            table.operands = new Instruction[] {constant};

            tables.put(constant, table);
        }
        return table;
    }

    /** Whether a value is a load, or one of the cheap steps that change a load's layout. */
    private boolean isPattern(Instruction value) {
        return switch (value.op) {
            case Op.AccessChain, Op.CompositeConstruct, Op.CompositeExtract, Op.CopyLogical -> true;
            case Op.Transpose, Op.INotEqual, Op.Bitcast, Op.FConvert -> true;
            default -> memory.isCurrentLoad(value);
        };
    }

    /** If the values are computed alike from elements 0, 1, 2 and so on of an array: the same from one element. */
    private @Nullable Instruction generalize(Instruction[] values, Instruction index, int depth) {
        Instruction first = values[0];
        boolean same = true;
        boolean constant = true;
        for (Instruction value : values) {
            same &= value == first;
            constant &= value.isConstant();
        }
        if (same) {
            return first;
        }
        if (constant && depth == 0 && !first.type.holdsHandle) {
            Instruction column = out.constants.composite(out.module.types.array(first.type, values.length, 0), values);
            return memory.load(memory.access(table(column), new Instruction[] {index}, 0));
        }
        return depth < DEEPEST_PATTERN && areAlike(values) ? generalizeOperands(values, index, depth) : null;
    }

    private boolean areAlike(Instruction[] values) {
        Instruction first = values[0];
        for (Instruction value : values) {
            if (value.op != first.op
                    || value.type != first.type
                    || value.operands.length != first.operands.length
                    || !Arrays.equals(value.literals, first.literals)
                    || !isPattern(value)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Instruction generalizeOperands(Instruction[] values, Instruction index, int depth) {
        Instruction first = values[0];
        Instruction[] operands = new Instruction[first.operands.length];
        for (int at = 0; at < operands.length; at++) {
            Instruction[] column = new Instruction[values.length];
            boolean counts =
                    first.op == Op.AccessChain && at > 0 && Memory.containerType(first, at).op != Op.TypeStruct;
            for (int i = 0; i < values.length; i++) {
                column[i] = values[i].operands[at];
                counts &= column[i].isConstant() && column[i].constant() == i;
            }
            Instruction operand = counts ? index : generalize(column, index, depth + 1);
            if (operand == null) {
                return null;
            }
            operands[at] = operand;
        }
        return first.op == Op.Load ? memory.load(operands[0]) : out.shareLike(first, first.type, operands);
    }
}
