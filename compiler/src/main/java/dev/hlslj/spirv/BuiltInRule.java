package dev.hlslj.spirv;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.Op;
import org.jspecify.annotations.Nullable;

/**
 * What Vulkan asks of a built-in variable.
 *
 * @param name what HLSL calls it
 * @param scalar {@code FLOAT}, {@code BOOL}, or {@code UINT} for a 32-bit integer of either sign
 * @param elements the length of its array, {@link #ANY}, or 0 if it is no array
 * @param inputOf the {@link Stages} that can read it
 * @param outputOf those that can write it
 */
record BuiltInRule(String name, Scalar scalar, int components, int elements, int inputOf, int outputOf) {
    static final int ANY = -1;

    /** The rule of a built-in, unless HLSL has no way to get it wrong. */
    static @Nullable BuiltInRule of(int builtIn) {
        int shaping = Stages.VERTEX | Stages.PRIMITIVES | Stages.MESH;
        int layering = shaping & ~Stages.HULL;
        return switch (builtIn) {
            case BuiltIn.Position -> floats("SV_Position", 4, 0, Stages.PRIMITIVES, shaping);
            case BuiltIn.PointSize -> floats("the point size", 1, 0, Stages.PRIMITIVES, shaping);
            case BuiltIn.ClipDistance -> floats("SV_ClipDistance", 1, ANY, Stages.PRIMITIVES | Stages.PIXEL, shaping);
            case BuiltIn.CullDistance -> floats("SV_CullDistance", 1, ANY, Stages.PRIMITIVES | Stages.PIXEL, shaping);
            case BuiltIn.TessLevelOuter -> floats("SV_TessFactor", 1, 4, Stages.DOMAIN, Stages.HULL);
            case BuiltIn.TessLevelInner -> floats("SV_InsideTessFactor", 1, 2, Stages.DOMAIN, Stages.HULL);
            case BuiltIn.TessCoord -> floats("SV_DomainLocation", 3, 0, Stages.DOMAIN, 0);
            case BuiltIn.FragCoord -> floats("SV_Position", 4, 0, Stages.PIXEL, 0);

            case BuiltIn.FragDepth -> floats("SV_Depth", 1, 0, 0, Stages.PIXEL);
            case BuiltIn.BaryCoordKHR, BuiltIn.BaryCoordNoPerspKHR -> floats("SV_Barycentrics", 3, 0, Stages.PIXEL, 0);
            case BuiltIn.VertexIndex -> integer("SV_VertexID", Stages.VERTEX, 0);
            case BuiltIn.InstanceIndex -> integer("SV_InstanceID", Stages.VERTEX, 0);
            case BuiltIn.BaseVertex -> integer("the base vertex", Stages.VERTEX, 0);
            case BuiltIn.BaseInstance -> integer("the base instance", Stages.VERTEX, 0);
            case BuiltIn.DrawIndex -> integer("the draw index", Stages.VERTEX | Stages.MESH | Stages.AMPLIFICATION, 0);
            case BuiltIn.PrimitiveId ->
                integer(
                        "the primitive's index",
                        Stages.PRIMITIVES | Stages.PIXEL | Stages.HITS,
                        Stages.GEOMETRY | Stages.MESH);
            case BuiltIn.InvocationId ->
                integer("the control point's or geometry instance's index", Stages.HULL | Stages.GEOMETRY, 0);
            case BuiltIn.Layer -> integer("SV_RenderTargetArrayIndex", Stages.PIXEL, layering);
            case BuiltIn.ViewportIndex -> integer("SV_ViewportArrayIndex", Stages.PIXEL, layering);
            case BuiltIn.SampleId -> integer("SV_SampleIndex", Stages.PIXEL, 0);
            case BuiltIn.FragStencilRefEXT -> integer("SV_StencilRef", 0, Stages.PIXEL);
            case BuiltIn.ShadingRateKHR -> integer("SV_ShadingRate", Stages.PIXEL, 0);
            case BuiltIn.PrimitiveShadingRateKHR -> integer("SV_ShadingRate", 0, layering & ~Stages.DOMAIN);
            case BuiltIn.ViewIndex -> integer("SV_ViewID", ~Stages.of(Stage.COMPUTE), 0);
            case BuiltIn.DeviceIndex -> integer("the device index", Stages.ALL, 0);
            case BuiltIn.LocalInvocationIndex -> integer("SV_GroupIndex", Stages.THREAD_GROUPS, 0);
            case BuiltIn.SubgroupId, BuiltIn.NumSubgroups ->
                integer("the wave's place in its group", Stages.THREAD_GROUPS, 0);
            case BuiltIn.GlobalInvocationId -> coordinates("SV_DispatchThreadID", Stages.THREAD_GROUPS);
            case BuiltIn.LocalInvocationId -> coordinates("SV_GroupThreadID", Stages.THREAD_GROUPS);
            case BuiltIn.WorkgroupId -> coordinates("SV_GroupID", Stages.THREAD_GROUPS);

            case BuiltIn.SampleMask -> new BuiltInRule("SV_Coverage", Scalar.UINT, 1, ANY, Stages.PIXEL, Stages.PIXEL);
            case BuiltIn.FrontFacing -> flag("SV_IsFrontFace", Stages.PIXEL, 0);
            case BuiltIn.HelperInvocation -> flag("the helper lane flag", Stages.PIXEL, 0);
            case BuiltIn.FullyCoveredEXT -> flag("SV_InnerCoverage", Stages.PIXEL, 0);
            case BuiltIn.CullPrimitiveEXT -> flag("SV_CullPrimitive", 0, Stages.MESH);
            default -> ofRays(builtIn);
        };
    }

