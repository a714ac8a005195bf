package dev.hlslj.spirv;

import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.ImageTypes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.Capability;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Dim;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.spirv.grammar.ExecutionModel;
import dev.hlslj.spirv.grammar.ImageFormat;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.spirv.grammar.Versions;
import java.util.BitSet;

/** Works out the features that types, variables, decorations and entry points need. */
final class DeclarationFeatures {
    private final Features features;
    private final IrModule module;

    /** The ids of the types that hold a 16-bit number. */
    private final BitSet narrow = new BitSet();

    /** The ids of the built-ins that some entry point has. */
    private final BitSet inInterface = new BitSet();

    private boolean hasAccelerationStructure;

    DeclarationFeatures(Features features, IrModule module) {
        this.features = features;
        this.module = module;
    }

    void noteType(IrType type) {
        switch (type.op) {
            case Op.TypeInt -> noteWidth(type, Capability.Int16, Capability.Int64);
            case Op.TypeFloat -> noteWidth(type, Capability.Float16, Capability.Float64);
            case Op.TypeImage -> noteImage(type);
            case Op.TypeRayQueryKHR -> features.need(Capability.RayQueryKHR);
            case Op.TypeAccelerationStructureKHR -> hasAccelerationStructure = true;
            case Op.TypePointer -> notePointer(type);
            case Op.TypeVector, Op.TypeMatrix, Op.TypeArray, Op.TypeRuntimeArray, Op.TypeStruct -> {
                for (IrType part : type.parts) {
                    if (narrow.get(part.id)) {
                        narrow.set(type.id);
                    }
                }
            }
            default -> {}
        }
    }

    private void noteWidth(IrType type, int of16, int of64) {
        if (type.literals[0] == 16) {
            narrow.set(type.id);
            features.need(of16);
        } else if (type.literals[0] == 64) {
            features.need(of64);
        }
    }

    private void notePointer(IrType pointer) {
        if (pointer.storageClass() == StorageClass.StorageBuffer) {
            features.extension("SPV_KHR_storage_buffer_storage_class", Versions.V1_3);
        } else if (pointer.storageClass() == StorageClass.PhysicalStorageBuffer) {
            features.need(Capability.PhysicalStorageBufferAddresses);
            if (narrow.get(pointer.element().id)) {
                features.need(Capability.StorageBuffer16BitAccess);
            }
        }
    }

    private void noteImage(IrType image) {
        boolean storage = ImageTypes.isStorage(image);
        int dim = ImageTypes.dim(image);
        if (dim == Dim.Dim1D) {
            features.need(storage ? Capability.Image1D : Capability.Sampled1D);
        } else if (dim == Dim.Buffer) {
            features.need(storage ? Capability.ImageBuffer : Capability.SampledBuffer);
        } else if (dim == Dim.Cube && ImageTypes.isArrayed(image)) {
            features.need(storage ? Capability.ImageCubeArray : Capability.SampledCubeArray);
        } else if (dim == Dim.SubpassData) {
            features.need(Capability.InputAttachment);
        } else if (storage && ImageTypes.isMultisampled(image)) {
            features.need(Capability.StorageImageMultisample);
            if (ImageTypes.isArrayed(image)) {
                features.need(Capability.ImageMSArray);
            }
        }
        if (image.element().op == Op.TypeInt && image.element().literals[0] == 64) {
            features.need(Capability.Int64ImageEXT);
        }
        switch (ImageTypes.format(image)) {
            case ImageFormat.Unknown,
                    ImageFormat.Rgba32f,
                    ImageFormat.Rgba16f,
                    ImageFormat.R32f,
                    ImageFormat.Rgba8,
                    ImageFormat.Rgba8Snorm,
                    ImageFormat.Rgba32i,
                    ImageFormat.Rgba16i,
                    ImageFormat.Rgba8i,
                    ImageFormat.R32i,
                    ImageFormat.Rgba32ui,
                    ImageFormat.Rgba16ui,
                    ImageFormat.Rgba8ui,
                    ImageFormat.R32ui -> {}
            case ImageFormat.R64i, ImageFormat.R64ui -> features.need(Capability.Int64ImageEXT);
            default -> features.need(Capability.StorageImageExtendedFormats);
        }
    }

