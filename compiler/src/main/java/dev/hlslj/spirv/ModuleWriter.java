package dev.hlslj.spirv;

import dev.hlslj.DebugInfo;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.ModuleRules;
import dev.hlslj.dialect.Settings;
import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.source.SourceFile;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.AddressingModel;
import dev.hlslj.spirv.grammar.Capability;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.MemoryModel;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns the IR into a module's words.
 *
 * <p>Each section is written after those that decide what it holds: functions first, and capabilities last. A feature
 * that the target lacks is reported on the way, so the words are valid only if the job has no error afterwards.
 */
public final class ModuleWriter {
    private static final int MAGIC = 0x07230203;

    /** The high half is the tool's number in Khronos's registry, where 0 is for tools that have none. */
    private static final int GENERATOR = 1;

    private static final int SOURCE_HLSL = 5;

    private final Settings settings;
    private final Diagnostics diagnostics;
    private final ModuleRules rules;
    private final IrModule module;
    private final Encoder encoder;
    private final Ids ids;
    private final boolean named;
    private final Features features;
    private final DeclarationFeatures declared;
    private final @Nullable SourceLines source;

    /** Where a problem is reported that no variable or instruction is the cause of. */
    private final long entrySpan;

    private ModuleWriter(Job job, IrModule module, boolean named) {
        this.named = named;
        this.settings = job.settings;
        this.diagnostics = job.diagnostics;
        this.rules = new ModuleRules(settings);
        this.module = module;
        List<SourceFile> files = settings.debugInfo == DebugInfo.LINES ? SourceLines.filesRead(job) : List.of();
        // A listing with lines numbers its files first.
        this.ids = new Ids(module, files.size());
        this.encoder = new Encoder(module, ids, job.diagnostics);
        this.features = new Features(job);
        this.declared = new DeclarationFeatures(features, module);
        this.source = files.isEmpty() ? null : new SourceLines(job, module, ids, files);
        this.entrySpan = module.functions.isEmpty() ? Span.NONE : module.functions.get(0).span;
    }

    public static int[] write(Job job, IrModule module) {
        return new ModuleWriter(job, module, job.settings.debugInfo != DebugInfo.STRIPPED).write();
    }

    /** Writes a module with its names even if the job strips them, for its reflection. */
    public static int[] writeNamed(Job job, IrModule module) {
        return new ModuleWriter(job, module, true).write();
    }

    private int[] write() {
        Words code = new Words(1024);
        FunctionWriter functions = new FunctionWriter(code, encoder, new CodeFeatures(features), source, rules);
        for (IrFunction function : module.functions) {
            functions.write(function);
        }
        Words entries = new Words(64);
        entryPoints(entries);
        Words globals = new Words(512);
        globals(globals);
        Words descriptions = new Words(512);
        descriptions(descriptions);
        Words head = new Words(64);
        head(head);
        int[] words = new int[head.size() + entries.size() + descriptions.size() + globals.size() + code.size()];
        code.copyTo(
                words, globals.copyTo(words, descriptions.copyTo(words, entries.copyTo(words, head.copyTo(words, 0)))));
        return words;
    }

    private void entryPoints(Words words) {
        for (IrEntryPoint entry : module.entryPoints) {
            features.span = entry.function().span;
            declared.noteEntryPoint(entry);
            int start = words.begin(Op.EntryPoint);
            words.add(entry.model());
            words.add(ids.of(entry.function()));
            words.text(entry.name());
            for (Instruction variable : new Reach(module, entry).variables) {
                if (features.version() >= Versions.V1_4 || Declarations.isStageVariable(variable.type.storageClass())) {
                    words.add(ids.of(variable));
                }
            }
            encoder.end(words, start, entry.function().span);
        }
        for (IrEntryPoint entry : module.entryPoints) {
            for (Instruction mode : entry.modes()) {
                encoder.write(words, mode);
            }
        }
    }

    private void globals(Words words) {
        if (module.sparse) {
            mentionLiveGlobals();
        }
        BitSet written = new BitSet(module.bound());
        BitSet late = new BitSet();
        for (Node global : module.globals) {
            if (module.sparse && !ids.isMentioned(global)) {
                continue;
            }
            features.span = entrySpan;
            if (global instanceof IrType type) {
                forwardPointers(words, type, written);
                declared.noteType(type);
                encoder.write(words, type, entrySpan);
                written.set(type.id);
            } else if (mustWait((Instruction) global, written, late)) {
                late.set(global.id);
            } else {
                global(words, (Instruction) global);
                written.set(global.id);
            }
        }
        for (int i = 0; !late.isEmpty() && i < module.globals.size(); i++) {
            if (late.get(module.globals.get(i).id)) {
                global(words, (Instruction) module.globals.get(i));
            }
        }
    }

