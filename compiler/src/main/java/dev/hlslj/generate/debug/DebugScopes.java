package dev.hlslj.generate.debug;

import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Marks, while functions are generated, where each scope starts and each variable is declared.
 *
 * <p>The passes keep the marks in order; {@link DebugLines} then works out from them what was inlined where.
 */
public final class DebugScopes {
    private static final int LOCAL = 4;

    private final DebugRecords records;
    private final DebugTypes types;

    private final Map<IrFunction, Deque<Instruction>> scopes = new HashMap<>();

    /** {@code entry} is a span in the file that stands for the whole module. */
    public DebugScopes(Job job, IrModule module, long entry) {
        records = new DebugRecords(job, module);
        types = new DebugTypes(records);
        records.unit(entry);
    }

    public void beginFunction(IrBuilder builder, Function function) {
        List<Object> signature = new ArrayList<>(List.of(DebugTypes.PUBLIC));
        for (IrType part : builder.function.signature.parts) {
            signature.add(types.of(part));
        }
        long span = function.span;
        String name = function.name.startsWith("@") ? function.name.substring(1) : function.name;
        Instruction record = records.get(
                ShaderDebugInfo.DebugFunction,
                name,
                records.get(ShaderDebugInfo.DebugTypeFunction, signature.toArray()),
                records.source(span),
                records.line(span),
                records.column(span),
                records.unit(span),
                Objects.requireNonNullElse(builder.function.name, name),
                DebugTypes.PUBLIC,
                records.line(function.body == null ? span : function.body.span()));
        scopes.put(builder.function, new ArrayDeque<>(List.of(record)));
        mark(builder);
    }

    /** Puts the return that a body ends in on the line of its closing brace. */
    public void endFunction(IrBuilder builder, long body) {
        if (body != Span.NONE) {
            builder.span = Span.of(Math.max(Span.start(body), Span.end(body) - 1), Span.end(body));
        }
    }

    private Deque<Instruction> open(IrBuilder builder) {
        return Objects.requireNonNull(scopes.get(builder.function));
    }

    public void beginBlock(IrBuilder builder, long span) {
        Deque<Instruction> open = open(builder);
        open.push(records.get(
                ShaderDebugInfo.DebugLexicalBlock,
                records.source(span),
                records.line(span),
                records.column(span),
                open.getFirst()));
        mark(builder);
    }

    public void endBlock(IrBuilder builder) {
        open(builder).pop();
        mark(builder);
    }

    /** States the current scope. Around a call, that says where the callee's code comes from and where it ends. */
    public void mark(IrBuilder builder) {
        builder.append(records.local(ShaderDebugInfo.DebugScope, open(builder).getFirst()));
    }

    /** Describes a local, or with a number from 1 a parameter, whose pointer or value is {@code storage}. */
    public void declare(IrBuilder builder, Variable variable, Instruction storage, int parameter) {
        if (variable.type.holdsObject()) {
            return;
        }
        long span = variable.span;
        List<Object> operands = new ArrayList<>(List.of(
                variable.name,
                types.of(storage.type),
                records.source(span),
                records.line(span),
                records.column(span),
                open(builder).getFirst(),
                LOCAL));
        if (parameter > 0) {
            operands.add(parameter);
        }
        Instruction record = records.get(ShaderDebugInfo.DebugLocalVariable, operands.toArray());
        Instruction expression = records.get(ShaderDebugInfo.DebugExpression);
        if (storage.type.isHandle()) {
            builder.append(records.local(ShaderDebugInfo.DebugDeclare, record, storage, expression));
        } else {
            Instruction promoted = records.module.constants.undefined(storage.type);
            builder.append(records.local(ShaderDebugInfo.DebugDeclare, record, promoted, expression));
            builder.append(records.local(ShaderDebugInfo.DebugValue, record, storage, expression));
        }
    }
}
