package dev.hlslj.intrinsics;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One attempt to fit the arguments of a call to one form. */
final class Match {
    private final LibraryRules rules;
    private final BuiltInNames names;
    private final Intrinsic intrinsic;
    private final Type[] arguments;
    private final @Nullable Type template;

    /** The index of the first argument that is not a method's object. */
    private final int first;

    // What the arguments have in common.
    private Scalar scalar = Scalar.BOOL;

    /** Whether an atomic's destination has decided the scalar. */
    private boolean placed;

    private NumericType shape = NumericType.FLOAT;
    private Type same = SimpleType.VOID;

    Match(LibraryRules rules, BuiltInNames names, Intrinsic intrinsic, @Nullable Type template, Type[] arguments) {
        this.rules = rules;
        this.names = names;
        this.intrinsic = intrinsic;
        this.template = template;
        this.arguments = arguments;
        this.first = intrinsic.owner == null ? 0 : 1;
    }

    Resolution against(Pattern result, Pattern[] patterns) {
        for (int i = first; i < arguments.length; i++) {
            Pattern pattern = patterns[i - first];
            String wanted = unmet(pattern, arguments[i]);
            if (wanted != null) {
                return Refusal.ofArgument(intrinsic, i - first, wanted, arguments[i]);
            }
            NumericType numeric = arguments[i].asNumeric();
            if (numeric != null && pattern.passing != Signature.Passing.OUT) {
                if (pattern.word.isLetter() && !placed) {
                    scalar = scalar.higher(numeric.scalar);
                    placed = pattern.passing == Signature.Passing.PLACE;
                }
                if (pattern.shape.isCommon()) {
                    join(pattern, numeric);
                }
            }
        }
        Type[] parameters = arguments.clone();
        Signature.Passing[] passing = new Signature.Passing[arguments.length];
        Arrays.fill(passing, Signature.Passing.IN);
        for (int i = first; i < arguments.length; i++) {
            parameters[i] = type(patterns[i - first], arguments[i]);
            passing[i] = patterns[i - first].passing;
        }
        return new Signature(intrinsic, parameters, passing, type(result, NumericType.UINT));
    }

    /** What an argument must be, if this one is not that. */
    private @Nullable String unmet(Pattern pattern, Type argument) {
        if (pattern.word.isNumeric()) {
            return unmetByNumber(pattern, argument.asNumeric());
        }
        ObjectKind kind = argument instanceof ObjectType object ? object.kind : null;
        boolean met = switch (pattern.word) {
            case STRING -> argument == SimpleType.STRING;
            case ANY, SAME -> !(argument instanceof SimpleType);
            case TEMPLATE -> !(argument instanceof SimpleType) && !argument.holdsObject();
            case SAMPLER ->
                kind == ObjectKind.SAMPLER_STATE
                        || (kind == ObjectKind.SAMPLER_COMPARISON_STATE && takesEitherSampler());
            case COMPARER -> kind == ObjectKind.SAMPLER_COMPARISON_STATE;
            case SAMPLER_1D -> kind == ObjectKind.SAMPLED_TEXTURE_1D;
            case SAMPLER_2D -> kind == ObjectKind.SAMPLED_TEXTURE_2D;
            case SAMPLER_3D -> kind == ObjectKind.SAMPLED_TEXTURE_3D;
            case SAMPLER_CUBE -> kind == ObjectKind.SAMPLED_TEXTURE_CUBE;
            case SCENE -> kind == ObjectKind.ACCELERATION_STRUCTURE;
            default -> true;
        };
        return met
                ? null
                : switch (pattern.word) {
                    case ANY, SAME -> "a value";
                    case TEMPLATE -> "plain data";
                    case SCENE -> "a RaytracingAccelerationStructure";
                    default -> "a " + pattern.word.spelling;
                };
    }

    private boolean takesEitherSampler() {
        return intrinsic == Intrinsic.LEVEL_OF_DETAIL
                || intrinsic == Intrinsic.UNCLAMPED_LEVEL_OF_DETAIL
                || rules.samplesWithComparisonSamplers;
    }

    private static @Nullable String unmetByNumber(Pattern pattern, @Nullable NumericType argument) {
        if (argument == null) {
            return "a number";
        }
        if (pattern.passing == Signature.Passing.PLACE) {
            Scalar scalar = argument.scalar;
            boolean exchanges = pattern.word == Pattern.Word.NUMBER && scalar.stored() == Scalar.FLOAT;
            boolean atomic = argument.componentCount() == 1 && (exchanges || (scalar.isInteger() && scalar.bits >= 32));
            return atomic ? null : "one integer of 32 or 64 bits";
        }
        if (pattern.word == Pattern.Word.BITS_32 && argument.scalar.stored().bits == 64) {
            return "a number of 32 bits";
        }
        boolean wide = argument.rows > 1 && argument.columns > 1;
        return pattern.shape == Pattern.Shape.VECTOR && wide ? "a scalar or a vector" : null;
    }

