package dev.hlslj.lower;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.lower.library.LibraryLowering;
import dev.hlslj.lower.library.Surroundings;
import dev.hlslj.lower.resources.Resources;
import dev.hlslj.lower.stage.GeometryWrapper;
import dev.hlslj.lower.stage.Wrapper;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeRewriter;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Type;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers functions and initializers, and follows their calls. */
final class BodyLowering extends TreeRewriter implements Surroundings {
    private final Job job;
    private final Resources resources;
    private final List<Wrapper> wrappers;
    private final LibraryLowering library;
    private final MeshAccesses meshes;
    private final InputOrigins origins;
    private final CheckedBodies checked = new CheckedBodies();
    private final BoundCalls boundCalls = new BoundCalls();

    /** Called from code that can run. */
    private final Deque<Function> called = new ArrayDeque<>();

    /** Called only behind a constant condition, so far. They are generated, but what they mention is not used. */
    private final Deque<Function> mentioned = new ArrayDeque<>();

    /** A library's built-in inputs, which its entry points share. */
    private final Map<Integer, Variable> sharedBuiltIns = new HashMap<>();

    private final StaticInitializers statics;

    BodyLowering(Job job, Resources resources, List<Wrapper> wrappers, List<Item> items) {
        statics = new StaticInitializers(items);
        this.job = job;
        this.resources = resources;
        this.wrappers = wrappers;
        meshes = new MeshAccesses(job, wrappers);
        origins = new InputOrigins(job);
        library = new LibraryLowering(job, this);
    }

    /** Lowers a function that can run, and all that it calls and that can. */
    void lowerLive(Function function) {
        called.add(function);
        do {
            while (!called.isEmpty()) {
                lowerOnce(called.remove());
            }
        } while (statics.lowerNeeded(this));
    }

    /** Lowers these functions, and those that dead code calls. Nothing lowered from here on counts as used. */
    void lowerDead(List<Function> functions) {
        resources.live = false;
        statics.lowerRest(this);
        mentioned.addAll(functions);
        while (!mentioned.isEmpty()) {
            lowerOnce(mentioned.remove());
        }
    }

    private void lowerOnce(Function function) {
        Stmt.Block body = checked.take(function);
        if (body != null) {
            function.body = block(body);
        }
    }

    Stmt.Declaration lowered(Stmt.Declaration declaration) {
        return statics.lowered(declaration);
    }

    boolean isLowered(Function function) {
        return checked.isTaken(function);
    }

    void checkInputOrigins() {
        origins.check();
    }

    @Override
    public Stmt rewrite(Stmt statement) {
        if (!(statement instanceof Stmt.If branch && branch.condition() instanceof Expr.Constant condition)) {
            return super.rewrite(statement);
        }
        boolean holds = condition.components[0] != 0;
        return new Stmt.If(
                branch.span(),
                branch.hint(),
                condition,
                arm(branch.whenTrue(), holds),
                arm(branch.whenFalse(), !holds));
    }

    private @Nullable Stmt arm(@Nullable Stmt arm, boolean isTaken) {
        boolean wasLive = resources.live;
        resources.live &= isTaken;
        Stmt result = arm == null ? null : rewrite(arm);
        resources.live = wasLive;
        return result;
    }

    @Override
    public Expr reference(Expr.Reference reference) {
        if (reference.variable.storage != Storage.UNIFORM) {
            noteCoherence(reference.variable.qualifiers, reference.type);
        }
        if (reference.variable.storage == Storage.LOCAL) {
            return reference;
        }
        if (reference.variable.storage == Storage.STATIC && resources.live) {
            statics.need(reference.variable);
        }
        Expr output = meshes.read(reference);
        return output != null ? output : resources.mention(reference);
    }

    /** A variable, a member or a result that is {@code globallycoherent} may have come from the heap. */
    private void noteCoherence(Qualifiers qualifiers, Type type) {
        if (qualifiers.has(Modifier.GLOBALLYCOHERENT)) {
            resources.needCoherentHeap(type.innermost());
        }
    }

    @Override
    public Expr member(Expr.Member member) {
        if (member.type.holdsObject()) {
            noteCoherence(member.field().qualifiers, member.type);
        }
        Expr replaced = replacedPart(member);
        return replaced != null ? replaced : super.member(member);
    }

    @Override
    public Expr index(Expr.Index index) {
        Expr replaced = replacedPart(index);
        if (replaced != null) {
            return replaced;
        }
        Expr linear = resources.linearize(index);
        return linear != null ? rewrite(linear) : super.index(index);
    }

    private @Nullable Expr replacedPart(Expr selection) {
        Expr output = meshes.read(selection);
        return output != null ? rewrite(output) : resources.mentionPart(selection);
    }

    @Override
    public Expr assign(Expr.Assign assign) {
        Expr replaced = replacedWrite(assign, assign.target);
        return replaced != null ? replaced : super.assign(assign);
    }

    @Override
    public Expr unary(Expr.Unary unary) {
        Expr replaced = unary.operator.writes() ? replacedWrite(unary, unary.operand) : null;
        return replaced != null ? replaced : super.unary(unary);
    }

    private @Nullable Expr replacedWrite(Expr write, Expr target) {
        if (library.isTexel(target)) {
            return library.writeTexel(write);
        }
        Expr output = meshes.write(write, target);
        return output == null ? null : rewrite(output);
    }

