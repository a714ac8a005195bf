package dev.hlslj.generate.library;

import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.dialect.Settings;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Memory;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.MemorySemantics;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.Scope;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ObjectType;
import java.util.List;

/** Barriers and atomics. */
final class Synchronization {
    // The flags of Barrier's second argument.
    private static final int GROUP_SYNC = 1;
    private static final int DEVICE_SCOPE = 4;

    private final LibraryRules rules;
    private final Emitter emitter;
    private final boolean vulkanModel;

    /** The Vulkan memory model has no device scope without a further capability. */
    private final int deviceScope;

    Synchronization(Settings settings, LibraryRules rules, Emitter emitter) {
        this.rules = rules;
        this.emitter = emitter;
        vulkanModel = settings.vulkanMemoryModel;
        deviceScope = vulkanModel ? Scope.QueueFamily : Scope.Device;
    }

    Instruction barrier(Expr.IntrinsicCall call) {
        Intrinsic intrinsic = call.intrinsic;
        if (intrinsic == Intrinsic.PATCH_BARRIER) {
            return vulkanModel
                    ? barrier(true, Scope.Workgroup, ordering(MemorySemantics.OutputMemory))
                    : barrier(true, Scope.Invocation, MemorySemantics.Relaxed);
        }
        if (intrinsic == Intrinsic.BARRIER) {
            // In place of flags there may be a resource, which lives in device memory.
            int memory =
                    call.arguments.get(0) instanceof Expr.Constant types ? (int) types.components[0] : Memory.DEVICE;
            int flags = Trees.intValue(call.arguments.get(1));
            return barrier(
                    (flags & GROUP_SYNC) != 0,
                    (flags & DEVICE_SCOPE) != 0 ? deviceScope : Scope.Workgroup,
                    semantics(memory));
        }
        int memory = intrinsic.code;
        return barrier(
                (memory & Memory.SYNC) != 0,
                (memory & Memory.DEVICE) != 0 ? deviceScope : Scope.Workgroup,
                semantics(memory));
    }

    private int semantics(int memory) {
        int device = (memory & Memory.DEVICE) != 0 ? MemorySemantics.UniformMemory | MemorySemantics.ImageMemory : 0;
        int group = (memory & Memory.GROUP) != 0 ? MemorySemantics.WorkgroupMemory : 0;
        boolean counters = device != 0 && group != 0 && rules.barriersOrderAtomicCounters;
        return (device | group) == 0
                ? MemorySemantics.Relaxed
                : ordering(device | group | (counters ? MemorySemantics.AtomicCounterMemory : 0));
    }

    private int ordering(int memory) {
        return memory
                | MemorySemantics.AcquireRelease
                | (vulkanModel ? MemorySemantics.MakeAvailable | MemorySemantics.MakeVisible : 0);
    }

    private Instruction barrier(boolean waits, int scope, int semantics) {
        IrBuilder builder = emitter.builder();
        IrConstants constants = builder.module.constants;
        if (waits) {
            return builder.effect(
                    Op.ControlBarrier,
                    constants.ofUint(Scope.Workgroup),
                    constants.ofUint(scope),
                    constants.ofUint(semantics));
        }
        // Vulkan has no memory barrier that orders nothing.
        return semantics == MemorySemantics.Relaxed
                ? constants.ofUint(0)
                : builder.effect(Op.MemoryBarrier, constants.ofUint(scope), constants.ofUint(semantics));
    }

    Instruction atomic(Expr.IntrinsicCall call) {
        IrBuilder builder = emitter.builder();
        List<Expr> arguments = call.arguments;
        int op = Trees.intValue(arguments.get(0));
        Expr destination = arguments.get(1);
        Variable root = Trees.root(destination);
        boolean isImage = destination.type instanceof ObjectType;
        // The passes find the global that any other image was loaded from.
        boolean hasAddress = !isImage || (root != null && root.storage == Storage.UNIFORM);
        Instruction pointer = hasAddress ? emitter.pointer(destination) : emitter.value(destination);
        Instruction[] operands = new Instruction[arguments.size() - 2];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = emitter.value(arguments.get(i + 2));
        }
        Instruction operand = operands[operands.length - 1];
        IrConstants constants = builder.module.constants;
        if (destination.type instanceof ObjectType image) {
            int values = op == Op.AtomicCompareExchange ? 2 : 1;
            boolean namesSample = image.kind.multisampled && operands.length > values + 1;
            Instruction sample = namesSample ? operands[1] : constants.ofUint(0);
            IrType type = builder.module.types.pointer(StorageClass.Image, operand.type);
            pointer = builder.value(Op.ImageTexelPointer, type, pointer, operands[0], sample);
        }
        Instruction scope = constants.ofUint(deviceScope);
        Instruction relaxed = constants.ofUint(MemorySemantics.Relaxed);
        return op == Op.AtomicCompareExchange
                ? builder.value(
                        op, operand.type, pointer, scope, relaxed, relaxed, operand, operands[operands.length - 2])
                : builder.value(op, operand.type, pointer, scope, relaxed, operand);
    }
}
