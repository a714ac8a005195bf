package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.DebugOperands;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.Arrays;

/**
 * Decides what a debugger sees of the values that {@link DeadCode} is about to remove.
 *
 * <p>A value stays if a little arithmetic makes it from what stays anyway. Otherwise its variable becomes undefined,
 * rather than keep an old value. So debug information keeps no resource in a module, and no code that a stage forbids.
 */
final class DebugSalvage {
    /** The most instructions that are kept for the sake of one value. */
    private static final int MOST_KEPT = 64;

    private final IrModule module;
    private final Liveness liveness;
    private int allowance;

    private DebugSalvage(IrModule module, Liveness liveness) {
        this.module = module;
        this.liveness = liveness;
    }

    static void run(IrModule module, Liveness liveness) {
        DebugSalvage pass = new DebugSalvage(module, liveness);
        for (IrFunction function : module.functions) {
            pass.salvage(function.body);
        }
    }

    private void salvage(Region region) {
        Instruction[] old = region.instructions.toArray(Instruction.NO_OPERANDS);
        region.instructions.clear();
        for (Instruction instruction : old) {
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    if (liveness.isLive(construct)) {
                        salvage(inner);
                    } else {
                        moveOut(inner, region);
                    }
                }
            } else if (instruction.debugNumber() == ShaderDebugInfo.DebugValue) {
                keepInput(instruction);
                salvage(instruction, region);
                continue;
            } else if (instruction.debugNumber() == ShaderDebugInfo.DebugDeclare
                    && !isAtHand(instruction.operands[DebugOperands.SUBJECT])) {
                continue;
            }
            region.instructions.add(instruction);
        }
    }

    /** As with DXC, an input that is a whole variable's value stays in the interface. */
    private void keepInput(Instruction store) {
        Instruction value = store.operands[DebugOperands.SUBJECT];
        if (store.operands.length == DebugOperands.PATH
                && value.op == Op.Load
                && value.operands[0].type.storageClass() == StorageClass.Input) {
            liveness.keep(value);
        }
    }

    /** Appends a store, or if only some parts of its value can stay, one store for each part. */
    private void salvage(Instruction store, Region into) {
        Instruction value = store.operands[DebugOperands.SUBJECT];
        if (keepsOperands(store)) {
            into.instructions.add(store);
        } else if (value.op == Op.CompositeConstruct && value.operands.length == value.type.length()) {
            for (int i = 0; i < value.operands.length; i++) {
                Instruction[] operands = Instruction.concat(store.operands, module.constants.ofInt(i));
                operands[DebugOperands.SUBJECT] = value.operands[i];
                Instruction part =
                        module.instruction(store.op, store.type, operands).withLiterals(1, store.literals);
                part.span = store.span;
                salvage(part, into);
            }
        } else {
            undefine(store);
            into.instructions.add(store);
        }
    }

    /** What a dead region would have stored to is undefined after it. */
    private void moveOut(Region dead, Region into) {
        for (Instruction instruction : dead.instructions) {
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    moveOut(inner, into);
                }
            } else if (instruction.debugNumber() == ShaderDebugInfo.DebugValue) {
                undefine(instruction);
                into.instructions.add(instruction);
            }
        }
    }

    /** Makes undefined the part that the constant indices at the start of the path select. */
    private void undefine(Instruction store) {
        int end = DebugOperands.PATH;
        while (end < store.operands.length && store.operands[end].isConstant()) {
            end++;
        }
        store.operands = Arrays.copyOf(store.operands, end);
        store.operands[DebugOperands.SUBJECT] = module.constants.undefined(store.operands[DebugOperands.SUBJECT].type);
    }

    private boolean keepsOperands(Instruction store) {
        allowance = MOST_KEPT;
        boolean harmless = isHarmless(store.operands[DebugOperands.SUBJECT]);
        for (int i = DebugOperands.PATH; harmless && i < store.operands.length; i++) {
            harmless = isHarmless(store.operands[i]);
        }
        for (int i = DebugOperands.SUBJECT; harmless && i < store.operands.length; i++) {
            liveness.keep(store.operands[i]);
        }
        return harmless;
    }

    private boolean isHarmless(Instruction value) {
        if (isAtHand(value)) {
            return true;
        }
        boolean computes = value.op == Op.AccessChain
                || value.op == Op.Load
                || (Effect.isComputation(value) && !value.type.holdsHandle);
        if (!computes || --allowance < 0) {
            return false;
        }
        for (Instruction operand : value.operands) {
            if (!isHarmless(operand)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a value is live, or is defined where nothing removes it and legal to use. */
    private boolean isAtHand(Instruction value) {
        return liveness.isLive(value)
                || ((value.isConstant() || value.op == Op.Undef) && !value.type.holdsHandle)
                || value.isSpecializable()
                || value.op == Op.FunctionParameter
                || value.op == Op.ExtInstImport;
    }
}