    private static @Nullable BuiltInRule ofRays(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.LaunchIdKHR -> coordinates("DispatchRaysIndex()", Stages.RAY_PIPELINE);
            case BuiltIn.LaunchSizeKHR -> coordinates("DispatchRaysDimensions()", Stages.RAY_PIPELINE);
            case BuiltIn.WorldRayOriginKHR, BuiltIn.WorldRayDirectionKHR -> floats("the ray", 3, 0, Stages.RAYS, 0);
            case BuiltIn.ObjectRayOriginKHR, BuiltIn.ObjectRayDirectionKHR ->
                floats("the ray in object space", 3, 0, Stages.HITS, 0);
            case BuiltIn.RayTminKHR, BuiltIn.RayTmaxKHR -> floats("the ray's extent", 1, 0, Stages.RAYS, 0);
            case BuiltIn.ObjectToWorldKHR, BuiltIn.WorldToObjectKHR ->
                floats("the instance's transform", ANY, 0, Stages.HITS, 0);
            case BuiltIn.IncomingRayFlagsKHR -> integer("RayFlags()", Stages.RAYS, 0);
            case BuiltIn.InstanceId -> integer("InstanceIndex()", Stages.HITS, 0);
            case BuiltIn.InstanceCustomIndexKHR -> integer("InstanceID()", Stages.HITS, 0);
            case BuiltIn.RayGeometryIndexKHR -> integer("GeometryIndex()", Stages.HITS, 0);
            case BuiltIn.HitKindKHR -> integer("HitKind()", Stages.HITS & ~Stages.INTERSECTION, 0);
            default -> null;
        };
    }

    private static BuiltInRule floats(String name, int components, int elements, int inputOf, int outputOf) {
        return new BuiltInRule(name, Scalar.FLOAT, components, elements, inputOf, outputOf);
    }

    private static BuiltInRule integer(String name, int inputOf, int outputOf) {
        return new BuiltInRule(name, Scalar.UINT, 1, 0, inputOf, outputOf);
    }

    private static BuiltInRule coordinates(String name, int inputOf) {
        return new BuiltInRule(name, Scalar.UINT, 3, 0, inputOf, 0);
    }

    private static BuiltInRule flag(String name, int inputOf, int outputOf) {
        return new BuiltInRule(name, Scalar.BOOL, 1, 0, inputOf, outputOf);
    }

    boolean accepts(IrType type) {
        if (elements != 0 && (type.op != Op.TypeArray || (elements != ANY && type.length() != elements))) {
            return false;
        }
        IrType value = elements == 0 ? type : type.element();
        if (components == ANY) {
            return value.op == Op.TypeMatrix;
        }
        return (value.isScalar() || value.op == Op.TypeVector)
                && value.length() == components
                && (value.scalar() == scalar || (value.scalar() == Scalar.INT && scalar == Scalar.UINT));
    }

    String describeType() {
        String value = components > 1 ? scalar.spelling + components : scalar.spelling;
        return elements == 0 ? "a " + value : "made of " + value + " values";
    }
}
