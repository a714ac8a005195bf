package dev.hlslj.cli;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.Failures;
import dev.hlslj.cli.console.JobThreads;
import dev.hlslj.cli.console.Json;
import dev.hlslj.cli.console.MessageStyle;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;

/**
 * Serves Bazel's JSON worker protocol, one message a line.
 *
 * <p>A request whose id is 0 is answered before the next is read. The others are multiplexed: they run side by side,
 * and can be cancelled.
 */
final class Worker {
    private final Commands commands = new Commands();
    private final List<String> commonWords;
    private final Console console;
    private final Map<Integer, WorkRequest> unanswered = new ConcurrentHashMap<>();
    private final ExecutorService pool = JobThreads.pool(JobThreads.CORES);

    /** The common words are those that the worker was started with; they go before each request's. */
    Worker(List<String> commonWords, Console console) {
        this.commonWords = commonWords;
        this.console = console;
    }

    /** Returns when the input has ended and every request is answered. */
    void serve(InputStream input) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.isBlank()) {
                    take(line);
                }
            }
        } catch (IOException e) {
            throw CommandFailure.cannot("read", "standard input", e);
        } finally {
            JobThreads.finish(pool);
        }
    }

    private void take(String line) throws IOException {
        WorkRequest request = new WorkRequest();
        try (JsonParser json = Json.parser(line)) {
            request.read(json);
        } catch (JsonProcessingException e) {
            request.answer(
                    ExitStatus.BAD_USAGE, MessageStyle.FULL.render("this is no request: " + e.getOriginalMessage()));
            return;
        }
        if (request.cancelled) {
            WorkRequest running = unanswered.get(request.id);
            if (running != null) {
                running.cancel();
            }
        } else if (request.id == 0) {
            request.run();
        } else {
            unanswered.put(request.id, request);
            pool.execute(request);
        }
    }

    private final class WorkRequest implements Runnable {
        private final List<String> words = new ArrayList<>(commonWords);
        private String folder = "";
        private int id;
        private volatile boolean cancelled;
        private @Nullable Thread thread;

        void read(JsonParser json) throws IOException {
            expect(json.nextToken() == JsonToken.START_OBJECT, json, "an object");
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                json.nextToken();
                switch (field) {
                    case "arguments" -> readArguments(json);
                    case "requestId" -> id = json.getValueAsInt();
                    case "cancel" -> cancelled = json.getValueAsBoolean();
                    case "sandboxDir" -> folder = json.getValueAsString("");
                    default -> {}
                }
                json.skipChildren();
            }
        }

        private void readArguments(JsonParser json) throws IOException {
            expect(json.isExpectedStartArrayToken(), json, "an array of arguments");
            while (json.nextToken() != JsonToken.END_ARRAY) {
                expect(json.hasToken(JsonToken.VALUE_STRING), json, "a string for each argument");
                words.add(json.getText());
            }
        }

        private static void expect(boolean found, JsonParser json, String what) throws JsonParseException {
            if (!found) {
                throw new JsonParseException(json, "expected " + what);
            }
        }

        synchronized void cancel() {
            cancelled = true;
            if (thread != null) {
                thread.interrupt();
            }
        }

        private synchronized void runsOn(@Nullable Thread current) {
            thread = current;
            // A cancellation that came too late must not reach the thread's next job.
            Thread.interrupted();
        }

        @Override
        public void run() {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            runsOn(Thread.currentThread());
            int status = cancelled ? ExitStatus.OK : compile(output);
            runsOn(null);
            unanswered.remove(id, this);
            answer(status, output.toString(StandardCharsets.UTF_8));
        }

        private int compile(ByteArrayOutputStream output) {
            try {
                return commands.run(words, Console.capturing(console.resolve(folder), output, output, false));
            } catch (CommandFailure e) {
                return Failures.explain(e, words, Console.capturing(console.folder, output, output, false));
            }
        }

        void answer(int status, String output) {
            String reply = Json.line(json -> {
                json.writeNumberField("exitCode", status);
                json.writeStringField("output", output);
                json.writeNumberField("requestId", id);
                if (cancelled) {
                    json.writeBooleanField("wasCancelled", true);
                }
            });
            synchronized (console) {
                console.print(reply);
            }
        }
    }
}
