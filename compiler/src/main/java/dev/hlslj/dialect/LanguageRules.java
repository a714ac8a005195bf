package dev.hlslj.dialect;

import dev.hlslj.Conventions;
import dev.hlslj.arithmetic.Scalar;

/** How the language differs between glslang's dialect and the versions of DXC's. */
public final class LanguageRules {
    /**
     * Whether an integer literal, and a choice between literals, takes its width from where it is used. Otherwise
     * these are {@code int} and {@code float} at once.
     */
    public final boolean literalsAdapt;

    /** Whether a real literal takes its width from where it is used, and is folded in double precision until then. */
    public final boolean realLiteralsAdapt;

    /** Whether {@code ==} and {@code !=} compare whole structs and arrays. */
    public final boolean comparesAggregates;

    /** Whether {@code &&}, {@code ||} and {@code ?:} evaluate only what they need, and so take only scalars. */
    public final boolean shortCircuits;

    /** Whether there are templates, overloaded operators and bit fields. */
    public final boolean hasHlsl2021;

    public final boolean hasEnums;

    /** Whether a {@code for} loop's variable is still visible after the loop. */
    public final boolean loopVariablesLeak;

    /** Whether a struct or an array converts implicitly to another with as many components. */
    public final boolean aggregatesConvertByLayout;

    /** Whether an initializer list may be too short, the rest being zero. */
    public final boolean padsInitializerLists;

    /** Whether a {@code const} global with an initializer is a constant even without {@code static}. */
    public final boolean constGlobalsAreConstants;

    /** Whether a variable's initializer sees that variable, rather than an outer one of its name. */
    public final boolean initializersSeeTheirVariable;

    /** Whether an overload that keeps an argument's shape always beats one that keeps its scalar type. */
    public final boolean shapeOutranksScalar;

    /** Whether a texture's element may be a struct. */
    public final boolean texelsMayBeStructs;

    /** Whether a struct may declare a member twice, initialize one, or have an array without a size. */
    public final boolean toleratesOddMembers;

    /** Whether a modifier that cannot apply, such as {@code static} on a parameter, is ignored with a warning. */
    public final boolean toleratesOddModifiers;

    /** Whether a string may be declared without a text, as effect files do to carry annotations. */
    public final boolean toleratesBareStrings;

    /** Whether {@code register(c1)} places a member of a {@code cbuffer}, as it does a global outside one. */
    public final boolean registersPlaceBufferMembers;

    /** Whether {@code [[vk::binding(1)]]} states set 0, rather than leaving the set to the default. */
    public final boolean bindingImpliesSetZero;

    /** Whether a built-in function beats a global one of the user's that fits a call equally well. */
    public final boolean builtInsWinTies;

    /** Whether {@code sampler2D} and its kin are plain sampler states. */
    public final boolean legacySamplersAreStates;

    /** What a module calls a struct that has no name. */
    public final String anonymousStructName;

    private final boolean halfIsFloat;
    private final boolean has16BitTypes;

    public LanguageRules(Settings settings) {
        boolean glslang = settings.conventions == Conventions.GLSLANG;
        boolean hlsl2021 = !glslang && settings.languageVersion >= 2021;
        boolean hlsl202x = !glslang && settings.languageVersion > 2021;
        literalsAdapt = !glslang && !hlsl202x;
        realLiteralsAdapt = !hlsl202x;
        comparesAggregates = glslang;
        shortCircuits = hlsl2021;
        hasHlsl2021 = glslang || hlsl2021;
        hasEnums = glslang || settings.languageVersion >= 2017;
        loopVariablesLeak = !glslang && !hlsl2021;
        aggregatesConvertByLayout = !hlsl2021;
        padsInitializerLists = glslang;
        constGlobalsAreConstants = glslang;
        initializersSeeTheirVariable = !glslang;
        shapeOutranksScalar = glslang;
        texelsMayBeStructs = glslang;
        toleratesOddMembers = glslang;
        toleratesOddModifiers = glslang;
        toleratesBareStrings = glslang;
        registersPlaceBufferMembers = glslang;
        builtInsWinTies = !glslang;
        bindingImpliesSetZero = glslang;
        legacySamplersAreStates = glslang && !settings.direct3D9;
        anonymousStructName = glslang ? "" : "anon";
        halfIsFloat = glslang;
        has16BitTypes = settings.enable16BitTypes;
    }

    /** The scalar type that a keyword or a literal's suffix stands for. */
    public Scalar meaning(Scalar written) {
        if (!has16BitTypes) {
            return written == Scalar.HALF && halfIsFloat ? Scalar.FLOAT : written;
        }
        return switch (written) {
            case HALF, MIN16FLOAT, MIN10FLOAT -> Scalar.FLOAT16;
            case MIN16INT, MIN12INT -> Scalar.INT16;
            case MIN16UINT -> Scalar.UINT16;
            default -> written;
        };
    }
}
