package dev.hlslj.cli;

import dev.hlslj.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** The command line for build tools that run it inside their own process. It never exits that process. */
public final class HlsljTool implements ToolProvider {
    private final Commands commands = new Commands();

    @Override
    public String name() {
        return "hlslj";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = commands.run(List.of(arguments), Console.capturing(Path.of(""), printed, messages, false));
        out.append(printed.toString(StandardCharsets.UTF_8)).flush();
        err.append(messages.toString(StandardCharsets.UTF_8)).flush();
        return status;
    }
}
