package dev.hlslj.cli;

import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.Failures;
import dev.hlslj.pipeline.LargeStackThread;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** hlslj's command line. */
public final class Main implements Runnable {
    private static final String WORKER = "--persistent_worker";

    private final List<String> words;

    private Main(List<String> words) {
        this.words = words;
    }

    public static void main(String[] arguments) {
        // On such a thread no job has to start again for want of stack.
        new LargeStackThread(new Main(Arrays.asList(arguments))).start();
    }

    @Override
    public void run() {
        Console console = Console.ofProcess(Path.of(""));
        if (!words.contains(WORKER)) {
            System.exit(new Commands().run(words, console));
        }
        List<String> common = new ArrayList<>(words);
        common.remove(WORKER);
        try {
            new Worker(common, console).serve(new FileInputStream(FileDescriptor.in));
            System.exit(ExitStatus.OK);
        } catch (RuntimeException | Error e) {
            System.exit(Failures.explain(e, List.of(), console));
        }
    }
}
