package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds the function that Vulkan calls: it copies stage variables into arguments, calls the user's entry point, and
 * copies the results out. This class serves vertex, pixel and compute shaders; each other stage has a subclass.
 *
 * <p>The wrapper is a checked tree, which is then lowered like any other function.
 */
public class Wrapper {
    /** The user's entry point. */
    public final Function function;

    final Job job;
    final InterfaceRules rules;
    final Signature signature;
    final Copies copies;
    final ExecutionModes modes;

    /** Where generated code says that it is: at the entry point's opening brace. */
    final long span;

    final Map<Variable, Port> inputs = new HashMap<>();
    final Map<Variable, Port> outputs = new HashMap<>();

    /** The wrapper's own variable for each parameter. */
    final Map<Variable, Expr> arguments = new HashMap<>();

    /** Parameters that name shared memory and are no copy of it, with the variable that replaces each. */
    private final Map<Variable, Variable> aliases = new LinkedHashMap<>();

    /** The entry point as the checker left it. */
    private final Function checked;

    private @Nullable Function callable;

    Wrapper(Job job, InterfaceRules rules, Function function, Stage stage) {
        this.job = job;
        this.rules = rules;
        this.function = function;
        checked = new Function(
                function.name, function.returnType, function.parameters, function.qualifiers, function.span);
        checked.body = function.body;
        int brace = Span.start(Objects.requireNonNull(function.body).span());
        span = Span.of(brace, brace + 1);
        signature = new Signature(job, rules, stage);
        copies = new Copies(job, signature, span);
        modes = new ExecutionModes(job, rules, function, stage);
    }

    public static Wrapper of(Job job, InterfaceRules rules, Function function, Stage stage, List<Function> functions) {
        return switch (stage) {
            case VERTEX, PIXEL, COMPUTE, AMPLIFICATION -> new Wrapper(job, rules, function, stage);
            case GEOMETRY -> new GeometryWrapper(job, rules, function);
            case HULL -> new HullWrapper(job, rules, function, functions);
            case DOMAIN -> new DomainWrapper(job, rules, function);
            case MESH -> new MeshWrapper(job, rules, function);
            default -> new RayWrapper(job, rules, function, stage);
        };
    }

    /** Whether the host sets a parameter, as if it were a global. */
    public final boolean isUniform(Variable parameter) {
        return (parameter.qualifiers.has(Modifier.UNIFORM) && rules.uniformParametersAreGlobals)
                || (parameter.type.innermost() instanceof ObjectType object && object.kind.isResource());
    }

    public final Stage stage() {
        return signature.stage;
    }

    /** The global that replaces each parameter which is only another name for one. */
    public final Map<Variable, Variable> aliases() {
        return aliases;
    }

    /**
     * Makes the entry point. {@code uniforms} has the global that stands for each parameter that
     * {@link #isUniform}.
     */
    public final EntryPoint build(String name, Map<Variable, Variable> uniforms) {
        Port result = function.returnType == SimpleType.VOID
                ? null
                : signature.declare(
                        "@entryPointOutput", function.returnType, function.qualifiers, function.span, outputSide());
        for (Variable parameter : inputOrder()) {
            if (parameter.isIn() && !isUniform(parameter)) {
                declareInput(parameter);
            }
        }
        for (Variable parameter : function.parameters) {
            if (parameter.isOut() && !isUniform(parameter)) {
                declareOutput(parameter);
            }
        }
        declareRest();
        modes.forEveryStage();
        signature.finish();
        if (job.diagnostics.hasErrors()) {
            throw job.diagnostics.stop();
        }
        List<Stmt> body = new ArrayList<>();
        call(result, uniforms, body);
        afterCall(body);
        Function wrapper = new Function(name, SimpleType.VOID, List.of(), function.qualifiers, function.span);
        wrapper.body = new Stmt.Block(span, body);
        return new EntryPoint(name, stage(), wrapper, modes.modes(), signature.variables());
    }

    private void call(@Nullable Port result, Map<Variable, Variable> uniforms, List<Stmt> body) {
        List<Variable> passed = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        for (Variable parameter : function.parameters) {
            if (isPassed(parameter)) {
                Expr argument = Trees.temporary(Span.NONE, parameter.name, parameter.type);
                arguments.put(parameter, argument);
                passed.add(parameter);
                values.add(argument);
                Variable uniform = uniforms.get(parameter);
                Port port = inputs.get(parameter);
                if (uniform != null) {
                    body.add(new Stmt.Evaluate(Trees.assign(span, argument, Trees.reference(uniform))));
                } else if (port != null) {
                    body.add(new Stmt.Evaluate(read(parameter, port, argument)));
                }
            }
        }
        function.parameters = passed;
        Expr call = new Expr.Call(span, function, values);
        body.add(new Stmt.Evaluate(result == null ? call : write(result, call)));
        for (Variable parameter : passed) {
            Port port = outputs.get(parameter);
            if (port != null) {
                body.add(new Stmt.Evaluate(write(port, Objects.requireNonNull(arguments.get(parameter)))));
            }
        }
    }

