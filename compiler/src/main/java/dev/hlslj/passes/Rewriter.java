package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Region;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a new body for one function, in a single walk that inlines its calls, promotes variables to SSA values, folds,
 * shares equal values, and unrolls.
 *
 * <p>These are done together because each feeds the others: inlining shows which resource a parameter is, unrolling
 * makes an index constant, and that lets an array be split. The result has dead code, which {@link DeadCode} removes,
 * and may have exits that {@link FarExits} must route.
 */
final class Rewriter {
    /** A call that is being inlined. */
    private static final class Frame {
        final Join returns;

        /** The result, if the only return is the last instruction. */
        @Nullable
        Instruction value;

        /** What carries the result otherwise. */
        @Nullable
        Cell result;

        Frame(Join returns) {
            this.returns = returns;
        }
    }

    final Output out;
    final Flow flow;
    final Memory memory;
    final Variables variables;
    final Bindings bindings;
    final Plan plan;
    final Budget budget;

    /** Whether a second rewrite would find more to do. */
    boolean unfinished;

    private final IrFunction function;
    private final Region body;
    private final Operations operations;
    private final Constructs constructs;
    private final @Nullable DebugValues debug;
    private @Nullable Frame frame;

    Rewriter(Plan plan, Budget budget, SideTables tables, IrFunction function) {
        this.plan = plan;
        this.budget = budget;
        this.function = function;
        body = new Region(function.body.label);
        out = new Output(plan.module, body, plan.selectsComposites);
        flow = new Flow(out, budget);
        Swizzles swizzles = new Swizzles(out);
        memory = new Memory(out, swizzles, plan.optimizes, tables);
        Composites composites = new Composites(out, swizzles, memory);
        Algebra algebra = new Algebra(out, swizzles, composites);
        Indexing indexing = new Indexing(out, memory, composites, plan.tables);
        variables = new Variables(out, flow, memory, composites, indexing, budget);
        bindings = new Bindings(plan, tables, variables);
        debug = plan.module.hasDebugInfo() ? new DebugValues(out, bindings, variables, composites) : null;
        operations = new Operations(out, memory, composites, algebra, variables, bindings, debug);
        constructs = new Constructs(this);
    }

    /** Writes the new body. The function keeps its old one, which other functions may yet inline. */
    void run() {
        bindings.begin(function);
        for (int i = 0; i < function.locals.size() && !plan.optimizes; i++) {
            Instruction local = function.locals.get(i);
            if (!bindings.tracks(local)) {
                bindings.bind(local, out.localLike(local, local.type.element()));
                bindings.value(local).operands = local.operands;
            }
        }
        copy(function.body);
        bindings.end(function);
        unfinished |= variables.couldPromoteMore();
    }

    /** Gives the function its new body. */
    void install() {
        function.body = body;
        function.locals.clear();
        function.locals.addAll(out.locals);
    }

    /** Copies a region. Returns true if it ends by passing on to what follows its {@code if}, and writes no exit. */
    boolean copy(Region region) {
        List<Instruction> instructions = region.instructions;
        budget.enter(out.span);
        budget.spend(instructions.size(), out.span);
        int at = 0;
        int last = instructions.size() - 1;
        while (at < last && step(instructions.get(at))) {
            at++;
        }
        boolean passesOn = at == last && finish(instructions.get(at));
        budget.leave();
        return passesOn;
    }

    /** Returns whether control goes on to the next instruction. */
    private boolean step(Instruction instruction) {
        locate(instruction);
        if (instruction instanceof Construct construct) {
            return constructs.copy(construct);
        }
        if (instruction.op == IrOp.BreakUnless) {
            return constructs.test((Exit) instruction);
        }
        if (instruction.op == Op.FunctionCall && !staysCall(instruction, (IrFunction) instruction.operands[0])) {
            return inline(instruction, (IrFunction) instruction.operands[0]);
        }
        operations.copy(instruction);
        return true;
    }

    private boolean staysCall(Instruction call, IrFunction callee) {
        boolean stays = plan.keepsCalling(callee);
        for (int i = 1; stays && i < call.operands.length; i++) {
            IrType parameter = callee.signature.parts[i];
            stays = bindings.place(call.operands[i]) != null
                    ? parameter.storageClass() == StorageClass.Function
                    : Legality.isPassable(bindings.value(call.operands[i]), parameter);
        }
        return stays;
    }

    private boolean finish(Instruction last) {
        locate(last);
        if (last instanceof Exit exit) {
            return constructs.leave(exit);
        }
        if (frame != null && (last.op == Op.Return || last.op == Op.ReturnValue)) {
            giveResult(frame, last);
            flow.leave(frame.returns, IrOp.Break);
        } else {
            operations.copy(last);
        }
        return false;
    }

    private void locate(Instruction instruction) {
        if (instruction.span != Span.NONE) {
            out.span = instruction.span;
        }
    }

    private void giveResult(Frame callee, Instruction last) {
        if (last.op == Op.Return) {
            return;
        }
        Instruction value = bindings.value(last.operands[0]);
        if (flow.fallsOut(callee.returns)) {
            callee.value = value;
            return;
        }
        if (callee.result == null) {
            callee.result = variables.carrier(value.type);
        }
        variables.write(callee.result, value);
    }

    private boolean inline(Instruction call, IrFunction callee) {
        bindArguments(call, callee);
        declareLocals(callee);
        Frame caller = frame;
        Frame inlined = new Frame(flow.open(null));
        frame = inlined;
        int declarations = debug == null ? 0 : debug.declarationCount();
        copy(callee.body);
        if (debug != null) {
            debug.truncate(declarations);
        }
        frame = caller;
        budget.spend(callee.locals.size(), call.span);
        bindings.releaseAll(callee.locals);
        locate(call);
        if (!flow.closeOnce(inlined.returns)) {
            return false;
        }
        if (inlined.value != null) {
            bindings.bind(call, inlined.value);
        } else if (inlined.result != null) {
            bindings.bind(call, variables.read(inlined.result));
            inlined.result.dead = true;
        }
        return true;
    }

    private void bindArguments(Instruction call, IrFunction callee) {
        for (int i = 0; i < callee.parameters.size(); i++) {
            Instruction argument = call.operands[i + 1];
            Place place = bindings.place(argument);
            if (place != null) {
                bindings.bind(callee.parameters.get(i), place);
            } else {
                bindings.bind(callee.parameters.get(i), bindings.value(argument));
            }
        }
    }

    private void declareLocals(IrFunction callee) {
        for (Instruction local : callee.locals) {
            // An initializer is stored, since in the caller it would take effect once and not at each call.
            if (!bindings.tracks(local)) {
                bindings.bind(local, out.localLike(local, local.type.element()));
                if (local.operands.length > 0) {
                    memory.store(bindings.value(local), local.operands[0]);
                }
            } else if (local.operands.length > 0) {
                Cell cell = variables.declare(local, null);
                variables.write(cell, local.operands[0]);
                bindings.bind(local, new Place(cell));
            }
        }
    }

    Carriers carriers(Instruction[] phis) {
        return new Carriers(phis, bindings, variables);
    }
}
