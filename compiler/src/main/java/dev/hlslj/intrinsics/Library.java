package dev.hlslj.intrinsics;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The built-in functions, methods and names of one job, as the checker sees them. Names include any {@code vk::}. */
public final class Library {
    /** A built-in constant, such as {@code RAY_FLAG_NONE}. */
    public record Constant(Type type, long value) {}

    /** No call has more arguments than this, but {@code printf}'s. */
    private static final int MOST_ARGUMENTS = 9;

    private static final Map<String, Intrinsic> FUNCTIONS = new HashMap<>(512);
    private static final Map<String, List<Intrinsic>> METHODS = new HashMap<>(256);

    static {
        for (Intrinsic intrinsic : Intrinsic.values()) {
            if (intrinsic.owner != null) {
                METHODS.putIfAbsent(intrinsic.spelling, new ArrayList<>(1));
                Objects.requireNonNull(METHODS.get(intrinsic.spelling)).add(intrinsic);
            } else if (!intrinsic.spelling.isEmpty()) {
                FUNCTIONS.put(intrinsic.spelling, intrinsic);
            }
        }
    }

    private final Job job;
    private final LibraryRules rules;
    private final BuiltInNames names = new BuiltInNames();

    public Library(Job job) {
        this.job = job;
        this.rules = new LibraryRules(job.settings);
    }

    public boolean isFunction(String name) {
        return FUNCTIONS.containsKey(name) || BuiltInNames.isUnsupportedFunction(name);
    }

    /** How many template arguments a function or method of this name can take: {@code Load<T>} takes one. */
    public static int templateParameters(String name) {
        return switch (name) {
            case "Load", "Store", "vk::RawBufferLoad", "vk::RawBufferStore" -> 1;
            case "vk::static_pointer_cast", "vk::reinterpret_pointer_cast" -> 2;
            default -> 0;
        };
    }

    /**
     * Resolves a call of a name that {@link #isFunction}.
     *
     * @param typeArgument the template's type argument, if one is given
     * @param numberArgument the template's number argument, or 0
     */
    public Resolution function(String name, @Nullable Type typeArgument, int numberArgument, Type... arguments) {
        Intrinsic intrinsic = FUNCTIONS.get(name);
        if (intrinsic == null) {
            return new Refusal(Problem.UNSUPPORTED_INTRINSIC, name);
        }
        if (intrinsic.route == Route.LEGACY
                && !job.settings.direct3D9
                && arguments.length > 0
                && arguments[0] instanceof ObjectType sampler
                && sampler.kind == ObjectKind.SAMPLER_STATE) {
            return new Refusal(Problem.LEGACY_SAMPLING, name);
        }
        Resolution resolution = resolve(intrinsic, null, typeArgument, arguments);
        if (resolution instanceof Refusal) {
            return resolution;
        }
        return switch (intrinsic) {
            case MUL -> MatrixSignatures.product(arguments);
            case TRANSPOSE -> MatrixSignatures.transpose(arguments[0]);
            case DETERMINANT -> MatrixSignatures.determinant(arguments[0]);
            case STATIC_POINTER_CAST, REINTERPRET_POINTER_CAST ->
                pointerCast(intrinsic, typeArgument, numberArgument, arguments[0]);
            case ADD_UINT64 ->
                ((Signature) resolution).result.componentCount() % 2 == 0
                        ? resolution
                        : Refusal.ofArgument(intrinsic, 0, "a uint2 or a uint4", arguments[0]);
            case PRINTF -> printable((Signature) resolution);
            default -> resolution;
        };
    }

    public boolean hasMethod(ObjectType object, String name) {
        return find(object.kind, name) != null || BuiltInNames.isUnsupportedMethod(object.kind, name);
    }

