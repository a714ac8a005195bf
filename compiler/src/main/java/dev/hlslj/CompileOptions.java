package dev.hlslj;

import dev.hlslj.dialect.Settings;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.Request;
import dev.hlslj.pipeline.ResourceIncludes;
import dev.hlslj.pipeline.WarningNames;
import dev.hlslj.types.Majority;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a shader is compiled. Immutable.
 *
 * <p>The defaults compile {@code main} as HLSL 2021, for Vulkan 1.0, optimized, with DXC's offsets, locations and
 * names. The stage is inferred from the entry point. A resource's binding is its register's number where that is free;
 * where {@code b0}, {@code t0} and {@code u0} would collide, they get free numbers, which the reflection gives.
 */
public final class CompileOptions {
    private static final CompileOptions DEFAULTS = builder().build();

    /** Private to this object, and never changed. */
    private final Builder values;

    private CompileOptions(Builder values) {
        this.values = values;
    }

    /** Returns the default options. */
    public static CompileOptions defaults() {
        return DEFAULTS;
    }

    /** Returns a builder that holds the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that holds these options. */
    public Builder toBuilder() {
        return new Builder(values);
    }

    /** Returns these options with another entry point. */
    public CompileOptions withEntryPoint(String name) {
        return toBuilder().entryPoint(name).build();
    }

    Request request(Input input) {
        Builder from = values;
        Settings settings = Settings.standard(from.conventions);
        settings.entryPoint = from.entryPoint;
        settings.stage = from.stage;
        settings.library = from.library;
        settings.macros.addAll(from.macros.values());
        settings.languageVersion = from.hlslVersion;
        settings.enable16BitTypes = from.enable16BitTypes;
        settings.majority = from.rowMajor ? Majority.ROW_MAJOR : Majority.COLUMN_MAJOR;
        settings.packing = from.packing;
        from.shifts.forEach(settings::shift);
        settings.invertY = from.invertY;
        settings.target = from.target;
        settings.optimization = from.optimize ? Settings.Optimization.FULL : Settings.Optimization.NONE;
        settings.debugInfo = from.debugInfo;
        settings.warningsAsErrors = from.warningsAsErrors;
        from.warnings.forEach(settings::setWarning);
        Request request = new Request(input, settings);
        for (Path folder : from.includeFolders) {
            request.includeFolders.add(folder.toString());
        }
        request.includeRoots.addAll(from.includeRoots);
        request.includeResolver = from.includeResolver;
        if (from.includeResolver == null && input.resources() != null) {
            request.includeResolver =
                    new ResourceIncludes(input.resources(), request.includeFolders, request.includeRoots);
        } else if (from.includeResolver == null) {
            request.workingFolder = fileSystemOf(input).getPath("");
        }
        request.reflects = true;
        return request;
    }

    /** Includes are searched for by name, and a name means something in only one file system. */
    private FileSystem fileSystemOf(Input input) {
        List<Path> paths = new ArrayList<>(values.includeFolders);
        paths.addAll(values.includeRoots);
        if (input.path() != null) {
            paths.add(input.path());
        }
        for (Path path : paths) {
            if (!path.getFileSystem().equals(paths.get(0).getFileSystem())) {
                throw new IllegalArgumentException("'" + paths.get(0) + "' and '" + path
                        + "' are in different file systems; to include from both, use an IncludeResolver");
            }
        }
        return paths.isEmpty() ? FileSystems.getDefault() : paths.get(0).getFileSystem();
    }

    /** Collects options. Unlike what it builds, it belongs to one thread. */
    public static final class Builder {
        private String entryPoint = "main";
        private @Nullable Stage stage;
        private boolean library;
        private final Map<String, Settings.Macro> macros = new LinkedHashMap<>();
        private final List<Path> includeFolders = new ArrayList<>();
        private final List<Path> includeRoots = new ArrayList<>();
        private @Nullable IncludeResolver includeResolver;
        private Conventions conventions = Conventions.DXC;
        private int hlslVersion = 2021;
        private boolean enable16BitTypes;
        private boolean rowMajor;
        private BufferPacking packing = BufferPacking.DEFAULT;
        private final Map<RegisterClass, Integer> shifts = new EnumMap<>(RegisterClass.class);
        private boolean invertY;
        private TargetEnvironment target = TargetEnvironment.VULKAN_1_0;
        private boolean optimize = true;
        private DebugInfo debugInfo = DebugInfo.NAMES;
        private boolean warningsAsErrors;
        private final Map<String, WarningLevel> warnings = new HashMap<>();

        private Builder() {}

        private Builder(Builder other) {
            entryPoint = other.entryPoint;
            stage = other.stage;
            library = other.library;
            macros.putAll(other.macros);
            includeFolders.addAll(other.includeFolders);
            includeRoots.addAll(other.includeRoots);
            includeResolver = other.includeResolver;
            conventions = other.conventions;
            hlslVersion = other.hlslVersion;
            enable16BitTypes = other.enable16BitTypes;
            rowMajor = other.rowMajor;
            packing = other.packing;
            shifts.putAll(other.shifts);
            invertY = other.invertY;
            target = other.target;
            optimize = other.optimize;
            debugInfo = other.debugInfo;
            warningsAsErrors = other.warningsAsErrors;
            warnings.putAll(other.warnings);
        }

