package dev.hlslj.pipeline;

import dev.hlslj.DebugInfo;
import dev.hlslj.Diagnostic;
import dev.hlslj.IncludeResolver;
import dev.hlslj.Stage;
import dev.hlslj.check.Checker;
import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Nesting;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.diag.WarningPolicy;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.Settings;
import dev.hlslj.dump.TreeDump;
import dev.hlslj.dump.UniformReport;
import dev.hlslj.generate.Generator;
import dev.hlslj.introspect.Origins;
import dev.hlslj.ir.IrModule;
import dev.hlslj.lower.Lowering;
import dev.hlslj.passes.Passes;
import dev.hlslj.preprocess.IncludeSettings;
import dev.hlslj.preprocess.PreprocessedText;
import dev.hlslj.preprocess.Preprocessor;
import dev.hlslj.preprocess.SourceCache;
import dev.hlslj.preprocess.SourceLoader;
import dev.hlslj.preprocess.Tokens;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.ModuleWriter;
import dev.hlslj.spirv.VulkanRules;
import dev.hlslj.syntax.Parser;
import dev.hlslj.syntax.Unit;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one job through the phases. It pauses after lowering, where the stages of a pipeline are linked. */
final class Compilation {
    private static final String STAGE_PRAGMA = "shader_stage";

    final Job job;
    private final Request request;
    private final SourceLoader loader;
    private final Outcome outcome = new Outcome();

    /** Notes that point into another stage's source, where this job's spans mean nothing. */
    private final IdentityHashMap<Report, Diagnostic.Note> foreignNotes = new IdentityHashMap<>(0);

    /** Null unless the job has come this far without an error. */
    @Nullable
    LoweredModule lowered;

    Compilation(Request request, SourceCache cache, boolean onLargeStack) {
        Settings settings = request.settings;
        WarningPolicy policy = new WarningPolicy(
                settings.suppressWarnings,
                settings.warningsAsErrors,
                settings.disabledWarnings,
                settings.warningsMadeErrors,
                settings.warningsKeptWarnings);
        List<Path> roots = request.includeRoots.isEmpty() ? null : request.includeRoots;
        IncludeResolver resolver = request.includeResolver;
        this.request = request;
        this.job = new Job(settings, new Diagnostics(policy), new Nesting(onLargeStack));
        this.loader = new SourceLoader(
                cache,
                new IncludeSettings(
                        request.workingFolder,
                        request.includeFolders,
                        roots,
                        resolver == null ? null : new ForeignResolver(resolver)));
    }

    void runToLowering() {
        startClock();
        try {
            Tokens tokens = preprocess();
            if (request.preprocessOnly) {
                outcome.preprocessed = PreprocessedText.print(job, tokens);
                return;
            }
            stopAtError();
            Unit unit = Parser.parse(job, tokens);
            end(Phase.PARSE);
            // The checker also runs after syntax errors, to find those that do not depend on them.
            Program program = Checker.check(job, unit);
            end(Phase.CHECK);
            stopAtError();
            lowered = Lowering.lower(job, program, request.printTree || job.settings.keepUncalledFunctions);
            end(Phase.LOWER);
            stopAtError();
        } catch (Diagnostics.Stop e) {
            lowered = null;
        }
    }

    private Tokens preprocess() {
        if (request.namedOptimizerPasses) {
            job.diagnostics.report(Problem.OPTIMIZER_PASSES_REPLACED, Span.NONE);
        }
        Tokens tokens;
        try {
            tokens = Preprocessor.run(job, request.input.load(loader), loader);
        } catch (IOException e) {
            if (request.input.path() != null) {
                loader.filesAbsent().add(request.input.path());
            }
            throw job.diagnostics.fatal(
                    Problem.SOURCE_UNREADABLE, Span.NONE, request.input.name(), SourceLoader.reason(e));
        }
        if (!request.pragmaStages.isEmpty()) {
            takeStageFromPragma(tokens);
        }
        end(Phase.PREPROCESS);
        return tokens;
    }

    private void takeStageFromPragma(Tokens tokens) {
        for (Tokens.Pragma pragma : tokens.pragmas()) {
            String text = pragma.text().replace(" ", "").replace("#pragma", "");
            if (text.startsWith(STAGE_PRAGMA + "(") && text.endsWith(")")) {
                int stage = request.pragmaStages.indexOf(text.substring(STAGE_PRAGMA.length() + 1, text.length() - 1));
                if (stage < 0) {
                    throw job.diagnostics.fatal(Problem.UNKNOWN_PRAGMA_STAGE, pragma.span());
                }
                job.settings.stage = Stage.values()[stage];
            }
        }
    }

    Outcome finish() {
        if (lowered != null && !job.diagnostics.hasErrors()) {
            startClock();
            try {
                outcome.origins = request.reflects ? Origins.of(lowered) : Origins.NONE;
                dump(lowered);
                write(generate(lowered));
            } catch (Diagnostics.Stop e) {
                outcome.brokeVulkanRule = false;
            }
        }
        outcome.succeeded = !job.diagnostics.hasErrors();
        outcome.diagnostics = diagnostics();
        outcome.filesRead = loader.filesRead();
        outcome.filesAbsent = loader.filesAbsent();
        return outcome;
    }

    /** Adds a note to one of this job's reports, about a place in another stage. */
    void note(Report report, Compilation other, long span, String message) {
        foreignNotes.put(report, new Diagnostic.Note(message, Diagnostics.location(other.job.sources, span)));
    }

    private List<Diagnostic> diagnostics() {
        List<Diagnostic> located = new ArrayList<>(job.diagnostics.locate(job.sources));
        for (int i = 0; i < located.size(); i++) {
            Diagnostic.Note note = foreignNotes.get(job.diagnostics.reports().get(i));
            if (note != null) {
                Diagnostic plain = located.get(i);
                List<Diagnostic.Note> notes = new ArrayList<>(plain.notes());
                notes.add(0, note);
                located.set(
                        i,
                        new Diagnostic(
                                plain.name(),
                                plain.severity(),
                                plain.message(),
                                plain.location(),
                                plain.label(),
                                notes));
            }
        }
        return located;
    }

    private void dump(LoweredModule module) {
        if (request.printTree) {
            outcome.dumps += TreeDump.print(job, module);
        }
        if (request.printUniforms != null) {
            outcome.dumps += UniformReport.print(job, module, request.printUniforms);
        }
    }

    private IrModule generate(LoweredModule module) {
        IrModule ir = Generator.generate(job, module);
        endIr(Phase.GENERATE, ir);
        Passes.run(job, ir);
        Generator.complete(job, ir);
        endIr(Phase.PASSES, ir);
        return ir;
    }

    private void write(IrModule ir) {
        VulkanRules.check(job, ir);
        outcome.words = ModuleWriter.write(job, ir);
        outcome.brokeVulkanRule = job.diagnostics.hasErrors();
        boolean lacksNames = job.settings.debugInfo == DebugInfo.STRIPPED;
        outcome.namedWords = request.reflects && lacksNames ? ModuleWriter.writeNamed(job, ir) : outcome.words;
        end(Phase.WRITE);
    }

    private void endIr(Phase phase, IrModule ir) {
        end(phase);
        stopAtError();
        if (request.inspector != null) {
            request.inspector.accept(phase, ir);
        }
    }

    private void stopAtError() {
        if (job.diagnostics.hasErrors()) {
            throw job.diagnostics.stop();
        }
    }

    private void startClock() {
        if (request.times != null) {
            request.times.start();
        }
    }

    private void end(Phase phase) {
        Cancellation.poll();
        if (request.times != null) {
            request.times.end(phase);
        }
    }
}
