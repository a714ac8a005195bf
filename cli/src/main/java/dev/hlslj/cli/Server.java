package dev.hlslj.cli;

import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.FileStamp;
import dev.hlslj.cli.console.JobThreads;
import dev.hlslj.cli.console.OutputFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * The resident compiler that the launcher starts when {@code HLSLJ_SERVER} is set.
 *
 * <p>It is reached through a folder that only its owner can enter. A launcher makes a pipe {@code ID.reply} and a file
 * {@code ID.job}, which holds its umask, its folder, whether it is on a terminal, {@code NO_COLOR} and its arguments,
 * with a NUL between them. It then writes the line {@code ID} to the pipe {@code requests}. The server puts what the
 * job printed on each stream into {@code ID.job}, each ended by a NUL, and writes the exit status as a line to the
 * pipe. With any other answer, or none, the launcher runs the job itself.
 */
public final class Server {
    static final String PID = "pid";
    static final String LOCK = "lock";
    static final String REQUESTS = "requests";
    static final String STOP = "stop";

    private static final String DECLINED = "declined";
    private static final long IDLE_MILLIS = Long.getLong("hlslj.idleSeconds", 600) * 1000;

    private final Commands commands = new Commands();
    private final ExecutorService pool = Executors.newCachedThreadPool(new JobThreads());
    private final Path folder;
    private final Path jar;
    private final String jarStamp;
    private final String umask;
    private final RandomAccessFile requests;
    private volatile long lastUse = System.currentTimeMillis();

    private Server(Path folder, Path jar, String umask, RandomAccessFile requests) {
        this.folder = folder;
        this.jar = jar;
        this.jarStamp = FileStamp.of(jar);
        this.umask = umask;
        this.requests = requests;
    }

    /** Takes the server's folder, the jar that it runs from, and its umask. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        try (FileChannel channel =
                        FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock lock = channel.tryLock();
                // Open for writing too, a pipe neither waits for a writer nor ends.
                RandomAccessFile requests =
                        new RandomAccessFile(folder.resolve(REQUESTS).toFile(), "rw")) {
            if (lock != null) {
                new Server(folder, Path.of(arguments[1]), arguments[2], requests).serve();
            }
        }
    }

    private void serve() throws IOException {
        Thread watchdog = new Thread(this::stopWhenIdle);
        watchdog.setDaemon(true);
        watchdog.start();
        OutputFiles.write(folder.resolve(PID), (ProcessHandle.current().pid() + "\n").getBytes(StandardCharsets.UTF_8));
        pool.execute(this::warmUp);
        try {
            for (String id = requests.readLine(); id != null && !id.equals(STOP); id = requests.readLine()) {
                lastUse = System.currentTimeMillis();
                String job = id;
                pool.execute(() -> answer(job));
            }
        } finally {
            Files.deleteIfExists(folder.resolve(PID));
            JobThreads.finish(pool);
        }
    }

    private void warmUp() {
        try {
            Rehearsal.warmUp(commands, folder.resolve("rehearsal"));
        } catch (IOException e) {
            // The first jobs are then only slower.
        }
    }

    private void stopWhenIdle() {
        try {
            for (long idle = 0; idle < IDLE_MILLIS; idle = System.currentTimeMillis() - lastUse) {
                Thread.sleep(IDLE_MILLIS - idle);
            }
            stop();
        } catch (InterruptedException | IOException e) {
            System.exit(ExitStatus.BUG);
        }
    }

    private void stop() throws IOException {
        requests.write((STOP + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private void answer(String id) {
        Path pipe = folder.resolve(id + ".reply");
        Path file = folder.resolve(id + ".job");
        try (FileChannel reply = FileChannel.open(pipe, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            String status = DECLINED;
            try (RandomAccessFile job = new RandomAccessFile(file.toFile(), "rw")) {
                // The launcher holds both open, so nothing is left behind even if it is killed.
                Files.delete(pipe);
                Files.delete(file);
                status = run(job);
            } finally {
                reply.write(StandardCharsets.UTF_8.encode(status + "\n"));
            }
        } catch (IOException e) {
            // The launcher has given up, or will on hearing no status, and runs the job itself.
        }
    }

    private String run(RandomAccessFile job) throws IOException {
        if (!FileStamp.of(jar).equals(jarStamp)) {
            stop();
            return DECLINED;
        }
        byte[] request = new byte[(int) job.length()];
        job.readFully(request);
        List<String> fields = Arrays.asList(new String(request, StandardCharsets.UTF_8).split("\0", -1));
        if (!fields.get(0).strip().equals(umask)) {
            return DECLINED;
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        boolean colour = Boolean.parseBoolean(fields.get(2)) && fields.get(3).isEmpty();
        Console console = Console.capturing(Path.of(fields.get(1)), out, err, colour);
        int status = commands.run(fields.subList(4, fields.size()), console);
        String printed = out.toString(StandardCharsets.UTF_8) + '\0' + err.toString(StandardCharsets.UTF_8);
        if (status == ExitStatus.BUG
                || console.neededOwnStreams
                || printed.indexOf('\0') != printed.lastIndexOf('\0')) {
            return DECLINED;
        }
        job.seek(0);
        job.write((printed + '\0').getBytes(StandardCharsets.UTF_8));
        return Integer.toString(status);
    }
}