    @Override
    public Expr call(Expr.Call call) {
        if (call.arguments.size() != call.function.parameters.size()) {
            return callOfEntryPoint(call);
        }
        BitSet bound = null;
        BitSet indirect = null;
        for (int i = 0; i < call.arguments.size(); i++) {
            if (needsBinding(call, i)) {
                bound = with(bound, i);
            } else if (needsTemporary(call, i)) {
                indirect = with(indirect, i);
            }
        }
        if (bound != null) {
            return call(boundCalls.bind(call, bound, Objects.requireNonNull(checked.of(call.function))));
        }
        if (indirect != null) {
            return OutArguments.throughTemporaries(call, indirect, this);
        }
        noteCoherence(call.function.qualifiers, call.type);
        (resources.live ? called : mentioned).add(call.function);
        origins.note(call);
        return new Expr.Call(call.span, call.function, rewriteAll(call.arguments));
    }

    private static BitSet with(@Nullable BitSet indices, int index) {
        BitSet result = indices == null ? new BitSet() : indices;
        result.set(index);
        return result;
    }

    /** A call of the source to an entry point that has lost some of its parameters to its stage. */
    private Expr callOfEntryPoint(Expr.Call call) {
        for (Wrapper wrapper : wrappers) {
            if (wrapper.function == call.function) {
                return call(new Expr.Call(call.span, wrapper.callable(), call.arguments));
            }
        }
        throw new IllegalStateException(call.function + " has too few parameters");
    }

    /** Whether a callee must name an argument itself: a stream that its type does not tell, or a mesh's outputs. */
    private boolean needsBinding(Expr.Call call, int index) {
        Expr argument = call.arguments.get(index);
        Variable parameter = call.function.parameters.get(index);
        if (argument.type != parameter.type || call.function.body == null) {
            return false;
        }
        if (GeometryWrapper.isStream(argument.type)) {
            return GeometryWrapper.isOneOfSeveral(argument, wrappers);
        }
        // Outputs cannot be read, so a callee that reads a part of one back needs a copy.
        return meshes.isOutput(argument)
                && OutArguments.isWrittenBack(call.function, index)
                && (argument instanceof Expr.Reference
                        || (parameter.isIn() && !ParameterReads.in(call.function, index, checked)));
    }

    private boolean needsTemporary(Expr.Call call, int index) {
        Expr argument = call.arguments.get(index);
        Variable parameter = call.function.parameters.get(index);
        return (parameter.isOut() && (argument.type != parameter.type || library.isTexel(argument)))
                || (meshes.isOutput(argument) && OutArguments.isWrittenBack(call.function, index));
    }

    @Override
    public Expr intrinsicCall(Expr.IntrinsicCall call) {
        boolean appends = call.intrinsic == Intrinsic.STREAM_APPEND;
        if (!appends && call.intrinsic != Intrinsic.STREAM_RESTART_STRIP) {
            return library.call(call);
        }
        Expr stream = call.arguments.get(0);
        GeometryWrapper owner = GeometryWrapper.ownerOf(stream, wrappers);
        if (owner == null) {
            if (resources.live) {
                job.diagnostics.report(Problem.STREAM_AMBIGUOUS, call.span);
            }
            // Code that cannot run has no stream to write to.
            return Expr.Constant.filled(call.span, NumericType.FLOAT, 0);
        }
        return appends
                ? owner.append(call.span, stream, rewrite(call.arguments.get(1)))
                : owner.restartStrip(call.span, stream);
    }

    @Override
    public Expr lower(Expr checked) {
        return rewrite(checked);
    }

    @Override
    public @Nullable Stage stage() {
        return job.settings.library ? null : wrappers.get(0).stage();
    }

    @Override
    public Expr builtIn(int builtIn, Type type, long span) {
        Variable input = job.settings.library
                ? sharedBuiltIn(builtIn, type, span)
                : wrappers.get(0).builtInInput(builtIn, type, span);
        Expr value = new Expr.Reference(span, input);
        return input.type == type ? value : Trees.convert(value, Trees.numeric(type));
    }

    private Variable sharedBuiltIn(int builtIn, Type type, long span) {
        Variable input = sharedBuiltIns.get(builtIn);
        if (input == null) {
            input = new Variable("@builtIn", type, Storage.INPUT, new Qualifiers(), span);
            input.placement = new Placement();
            input.placement.builtIn = builtIn;
            resources.add(input);
            sharedBuiltIns.put(builtIn, input);
        }
        return input;
    }

    @Override
    public Variable global(String name, Type type, Storage storage) {
        Variable global = new Variable(name, type, storage, new Qualifiers(), Span.NONE);
        global.placement = new Placement();
        resources.add(global);
        return global;
    }

    @Override
    public boolean isMeshOutput(Expr checkedPlace) {
        return meshes.isOutput(checkedPlace);
    }

    @Override
    public Expr counter(Expr buffer) {
        return resources.counter(buffer);
    }

    @Override
    public @Nullable Expr vertexInputs(Expr value) {
        Expr origin = origins.trace(value);
        for (Wrapper wrapper : wrappers) {
            Variable input = wrapper.inputOf(origin);
            Variable corners = input == null ? null : wrapper.perVertex(input);
            if (input != null && corners != null) {
                // An ordinary read gives the provoking vertex's value.
                resources.move(input, Trees.element(Span.NONE, Trees.reference(corners), 0));
                return new Expr.Reference(value.span, corners);
            }
        }
        return null;
    }

    @Override
    public Expr descriptorHeap(ObjectType element, long span) {
        return resources.heap(element, span);
    }
}
