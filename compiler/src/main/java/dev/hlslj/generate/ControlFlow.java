package dev.hlslj.generate;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds a function's constructs, and knows whether control can reach the point being generated.
 *
 * <p>Code that cannot be reached is still generated, as glslang's ids require, into a region that belongs to nothing.
 */
final class ControlFlow {
    /** A construct that is being built. */
    private static final class Open {
        private final Construct construct;
        private final Region outer;
        private final boolean entered;
        private final @Nullable Open enclosing;
        private boolean broken;
        private boolean continued;

        // A loop numbers these before its test.
        private int bodyLabel;
        private int continuingLabel;

        private Open(Construct construct, Region outer, boolean entered, @Nullable Open enclosing) {
            this.construct = construct;
            this.outer = outer;
            this.entered = entered;
            this.enclosing = enclosing;
        }
    }

    private final IrBuilder builder;
    private final IrModule module;
    private @Nullable Open innermost;
    private boolean reachable = true;

    ControlFlow(IrBuilder builder) {
        this.builder = builder;
        this.module = builder.module;
    }

    /** Appends an instruction that ends its region. */
    void terminate(int op, Instruction... operands) {
        builder.effect(op, operands);
        abandon(module.newId());
    }

    private void abandon(int label) {
        builder.region = new Region(label);
        reachable = false;
    }

    /** Leaves the innermost loop or switch. */
    void breakOut() {
        Open target = current();
        while (target.construct.op == IrOp.If) {
            target = Objects.requireNonNull(target.enclosing);
        }
        exit(IrOp.Break, target);
        abandon(module.newId());
    }

    void continueLoop() {
        Open target = current();
        while (target.construct.op != IrOp.Loop) {
            target = Objects.requireNonNull(target.enclosing);
        }
        exit(IrOp.Continue, target);
        abandon(module.newId());
    }

    private Exit exit(int op, Open target, Instruction... operands) {
        target.broken |= reachable && (op == IrOp.Break || op == IrOp.BreakUnless || op == IrOp.RepeatIf);
        target.continued |= reachable && op == IrOp.Continue;
        return builder.append(new Exit(op, target.construct, operands));
    }

    private Open current() {
        return Objects.requireNonNull(innermost);
    }

    private Open open(int op, int control, Instruction... operands) {
        innermost =
                new Open(builder.append(new Construct(op, control, operands)), builder.region, reachable, innermost);
        return innermost;
    }

    private void enter(Region region) {
        current().construct.regions.add(region);
        builder.region = region;
        reachable = current().entered;
    }

    private Construct close() {
        Open open = current();
        innermost = open.enclosing;
        builder.region = open.outer;
        reachable = open.entered;
        if (!open.broken) {
            builder.effect(Op.Unreachable);
            abandon(0);
        }
        return open.construct;
    }

    void beginIf(Instruction condition, int control) {
        Region whenTrue = new Region(module.newId());
        open(IrOp.If, control, condition).construct.mergeLabel = module.newId();
        enter(whenTrue);
    }

    /** Ends the region for true, which gives these results. */
    void beginElse(Instruction... results) {
        exit(IrOp.Break, current(), results);
        enter(new Region(module.newId()));
    }

    /** Ends the last region, which gives these results. */
    Construct endIf(Instruction... results) {
        Open open = current();
        exit(IrOp.Break, open, results);
        open.broken |= open.construct.regions.size() == 1;
        return close();
    }

    void beginLoop(int control, boolean testsFirst) {
        Open loop = open(IrOp.Loop, control);
        loop.construct.headerLabel = module.newId();
        loop.bodyLabel = module.newId();
        loop.construct.mergeLabel = module.newId();
        loop.continuingLabel = module.newId();
        enter(new Region(testsFirst ? module.newId() : loop.bodyLabel));
    }

    void breakUnless(Instruction condition) {
        exit(IrOp.BreakUnless, current(), condition).nextLabel = current().bodyLabel;
    }

    void beginContinuing() {
        Open loop = current();
        exit(IrOp.Continue, loop);
        enter(new Region(loop.continuingLabel));
        if (!loop.continued) {
            exit(IrOp.Repeat, loop);
            abandon(0);
        }
    }

    /** Ends the continuing region, with the test of a {@code do} loop if there is one. */
    void endLoop(@Nullable Instruction condition) {
        if (condition == null) {
            exit(IrOp.Repeat, current());
        } else {
            exit(IrOp.RepeatIf, current(), condition);
        }
        close();
    }

    /** Opens a switch, and returns its regions. */
    Region[] beginSwitch(Instruction selector, int control, int sections) {
        Region[] regions = new Region[sections];
        for (int i = 0; i < sections; i++) {
            regions[i] = new Region(module.newId());
        }
        open(IrOp.Switch, control, selector).construct.mergeLabel = module.newId();
        return regions;
    }

    void beginSection(Region region) {
        if (!current().construct.regions.isEmpty()) {
            exit(IrOp.FallThrough, current());
        }
        enter(region);
    }

    void endSwitch(boolean hasDefault) {
        breakOut();
        current().broken |= !hasDefault;
        close();
    }
}
