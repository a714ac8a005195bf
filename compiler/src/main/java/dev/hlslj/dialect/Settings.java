package dev.hlslj.dialect;

import dev.hlslj.BufferPacking;
import dev.hlslj.Conventions;
import dev.hlslj.DebugInfo;
import dev.hlslj.RegisterClass;
import dev.hlslj.Stage;
import dev.hlslj.TargetEnvironment;
import dev.hlslj.WarningLevel;
import dev.hlslj.types.Majority;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one job asks for. The API and the command lines fill it in; phases only read it.
 *
 * <p>No phase tests {@link #conventions}. Each reads a class of rules in this package, whose named fields say how the
 * conventions differ.
 */
public final class Settings {
    /** A {@code -D}, or with no value a {@code -U}. The name may end in a list of parameters. */
    public record Macro(String name, @Nullable String value) {}

    /** How much the passes do. */
    public enum Optimization {
        /** Only what makes a module legal. */
        NONE,
        FULL
    }

    /** How 32-bit denormals are treated. */
    public enum Denormals {
        ANY,
        PRESERVE,
        FLUSH
    }

    public static final List<Integer> LANGUAGE_VERSIONS = List.of(2016, 2017, 2018, 2021);

    /** Stands for HLSL 202x, which has no year yet. */
    public static final int NEXT_LANGUAGE_VERSION = 2028;

    public final Conventions conventions;

    // The entry point.
    /** Null to infer it from the entry point, and for a library. */
    public @Nullable Stage stage;

    /** Whether every function with {@code [shader]} is an entry point, and {@code export} functions are kept. */
    public boolean library;

    public String entryPoint = "main";

    /** The entry point's name in the module, where it is not its name in the source. */
    public @Nullable String renamedEntryPoint;

    // The preprocessor.
    public final List<Macro> macros = new ArrayList<>();

    /** Text that is read after the macros and before the source. */
    public String preamble = "";

    // The language.
    /** 2016, 2017, 2018 or 2021. glslang's conventions have a language of their own. */
    public int languageVersion = 2021;

    /** Ten times the major version, plus the minor. */
    public int shaderModel = 68;

    public boolean enable16BitTypes;
    public Majority majority = Majority.COLUMN_MAJOR;

    /** Whether {@code sampler2D} and its kin are combined samplers, and Direct3D 9's semantics are system values. */
    public boolean direct3D9;

    // Warnings. The sets hold their names, such as implicit-truncation.
    public boolean suppressWarnings;
    public boolean warningsAsErrors;
    public final Set<String> disabledWarnings = new HashSet<>();
    public final Set<String> warningsMadeErrors = new HashSet<>();

    /** The exceptions to {@link #warningsAsErrors}. */
    public final Set<String> warningsKeptWarnings = new HashSet<>();

    // What the host sees.
    public final BindingSettings bindings = new BindingSettings();
    public BufferPacking packing = BufferPacking.DEFAULT;
    public boolean locationsInAlphabeticalOrder;
    public boolean invertY;
    public boolean reciprocalPositionW;
    public boolean subtractBaseVertex;
    public boolean subtractBaseInstance;

    /** Whether storage images have no format unless an attribute gives one. */
    public boolean unknownImageFormat;

    /** Whether semantics, counters and HLSL's types are written as decorations. */
    public boolean reflectionDecorations;

    public boolean keepUnusedStageVariables;
    public boolean keepUnusedResources;

    // The module.
    public TargetEnvironment target = TargetEnvironment.VULKAN_1_0;

    /** The version in the module's header, or 0 for the target's own. */
    public int spirvVersionOverride;

    /** The only extensions that may be used, if there are any. {@code KHR} stands for all of Khronos's. */
    public final List<String> allowedExtensions = new ArrayList<>();

    public Optimization optimization = Optimization.FULL;
    public DebugInfo debugInfo = DebugInfo.NAMES;

    /** The options as they are recorded beside debug information, one for each {@code OpModuleProcessed}. */
    public final List<String> processes = new ArrayList<>();

    public boolean keepUncalledFunctions;
    public boolean vulkanMemoryModel;

    /** Whether the module is for any consumer of SPIR-V, and so may export functions, which Vulkan forbids. */
    public boolean universal;

    /** Whether every entry point gets the execution mode {@code MaximallyReconvergesKHR}. */
    public boolean maximalReconvergence;

    /** The largest bound of ids that the consumer takes. The default is the least that Vulkan promises. */
    public int maxIdBound = 0x3FFFFF;

    /** Whether {@code min}, {@code max} and {@code clamp} must prefer the operand that is not a NaN. */
    public boolean nanClamp;

    public boolean finiteMathOnly;

    /** Whether all arithmetic is {@code precise}. */
    public boolean strictFloats;

    public Denormals denormals = Denormals.ANY;
    public boolean discardIsTerminate;

    /** Whether matrices in raw buffers are loaded and stored row by row, whatever their majority. */
    public boolean legacyRawMatrixOrder;

    public Settings(Conventions conventions) {
        this.conventions = conventions;
    }

    /** The defaults of the API and of hlslj's own commands, under which no two resources share a binding. */
    public static Settings standard(Conventions conventions) {
        Settings settings = new Settings(conventions);
        settings.bindings.separateRegisterClasses = true;
        settings.bindings.autoMap = true;
        settings.bindings.groupByRegisterClass = true;
        return settings;
    }

    /** Adds to the bindings of a class of registers, in every space. */
    public void shift(RegisterClass registers, int amount) {
        BindingSettings.Group group = BindingSettings.Group.values()[registers.ordinal()];
        bindings.shifts.add(new BindingSettings.Shift(group, BindingSettings.ALL_SPACES, amount));
    }

    public void setWarning(String name, WarningLevel level) {
        disabledWarnings.remove(name);
        warningsKeptWarnings.remove(name);
        warningsMadeErrors.remove(name);
        switch (level) {
            case OFF -> disabledWarnings.add(name);
            case WARNING -> warningsKeptWarnings.add(name);
            case ERROR -> warningsMadeErrors.add(name);
        }
    }

    /** The version as a module's header holds it: 0x10300 is 1.3. */
    public int spirvVersion() {
        return spirvVersionOverride != 0 ? spirvVersionOverride : target.spirvVersion();
    }
}
