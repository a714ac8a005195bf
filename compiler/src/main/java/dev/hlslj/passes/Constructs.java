package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies {@code if}s, switches and exits for the {@link Rewriter}, and of a constant choice only the branch taken. */
final class Constructs {
    private final Rewriter rewriter;
    private final Output out;
    private final Flow flow;
    private final Loops loops;
    private @Nullable Target innermost;

    Constructs(Rewriter rewriter) {
        this.rewriter = rewriter;
        out = rewriter.out;
        flow = rewriter.flow;
        loops = new Loops(rewriter);
    }

    /** Returns whether control goes on after the construct. */
    boolean copy(Construct input) {
        Target target = new Target(input, innermost, rewriter.carriers(input.results));
        innermost = target;
        boolean goesOn;
        if (input.op == IrOp.Loop) {
            goesOn = loops.copy(target);
        } else {
            Instruction selector = rewriter.bindings.value(input.operands[0]);
            goesOn = input.op == IrOp.If ? copyIf(input, selector) : copySwitch(target, selector);
        }
        innermost = target.outer;
        if (goesOn) {
            target.results.receive();
        }
        target.results.release();
        return goesOn;
    }

    /** Copies an exit that ends its region. Returns true for the end of an {@code if}'s arm, and writes no exit. */
    boolean leave(Exit exit) {
        Target target = target(exit);
        switch (exit.op) {
            case IrOp.Break -> {
                target.results.send(exit.operands, 0);
                if (exit.target.op == IrOp.If) {
                    return true;
                }
                flow.leave(target.end(), IrOp.Break);
            }
            case IrOp.FallThrough -> {
                Objects.requireNonNull(target.entering).send(exit.operands, 0);
                target.goesOn = true;
            }
            default -> loops.leave(target, exit);
        }
        return false;
    }

    /** Copies a loop's test. Returns whether control may go on after it. */
    boolean test(Exit exit) {
        Target target = target(exit);
        target.results.send(exit.operands, 1);
        return loops.test(target, rewriter.bindings.value(exit.operands[0]));
    }

    private Target target(Exit exit) {
        Target target = Objects.requireNonNull(innermost);
        while (target.input != exit.target) {
            target = Objects.requireNonNull(target.outer);
        }
        return target;
    }

    private boolean copyIf(Construct input, Instruction condition) {
        if (condition.isConstant() || condition.op == Op.Undef) {
            return copyArm(input, condition.constant() != 0 ? 0 : 1);
        }
        boolean inverted = condition.op == Op.LogicalNot;
        Construct made = like(input, inverted ? condition.operands[0] : condition);
        Join join = flow.open(made);
        for (int arm = 0; arm < 2; arm++) {
            out.moveTo(out.module.region(made));
            if (copyArm(input, arm)) {
                flow.leave(join, IrOp.Break);
            }
            flow.rewind(join);
        }
        if (inverted) {
            Collections.swap(made.regions, 0, 1);
        }
        out.span = made.span;
        return flow.close(join);
    }

    private boolean copyArm(Construct input, int arm) {
        return arm >= input.regions.size() || rewriter.copy(input.regions.get(arm));
    }

    private Construct like(Construct input, Instruction operand) {
        return out.append(out.module.construct(input.op, input.literals[0], operand));
    }

    private boolean copySwitch(Target target, Instruction selector) {
        List<Region> sections = target.input.regions;
        Carriers[] parameters = new Carriers[sections.size() + 1];
        int argument = 1;
        for (int i = 0; i < sections.size(); i++) {
            parameters[i] = rewriter.carriers(sections.get(i).parameters);
            parameters[i].send(target.input.operands, argument);
            argument += parameters[i].cells.length;
        }
        if (selector.isConstant() || selector.op == Op.Undef) {
            return copyChosenSections(target, parameters, selector.constant());
        }
        Construct made = like(target.input, selector);
        Join join = flow.open(made);
        target.end = join;
        copyAllSections(target, parameters, made);
        if (target.input.defaultRegion() < 0) {
            Region rest = out.module.region(made);
            rest.isDefault = true;
            out.moveTo(rest);
            flow.leave(join, IrOp.Break);
        }
        out.span = made.span;
        return flow.close(join);
    }

    private void copyAllSections(Target target, Carriers[] parameters, Construct made) {
        Join join = target.end();
        List<Instruction> arguments = new ArrayList<>(List.of(made.operands));
        Join.Edge fall = null;
        for (int i = 0; i < target.input.regions.size(); i++) {
            Region section = target.input.regions.get(i);
            Region region = out.module.region(made);
            region.cases = section.cases;
            region.isDefault = section.isDefault;
            out.moveTo(region);
            if (fall != null) {
                ((Exit) fall.exit()).into = region;
                Exit entry = new Exit(IrOp.FallThrough, made);
                region.parameters = flow.merge(List.of(flow.edge(join, entry), fall), join.firstId);
                Collections.addAll(arguments, entry.operands);
            }
            fall = copySection(target, parameters, i)
                    ? flow.edge(join, out.append(new Exit(IrOp.FallThrough, made)))
                    : null;
            flow.rewind(join);
        }
        made.operands = arguments.toArray(Instruction.NO_OPERANDS);
    }

    private boolean copyChosenSections(Target target, Carriers[] parameters, long selector) {
        int section = chosen(target.input, selector);
        if (section < 0) {
            return true;
        }
        Join join = flow.open(null);
        target.end = join;
        while (copySection(target, parameters, section)) {
            section++;
        }
        return flow.closeOnce(join);
    }

    /** Returns whether the section falls through. */
    private boolean copySection(Target target, Carriers[] parameters, int index) {
        parameters[index].receive();
        parameters[index].release();
        target.entering = parameters[index + 1];
        target.goesOn = false;
        rewriter.copy(target.input.regions.get(index));
        return target.goesOn;
    }

    /** The section that a value selects, or -1. */
    private static int chosen(Construct choice, long selector) {
        List<Region> sections = choice.regions;
        for (int i = 0; i < sections.size(); i++) {
            for (long value : sections.get(i).cases) {
                if (value == selector) {
                    return i;
                }
            }
        }
        return choice.defaultRegion();
    }
}