    /** Whether a global waits for the others: a buffer must follow its counter, and what names the buffer that. */
    private static boolean mustWait(Instruction global, BitSet written, BitSet late) {
        for (Instruction operand : global.operands) {
            if (late.get(operand.id)) {
                return true;
            }
        }
        Annotation counter = global.annotation(Annotation.WHOLE, Decoration.CounterBuffer);
        return counter != null && !written.get(Objects.requireNonNull(counter.target()).id);
    }

    private void global(Words words, Instruction global) {
        if (global.op == Op.Variable) {
            features.span = global.span != Span.NONE ? global.span : entrySpan;
            declared.noteVariable(global);
        }
        encoder.write(words, global);
    }

    /** Announces the pointers that a recursive type names before they are defined. */
    private void forwardPointers(Words words, IrType type, BitSet written) {
        for (IrType part : type.parts) {
            if (part.op == Op.TypePointer && !written.get(part.id)) {
                words.instruction(Op.TypeForwardPointer, ids.of(part), part.storageClass());
                written.set(part.id);
            }
        }
    }

    /** Mentions all globals but the interned types and constants that passes have left without a use. */
    private void mentionLiveGlobals() {
        boolean again = true;
        while (again) {
            again = false;
            for (int i = module.globals.size() - 1; i >= 0; i--) {
                Node global = module.globals.get(i);
                if (global instanceof IrType type && ids.isMentioned(type)) {
                    again |= mentionParts(type);
                } else if (global instanceof Instruction value
                        && (ids.isMentioned(value) || !(value.isConstant() || value.op == Op.Undef))) {
                    ids.of(value);
                    ids.of(value.type);
                    for (Instruction operand : value.operands) {
                        ids.of(operand);
                    }
                }
            }
        }
    }

    /** Returns whether one part is a pointer not yet mentioned, which may stand later among the globals. */
    private boolean mentionParts(IrType type) {
        boolean forward = false;
        for (IrType part : type.parts) {
            forward |= part.op == Op.TypePointer
                    && part.storageClass() == StorageClass.PhysicalStorageBuffer
                    && !ids.isMentioned(part);
            ids.of(part);
        }
        if (type.lengthConstant != null) {
            ids.of(type.lengthConstant);
        }
        return forward;
    }

    private void descriptions(Words words) {

        texts(words, Op.String);
        if (source != null) {
            sources(words, source);
        }
        Descriptions descriptions = new Descriptions(encoder, features, declared);
        if (named) {
            if (source == null) {
                words.instruction(Op.Source, SOURCE_HLSL, rules.sourceVersion);
            }
            descriptions.writeNames(words);
        }
        if ((source != null || module.hasDebugInfo()) && features.version() >= Versions.V1_1) {
            for (String process : settings.processes) {
                int start = words.begin(Op.ModuleProcessed);
                words.text(process);
                words.end(start);
            }
        }
        descriptions.writeDecorations(words);
    }

    private void sources(Words words, SourceLines source) {
        source.writeNames(words);
        // SPIR-V 1.0 has no OpModuleProcessed, so the options go into comments before the main file's text.
        StringBuilder options = new StringBuilder();
        if (features.version() == Versions.V1_0 && !settings.processes.isEmpty()) {
            for (String process : settings.processes) {
                options.append("// OpModuleProcessed ").append(process).append('\n');
            }
            options.append("#line 1\n");
        }
        for (SourceFile file : source.sources) {
            source.writeSource(words, SOURCE_HLSL, rules.sourceVersion, file.name(), options + file.text().characters);
            options.setLength(0);
        }
    }

    private void texts(Words words, int op) {
        for (Instruction text : module.texts) {
            if (text.op == op && isWritten(text)) {
                int start = words.begin(op);
                words.add(ids.of(text));
                words.text(Objects.requireNonNull(text.name));
                words.end(start);
            }
        }
    }

    private boolean isWritten(Instruction text) {
        return !module.sparse || ids.isMentioned(text);
    }

    private void head(Words words) {
        features.span = entrySpan;
        for (Instruction text : module.texts) {
            if (text.op == Op.ExtInstImport && text != module.glsl && isWritten(text)) {
                features.extension("SPV_KHR_non_semantic_info", Versions.V1_6);
            }
        }
        if (settings.vulkanMemoryModel) {
            features.need(Capability.VulkanMemoryModel);
        }
        declared.finish();
        if (ids.bound() > settings.maxIdBound) {
            throw diagnostics.fatal(
                    Problem.MODULE_LIMIT, entrySpan, settings.maxIdBound, "values in one module", ids.bound());
        }
        words.add(new int[] {MAGIC, features.version(), GENERATOR, ids.bound(), 0});
        features.write(words);
        texts(words, Op.ExtInstImport);
        words.instruction(
                Op.MemoryModel,
                features.has(Capability.PhysicalStorageBufferAddresses)
                        ? AddressingModel.PhysicalStorageBuffer64
                        : AddressingModel.Logical,
                settings.vulkanMemoryModel ? MemoryModel.Vulkan : MemoryModel.GLSL450);
    }
}