    /** A checked copy of the entry point for other functions to call, in which no parameter is an alias. */
    public final Function callable() {
        if (callable == null) {
            FunctionCopy copy = new FunctionCopy(checked);
            for (int i = 0; i < checked.parameters.size(); i++) {
                copy.keep();
            }
            callable = copy.finish(Objects.requireNonNull(checked.body));
        }
        return callable;
    }

    /** The parameters in the order in which they take locations. */
    List<Variable> inputOrder() {
        return function.parameters;
    }

    boolean isPassed(Variable parameter) {
        return !aliases.containsKey(parameter);
    }

    final void alias(Variable parameter, Storage storage) {
        Variable shared = new Variable(parameter.name, parameter.type, storage, new Qualifiers(), parameter.span);
        aliases.put(parameter, signature.add(shared, new Placement()));
    }

    void declareInput(Variable parameter) {
        inputs.put(parameter, signature.declare(parameter, parameter.type, Side.INPUT));
    }

    void declareOutput(Variable parameter) {
        outputs.put(parameter, signature.declare(parameter, parameter.type, outputSide()));
    }

    Side outputSide() {
        if (stage().hasThreadGroups() || stage().isRayTracing()) {
            throw refuse(function.span, "it has no results and no ordinary 'out' parameters");
        }
        return Side.OUTPUT;
    }

    /** Declares what no parameter of the entry point stands for, and adds the execution modes. */
    void declareRest() {
        if (stage() == Stage.PIXEL) {
            modes.pixel(signature.leaves());
        } else if (stage().hasThreadGroups()) {
            modes.threadGroup();
        }
    }

    Expr read(Variable parameter, Port port, Expr argument) {
        return copies.read(port, argument, null);
    }

    Expr write(Port port, Expr value) {
        return copies.write(port, value, null);
    }

    void afterCall(List<Stmt> body) {}

    /** Reports a parameter that this stage cannot have. */
    public final Diagnostics.Stop refuse(long where, String reason) {
        return job.diagnostics.fatal(Problem.ENTRY_PARAMETER, where, Stages.noun(stage()), reason);
    }

    /** The input that holds a built-in, whether or not a parameter asked for it. */
    public final Variable builtInInput(int builtIn, Type type, long where) {
        String name = builtIn == BuiltIn.SubgroupLocalInvocationId
                ? "@gl_SubgroupInvocationID"
                : builtIn == BuiltIn.SubgroupSize ? "@gl_SubgroupSize" : "@builtIn";
        return signature.builtInInput(name, builtIn, type, where);
    }

    /** Redeclares one of this entry point's flat inputs as an array of its values at the three vertices. */
    public final @Nullable Variable perVertex(Variable input) {
        return signature.perVertex(input);
    }

    /** Makes a pixel shader wait for those before it at the same place, as rasterizer-ordered views promise. */
    public final void interlock(Function wrapper) {
        List<Stmt> body = new ArrayList<>(Objects.requireNonNull(wrapper.body).statements());
        body.add(0, primitive(Intrinsic.BEGIN_INTERLOCK));
        body.add(primitive(Intrinsic.END_INTERLOCK));
        wrapper.body = new Stmt.Block(span, body);
        modes.interlock(signature.leaves());
    }

    final Stmt primitive(Intrinsic intrinsic) {
        return new Stmt.Evaluate(new Expr.IntrinsicCall(span, SimpleType.VOID, intrinsic, List.of()));
    }

    /** The stage variable that a parameter, or a member of one, is a plain copy of. */
    public final @Nullable Variable inputOf(Expr value) {
        return portOf(value) instanceof Leaf leaf && !leaf.isArrayed() && copies.isPlain(leaf) ? leaf.variable() : null;
    }

    private @Nullable Port portOf(Expr value) {
        if (value instanceof Expr.Reference reference) {
            return inputs.get(reference.variable);
        }
        Expr base = Trees.base(value);
        return base == null ? null : part(portOf(base), value);
    }

    /** The port of a member or of a constant element, given the port of what it is a part of. */
    static @Nullable Port part(@Nullable Port whole, Expr selection) {
        if (!(whole instanceof Port.Parts split)) {
            return null;
        }
        long index = Trees.constantIndex(selection);
        return index >= 0 && index < split.parts().size() ? split.parts().get((int) index) : null;
    }
}
