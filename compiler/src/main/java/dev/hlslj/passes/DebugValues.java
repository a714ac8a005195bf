package dev.hlslj.passes;

import dev.hlslj.ir.DebugOperands;
import dev.hlslj.ir.Instruction;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tells a debugger what the variables that the {@link Rewriter} promotes are given: see {@link DebugOperands}. */
final class DebugValues {
    private final Output out;
    private final Bindings bindings;
    private final Variables variables;
    private final Composites composites;

    /** The declarations that stand for each cell. It has several while it is the argument of an inlined call. */
    private final Map<Cell, List<Instruction>> declarations = new HashMap<>();

    /** The cell of each declaration, in order. */
    private final List<Cell> declared = new ArrayList<>();

    DebugValues(Output out, Bindings bindings, Variables variables, Composites composites) {
        this.out = out;
        this.bindings = bindings;
        this.variables = variables;
        this.composites = composites;
    }

    /** Copies a {@code DebugDeclare}. One whose storage has turned out to be a part of something in memory is dropped. */
    void declare(Instruction input) {
        Instruction storage = input.operands[DebugOperands.SUBJECT];
        Place place = bindings.place(storage);
        Instruction[] operands = input.operands.clone();
        if (place == null) {
            Instruction kept = bindings.value(storage);
            if (kept.op != Op.AccessChain) {
                operands[DebugOperands.SUBJECT] = kept;
                out.appendLike(input, input.type, operands);
            }
        } else if (place.path().length == 0) {
            Cell cell = place.cell();
            operands[DebugOperands.SUBJECT] = out.constants.undefined(cell.type);
            out.appendLike(input, input.type, operands);
            register(cell, input);
            if (storage.op == Op.FunctionParameter || storage.operands.length > 0) {
                describe(input, variables.read(cell), Instruction.NO_OPERANDS);
            }
        }
    }

    private void register(Cell cell, Instruction declaration) {
        List<Instruction> known = declarations.computeIfAbsent(cell, unused -> new ArrayList<>(2));
        // An unrolled loop meets its declarations again.
        if (!known.contains(declaration)) {
            known.add(declaration);
            declared.add(cell);
        }
    }

    int declarationCount() {
        return declared.size();
    }

    /** Ends the declarations that were made since there were this many, as their function returns. */
    void truncate(int count) {
        while (declared.size() > count) {
            List<Instruction> known = Objects.requireNonNull(declarations.get(declared.remove(declared.size() - 1)));
            known.remove(known.size() - 1);
        }
    }

    void stored(Place place, Instruction value) {
        Instruction[] path = place.path();
        for (Cell cell = place.cell(); cell != null; cell = cell.parent) {
            for (Instruction declaration : declarations.getOrDefault(cell, List.of())) {
                describe(declaration, composites.coerce(value, place.type()), path);
            }
            path = Instruction.concat(new Instruction[] {out.constants.ofInt(cell.index)}, path);
        }
    }

    private void describe(Instruction declaration, Instruction value, Instruction[] path) {
        Instruction[] operands = Instruction.concat(declaration.operands.clone(), path);
        operands[DebugOperands.SUBJECT] = value;
        out.appendLike(declaration, declaration.type, operands).withLiterals(1, ShaderDebugInfo.DebugValue);
    }
}
