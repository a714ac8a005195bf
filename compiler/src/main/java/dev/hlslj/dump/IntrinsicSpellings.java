package dev.hlslj.dump;

import dev.hlslj.intrinsics.ImageAccess;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import java.util.List;
import java.util.Locale;

/** How glslang's tree names the primitives. One that glslang lacks goes by its name in HLSL. */
final class IntrinsicSpellings {
    private IntrinsicSpellings() {}

    /** The line of a call, given its type as the tree spells it. */
    static String line(Expr.IntrinsicCall call, String type) {
        String shown = switch (call.intrinsic) {
            case IMAGE_LEVEL_OF_DETAIL -> "float";
            case COMBINE -> isComparer(call.arguments.get(1).type) && !type.endsWith("Shadow") ? type + "Shadow" : type;
            default -> type;
        };
        return name(call) + " ( temp " + shown + ")";
    }

    /** The children of a call, which leave out what only tells forms of a primitive apart. */
    static List<Expr> arguments(Expr.IntrinsicCall call) {
        List<Expr> arguments = call.arguments;
        return switch (call.intrinsic) {
            case ATOMIC, IMAGE_READ -> arguments.subList(1, arguments.size());
            default -> arguments;
        };
    }

    private static boolean isComparer(Type type) {
        return type instanceof ObjectType object && object.kind == ObjectKind.SAMPLER_COMPARISON_STATE;
    }

    private static String name(Expr.IntrinsicCall call) {
        Intrinsic intrinsic = call.intrinsic;
        return switch (intrinsic.route) {
            case EXTENDED, DERIVATIVE -> math(intrinsic);
            case WAVE, REDUCTION, PREFIX -> wave(intrinsic);
            case BARRIER -> barrier(intrinsic);
            case IMAGE -> image(call);
            case ATOMIC -> atomic(call);
            default -> other(call);
        };
    }

    private static String math(Intrinsic intrinsic) {
        return switch (intrinsic) {
            case ABS -> "Absolute value";
            case SIGNUM -> "Sign";
            case FLOOR -> "Floor";
            case CEIL -> "Ceiling";
            case ROUND -> "roundEven";
            case NEAREST -> "round";
            case FRAC -> "Fraction";
            case RSQRT -> "inverse sqrt";
            case SIN -> "sine";
            case COS -> "cosine";
            case TAN -> "tangent";
            case ASIN -> "arc sine";
            case ACOS -> "arc cosine";
            case ATAN, ATAN2 -> "arc tangent";
            case SINH -> "hyp. sine";
            case COSH -> "hyp. cosine";
            case TANH -> "hyp. tangent";
            case LERP -> "mix";
            case CROSS -> "cross-product";
            case FACEFORWARD -> "face-forward";
            case PACK_HALVES -> "packHalf2x16";
            case UNPACK_HALVES -> "unpackHalf2x16";
            case LOWEST_BIT -> "findLSB";
            case HIGHEST_BIT -> "findMSB";
            case DDX -> "dPdx";
            case DDX_COARSE -> "dPdxCoarse";
            case DDX_FINE -> "dPdxFine";
            case DDY -> "dPdy";
            case DDY_COARSE -> "dPdyCoarse";
            case DDY_FINE -> "dPdyFine";
            default -> own(intrinsic);
        };
    }

    private static String wave(Intrinsic intrinsic) {
        return switch (intrinsic) {
            case WAVE_IS_FIRST_LANE -> "subgroupElect";
            case WAVE_ACTIVE_ANY_TRUE -> "subgroupAny";
            case WAVE_ACTIVE_ALL_TRUE -> "subgroupAll";
            case WAVE_ACTIVE_ALL_EQUAL, WAVE_ACTIVE_ALL_EQUAL_BOOL -> "subgroupAllEqual";
            case WAVE_ACTIVE_BALLOT -> "subgroupBallot";
            case WAVE_READ_LANE_AT -> "subgroupShuffle";
            case WAVE_READ_LANE_FIRST -> "subgroupBroadcastFirst";
            case QUAD_READ_LANE_AT -> "subgroupQuadBroadcast";
            case QUAD_READ_ACROSS_X -> "subgroupQuadSwapHorizontal";
            case QUAD_READ_ACROSS_Y -> "subgroupQuadSwapVertical";
            case QUAD_READ_ACROSS_DIAGONAL -> "subgroupQuadSwapDiagonal";
            case WAVE_ACTIVE_SUM -> "subgroupAdd";
            case WAVE_ACTIVE_PRODUCT -> "subgroupMul";
            case WAVE_ACTIVE_MIN -> "subgroupMin";
            case WAVE_ACTIVE_MAX -> "subgroupMax";
            case WAVE_ACTIVE_BIT_AND -> "subgroupAnd";
            case WAVE_ACTIVE_BIT_OR -> "subgroupOr";
            case WAVE_ACTIVE_BIT_XOR -> "subgroupXor";
            case WAVE_PREFIX_SUM -> "subgroupExclusiveAdd";
            case WAVE_PREFIX_PRODUCT -> "subgroupExclusiveMul";
            case BALLOT_COUNT -> "subgroupBallotBitCount";
            case BALLOT_PREFIX_COUNT -> "subgroupBallotExclusiveBitCount";
            default -> own(intrinsic);
        };
    }

