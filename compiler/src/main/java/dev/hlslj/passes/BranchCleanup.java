package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.SelectionControl;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies the control flow that is left once dead code is gone.
 *
 * <p>An {@code if} that only computes a few cheap values becomes selections, one that only leaves its loop becomes a
 * test, and empty branches go.
 */
final class BranchCleanup {
    private static final int MOST_SPECULATED = 4;
    private static final int MOST_SPECULATED_IF_ASKED = 32;

    private final IrModule module;
    private final boolean selectsComposites;

    private BranchCleanup(IrModule module, boolean selectsComposites) {
        this.module = module;
        this.selectsComposites = selectsComposites;
    }

    static void run(IrModule module, boolean selectsComposites) {
        BranchCleanup pass = new BranchCleanup(module, selectsComposites);
        for (IrFunction function : module.functions) {
            pass.clean(function.body, null);
        }
    }

    /** Takes the loop whose body the region is, if it is one. */
    private void clean(Region region, @Nullable Construct loop) {
        List<Instruction> instructions = region.instructions;
        int first = 0;
        while (first < instructions.size() && !(instructions.get(first) instanceof Construct)) {
            first++;
        }
        if (first == instructions.size()) {
            return;
        }
        List<Instruction> rest = instructions.subList(first, instructions.size());
        Instruction[] old = rest.toArray(Instruction.NO_OPERANDS);
        rest.clear();
        for (Instruction instruction : old) {
            if (instruction instanceof Construct construct) {
                clean(construct, instructions, loop);
            } else {
                instructions.add(instruction);
            }
        }
    }

    private void clean(Construct construct, List<Instruction> into, @Nullable Construct loop) {
        List<Region> regions = construct.regions;
        for (int i = 0; i < regions.size(); i++) {
            clean(regions.get(i), construct.op == IrOp.Loop && i == 0 ? construct : null);
        }
        if (construct.op == IrOp.If && isCheap(construct)) {
            flatten(construct, into);
            return;
        }
        if (construct.op == IrOp.If && loop != null && becomesTest(construct, into, loop)) {
            return;
        }
        int last = regions.size() - 1;
        boolean isOptional =
                construct.op == IrOp.If || (regions.get(last).isDefault && regions.get(last).cases.length == 0);
        if (last > 0 && isOptional && isEmpty(regions.get(last), construct)) {
            if (regions.get(last - 1).last().op != IrOp.FallThrough) {
                regions.remove(last);
            }
        }
        into.add(construct);
    }

    private static boolean isEmpty(Region region, Construct owner) {
        return owner.results.length == 0 && isOnlyBreak(region, owner);
    }

    private static boolean isOnlyBreak(Region region, Construct target) {
        return region.instructions.size() == 1 && region.last().isBreakTo(target);
    }

    private boolean becomesTest(Construct choice, List<Instruction> into, Construct loop) {
        List<Region> arms = choice.regions;
        int leaving = isOnlyBreak(arms.get(0), loop) ? 0 : arms.size() - 1;
        if (!isOnlyBreak(arms.get(leaving), loop) || (arms.size() > 1 && !isEmpty(arms.get(1 - leaving), choice))) {
            return false;
        }
        Instruction condition = choice.operands[0];
        if (leaving == 0) {
            condition = module.instruction(Op.LogicalNot, condition.type, condition);
            condition.span = choice.span;
            into.add(condition);
        }
        Instruction[] results = arms.get(leaving).last().operands;
        Exit test = new Exit(IrOp.BreakUnless, loop, Instruction.concat(new Instruction[] {condition}, results));
        test.nextLabel = module.newId();
        test.span = choice.span;
        into.add(test);
        return true;
    }

    private boolean isCheap(Construct choice) {
        int control = choice.literals[0];
        if ((control & SelectionControl.DontFlatten) != 0 || choice.regions.size() < 2) {
            return false;
        }
        for (Instruction result : choice.results) {
            IrType type = result.type;
            if (type.holdsHandle || !(type.isScalar() || type.op == Op.TypeVector || selectsComposites)) {
                return false;
            }
        }
        int allowance = (control & SelectionControl.Flatten) != 0 ? MOST_SPECULATED_IF_ASKED : MOST_SPECULATED;
        for (Region arm : choice.regions) {
            if (!arm.last().isBreakTo(choice)) {
                return false;
            }
            for (int i = 0; i < arm.instructions.size() - 1; i++) {
                if (--allowance < 0 || !isSafeAnywhere(arm.instructions.get(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isSafeAnywhere(Instruction instruction) {
        if (instruction.op == Op.Load) {
            return instruction.literals.length == 0 && isFixedUniform(instruction.operands[0]);
        }
        return instruction.op == Op.AccessChain ? isFixedUniform(instruction) : Effect.of(instruction) == Effect.PURE;
    }

    /** Whether a pointer is to a fixed place in an input or a constant buffer, which is always there to be read. */
    private static boolean isFixedUniform(Instruction pointer) {
        for (int i = 1; i < pointer.operands.length; i++) {
            if (!pointer.operands[i].isConstant()) {
                return false;
            }
        }
        Instruction base = pointer.base();
        int storage = base.type.storageClass();
        return base.op == Op.Variable
                && (storage == StorageClass.Input
                        || storage == StorageClass.PushConstant
                        || (storage == StorageClass.Uniform
                                && base.type.element().has(Decoration.Block)));
    }

    private void flatten(Construct choice, List<Instruction> into) {
        for (Region arm : choice.regions) {
            into.addAll(arm.instructions.subList(0, arm.instructions.size() - 1));
        }
        Instruction[] conditions = {choice.operands[0], choice.operands[0], choice.operands[0], choice.operands[0]};
        for (int i = 0; i < choice.results.length; i++) {
            Instruction result = choice.results[i];
            int width = selectsComposites ? 1 : result.type.length();
            if (conditions[width - 1].type.length() != width) {
                conditions[width - 1] = splat(choice, width);
                into.add(conditions[width - 1]);
            }
            Instruction condition = conditions[width - 1];
            result.op = Op.Select;
            result.operands = new Instruction[] {
                condition,
                choice.regions.get(0).last().operands[i],
                choice.regions.get(1).last().operands[i]
            };
            into.add(result);
        }
    }

    /** The condition, once for each component of a vector. */
    private Instruction splat(Construct choice, int width) {
        Instruction[] parts = new Instruction[width];
        Arrays.fill(parts, choice.operands[0]);
        Instruction vector =
                module.instruction(Op.CompositeConstruct, module.types.vector(parts[0].type, width), parts);
        vector.span = choice.span;
        return vector;
    }
}
