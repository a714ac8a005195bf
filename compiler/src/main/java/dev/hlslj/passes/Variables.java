package dev.hlslj.passes;

import dev.hlslj.diag.Problem;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads from and stores to the variables that are tracked as {@link Cell}s. */
final class Variables {
    private final Output out;
    private final Flow flow;
    private final Memory memory;
    private final Composites composites;
    private final Indexing indexing;
    private final Budget budget;

    /** The split homes that were read at constant indices, because a loop might have stored anywhere in them. */
    private final List<Cell> reloaded = new ArrayList<>();

    Variables(Output out, Flow flow, Memory memory, Composites composites, Indexing indexing, Budget budget) {
        this.out = out;
        this.flow = flow;
        this.memory = memory;
        this.composites = composites;
        this.indexing = indexing;
        this.budget = budget;
    }

    /** A cell for a variable, with the value that it starts with. */
    Cell declare(Instruction variable, @Nullable Instruction initializer) {
        IrType type = variable.type.element();
        return new Cell(type, variable, null, 0, initializer != null ? initializer : fresh(type));
    }

    /** A cell that carries a value along the edges of control flow. */
    Cell carrier(IrType type) {
        return new Cell(type, null, null, 0, flow.unwritten);
    }

    /** A ray query cannot be copied, so its value is the pointer to a variable that stays in memory. */
    private Instruction fresh(IrType type) {
        return type.op == Op.TypeRayQueryKHR ? out.local(type) : flow.unwritten;
    }

    Cell child(Cell cell, int index) {
        @Nullable Cell[] children = Objects.requireNonNull(cell.children);
        Cell child = children[index];
        if (child == null) {
            Instruction whole = Objects.requireNonNull(cell.value);
            IrType type = cell.type.part(index);
            boolean blank = whole == flow.unwritten || type.op == Op.TypeRayQueryKHR;
            child = new Cell(type, cell.source, cell, index, blank ? fresh(type) : composites.extract(whole, index));
            children[index] = child;
        }
        return child;
    }

    /** Follows the indices from {@code indices[from]} on. */
    Place access(Place base, Instruction[] indices, int from) {
        Cell cell = base.cell();
        int at = from;
        while (base.path().length == 0
                && at < indices.length
                && cell.children != null
                && Composites.isWithin(cell.type, indices[at])) {
            cell = child(cell, (int) indices[at++].constant());
        }
        return at == indices.length && base.path().length == 0
                ? new Place(cell)
                : new Place(cell, Instruction.concat(base.path(), Arrays.copyOfRange(indices, at, indices.length)));
    }

    Instruction load(Place place) {
        Cell cell = place.cell();
        if (place.path().length == 0) {
            return read(cell);
        }
        Instruction value = isKnown(cell) ? indexing.read(read(cell), place.path(), 0, cell.home == null) : null;
        return value != null ? value : memory.load(pointer(cell, place.path()));
    }

    Instruction read(Cell cell) {
        Cell home = cell.home;
        if (home != null && !isKnown(cell)) {
            if (home.children != null) {
                reloaded.add(home);
            }
            return memory.load(pointer(cell, Instruction.NO_OPERANDS));
        }
        if (cell.children == null || (!cell.root.written && !cell.type.holdsHandle)) {
            return flow.defined(cell, Objects.requireNonNull(cell.value));
        }
        Instruction[] parts = new Instruction[cell.children.length];
        budget.spend(parts.length, out.span);
        for (int i = 0; i < parts.length; i++) {
            parts[i] = read(child(cell, i));
        }
        return composites.construct(cell.type, parts);
    }

    private static boolean isKnown(Cell cell) {
        if (cell.children != null && cell.home != null && cell.root.written) {
            for (Cell child : cell.children) {
                if (child != null && !isKnown(child)) {
                    return false;
                }
            }
        }
        return cell.value != null;
    }

