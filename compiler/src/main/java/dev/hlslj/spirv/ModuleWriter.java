package dev.hlslj.spirv;

import dev.hlslj.DebugInfo;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.ModuleRules;
import dev.hlslj.dialect.Settings;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.source.SourceFile;
import dev.hlslj.spirv.grammar.AddressingModel;
import dev.hlslj.spirv.grammar.Capability;
import dev.hlslj.spirv.grammar.MemoryModel;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.Versions;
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
        new GlobalWriter(module, encoder, features, declared).write(globals);
        Words descriptions = new Words(512);
        descriptions(descriptions);
        Words head = new Words(64);
        head(head);
        return Words.join(head, entries, descriptions, globals, code);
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
                declared.noteInterface(variable, entry.model());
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
        features.span = module.span();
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
                    Problem.MODULE_LIMIT, module.span(), settings.maxIdBound, "values in one module", ids.bound());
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
