package dev.hlslj.introspect;

import dev.hlslj.Stage;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.ImageTypes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.reflect.ConstantBlock;
import dev.hlslj.reflect.DescriptorType;
import dev.hlslj.reflect.ImageShape;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.reflect.ResourceBinding;
import dev.hlslj.reflect.ShaderEntry;
import dev.hlslj.reflect.SpecializationConstant;
import dev.hlslj.reflect.StageVariable;
import dev.hlslj.spirv.BlockLayouts;
import dev.hlslj.spirv.ExecutionModels;
import dev.hlslj.spirv.grammar.Decoded;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Dim;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.spirv.grammar.Grammar;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Works out a module's reflection from its words. */
public final class Reflector {
    private final ModuleReader module;
    private final Origins origins;
    private final DataTypes types = new DataTypes();
    private final Map<Integer, Set<Stage>> users = new HashMap<>();

    /** By name, set and binding. A module may declare one buffer twice, to see its words as two types. */
    private final Map<List<Object>, ResourceBinding> declared = new LinkedHashMap<>();

    private final List<ConstantBlock> blocks = new ArrayList<>();
    private final List<SpecializationConstant> constants = new ArrayList<>();
    private boolean needsScalarLayout;

    private Reflector(int[] words, Origins origins) {
        this.module = new ModuleReader(words);
        this.origins = origins;
    }

    /** Reflects a valid module. Names are empty where it has been stripped of them. */
    public static Reflection reflect(int[] words, Origins origins) {
        return new Reflector(words, origins).reflect();
    }

    private Reflection reflect() {
        List<ShaderEntry> entries = new ArrayList<>();
        for (Decoded entry : module.entryPoints) {
            entries.add(entry(entry));
        }
        module.values.forEach(this::add);
        for (IrType pointee : module.pointees) {
            noteLayout(StorageClass.PhysicalStorageBuffer, pointee.withoutArrays());
        }
        List<ResourceBinding> resources = new ArrayList<>(declared.values());
        resources.sort(Comparator.comparingInt(ResourceBinding::set).thenComparingInt(ResourceBinding::binding));
        constants.sort(Comparator.comparingInt(SpecializationConstant::id));
        return new Reflection(
                entries, resources, blocks, constants, module.capabilities, module.extensions, needsScalarLayout);
    }

    private ShaderEntry entry(Decoded entry) {
        Stage stage = ExecutionModels.stage(entry.word(0));
        for (int id : module.reachedFrom(entry.word(1))) {
            if (module.values.containsKey(id)) {
                users.computeIfAbsent(id, key -> EnumSet.noneOf(Stage.class)).add(stage);
            }
        }
        return new ShaderEntry(
                entry.text(2),
                stage,
                groupSize(entry.word(1)),
                stageVariables(entry, StorageClass.Input),
                stageVariables(entry, StorageClass.Output));
    }

    private List<Integer> groupSize(int function) {
        for (Decoded mode : module.modes) {
            boolean byId = mode.word(1) == ExecutionMode.LocalSizeId;
            if (mode.word(0) == function && (byId || mode.word(1) == ExecutionMode.LocalSize)) {
                return mode.operands().stream()
                        .skip(2)
                        .map(size -> byId ? module.constant(size.word()) : size.word())
                        .toList();
            }
        }
        return List.of();
    }

    private List<StageVariable> stageVariables(Decoded entry, int storage) {
        List<StageVariable> variables = new ArrayList<>();
        for (int i = 3; i < entry.operands().size(); i++) {
            Instruction variable = Objects.requireNonNull(module.values.get(entry.word(i)));
            if (variable.type.storageClass() == storage) {
                int builtIn = variable.literal(Decoration.BuiltIn);
                variables.add(new StageVariable(
                        name(variable),
                        origins.semantic(entry.text(2), variable),
                        builtIn < 0 ? "" : Grammar.table("BuiltIn").name(builtIn),
                        variable.literal(Decoration.Location),
                        Math.max(0, variable.literal(Decoration.Component)),
                        Math.max(0, variable.literal(Decoration.Index)),
                        types.of(variable.type.element())));
            }
        }
        variables.sort(Comparator.comparing(StageVariable::builtIn)
                .thenComparingInt(StageVariable::location)
                .thenComparingInt(StageVariable::component)
                .thenComparingInt(StageVariable::index));
        return variables;
    }

    private void add(int id, Instruction value) {
        if (value.op != Op.Variable) {
            if (value.has(Decoration.SpecId)) {
                constants.add(new SpecializationConstant(
                        name(value),
                        value.literal(Decoration.SpecId),
                        DataTypes.scalar(value.type),
                        defaultBits(value)));
            }
            return;
        }
        int storage = value.type.storageClass();
        IrType element = value.type.element().withoutArrays();
        List<Stage> stages = List.copyOf(users.getOrDefault(id, Set.of()));
        String name = Declarations.name(value);
        noteLayout(storage, element);
        if (Declarations.isDescriptor(storage)) {
            ResourceBinding resource = resource(name, value, element, stages);
            declared.merge(
                    List.of(name.isEmpty() ? id : name, resource.set(), resource.binding(), resource.descriptorType()),
                    resource,
                    PipelineReflection::usedByBoth);
        } else if (Declarations.isLaidOut(storage)) {
            ConstantBlock.Kind kind = storage == StorageClass.PushConstant
                    ? ConstantBlock.Kind.PUSH_CONSTANTS
                    : ConstantBlock.Kind.SHADER_RECORD;
            blocks.add(new ConstantBlock(name, kind, stages, types.struct(element)));
        }
    }