    void noteVariable(Instruction variable) {
        int storage = variable.type.storageClass();
        IrType type = variable.type.element();
        if (type.op == Op.TypeRuntimeArray && Declarations.isDescriptor(storage)) {
            features.need(Capability.RuntimeDescriptorArray);
        }
        if (storage >= StorageClass.CallableDataKHR && storage <= StorageClass.ShaderRecordBufferKHR) {
            features.need(Capability.RayTracingKHR);
        } else if (storage == StorageClass.TaskPayloadWorkgroupEXT) {
            features.need(Capability.MeshShadingEXT);
        }
        if (!narrow.get(type.id)) {
            return;
        }
        if (Declarations.isUniformBuffer(storage, type.withoutArrays())) {
            features.need(Capability.UniformAndStorageBuffer16BitAccess);
        } else if (Declarations.isDescriptor(storage) || storage == StorageClass.ShaderRecordBufferKHR) {
            features.need(Capability.StorageBuffer16BitAccess);
        } else if (storage == StorageClass.PushConstant) {
            features.need(Capability.StoragePushConstant16);
        } else if (Declarations.isStageVariable(storage)) {
            features.need(Capability.StorageInputOutput16);
        }
    }

    /** Notes a variable of an entry point's interface. What a built-in needs depends on the stage that has it. */
    void noteInterface(Instruction variable, int model) {
        int builtIn = variable.literal(Decoration.BuiltIn);
        if (builtIn >= 0) {
            features.span = variable.span != Span.NONE ? variable.span : features.span;
            noteBuiltIn(builtIn, model);
            inInterface.set(variable.id);
        }
    }

    void noteDecoration(Node node, Annotation annotation) {
        switch (annotation.decoration()) {
            case Decoration.BuiltIn -> {
                for (int i = 0; !inInterface.get(node.id) && i < module.entryPoints.size(); i++) {
                    noteBuiltIn(
                            annotation.literals()[0], module.entryPoints.get(i).model());
                }
            }
            case Decoration.Sample -> features.need(Capability.SampleRateShading);
            case Decoration.Stream -> features.need(Capability.GeometryStreams);

            case Decoration.InputAttachmentIndex -> features.need(Capability.InputAttachment);

            case Decoration.PerVertexKHR -> features.need(Capability.FragmentBarycentricKHR);
            case Decoration.PerPrimitiveEXT -> features.need(Capability.MeshShadingEXT);
            case Decoration.LinkageAttributes -> features.need(Capability.Linkage);
            case Decoration.Patch -> features.need(Capability.Tessellation);
            case Decoration.UserSemantic, Decoration.CounterBuffer ->
                features.extension("SPV_GOOGLE_hlsl_functionality1", Versions.V1_4);
            case Decoration.UserTypeGOOGLE -> {
                features.extension("SPV_GOOGLE_hlsl_functionality1", Versions.V1_4);
                features.extension("SPV_GOOGLE_user_type", Versions.NEVER);
            }
            default -> {}
        }
    }

    private void noteBuiltIn(int builtIn, int model) {
        boolean tessellates =
                model == ExecutionModel.TessellationControl || model == ExecutionModel.TessellationEvaluation;
        if (builtIn == BuiltIn.PointSize && (tessellates || model == ExecutionModel.Geometry)) {
            features.need(tessellates ? Capability.TessellationPointSize : Capability.GeometryPointSize);
        } else if (builtIn == BuiltIn.Layer || builtIn == BuiltIn.ViewportIndex) {
            noteLayering(builtIn == BuiltIn.Layer, model);
        } else if (builtIn == BuiltIn.PrimitiveId && model == ExecutionModel.Fragment) {
            features.need(Capability.Geometry);
        } else if (ofBuiltIn(builtIn) != Capability.Shader) {
            features.need(ofBuiltIn(builtIn));
        }
    }

    private void noteLayering(boolean layer, int model) {
        if (model == ExecutionModel.Geometry || model == ExecutionModel.Fragment) {
            features.need(layer ? Capability.Geometry : Capability.MultiViewport);
        } else if (model != ExecutionModel.MeshEXT && features.version() < Versions.V1_5) {
            features.need(Capability.ShaderViewportIndexLayerEXT);
        } else if (model != ExecutionModel.MeshEXT) {
            features.need(layer ? Capability.ShaderLayer : Capability.ShaderViewportIndex);
        }
    }