    void store(Place place, Instruction value) {
        Cell cell = place.cell();
        Instruction[] path = place.path();
        if (path.length == 0) {
            write(cell, value);
            return;
        }
        if (path[0].isConstant() && !Composites.isWithin(cell.type, path[0])) {
            return;
        }
        Instruction part = composites.coerce(value, place.type());
        Instruction whole = cell.children == null && cell.value != null ? replace(read(cell), path, 0, part) : null;
        if (cell.home != null) {
            memory.store(pointer(cell, path), part);
        }
        if (whole != null) {
            flow.set(cell, whole);
        } else if (cell.home != null) {
            forget(cell);
        } else {
            storeToEach(cell, path, part);
        }
    }

    /** A value with one part replaced, or null if that is better left to memory. */
    private @Nullable Instruction replace(Instruction whole, Instruction[] path, int from, Instruction value) {
        if (from == path.length) {
            return value;
        }
        Instruction index = path[from];
        if (!Composites.isWithin(whole.type, index)) {
            boolean isVector = whole.type.op == Op.TypeVector;
            return isVector ? out.share(Op.VectorInsertDynamic, whole.type, whole, value, index) : null;
        }
        if (whole.type.isAggregate()) {
            return null;
        }
        int[] step = {(int) index.constant()};
        Instruction part =
                from + 1 == path.length ? value : replace(composites.extract(whole, step[0]), path, from + 1, value);
        return part == null ? null : composites.insert(whole, step, 0, part);
    }

    /** Stores to an array that holds resources, and so has no memory, by giving each element one of two values. */
    private void storeToEach(Cell array, Instruction[] path, Instruction value) {
        if (array.children == null) {
            throw budget.job.diagnostics.fatal(Problem.UNRESOLVED_RESOURCE, out.span);
        }
        for (int i = 0; i < array.children.length; i++) {
            Place element = access(new Place(child(array, i)), path, 1);
            store(element, composites.select(indexing.equals(path[0], i), value, load(element)));
        }
    }

    void write(Cell cell, Instruction value) {
        Instruction whole = composites.coerce(value, cell.type);
        if (cell.home != null) {
            memory.store(pointer(cell, Instruction.NO_OPERANDS), whole);
        }
        distribute(cell, whole);
    }

    private void distribute(Cell cell, Instruction value) {
        if (cell.children == null) {
            flow.set(cell, value);
            return;
        }
        budget.spend(cell.children.length, out.span);
        for (int i = 0; i < cell.children.length; i++) {
            Instruction part = composites.extract(value, i);
            if (cell.home == null) {
                write(child(cell, i), part);
            } else {
                distribute(child(cell, i), part);
            }
        }
    }

    /** Says that only memory has the value of a cell that has a home. */
    void forget(Cell cell) {
        if (cell.children == null) {
            flow.set(cell, null);
            return;
        }
        for (int i = 0; i < cell.children.length; i++) {
            forget(child(cell, i));
        }
    }

    /** Whether a variable is in memory only because its indices were not known to be constants in time. */
    boolean couldPromoteMore() {
        for (Cell home : reloaded) {
            if (!home.indexed) {
                return true;
            }
        }
        return false;
    }

    private Instruction pointer(Cell cell, Instruction[] path) {
        Cell home = Objects.requireNonNull(cell.home);
        int depth = 0;
        for (Cell part = cell; part != home; part = Objects.requireNonNull(part.parent)) {
            depth++;
        }
        Instruction[] indices = new Instruction[depth + path.length];
        System.arraycopy(path, 0, indices, depth, path.length);
        for (Cell part = cell; part != home; part = Objects.requireNonNull(part.parent)) {
            indices[--depth] = out.constants.ofInt(part.index);
        }
        home.indexed |= path.length > 0;
        if (home.variable == null) {
            home.variable = allocate(home);
        }
        return memory.access(home.variable, indices, 0);
    }

    private Instruction allocate(Cell home) {
        Instruction source = Objects.requireNonNull(home.source);
        Instruction variable = out.localLike(source, home.type);
        if (source.operands.length > 0) {
            variable.operands = new Instruction[] {initializer(home, source.operands[0])};
        }
        return variable;
    }

    private Instruction initializer(Cell cell, Instruction whole) {
        return cell.parent == null ? whole : composites.extract(initializer(cell.parent, whole), cell.index);
    }
}
