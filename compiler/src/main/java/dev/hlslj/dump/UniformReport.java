package dev.hlslj.dump;

import dev.hlslj.Stage;
import dev.hlslj.dialect.Job;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prints what {@code glslang -q} does: the uniforms, blocks and stage variables that the code mentions. */
public final class UniformReport extends TreeSearch {
    /** glslang's {@code --reflect-...} options. */
    public enum Option {
        ALL_BLOCK_VARIABLES,
        BASIC_ARRAY_SUFFIX,
        INTERMEDIATE_IO,
        SEPARATE_BUFFERS,
        STRICT_ARRAY_SUFFIX
    }

    /** The stride that glslang reports for an array of descriptors. */
    private static final int DESCRIPTOR_STRIDE = 4;

    private final Job job;
    private final Set<Option> options;
    private final Stage stage;
    private final ReportTable uniforms = new ReportTable("Uniform");
    private final ReportTable uniformBlocks = new ReportTable("Uniform block");
    private final ReportTable bufferVariables = new ReportTable("Buffer variable");
    private final ReportTable bufferBlocks = new ReportTable("Buffer block");
    private final ReportTable inputs = new ReportTable("Pipeline input");
    private final ReportTable outputs = new ReportTable("Pipeline output");
    private final Map<Variable, BlockReport> blocks = new HashMap<>();

    private UniformReport(Job job, Set<Option> options, Stage stage) {
        this.job = job;
        this.options = options;
        this.stage = stage;
    }

    /** The report on a module's first entry point. */
    public static String print(Job job, LoweredModule module, Set<Option> options) {
        EntryPoint entry = module.entryPoints().get(0);
        UniformReport report = new UniformReport(job, options, entry.stage());
        for (Item item : module.items()) {
            if (item instanceof Stmt.Declaration declaration) {
                report.search(declaration);
            } else if (!module.unreached().contains(item)) {
                report.search(((Function) item).body);
            }
        }
        for (Variable global : module.globals()) {
            report.linkCounter(global);
        }
        StringBuilder text = new StringBuilder();
        for (ReportTable table : List.of(
                report.uniforms,
                report.uniformBlocks,
                report.bufferVariables,
                report.bufferBlocks,
                report.inputs,
                report.outputs)) {
            table.print(text);
        }
        printGroupSize(entry, text);
        return text.toString();
    }

    private static void printGroupSize(EntryPoint entry, StringBuilder text) {
        for (EntryPoint.Mode mode : entry.modes()) {
            if (mode.mode() == ExecutionMode.LocalSize && mode.operands().get(0) > 1) {
                for (int axis = 0; axis < mode.operands().size(); axis++) {
                    int size = mode.operands().get(axis);
                    text.append(size > 1 ? "Local size " + "XYZ".charAt(axis) + ": " + size + "\n" : "");
                }
                text.append('\n');
            }
        }
    }

    /** glslang reports no binding where the source states none and it was not asked to choose one. */
    static int binding(Job job, Placement placement) {
        return placement.declaredBinding != Placement.NONE || job.settings.bindings.autoMap
                ? placement.binding
                : ReportTable.NONE;
    }

    private void linkCounter(Variable global) {
        Variable counter = global.placement == null ? null : global.placement.counter;
        if (counter != null) {
            ReportTable table = options.contains(Option.SEPARATE_BUFFERS) ? bufferBlocks : uniformBlocks;
            ReportTable.Row buffer = table.find(global.name);
            ReportTable.Row count = table.find(counter.name);
            if (buffer != null && count != null) {
                buffer.counter = count.position;
            }
        }
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        return mention(reference);
    }

    @Override
    protected boolean evaluation(Expr expression) {
        // A statement that only names a buffer reads nothing from it.
        boolean idle = expression instanceof Expr.Reference
                && expression.type instanceof ObjectType object
                && object.kind.isBuffer();
        return !idle && search(expression);
    }

    @Override
    public Boolean contents(Expr.Contents contents) {
        return mention(contents);
    }

    @Override
    public Boolean member(Expr.Member member) {
        return mention(member);
    }

    @Override
    public Boolean index(Expr.Index index) {
        return mention(index);
    }

    /** Reports what a chain of members and subscripts names, and then what its subscripts mention. */
    private boolean mention(Expr chain) {
        List<Expr> path = new ArrayList<>();
        Expr start = chain;
        for (Expr base = Trees.base(start); base != null; base = Trees.base(start)) {
            path.add(0, start);
            start = base;
        }
        if (start instanceof Expr.Reference reference) {
            variable(reference.variable, path);
        } else {
            search(start);
        }
        for (Expr step : path) {
            if (step instanceof Expr.Index index) {
                search(index.index);
            }
        }
        return false;
    }

    private void variable(Variable variable, List<Expr> path) {
        Placement placement = variable.placement;
        boolean everyStage = options.contains(Option.INTERMEDIATE_IO);
        if (placement == null) {
            return;
        }
        if (variable.type.innermost() instanceof ObjectType object && object.kind.isBuffer()) {
            buffer(variable, object, path);
        } else if (variable.storage == Storage.UNIFORM) {
            descriptor(variable, placement, path);
        } else if (variable.storage == Storage.INPUT && (everyStage || stage == Stage.VERTEX)) {
            stageVariable(inputs.row(variable.name), variable);
        } else if (variable.storage == Storage.OUTPUT && (everyStage || stage == Stage.PIXEL)) {
            stageVariable(outputs.row(variable.name), variable);
        }
    }

    /** The stage's bit. glslang numbers the six classic stages in the same order. */
    private int stages() {
        return 1 << stage.ordinal();
    }

    private void buffer(Variable variable, ObjectType type, List<Expr> path) {
        BlockReport block = blocks.get(variable);
        if (block == null) {
            boolean separate = options.contains(Option.SEPARATE_BUFFERS) && type.kind != ObjectKind.CONSTANT_BUFFER;
            block = new BlockReport(
                    job,
                    options,
                    variable,
                    separate ? bufferBlocks : uniformBlocks,
                    separate ? bufferVariables : uniforms,
                    stages());
            blocks.put(variable, block);
        }
        int inside = 0;
        while (inside < path.size() && !(path.get(inside) instanceof Expr.Contents)) {
            inside++;
        }
        block.mention(path.subList(Math.min(inside + 1, path.size()), path.size()));
    }

    private void descriptor(Variable variable, Placement placement, List<Expr> path) {
        boolean arrayed = variable.type instanceof ArrayType;
        ReportTable.Row row =
                uniforms.row(variable.name + (arrayed && options.contains(Option.BASIC_ARRAY_SUFFIX) ? "[0]" : ""));
        int size = length(variable.type);
        if (arrayed && !path.isEmpty() && ((Expr.Index) path.get(0)).index instanceof Expr.Constant constant) {
            size = (int) constant.components[0] + 1;
        }
        row.glType = GlTypes.of(variable.type, placement.depth);
        row.size = Math.max(row.size, size);
        row.binding = binding(job, placement);
        row.stages = stages();
        row.arrayStride = arrayed ? DESCRIPTOR_STRIDE : 0;
        row.topLevelArrayStride = row.arrayStride;
    }

    private void stageVariable(ReportTable.Row row, Variable variable) {
        row.offset = 0;
        row.glType = GlTypes.of(variable.type, false);
        row.size = length(variable.type);
        row.index = 0;
        row.stages = stages();
    }

    private static int length(Type type) {
        return type instanceof ArrayType array ? Math.max(array.length, 0) : 1;
    }
}
