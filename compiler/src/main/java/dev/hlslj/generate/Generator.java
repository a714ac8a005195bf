package dev.hlslj.generate;

import dev.hlslj.Stage;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.generate.debug.DebugLines;
import dev.hlslj.generate.debug.DebugScopes;
import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.ExecutionModel;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.SimpleType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a lowered module into IR.
 *
 * <p>Ids are given as nodes are made, so the order here is glslang's: entry points, prototypes, initializers, bodies,
 * and last the globals that nothing has mentioned.
 */
public final class Generator {
    /** The first {@code LinkageType}. */
    private static final int EXPORT = 0;

    final Job job;
    final CodeRules rules;
    final IrModule module = new IrModule();
    final ValueTypes types;
    final Constants constants;
    final Globals globals;
    final Functions functions;
    final SharedMemoryUse sharedMemory = new SharedMemoryUse();
    final @Nullable DebugScopes debug;

    private final LoweredModule lowered;
    private final Set<Function> exported;
    private final List<Stmt> initialization;
    private int copied;

    private Generator(Job job, LoweredModule lowered) {
        this.job = job;
        this.lowered = lowered;
        exported = new HashSet<>(lowered.exported());
        initialization = initialization();
        rules = new CodeRules(job.settings);
        types = new ValueTypes(job, rules, module);
        constants = new Constants(rules, module.constants, types);
        globals = new Globals(job, rules, module, types, lowered);
        functions = new Functions(rules, module, types);
        long entry = lowered.entryPoints().isEmpty()
                ? Span.NONE
                : lowered.entryPoints().get(0).wrapper().span;
        debug = rules.describesVariables ? new DebugScopes(job, module, entry) : null;
    }

    public static IrModule generate(Job job, LoweredModule lowered) {
        return new Generator(job, lowered).generate();
    }

    /** Adds what can only be said of the code that the passes have left. */
    public static void complete(Job job, IrModule module) {
        if (job.settings.vulkanMemoryModel) {
            CoherentAccesses.run(module);
        }
        if (new CodeRules(job.settings).describesVariables) {
            DebugLines.complete(job, module);
        }
    }

    /** Counts the parts of a value that is copied part by part, so that a short source cannot ask for endless code. */
    void countCopied(int parts, long span) {
        copied += parts;
        if (copied > Limits.COPIED_PARTS) {
            throw job.diagnostics.fatal(Problem.COPY_TOO_LARGE, span, Limits.COPIED_PARTS);
        }
    }

    private IrModule generate() {
        Map<Function, Statements> wrappers = new HashMap<>();
        for (EntryPoint entry : lowered.entryPoints()) {
            IrFunction code = module.function(types.of(SimpleType.VOID));
            code.name = entry.name();

            wrappers.put(entry.wrapper(), new Statements(this, entry.wrapper(), code));
        }
        List<Function> defined = new ArrayList<>();
        for (Item item : lowered.items()) {
            if (item instanceof Function function && !lowered.unreached().contains(function)) {
                defined.add(function);
                if (!wrappers.containsKey(function)) {
                    functions.usual(function);
                }
            }
        }
        for (EntryPoint entry : lowered.entryPoints()) {
            Objects.requireNonNull(wrappers.get(entry.wrapper())).statements(initialization);
        }
        generateBodies(defined, wrappers);
        export();
        functions.dropUnneeded();
        declareUnused();
        List<Instruction> keptResources = keptResources();
        for (int i = 0; i < lowered.entryPoints().size(); i++) {
            addEntryPoint(lowered.entryPoints().get(i), module.functions.get(i), keptResources);
        }
        return module;
    }

    /** What gives the statics their first values. An exported function may be the first to run, or may not. */
    private List<Stmt> initialization() {
        List<Stmt> statements = new ArrayList<>();
        for (Item item : lowered.items()) {
            if (item instanceof Stmt.Declaration declaration
                    && !declaration.initializers().isEmpty()) {
                statements.add(declaration);
            }
        }
        if (lowered.exported().isEmpty() || statements.isEmpty()) {
            return statements;
        }
        Expr done = Trees.reference(
                new Variable("initialized", NumericType.BOOL, Storage.STATIC, new Qualifiers(), Span.NONE));
        statements.add(
                0,
                new Stmt.Evaluate(Trees.assign(Span.NONE, done, Expr.Constant.filled(Span.NONE, NumericType.BOOL, 1))));
        return List.of(new Stmt.If(Span.NONE, Stmt.Hint.NONE, done, null, new Stmt.Block(Span.NONE, statements)));
    }

