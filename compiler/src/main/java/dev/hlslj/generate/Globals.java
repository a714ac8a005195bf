package dev.hlslj.generate;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Declares each variable that outlives a function at its first mention. */
final class Globals {
    private final Job job;
    private final CodeRules rules;
    private final IrModule module;
    private final ValueTypes types;
    private final Map<Variable, Instruction> declared = new HashMap<>();
    private final GlobalDecorations decorations;
    private final Set<Variable> initialized = new HashSet<>();
    private final Map<Instruction, Instruction> tables = new HashMap<>();

    /** The declared buffers that have a counter, which may not have been declared yet. */
    private final List<Variable> counted = new ArrayList<>();

    Globals(Job job, CodeRules rules, IrModule module, ValueTypes types, LoweredModule lowered) {
        this.job = job;
        this.rules = rules;
        this.module = module;
        this.types = types;
        decorations = new GlobalDecorations(job, rules, lowered.entryPoints());
        for (Item item : lowered.items()) {
            if (item instanceof Stmt.Declaration declaration) {
                for (Expr initializer : declaration.initializers()) {
                    if (initializer instanceof Expr.Assign assign && assign.target instanceof Expr.Reference whole) {
                        initialized.add(whole.variable);
                    }
                }
            }
        }
    }

    /** The variable's {@code OpVariable}, or its specialization constant. */
    Instruction get(Variable variable) {
        Instruction global = declared.get(variable);
        if (global == null) {
            global = variable.storage == Storage.SPECIALIZATION_CONSTANT ? specialization(variable) : declare(variable);
            global.span = variable.span;
            declared.put(variable, global);
        }
        return global;
    }

    /** Declares a variable if nothing has mentioned it. Nothing reads it then, so it needs no first value. */
    void declareUnused(Variable variable) {
        initialized.add(variable);
        get(variable);
    }

    /** A variable that always holds a constant, for indexing it at run time. */
    Instruction table(Instruction constant) {
        Instruction table = tables.get(constant);
        if (table == null) {
            table = privateVariable(constant);
            tables.put(constant, table);
        }
        return table;
    }

    /** Declares the counters of the declared buffers. A function that is given a buffer may reach its counter. */
    void linkCounters() {
        for (int i = 0; i < counted.size(); i++) {
            Variable variable = counted.get(i);
            Instruction buffer = get(variable);
            Instruction counter = get(Objects.requireNonNull(Objects.requireNonNull(variable.placement).counter));
            module.counters.put(buffer, counter);
            if (job.settings.reflectionDecorations) {
                buffer.annotate(new Annotation(
                        Annotation.WHOLE, Decoration.CounterBuffer, Instruction.NO_LITERALS, null, counter));
            }
        }
    }

    private Instruction specialization(Variable variable) {
        Scalar scalar = Trees.numeric(variable.type).scalar;
        long value = variable.value == null ? 0 : variable.value.components[0];
        IrType type = types.of(variable.type);
        Instruction constant = scalar == Scalar.BOOL
                ? module.global(value != 0 ? Op.SpecConstantTrue : Op.SpecConstantFalse, type)
                : module.global(Op.SpecConstant, type).withLiterals(0, IrConstants.words(scalar.stored(), value));
        constant.name = variable.name;
        Attribute id = variable.qualifiers.attribute(AttributeKind.CONSTANT_ID);
        if (id != null) {
            constant.decorate(Decoration.SpecId, id.integer(0));
        }
        return constant;
    }

    private Instruction declare(Variable variable) {
        if (job.settings.reflectionDecorations && variable.placement != null && variable.placement.counter != null) {
            // The decoration that links them can only name what comes before.
            get(variable.placement.counter);
        }
        Instruction global;
        if (isResource(variable) && variable.type.innermost() instanceof ObjectType object) {
            IrType descriptor = arrayed(variable.type, descriptor(variable, object));
            global = module.globalVariable(storageClass(variable), descriptor);
            GlobalDecorations.describeAccess(global, variable, object);
        } else if (variable.storage == Storage.STATIC
                && !initialized.contains(variable)
                && canBeZero(types.of(variable.type))) {
            global = privateVariable(module.constants.zero(types.of(variable.type)));
        } else {
            global = module.globalVariable(storageClass(variable), types.of(variable.type));
        }
        int scope = rules.glslangNames ? -1 : variable.name.lastIndexOf("::");
        global.name = scope < 0 ? variable.name : variable.name.substring(scope + 2);
        global.flags = flags(variable);
        if (variable.placement != null) {
            decorations.describePlacement(global, variable, variable.placement);
            if (variable.placement.counter != null) {
                counted.add(variable);
            }
        }
        return global;
    }

