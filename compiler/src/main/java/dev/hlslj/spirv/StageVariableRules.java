package dev.hlslj.spirv;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Checks one entry point's inputs and outputs: the types and stages of built-ins, and the locations of the rest. */
final class StageVariableRules {
    /** The locations from {@code first} up to {@code end} of one numbering. */
    private record Claim(int numbering, long first, long end, Instruction variable) implements Comparable<Claim> {
        @Override
        public int compareTo(Claim other) {
            return numbering != other.numbering ? numbering - other.numbering : Long.compare(first, other.first);
        }
    }

    private final Diagnostics diagnostics;
    private final int stage;
    private final long entrySpan;
    private final List<Claim> claims = new ArrayList<>();

    StageVariableRules(Diagnostics diagnostics, int stage, long entrySpan) {
        this.diagnostics = diagnostics;
        this.stage = stage;
        this.entrySpan = entrySpan;
    }

    void check(List<Instruction> variables) {
        for (Instruction variable : variables) {
            if (!Declarations.isStageVariable(variable.type.storageClass())) {
                continue;
            }
            int builtIn = variable.literal(Decoration.BuiltIn);
            if (builtIn >= 0) {
                checkBuiltIn(variable, builtIn);
            } else {
                claim(variable);
            }
        }
        checkClaims();
    }

    private void report(Problem problem, Instruction variable, Object... arguments) {
        diagnostics.report(problem, variable.span == Span.NONE ? entrySpan : variable.span, arguments);
    }

    private static boolean isInput(Instruction variable) {
        return variable.type.storageClass() == StorageClass.Input;
    }

    private static String direction(Instruction variable) {
        return isInput(variable) ? "input" : "output";
    }

    /** Whether the variable's outer array has an element for each vertex or primitive. */
    private boolean isArrayed(Instruction variable) {
        int arraying = isInput(variable) ? Stages.PRIMITIVES : Stages.HULL | Stages.MESH;
        return variable.type.element().op == Op.TypeArray
                && (((stage & arraying) != 0 && !variable.has(Decoration.Patch))
                        || variable.has(Decoration.PerVertexKHR));
    }

    private void checkBuiltIn(Instruction variable, int builtIn) {
        BuiltInRule rule = BuiltInRule.of(builtIn);
        if (rule == null) {
            return;
        }
        IrType type = variable.type.element();
        boolean perVertex = builtIn <= BuiltIn.CullDistance || stage == Stages.MESH;
        if (((isInput(variable) ? rule.inputOf() : rule.outputOf()) & stage) == 0) {
            report(Problem.BUILT_IN_STAGE, variable, rule.name(), direction(variable), Stages.describe(stage));
        } else if (!rule.accepts(type) && !(perVertex && isArrayed(variable) && rule.accepts(type.element()))) {
            report(Problem.BUILT_IN_TYPE, variable, rule.name(), rule.describeType());
        }
    }

    private void claim(Instruction variable) {
        IrType type = isArrayed(variable) ? variable.type.element().element() : variable.type.element();
        if (type.op == Op.TypeStruct && type.has(Decoration.Block)) {
            return;
        }
        int location = variable.literal(Decoration.Location);
        int numbering = (isInput(variable) ? 0 : 1)
                + (variable.has(Decoration.Patch) ? 2 : 0)
                + (variable.literal(Decoration.Index) > 0 ? 4 : 0);
        claims.add(new Claim(numbering, location, location + locations(type), variable));
    }

    private static long locations(IrType type) {
        if (type.op == Op.TypeStruct) {
            long sum = 0;
            for (IrType member : type.parts) {
                sum += locations(member);
            }
            return sum;
        } else if (type.op == Op.TypeArray || type.op == Op.TypeMatrix) {
            return type.length() * locations(type.element());
        }
        return type.op == Op.TypeVector && type.scalar().bits == 64 && type.length() > 2 ? 2 : 1;
    }

    private void checkClaims() {
        Collections.sort(claims);
        Claim holder = null;
        for (Claim claim : claims) {
            if (holder != null && holder.numbering == claim.numbering && holder.end > claim.first) {
                report(
                        Problem.LOCATION_OVERLAP,
                        claim.variable,
                        Declarations.name(holder.variable),
                        Declarations.name(claim.variable),
                        direction(claim.variable),
                        claim.first);
            } else {
                holder = claim;
            }
        }
    }
}