    /** One component is repeated to fit the others, and what is too large is truncated. */
    private void join(Pattern pattern, NumericType argument) {
        int components = argument.componentCount();
        if (components == 1 && (!shape.isScalar() || (argument.isVector() && rules.oneVectorsAreScalars))) {
            return;
        }
        NumericType own = pattern.shape == Pattern.Shape.VECTOR && argument.isMatrix()
                ? NumericType.vector(Scalar.FLOAT, components)
                : argument;
        if (shape.componentCount() == 1) {
            shape = own;
        } else if (shape.isMatrix() && own.isMatrix()) {
            shape = NumericType.matrix(
                    Scalar.FLOAT, Math.min(shape.rows, own.rows), Math.min(shape.columns, own.columns));
        } else if (components < shape.componentCount()) {
            shape = own;
        }
    }

    private Type type(Pattern pattern, Type argument) {
        if (pattern.word.isNumeric()) {
            NumericType own = Objects.requireNonNull(argument.asNumeric());
            if (pattern.passing == Signature.Passing.PLACE) {
                return argument;
            }
            if (own.scalar.isFloat() && scalar.isInteger() && placed && pattern.passing == Signature.Passing.IN) {
                return NumericType.scalar(atomicOperand());
            }
            return shape(pattern, own).with(scalar(pattern, own.scalar));
        }
        return switch (pattern.word) {
            case VOID -> SimpleType.VOID;
            case ANY -> {
                same = concrete(argument);
                yield same;
            }
            case SAME -> same;
            case TEMPLATE -> template != null ? template : stored(argument);
            case ELEMENT -> object().element;
            case TEXEL -> NumericType.vector(gathered(object().element), 4);
            case RAY -> names.rayDescription();
            default -> argument;
        };
    }

    /** As in Direct3D, a float is compared as a signed integer, and is otherwise unsigned, whatever the destination. */
    private Scalar atomicOperand() {
        if (intrinsic == Intrinsic.ATOMIC_MIN || intrinsic == Intrinsic.ATOMIC_MAX) {
            return scalar.bits == 64 ? Scalar.INT64 : Scalar.INT;
        }
        return scalar.bits == 64 ? Scalar.UINT64 : Scalar.UINT;
    }

    private static Scalar gathered(Type element) {
        return element instanceof NumericType numeric ? numeric.scalar : Texels.scalar(element);
    }

    /** What {@code Store} writes when it has no template argument. */
    private Type stored(Type argument) {
        boolean word = argument == NumericType.scalar(Scalar.LITERAL_INT)
                || (rules.rawBuffersHoldUints && intrinsic == Intrinsic.RAW_STORE);
        return word ? NumericType.UINT : concrete(argument);
    }

    private static Type concrete(Type type) {
        return type instanceof NumericType numeric ? numeric.concrete() : type;
    }

    private ObjectType object() {
        return (ObjectType) arguments[0];
    }

    private NumericType shape(Pattern pattern, NumericType argument) {
        return switch (pattern.shape) {
            case ANY, VECTOR -> shape;
            case ANY_OR_SCALAR -> argument.isScalar() ? argument : shape;
            case POSITION -> NumericType.of(Scalar.INT, Texels.coordinates(object().kind));
            case DIMENSIONS -> NumericType.of(Scalar.INT, object().kind.dimension.coordinates);
            case LOCATION -> NumericType.of(Scalar.INT, Texels.coordinates(object().kind) + 1);
            case FIXED -> pattern.fixed;
        };
    }

    private Scalar scalar(Pattern pattern, Scalar own) {
        Scalar common = scalar.concrete();
        return switch (pattern.word) {
            case FLOAT -> common.isFloat() && common != Scalar.DOUBLE ? common : Scalar.FLOAT;
            case REAL -> common.isFloat() ? common : Scalar.FLOAT;
            case NUMBER -> common == Scalar.BOOL ? Scalar.INT : common;
            case INTEGER -> common.isInteger() ? common : Scalar.UINT;
            case VALUE -> common;
            case INDEX -> own.stored() == Scalar.INT ? Scalar.INT : Scalar.UINT;
            case WORD -> own == Scalar.INT && !rules.rawBuffersHoldUints ? own : Scalar.UINT;
            case WIDE -> own.isSigned() && !own.isLiteral() ? Scalar.INT64 : Scalar.UINT64;
            case BITS_32 -> own.isFloat() ? Scalar.FLOAT : own.isSigned() ? Scalar.INT : Scalar.UINT;
            case BITS_16 -> own.isFloat() ? Scalar.FLOAT16 : own.isSigned() ? Scalar.INT16 : Scalar.UINT16;
            case COUNT -> common.isSigned() && rules.bitCountsKeepSign ? Scalar.INT : Scalar.UINT;
            default -> pattern.fixed.scalar;
        };
    }
}