    /** Resolves a call of a name that {@link #hasMethod}. The first argument is the object. */
    public Resolution method(String name, @Nullable Type typeArgument, Type... arguments) {
        ObjectType object = (ObjectType) arguments[0];
        Intrinsic intrinsic = find(object.kind, name);
        if (intrinsic == null) {
            return new Refusal(Problem.UNSUPPORTED_INTRINSIC, name);
        }
        if (name.startsWith("SampleCmp")
                && !Texels.scalar(object.element).isFloat()
                && !rules.comparesIntegerTextures) {
            return new Refusal(Problem.COMPARED_INTEGER_TEXTURE, name, object);
        }
        return resolve(intrinsic, object.kind, typeArgument, arguments);
    }

    /**
     * Resolves {@link Intrinsic#TEXEL}, {@link Intrinsic#MIP_TEXEL} or {@link Intrinsic#SAMPLE_TEXEL}. The arguments
     * are the texture, and then the subscripts as they are written.
     */
    public Resolution subscript(Intrinsic form, Type... arguments) {
        ObjectType object = (ObjectType) arguments[0];
        if (!has(object.kind, form)) {
            return new Refusal(Problem.NO_SUCH_SUBSCRIPT, object, form.spelling);
        }
        return resolve(form, object.kind, null, arguments);
    }

    /** Whether a call with this first argument can be assigned to, as a texel of a writable texture can. */
    public static boolean isAssignable(Intrinsic intrinsic, Type first) {
        return (intrinsic == Intrinsic.TEXEL || intrinsic == Intrinsic.SAMPLE_TEXEL)
                && ((ObjectType) first).kind.writable;
    }

    /** The components of a call's result, from those of its converted arguments; null if it is no constant. */
    public long @Nullable [] fold(Signature signature, long[][] arguments) {
        boolean countsBits = signature.intrinsic.route == Route.BITS && signature.intrinsic.folding != null;
        return countsBits && !rules.foldsBitCounts ? null : Folding.fold(signature, arguments);
    }

    /**
     * The result of math on literals alone, which is a literal too and so keeps all 64 bits; null for any other call.
     *
     * @param values the first component of each argument, before it is converted
     */
    public @Nullable Constant foldLiterals(Signature signature, Type[] arguments, long[] values) {
        return Folding.literal(signature, arguments, values);
    }

    /** A built-in struct, such as {@code RayDesc}, or the type of a set of flags. */
    public @Nullable Type type(String name) {
        return names.type(name);
    }

    /** Whether {@link #type} knows this name. */
    public static boolean isType(String name) {
        return BuiltInNames.isType(name);
    }

    public @Nullable Constant constant(String name) {
        int value = BuiltInNames.constant(name);
        return value < 0 ? null : new Constant(NumericType.UINT, value);
    }

    /** Whether a name is a descriptor heap, whose subscript is an {@link Intrinsic#HEAP_ELEMENT}. */
    public static boolean isHeap(String name) {
        return name.equals("ResourceDescriptorHeap") || name.equals("SamplerDescriptorHeap");
    }

    /** The names of all functions, for suggestions. */
    public List<String> functionNames() {
        List<String> spellings = new ArrayList<>(FUNCTIONS.keySet());
        Collections.sort(spellings);
        return spellings;
    }

    /** The names of an object's methods, for suggestions. */
    public List<String> methodNames(ObjectType object) {
        List<String> spellings = new ArrayList<>();
        for (Intrinsic intrinsic : Intrinsic.values()) {
            if (has(object.kind, intrinsic) && !intrinsic.spelling.endsWith("]")) {
                spellings.add(intrinsic.spelling);
            }
        }
        return spellings;
    }

    private static @Nullable Intrinsic find(ObjectKind kind, String name) {
        for (Intrinsic method : METHODS.getOrDefault(name, List.of())) {
            if (has(kind, method)) {
                return method;
            }
        }
        return null;
    }