    private static String barrier(Intrinsic intrinsic) {
        return switch (intrinsic) {
            case ALL_MEMORY_BARRIER -> "MemoryBarrier";
            case GROUP_MEMORY_BARRIER -> "WorkgroupMemoryBarrier";
            case GROUP_MEMORY_SYNC -> "WorkgroupMemoryBarrierWithGroupSync";
            case PATCH_BARRIER -> "Barrier";
            default -> own(intrinsic);
        };
    }

    private static String image(Expr.IntrinsicCall call) {
        return switch (call.intrinsic) {
            case COMBINE -> "Construct combined texture-sampler";
            case IMAGE_READ -> read(selector(call), ((ObjectType) call.arguments.get(1).type).kind);
            case IMAGE_WRITE -> "imageStore";
            case IMAGE_SIZE ->
                ((ObjectType) call.arguments.get(0).type).kind.writable ? "imageQuerySize" : "textureSize";
            case IMAGE_LEVELS -> "textureQueryLevels";
            case IMAGE_SAMPLES -> "imageQuerySamples";
            default -> "textureQueryLod";
        };
    }

    private static String read(int operands, ObjectKind kind) {
        if (kind.dimension == ObjectKind.Dimension.SUBPASS) {
            return kind.multisampled ? "subpassLoadMS" : "subpassLoad";
        }
        if (kind.writable) {
            return "imageLoad";
        }
        String how = "";
        if ((operands & ImageAccess.FETCH) != 0) {
            how = "Fetch";
        } else if ((operands & ImageAccess.GATHER) != 0) {
            how = "Gather";
        } else if ((operands & (ImageAccess.LEVEL | ImageAccess.SLOPES)) != 0) {
            how = (operands & ImageAccess.LEVEL) != 0 ? "Lod" : "Grad";
        }
        String offset = (operands & ImageAccess.OFFSET) != 0 ? "Offset" : "";
        return "texture" + how + ((operands & ImageAccess.OFFSETS) != 0 ? "Offsets" : offset);
    }

    private static String atomic(Expr.IntrinsicCall call) {
        String operation = switch (selector(call)) {
            case Op.AtomicIAdd -> "Add";
            case Op.AtomicAnd -> "And";
            case Op.AtomicOr -> "Or";
            case Op.AtomicXor -> "Xor";
            case Op.AtomicSMin, Op.AtomicUMin -> "Min";
            case Op.AtomicSMax, Op.AtomicUMax -> "Max";
            case Op.AtomicExchange -> "Exchange";
            default -> "CompSwap";
        };
        return (call.arguments.get(1).type instanceof ObjectType ? "imageAtomic" : "Atomic") + operation;
    }

    private static String other(Expr.IntrinsicCall call) {
        return switch (call.intrinsic) {
            case FMOD -> "mod";
            case DOT -> "dot-product";
            case PRODUCT -> product(call);
            case BITCAST -> bitcast(call);
            case BIT_COUNT -> "bitCount";
            case BIT_REVERSE -> "bitFieldReverse";
            case WORD_INDEX -> "right-shift";
            case ARRAY_LENGTH -> "array length";
            case AT_CENTROID, CENTROID -> "interpolateAtCentroid";
            case AT_SAMPLE -> "interpolateAtSample";
            case AT_OFFSET -> "interpolateAtOffset";
            case PRINTF -> "Debug printf";
            case EMIT_VERTEX -> call.arguments.isEmpty() ? "EmitVertex" : "EmitStreamVertex";
            case END_PRIMITIVE -> call.arguments.isEmpty() ? "EndPrimitive" : "EndStreamPrimitive";
            default -> own(call.intrinsic);
        };
    }

    private static String product(Expr.IntrinsicCall call) {
        if (!((NumericType) call.arguments.get(0).type).isMatrix()) {
            return "vector-times-matrix";
        }
        return ((NumericType) call.arguments.get(1).type).isMatrix() ? "matrix-multiply" : "matrix-times-vector";
    }

    private static String bitcast(Expr.IntrinsicCall call) {
        return switch (((NumericType) call.type).scalar) {
            case INT -> "floatBitsToInt";
            case UINT -> "floatBitsToUint";
            case FLOAT -> "intBitsToFloat";
            case DOUBLE -> "uint64BitsToDouble";
            default -> "bitcast";
        };
    }

    private static int selector(Expr.IntrinsicCall call) {
        return Trees.intValue(call.arguments.get(0));
    }

    private static String own(Intrinsic intrinsic) {
        return intrinsic.spelling.isEmpty() ? intrinsic.name().toLowerCase(Locale.ROOT) : intrinsic.spelling;
    }
}
