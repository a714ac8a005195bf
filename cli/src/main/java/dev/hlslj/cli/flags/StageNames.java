package dev.hlslj.cli.flags;

import dev.hlslj.Stage;
import dev.hlslj.cli.console.CommandFailure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The words for stages: glslang's, glslc's and hlslj's own. */
public final class StageNames {
    public static final String CHOICES =
            "vert, tesc, tese, geom, frag, comp, task, mesh, rgen, rint, rahit, rchit, rmiss, rcall";

    /** In the order of {@link Stage}. */
    private static final List<String> SUFFIXES =
            Arrays.asList(CHOICES.replace(" ", "").split(",", -1));

    public static final List<String> LONG_NAMES =
            List.of("vertex", "tesscontrol", "tesseval", "geometry", "fragment", "compute");

    private StageNames() {}

    public static @Nullable Stage find(String word) {
        int index = Math.max(SUFFIXES.indexOf(word), LONG_NAMES.indexOf(word));
        return index < 0 ? null : Stage.values()[index];
    }

    public static Stage of(Argument argument) {
        Stage stage = find(argument.value());
        if (stage == null) {
            throw argument.badValue(CHOICES);
        }
        return stage;
    }

    /** The stage that a name such as {@code sky.frag} or {@code sky.frag.hlsl} ends in. */
    public static @Nullable Stage ofFile(String file) {
        String name = file.endsWith(".hlsl") || file.endsWith(".glsl") ? FilenameUtils.removeExtension(file) : file;
        int index = SUFFIXES.indexOf(name.substring(name.lastIndexOf('.') + 1));
        return index < 0 || name.indexOf('.') < 0 ? null : Stage.values()[index];
    }

    /** A source's name for naming its outputs: {@code sky.frag} keeps its stage, and {@code sky.hlsl} becomes {@code sky}. */
    public static String stem(String file) {
        String name = FilenameUtils.getName(file);
        return find(FilenameUtils.getExtension(name)) != null ? name : FilenameUtils.removeExtension(name);
    }

    /** hlslj's own commands take its own words, and the peers'. */
    public static Stage ofOwnWord(String word) {
        List<String> names = new ArrayList<>();
        for (Stage stage : Stage.values()) {
            names.add(name(stage));
        }
        Stage stage = names.contains(word) ? Stage.values()[names.indexOf(word)] : find(word);
        if (stage == null) {
            throw CommandFailure.usage("'" + word + "' is no stage; the stages are " + String.join(", ", names));
        }
        return stage;
    }

    /** hlslj's own word, such as {@code closest-hit}. */
    public static String name(Stage stage) {
        return stage.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String suffix(Stage stage) {
        return SUFFIXES.get(stage.ordinal());
    }
}