    private static int ofBuiltIn(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.ClipDistance -> Capability.ClipDistance;
            case BuiltIn.CullDistance -> Capability.CullDistance;
            case BuiltIn.SampleId -> Capability.SampleRateShading;
            case BuiltIn.SubgroupSize, BuiltIn.SubgroupLocalInvocationId, BuiltIn.SubgroupId, BuiltIn.NumSubgroups ->
                Capability.GroupNonUniform;

            case BuiltIn.BaseVertex, BuiltIn.BaseInstance, BuiltIn.DrawIndex -> Capability.DrawParameters;
            case BuiltIn.PrimitiveShadingRateKHR, BuiltIn.ShadingRateKHR -> Capability.FragmentShadingRateKHR;
            case BuiltIn.DeviceIndex -> Capability.DeviceGroup;
            case BuiltIn.ViewIndex -> Capability.MultiView;
            case BuiltIn.FragStencilRefEXT -> Capability.StencilExportEXT;
            case BuiltIn.FullyCoveredEXT -> Capability.FragmentFullyCoveredEXT;

            case BuiltIn.BaryCoordKHR, BuiltIn.BaryCoordNoPerspKHR -> Capability.FragmentBarycentricKHR;
            case BuiltIn.ViewportMaskNV -> Capability.ShaderViewportMaskNV;

            default -> Capability.Shader;
        };
    }

    /** Notes a stage. Each stage's capability implies {@code Shader}. */
    void noteEntryPoint(IrEntryPoint entry) {
        features.need(
                switch (entry.model()) {
                    case ExecutionModel.Vertex, ExecutionModel.Fragment, ExecutionModel.GLCompute -> Capability.Shader;
                    case ExecutionModel.TessellationControl, ExecutionModel.TessellationEvaluation ->
                        Capability.Tessellation;
                    case ExecutionModel.Geometry -> Capability.Geometry;
                    case ExecutionModel.TaskEXT, ExecutionModel.MeshEXT -> Capability.MeshShadingEXT;
                    default -> Capability.RayTracingKHR;
                });
        for (Instruction mode : entry.modes()) {
            noteMode(mode.literals[0]);
        }
    }

    private void noteMode(int mode) {
        switch (mode) {
            case ExecutionMode.PostDepthCoverage -> features.need(Capability.SampleMaskPostDepthCoverage);
            case ExecutionMode.DenormPreserve -> features.need(Capability.DenormPreserve);
            case ExecutionMode.DenormFlushToZero -> features.need(Capability.DenormFlushToZero);
            case ExecutionMode.SignedZeroInfNanPreserve -> features.need(Capability.SignedZeroInfNanPreserve);
            case ExecutionMode.StencilRefReplacingEXT -> features.need(Capability.StencilExportEXT);
            case ExecutionMode.StencilRefUnchangedFrontAMD,
                    ExecutionMode.StencilRefGreaterFrontAMD,
                    ExecutionMode.StencilRefLessFrontAMD,
                    ExecutionMode.StencilRefUnchangedBackAMD,
                    ExecutionMode.StencilRefGreaterBackAMD,
                    ExecutionMode.StencilRefLessBackAMD -> {
                features.need(Capability.StencilExportEXT);
                noteMode(ExecutionMode.EarlyAndLateFragmentTestsAMD);
            }
            case ExecutionMode.EarlyAndLateFragmentTestsAMD ->
                features.extension("SPV_AMD_shader_early_and_late_fragment_tests", Versions.NEVER);
            case ExecutionMode.RequireFullQuadsKHR -> features.need(Capability.QuadControlKHR);
            case ExecutionMode.DerivativeGroupQuadsKHR -> features.need(Capability.ComputeDerivativeGroupQuadsKHR);
            case ExecutionMode.DerivativeGroupLinearKHR -> features.need(Capability.ComputeDerivativeGroupLinearKHR);
            case ExecutionMode.PixelInterlockOrderedEXT -> features.need(Capability.FragmentShaderPixelInterlockEXT);
            case ExecutionMode.SampleInterlockOrderedEXT -> features.need(Capability.FragmentShaderSampleInterlockEXT);
            case ExecutionMode.ShadingRateInterlockOrderedEXT ->
                features.need(Capability.FragmentShaderShadingRateInterlockEXT);
            case ExecutionMode.MaximallyReconvergesKHR ->
                features.extension("SPV_KHR_maximal_reconvergence", Versions.NEVER);
            default -> {}
        }
    }

    /** Adds what depends on everything else that was noted. */
    void finish() {
        if (module.entryPoints.isEmpty()) {
            features.need(Capability.Shader);
            features.need(Capability.Linkage);
        }
        if (hasAccelerationStructure && !features.has(Capability.RayTracingKHR)) {
            features.need(Capability.RayQueryKHR);
        }
    }
}
