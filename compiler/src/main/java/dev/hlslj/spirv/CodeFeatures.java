package dev.hlslj.spirv;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.ImageTypes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.OpKinds;
import dev.hlslj.spirv.grammar.Capability;
import dev.hlslj.spirv.grammar.Dim;
import dev.hlslj.spirv.grammar.GroupOperation;
import dev.hlslj.spirv.grammar.ImageFormat;
import dev.hlslj.spirv.grammar.ImageOperands;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.Versions;

/** Works out the features that the instructions in functions need. */
final class CodeFeatures {
    private final Features features;

    CodeFeatures(Features features) {
        this.features = features;
    }

    void note(Instruction instruction) {
        int op = instruction.op;
        if (op == Op.AccessChain) {
            noteIndexing(instruction);
        } else if (OpKinds.isInterpolation(instruction)) {
            need(instruction, Capability.InterpolationFunction);
        } else if (OpKinds.accessesTexels(op)) {
            noteTexelAccess(instruction);
        } else if (op >= Op.ImageQuerySizeLod && op <= Op.ImageQuerySamples) {
            need(instruction, Capability.ImageQuery);
        } else if (op >= Op.GroupNonUniformElect && op <= Op.GroupNonUniformQuadSwap) {
            need(instruction, Capability.GroupNonUniform);
            need(instruction, ofWaveOperation(instruction));
        } else if (op >= Op.DPdxFine) {
            noteOther(instruction);
        }
    }

    private void need(Instruction instruction, int capability) {
        features.span = instruction.span;
        features.need(capability);
    }

    private void noteIndexing(Instruction chain) {
        Instruction base = chain.operands[0];
        int storage = base.type.storageClass();
        IrType array = base.type.element();
        if (base.op != Op.Variable
                || chain.operands.length < 2
                || !Declarations.isDescriptor(storage)
                || !array.isArray()) {
            return;
        }
        IrType element = array.withoutArrays();
        if (((chain.flags | chain.operands[1].flags) & Instruction.NON_UNIFORM) != 0) {
            need(chain, Capability.ShaderNonUniform);
            if (element.op != Op.TypeAccelerationStructureKHR) {
                need(chain, ofNonUniformIndexing(storage, element));
            }
        }
        if (element.op == Op.TypeImage && !chain.operands[1].isConstant()) {
            if (ImageTypes.dim(element) == Dim.SubpassData) {
                need(chain, Capability.InputAttachmentArrayDynamicIndexing);
            } else if (ImageTypes.dim(element) == Dim.Buffer) {
                need(
                        chain,
                        ImageTypes.isStorage(element)
                                ? Capability.StorageTexelBufferArrayDynamicIndexing
                                : Capability.UniformTexelBufferArrayDynamicIndexing);
            }
        }
    }

    private static int ofNonUniformIndexing(int storage, IrType element) {
        if (element.op == Op.TypeStruct) {
            return Declarations.isUniformBuffer(storage, element)
                    ? Capability.UniformBufferArrayNonUniformIndexing
                    : Capability.StorageBufferArrayNonUniformIndexing;
        }
        if (element.op != Op.TypeImage) {
            return Capability.SampledImageArrayNonUniformIndexing;
        }
        boolean writable = ImageTypes.isStorage(element);
        return switch (ImageTypes.dim(element)) {
            case Dim.SubpassData -> Capability.InputAttachmentArrayNonUniformIndexing;
            case Dim.Buffer ->
                writable
                        ? Capability.StorageTexelBufferArrayNonUniformIndexing
                        : Capability.UniformTexelBufferArrayNonUniformIndexing;
            default ->
                writable
                        ? Capability.StorageImageArrayNonUniformIndexing
                        : Capability.SampledImageArrayNonUniformIndexing;
        };
    }

    private void noteTexelAccess(Instruction access) {
        int mask = access.literals.length == 0 ? 0 : access.literals[0];
        if ((mask & ImageOperands.Offset) != 0) {
            need(access, Capability.ImageGatherExtended);
        }
        if ((mask & ImageOperands.MinLod) != 0) {
            need(access, Capability.MinLod);
        }
        if (OpKinds.isSparse(access.op)) {
            need(access, Capability.SparseResidency);
        }
        IrType image = ImageTypes.of(access.operands[0]);
        if (ImageTypes.isStorage(image)
                && ImageTypes.format(image) == ImageFormat.Unknown
                && ImageTypes.dim(image) != Dim.SubpassData) {
            need(
                    access,
                    access.op == Op.ImageWrite
                            ? Capability.StorageImageWriteWithoutFormat
                            : Capability.StorageImageReadWithoutFormat);
        }
    }