    private static boolean has(ObjectKind kind, Intrinsic method) {
        if (kind.dimension == ObjectKind.Dimension.D3 && method.spelling.startsWith("SampleCmp")) {
            return false;
        }
        // A cube is addressed only by directions.
        boolean byTexel = method == Intrinsic.LOAD || method == Intrinsic.MIP_TEXEL;
        return method.owner != null
                && method.owner.includes(kind)
                && !(byTexel && kind.dimension == ObjectKind.Dimension.CUBE);
    }

    private Resolution resolve(
            Intrinsic intrinsic, @Nullable ObjectKind kind, @Nullable Type template, Type[] arguments) {
        if (template != null && kind != null && kind.family != ObjectKind.Family.RAW) {
            return new Refusal(Problem.INTRINSIC_IS_NO_TEMPLATE, intrinsic.spelling);
        }
        if (template != null && (template.holdsObject() || template instanceof SimpleType)) {
            return new Refusal(Problem.TEMPLATE_ARGUMENT_IS_NO_DATA, intrinsic.spelling, template);
        }
        if (kind != null
                && kind.isImage()
                && ((ObjectType) arguments[0]).element instanceof NumericType texel
                && texel.scalar == Scalar.DOUBLE) {
            return new Refusal(Problem.UNSUPPORTED_INTRINSIC, arguments[0]);
        }
        int count = arguments.length - (kind == null ? 0 : 1);
        Resolution refusal = null;
        for (Form form : Form.of(intrinsic)) {
            Pattern[] patterns = form.parameters(kind, count);
            if (patterns != null) {
                Resolution resolution =
                        new Match(rules, names, intrinsic, template, arguments).against(form.result, patterns);
                if (resolution instanceof Signature) {
                    return resolution;
                }
                refusal = refusal == null ? resolution : refusal;
            }
        }
        return refusal != null
                ? refusal
                : new Refusal(Problem.INTRINSIC_ARGUMENT_COUNT, intrinsic.spelling, counts(intrinsic, kind), count);
    }

    /** The numbers of arguments that an intrinsic takes, in words: "2, 3 or 6 arguments". */
    private static String counts(Intrinsic intrinsic, @Nullable ObjectKind kind) {
        List<String> counts = new ArrayList<>();
        for (int count = 0; count <= MOST_ARGUMENTS; count++) {
            boolean taken = false;
            for (Form form : Form.of(intrinsic)) {
                taken |= form.parameters(kind, count) != null;
            }
            if (taken) {
                counts.add(Integer.toString(count));
            }
        }
        if (counts.size() == MOST_ARGUMENTS) {
            return "at least 1 argument";
        }
        String last = counts.remove(counts.size() - 1);
        String others = counts.isEmpty() ? "" : String.join(", ", counts) + " or ";
        return others + last + (last.equals("1") ? " argument" : " arguments");
    }

    private static Resolution printable(Signature printf) {
        for (int i = 1; i < printf.parameters.length; i++) {
            NumericType value = printf.parameters[i].asNumeric();
            if (value == null || value.isMatrix()) {
                return Refusal.ofArgument(Intrinsic.PRINTF, i, "a scalar or a vector", printf.parameters[i]);
            }
        }
        return printf;
    }

    private Resolution pointerCast(Intrinsic cast, @Nullable Type pointee, int alignment, Type argument) {
        if (!(argument instanceof ObjectType pointer) || pointer.kind != ObjectKind.BUFFER_POINTER) {
            return Refusal.ofArgument(cast, 0, "a vk::BufferPointer", argument);
        }
        if (pointee == null) {
            return new Refusal(Problem.TEMPLATE_ARGUMENT_IS_NO_DATA, cast.spelling, SimpleType.VOID);
        }
        if (cast == Intrinsic.STATIC_POINTER_CAST && !pointer.element.isA(pointee)) {
            return new Refusal(Problem.UNRELATED_POINTER_CAST, pointer.element, pointee);
        }
        return Signature.of(
                cast, job.types.object(ObjectKind.BUFFER_POINTER, pointee, alignment, Majority.INHERITED), pointer);
    }
}