    private void generateBodies(List<Function> defined, Map<Function, Statements> wrappers) {
        int next = 0;
        for (Function function : defined) {
            Statements wrapper = wrappers.get(function);
            if (wrapper != null) {
                wrapper.body();
            } else {
                generateBody(functions.all.get(next++));
            }
        }
        while (next < functions.all.size()) {
            generateBody(functions.all.get(next++));
        }
    }

    private void generateBody(Functions.Variant variant) {
        Statements statements = new Statements(this, variant.source, variant.code);
        statements.bindParameters(variant.passing);
        if (exported.contains(variant.source)) {
            statements.statements(initialization);
        }
        statements.body();
    }

    private void export() {
        int[] linkage = {EXPORT};
        for (Function function : lowered.exported()) {
            Functions.Variant variant = functions.usual(function);
            variant.called = true;
            variant.code.annotate(
                    new Annotation(Annotation.WHOLE, Decoration.LinkageAttributes, linkage, function.name, null));
        }
    }

    private void declareUnused() {
        for (Variable variable : lowered.globals()) {
            boolean declarable = variable.storage == Storage.UNIFORM
                    || variable.placement != null
                    || (variable.value == null && !variable.type.holdsObject() && variable.type != SimpleType.STRING);
            if (variable.storage == Storage.SPECIALIZATION_CONSTANT
                    || isKept(variable)
                    || (rules.declaresUnusedGlobals && declarable)) {
                globals.declareUnused(variable);
            } else if (rules.glslangInstructions && variable.value != null && !variable.inFunction) {
                constants.of(variable.value);
            }
        }
        globals.linkCounters();
    }

    /** Whether a global stays in the module though nothing uses it. */
    private boolean isKept(Variable variable) {
        if (variable.storage == Storage.INPUT || variable.storage == Storage.OUTPUT) {
            return job.settings.keepUnusedStageVariables || rules.declaresUnusedGlobals;
        }
        return job.settings.keepUnusedResources && variable.storage == Storage.UNIFORM;
    }

    private List<Instruction> keptResources() {
        List<Instruction> kept = new ArrayList<>();
        for (Variable variable : lowered.globals()) {
            if (variable.storage == Storage.UNIFORM && isKept(variable)) {
                kept.add(globals.get(variable));
            }
        }
        return kept;
    }

    private void addEntryPoint(EntryPoint entry, IrFunction code, List<Instruction> keptResources) {
        List<Instruction> modes = new ArrayList<>();
        for (EntryPoint.Mode mode : entry.modes()) {
            int[] literals = new int[mode.operands().size() + 1];
            literals[0] = mode.mode();
            for (int i = 1; i < literals.length; i++) {
                literals[i] = mode.operands().get(i - 1);
            }
            modes.add(module.instruction(Op.ExecutionMode, IrType.NONE, code).withLiterals(1, literals));
        }
        List<Instruction> kept = new ArrayList<>();
        for (Variable variable : entry.variables()) {
            if (isKept(variable)) {
                kept.add(globals.get(variable));
            }
        }
        kept.addAll(keptResources);
        module.entryPoints.add(new IrEntryPoint(entry.name(), model(entry.stage()), code, modes, kept));
    }

    private static int model(Stage stage) {
        return switch (stage) {
            case VERTEX -> ExecutionModel.Vertex;
            case HULL -> ExecutionModel.TessellationControl;
            case DOMAIN -> ExecutionModel.TessellationEvaluation;
            case GEOMETRY -> ExecutionModel.Geometry;
            case PIXEL -> ExecutionModel.Fragment;
            case COMPUTE -> ExecutionModel.GLCompute;
            case AMPLIFICATION -> ExecutionModel.TaskEXT;
            case MESH -> ExecutionModel.MeshEXT;
            case RAY_GENERATION -> ExecutionModel.RayGenerationKHR;
            case INTERSECTION -> ExecutionModel.IntersectionKHR;
            case ANY_HIT -> ExecutionModel.AnyHitKHR;
            case CLOSEST_HIT -> ExecutionModel.ClosestHitKHR;
            case MISS -> ExecutionModel.MissKHR;
            case CALLABLE -> ExecutionModel.CallableKHR;
        };
    }
}