    private static int ofWaveOperation(Instruction operation) {
        int op = operation.op;
        if (op == Op.GroupNonUniformElect) {
            return Capability.GroupNonUniform;
        } else if (op <= Op.GroupNonUniformAllEqual) {
            return Capability.GroupNonUniformVote;
        } else if (op <= Op.GroupNonUniformBallotFindMSB) {
            return Capability.GroupNonUniformBallot;
        } else if (op <= Op.GroupNonUniformShuffleXor) {
            return Capability.GroupNonUniformShuffle;
        } else if (op <= Op.GroupNonUniformShuffleDown) {
            return Capability.GroupNonUniformShuffleRelative;
        } else if (op >= Op.GroupNonUniformQuadBroadcast) {
            return Capability.GroupNonUniformQuad;
        }
        int group = operation.literals[0];
        if (group == GroupOperation.ClusteredReduce) {
            return Capability.GroupNonUniformClustered;
        }
        return group < GroupOperation.ClusteredReduce
                ? Capability.GroupNonUniformArithmetic
                : Capability.GroupNonUniformPartitionedEXT;
    }

    private void noteOther(Instruction instruction) {
        int op = instruction.op;
        if (op >= Op.AtomicLoad && op <= Op.AtomicXor) {
            Scalar scalar = instruction.operands[0].type.element().scalar();
            if (scalar.isInteger() && scalar.bits == 64) {
                need(instruction, Capability.Int64Atomics);
            }
            return;
        }
        switch (op) {
            case Op.DPdxFine, Op.DPdyFine, Op.FwidthFine, Op.DPdxCoarse, Op.DPdyCoarse, Op.FwidthCoarse ->
                need(instruction, Capability.DerivativeControl);
            case Op.EmitStreamVertex, Op.EndStreamPrimitive -> need(instruction, Capability.GeometryStreams);
            case Op.ImageSparseTexelsResident -> need(instruction, Capability.SparseResidency);
            case Op.DemoteToHelperInvocation, Op.IsHelperInvocationEXT -> noteHelperInvocation(instruction);
            case Op.TerminateInvocation -> {
                features.span = instruction.span;
                features.extension("SPV_KHR_terminate_invocation", Versions.V1_6);
            }
            case Op.SDot, Op.UDot, Op.SUDot -> {
                need(instruction, Capability.DotProduct);
                need(
                        instruction,
                        instruction.operands[0].type.isScalar()
                                ? Capability.DotProductInput4x8BitPacked
                                : Capability.DotProductInputAll);
            }
            case Op.AtomicFAddEXT ->
                needByWidth(
                        instruction,
                        Capability.AtomicFloat16AddEXT,
                        Capability.AtomicFloat32AddEXT,
                        Capability.AtomicFloat64AddEXT);
            case Op.AtomicFMinEXT, Op.AtomicFMaxEXT ->
                needByWidth(
                        instruction,
                        Capability.AtomicFloat16MinMaxEXT,
                        Capability.AtomicFloat32MinMaxEXT,
                        Capability.AtomicFloat64MinMaxEXT);
            case Op.ReadClockKHR -> need(instruction, Capability.ShaderClockKHR);

            case Op.GroupNonUniformPartitionEXT -> {
                need(instruction, Capability.GroupNonUniform);
                need(instruction, Capability.GroupNonUniformPartitionedEXT);
            }
            case Op.RayQueryInitializeKHR, Op.TraceRayKHR -> {
                need(instruction, op == Op.TraceRayKHR ? Capability.RayTracingKHR : Capability.RayQueryKHR);
                if ((RayFlags.known(instruction) & RayFlags.SKIPS) != 0) {
                    need(instruction, Capability.RayTraversalPrimitiveCullingKHR);
                }
            }

            case Op.ExecuteCallableKHR, Op.ReportIntersectionKHR, Op.IgnoreIntersectionKHR, Op.TerminateRayKHR ->
                need(instruction, Capability.RayTracingKHR);
            default -> {}
        }
    }

    private void noteHelperInvocation(Instruction instruction) {
        need(instruction, Capability.DemoteToHelperInvocation);
        if (instruction.op == Op.IsHelperInvocationEXT) {
            // SPIR-V 1.6 took in the rest of the extension, but not this instruction.
            features.extension("SPV_EXT_demote_to_helper_invocation", Versions.NEVER);
        }
    }

    private void needByWidth(Instruction instruction, int of16, int of32, int of64) {
        int bits = instruction.type.scalar().bits;
        need(instruction, bits == 16 ? of16 : bits == 32 ? of32 : of64);
    }
}