        /** Names the function to compile. */
        public Builder entryPoint(String name) {
            entryPoint = Objects.requireNonNull(name);
            return this;
        }

        /** States the stage, for an entry point whose attributes and semantics do not show it. */
        public Builder stage(Stage value) {
            stage = Objects.requireNonNull(value);
            return this;
        }

        /** Makes one module of every function that is marked {@code [shader("...")]}. */
        public Builder library(boolean value) {
            library = value;
            return this;
        }

        /** Defines a macro as 1. */
        public Builder define(String name) {
            return define(name, "1");
        }

        /**
         * Defines a macro, in place of any earlier one of that name.
         *
         * @param name an identifier, which may be followed by parameters, as in {@code SQUARE(x)}
         * @throws IllegalArgumentException if the name is anything else, or the value has more than one line
         */
        public Builder define(String name, String value) {
            int parameters = name.indexOf('(');
            String identifier = parameters < 0 ? name : name.substring(0, parameters);
            if (!isIdentifier(identifier) || !isOneLine(name) || !isOneLine(value)) {
                throw new IllegalArgumentException(
                        "'" + name + "' needs to be a macro's name, with a value on one line");
            }
            macros.put(identifier, new Settings.Macro(name, value));
            return this;
        }

        private static boolean isIdentifier(String name) {
            for (int i = 0; i < name.length(); i++) {
                char c = name.charAt(i);
                if (!(i == 0 ? Character.isJavaIdentifierStart(c) : Character.isJavaIdentifierPart(c))) {
                    return false;
                }
            }
            return !name.isEmpty();
        }

        private static boolean isOneLine(String text) {
            return text.indexOf('\n') < 0 && text.indexOf('\r') < 0;
        }

        /** Adds a folder that {@code #include} searches, after the including file's own. */
        public Builder includeFolder(Path folder) {
            includeFolders.add(Objects.requireNonNull(folder));
            return this;
        }

        /**
         * Confines {@code #include} to the folders so named, for shaders that are not trusted. Neither {@code ..}, nor
         * an absolute path, nor a link gets out of them.
         */
        public Builder confineIncludesTo(Path folder) {
            includeRoots.add(Objects.requireNonNull(folder));
            return this;
        }

        /** Sends every {@code #include} to a resolver, and none to the file system. */
        public Builder includeResolver(IncludeResolver resolver) {
            includeResolver = Objects.requireNonNull(resolver);
            return this;
        }

        /** Chooses whose dialect, offsets, locations and names to follow. */
        public Builder conventions(Conventions value) {
            conventions = Objects.requireNonNull(value);
            return this;
        }

        /**
         * Chooses the version of the language, under DXC's conventions.
         *
         * @throws IllegalArgumentException unless it is 2016, 2017, 2018 or 2021
         */
        public Builder hlslVersion(int year) {
            if (!Settings.LANGUAGE_VERSIONS.contains(year)) {
                throw new IllegalArgumentException(
                        "HLSL's versions are " + Settings.LANGUAGE_VERSIONS + ", not " + year);
            }
            hlslVersion = year;
            return this;
        }

        /** Allows {@code float16_t} and its kin, and makes {@code half} 16 bits wide. */
        public Builder enable16BitTypes(boolean value) {
            enable16BitTypes = value;
            return this;
        }

        /** Packs matrices by rows, unless they say otherwise. */
        public Builder rowMajor(boolean value) {
            rowMajor = value;
            return this;
        }

        /** Chooses where the members of buffers are placed. */
        public Builder packing(BufferPacking value) {
            packing = Objects.requireNonNull(value);
            return this;
        }

        /**
         * Adds to the bindings of one class of registers, in every space.
         *
         * @throws IllegalArgumentException if the amount is negative
         */
        public Builder shiftBindings(RegisterClass registers, int amount) {
            if (amount < 0) {
                throw new IllegalArgumentException("a shift cannot be negative: " + amount);
            }
            shifts.put(registers, amount);
            return this;
        }

        /** Negates the y of {@code SV_Position}, since Vulkan's points the other way from Direct3D's. */
        public Builder invertY(boolean value) {
            invertY = value;
            return this;
        }

        /** Chooses the version of Vulkan. Wave operations need 1.1, and ray tracing and mesh shaders 1.2. */
        public Builder target(TargetEnvironment value) {
            target = Objects.requireNonNull(value);
            return this;
        }

        /** With false, does only what makes the module legal. */
        public Builder optimize(boolean value) {
            optimize = value;
            return this;
        }

        /** Chooses how much of the source the module describes. */
        public Builder debugInfo(DebugInfo value) {
            debugInfo = Objects.requireNonNull(value);
            return this;
        }

        /** Makes every warning an error, but for those that have a level of their own. */
        public Builder warningsAsErrors(boolean value) {
            warningsAsErrors = value;
            return this;
        }

        /**
         * Sets what becomes of one warning.
         *
         * @param name as {@link Diagnostic#name()} gives it
         * @throws IllegalArgumentException if no warning has that name
         */
        public Builder warning(String name, WarningLevel level) {
            String objection = WarningNames.objection(name);
            if (objection != null) {
                throw new IllegalArgumentException(objection);
            }
            warnings.put(name, Objects.requireNonNull(level));
            return this;
        }

        /** Returns the options. The builder can go on being used. */
        public CompileOptions build() {
            return new CompileOptions(new Builder(this));
        }
    }
}
