package dev.hlslj.cli.plan;

import dev.hlslj.Conventions;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.MessageStyle;
import dev.hlslj.dialect.Settings;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One module that a command line asks for, and what to do with it. */
public final class Task {
    public final Request request;
    public final Settings settings;
    public final List<Output> outputs = new ArrayList<>(2);

    public MessageStyle style = MessageStyle.FULL;

    /** Where diagnostics go instead of standard error. */
    @Nullable
    public String messageFile;

    /** Whether the source's name is printed first, as glslang does. */
    public boolean printsName;

    public boolean printsListing;

    /** The folders to make before the outputs are written. */
    public final List<String> outputFolders = new ArrayList<>(0);

    public Task(Input input, Conventions conventions, Console console) {
        this(input, new Settings(conventions), console);
    }

    public Task(Input input, Settings settings, Console console) {
        this.settings = settings;
        this.request = new Request(input, settings);
        request.workingFolder = console.folder;
    }

    public void add(Output.Format format, String file) {
        outputs.add(new Output(format, file, ""));
    }

    public void preprocessTo(String file) {
        request.preprocessOnly = true;
        add(Output.Format.PREPROCESSED, file);
    }
}