    private void noteLayout(int storage, IrType block) {
        if (Declarations.isLaidOut(storage) && block.op == Op.TypeStruct) {
            needsScalarLayout |= new BlockLayouts(storage, block).fit() != BlockLayouts.Fit.STANDARD;
        }
    }

    private static long defaultBits(Instruction constant) {
        if (constant.op != Op.SpecConstant) {
            return constant.op == Op.SpecConstantTrue ? 1 : 0;
        }
        long low = Integer.toUnsignedLong(constant.literals[0]);
        return switch (constant.type.scalar().bits) {
            case 16 -> low & 0xFFFF;
            case 32 -> low;
            default -> low | (long) constant.literals[1] << 32;
        };
    }

    private ResourceBinding resource(String name, Instruction variable, IrType element, List<Stage> stages) {
        int set = Math.max(0, variable.literal(Decoration.DescriptorSet));
        int binding = variable.literal(Decoration.Binding);
        int count = 1;
        for (IrType type = variable.type.element(); type != element; type = type.element()) {
            count *= type.length();
        }
        DescriptorType descriptor = descriptorType(variable.type.storageClass(), element);
        boolean isImage = element.op == Op.TypeImage || element.op == Op.TypeSampledImage;
        return new ResourceBinding(
                name,
                set,
                binding,
                origins.register(name, set, binding),
                descriptor,
                count,
                access(descriptor, variable, element),
                stages,
                element.op == Op.TypeStruct ? Optional.of(types.struct(element)) : Optional.empty(),
                isImage ? Optional.of(shape(variable)) : Optional.empty());
    }

    private static DescriptorType descriptorType(int storage, IrType type) {
        return switch (type.op) {
            case Op.TypeStruct ->
                Declarations.isUniformBuffer(storage, type)
                        ? DescriptorType.UNIFORM_BUFFER
                        : DescriptorType.STORAGE_BUFFER;
            case Op.TypeSampler -> DescriptorType.SAMPLER;
            case Op.TypeSampledImage ->
                ImageTypes.dim(type.element()) == Dim.Buffer
                        ? DescriptorType.UNIFORM_TEXEL_BUFFER
                        : DescriptorType.COMBINED_IMAGE_SAMPLER;
            case Op.TypeImage ->
                switch (ImageTypes.dim(type)) {
                    case Dim.SubpassData -> DescriptorType.INPUT_ATTACHMENT;
                    case Dim.Buffer ->
                        ImageTypes.isStorage(type)
                                ? DescriptorType.STORAGE_TEXEL_BUFFER
                                : DescriptorType.UNIFORM_TEXEL_BUFFER;
                    default -> ImageTypes.isStorage(type) ? DescriptorType.STORAGE_IMAGE : DescriptorType.SAMPLED_IMAGE;
                };
            default -> DescriptorType.ACCELERATION_STRUCTURE;
        };
    }

    private static ResourceBinding.Access access(DescriptorType descriptor, Instruction variable, IrType element) {
        boolean writable = descriptor == DescriptorType.STORAGE_BUFFER
                || descriptor == DescriptorType.STORAGE_IMAGE
                || descriptor == DescriptorType.STORAGE_TEXEL_BUFFER;
        if (!writable || isMarked(variable, element, Decoration.NonWritable)) {
            return ResourceBinding.Access.READ;
        }
        return isMarked(variable, element, Decoration.NonReadable)
                ? ResourceBinding.Access.WRITE
                : ResourceBinding.Access.READ_WRITE;
    }

    /** Whether a variable has a decoration, itself or on every member of its block. */
    private static boolean isMarked(Instruction variable, IrType element, int decoration) {
        return variable.has(decoration)
                || (element.op == Op.TypeStruct
                        && element.annotations().stream()
                                        .filter(mark -> mark.decoration() == decoration)
                                        .count()
                                == element.parts.length);
    }

    private static ImageShape shape(Instruction variable) {
        IrType image = ImageTypes.of(variable);
        return new ImageShape(
                Grammar.table("Dim").name(ImageTypes.dim(image)),
                ImageTypes.isArrayed(image),
                ImageTypes.isMultisampled(image),
                DataTypes.scalar(image.element()),
                Grammar.table("ImageFormat").name(ImageTypes.format(image)),
                variable.literal(Decoration.InputAttachmentIndex));
    }

    private static String name(Node node) {
        return Objects.requireNonNullElse(node.name, "");
    }
}