    /** The flags that a variable's type and qualifiers ask for. */
    static int flags(Variable variable) {
        return (ValueTypes.isRelaxed(variable.type) ? Instruction.RELAXED : 0)
                | (variable.qualifiers.has(Modifier.PRECISE) ? Instruction.PRECISE : 0);
    }

    private Instruction privateVariable(Instruction initializer) {
        IrType pointer = module.types.pointer(StorageClass.Private, initializer.type);
        return module.global(Op.Variable, pointer, initializer).withLiterals(0, StorageClass.Private);
    }

    private static boolean canBeZero(IrType type) {
        if (!type.isComposite()) {
            return type.isScalar();
        }
        for (int i = 0; i < type.parts.length; i++) {
            if ((i == 0 || type.parts[i] != type.parts[i - 1]) && !canBeZero(type.parts[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean isResource(Variable variable) {
        return variable.storage == Storage.UNIFORM
                || variable.storage == Storage.PUSH_CONSTANT
                || variable.storage == Storage.SHADER_RECORD;
    }

    private int storageClass(Variable variable) {
        return switch (variable.storage) {
            case UNIFORM ->
                variable.type.innermost() instanceof ObjectType object && object.kind.isBuffer()
                        ? types.buffers.storageClass(object.kind)
                        : StorageClass.UniformConstant;
            case GROUPSHARED -> StorageClass.Workgroup;
            case PUSH_CONSTANT -> StorageClass.PushConstant;
            case SHADER_RECORD -> StorageClass.ShaderRecordBufferKHR;
            case INPUT -> StorageClass.Input;
            case OUTPUT -> StorageClass.Output;
            case TASK_PAYLOAD -> StorageClass.TaskPayloadWorkgroupEXT;
            case RAY_PAYLOAD -> StorageClass.RayPayloadKHR;
            case INCOMING_RAY_PAYLOAD -> StorageClass.IncomingRayPayloadKHR;
            case HIT_ATTRIBUTE -> StorageClass.HitAttributeKHR;
            case CALLABLE_DATA -> StorageClass.CallableDataKHR;
            case INCOMING_CALLABLE_DATA -> StorageClass.IncomingCallableDataKHR;
            default -> StorageClass.Private;
        };
    }

    private IrType arrayed(Type type, IrType innermost) {
        return type instanceof ArrayType array
                ? module.types.array(arrayed(array.element, innermost), array.length, 0)
                : innermost;
    }

    private IrType descriptor(Variable variable, ObjectType object) {
        Placement placement = variable.placement != null ? variable.placement : new Placement();
        if (!object.kind.isBuffer()) {
            return object.kind.isImage() ? types.image(object, placement) : types.of(object);
        }
        IrType block = types.buffers.block(variable, object);
        if ("".equals(block.name)) {
            block.name = blockName(variable, object, placement);
            if (GlobalDecorations.isCoherent(variable)) {
                BufferTypes.decorateMembers(block, Decoration.Coherent);
            }
        }
        return block;
    }

    private String blockName(Variable variable, ObjectType buffer, Placement placement) {

        if (rules.glslangNames) {
            return variable.name;
        }
        if (buffer.kind == ObjectKind.COUNTER) {
            return "type.ACSBuffer.counter";
        }
        if (placement.anonymousIndex != Placement.NONE) {
            return "type." + variable.name;
        }
        return "type." + buffer.kind.spelling
                + (buffer.kind.family == ObjectKind.Family.RAW ? "" : "." + buffer.element);
    }
}
