package dev.hlslj.maven;

import dev.hlslj.cli.HlsljTool;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Compiles each {@code .hlsl} file into modules among the project's resources, and a Java class that binds them.
 *
 * <p>Folders are packages: {@code com/example/night_sky.hlsl} gives {@code com.example.NightSkyShader}.
 */
@Mojo(name = "compile", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class CompileMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private @Nullable MavenProject project;

    /** Where the shaders are. It is also searched for includes. */
    @Parameter(defaultValue = "${project.basedir}/src/main/hlsl")
    private File sourceDirectory = new File("src/main/hlsl");

    /** The files that have other entry points than {@code main}, or flags of their own. */
    @Parameter
    private List<Shader> shaders = new ArrayList<>();

    /** Flags of {@code hlslj compile} for every file. */
    @Parameter
    private List<String> options = new ArrayList<>();

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        MavenProject built = Objects.requireNonNull(project);
        Path target = Path.of(built.getBuild().getDirectory());
        Outputs outputs = new Outputs(target, Path.of(built.getBuild().getOutputDirectory()));
        try {
            List<List<String>> jobs = new ArrayList<>();
            for (Shader shader : allShaders()) {
                jobs.add(job(shader, outputs));
            }
            outputs.removeOthers();
            build(jobs, Files.createDirectories(target.resolve("hlslj")));
        } catch (IOException | UncheckedIOException e) {
            throw new MojoExecutionException("cannot compile the shaders: " + e, e);
        }
        built.addCompileSourceRoot(outputs.sources.toString());
        Resource modules = new Resource();
        modules.setDirectory(outputs.resources.toString());
        built.addResource(modules);
    }

    private Collection<Shader> allShaders() throws IOException, MojoFailureException {
        Map<String, Shader> bySource = new TreeMap<>();
        Path root = sourceDirectory.toPath();
        for (Path file : Outputs.filesIn(root)) {
            if (file.toString().endsWith(".hlsl")) {
                Shader shader = new Shader();
                shader.source =
                        FilenameUtils.separatorsToUnix(root.relativize(file).toString());
                bySource.put(shader.source, shader);
            }
        }
        Set<String> configured = new HashSet<>();
        for (Shader shader : shaders) {
            String source = FilenameUtils.normalize(shader.source, true);
            if (source == null
                    || FilenameUtils.getPrefixLength(source) > 0
                    || !Files.isRegularFile(root.resolve(source))) {
                throw new MojoFailureException("the <source> '" + shader.source + "' is no file inside " + root);
            }
            shader.source = source;
            if (!configured.add(shader.source)) {
                throw new MojoFailureException("two <shader> elements have the source '" + shader.source + "'");
            }
            bySource.put(shader.source, shader);
        }
        return bySource.values();
    }

    private List<String> job(Shader shader, Outputs outputs) {
        OutputNames names = new OutputNames(shader.source);
        List<String> words = new ArrayList<>();
        Collections.addAll(words, "compile", new File(sourceDirectory, shader.source).toString());
        for (String entryPoint : shader.entryPoints.isEmpty() ? List.of("main") : shader.entryPoints) {
            Collections.addAll(words, "--entry", entryPoint);
            names.modules(entryPoint).forEach(outputs::expectModule);
        }
        outputs.expectClass(names.className());
        Collections.addAll(words, "-I", sourceDirectory.toString());
        Collections.addAll(
                words, "--out-dir", outputs.resources.resolve(names.folder()).toString());
        Collections.addAll(words, "--java-class", names.className(), "--java-dir", outputs.sources.toString());
        words.addAll(options);
        words.addAll(shader.options);
        return words;
    }

    private void build(List<List<String>> jobs, Path work) throws IOException, MojoFailureException {
        Path list = Files.write(
                work.resolve("jobs.txt"), jobs.stream().map(CompileMojo::quoted).toList());
        String cache = work.resolve("cache").toString();
        StringWriter output = new StringWriter();
        PrintWriter both = new PrintWriter(output);
        int status = new HlsljTool().run(both, both, "build", list.toString(), "--cache-dir", cache);
        BuildLog.copy(output.toString(), getLog());
        if (status != 0) {
            throw new MojoFailureException("a shader did not compile");
        }
    }

    private static String quoted(List<String> words) {
        return words.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
