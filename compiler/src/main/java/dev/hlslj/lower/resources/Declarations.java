package dev.hlslj.lower.resources;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.UniformBlock;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns the globals that the host sets into resources. Constants gather in blocks, and structs of resources are split.
 *
 * <p>A global that does not stay as it is gets a home: an expression, over the new variables, that replaces it.
 */
final class Declarations {
    private static final int MOST_SPLIT = 1 << 16;

    final List<Variable> globals = new ArrayList<>();
    final List<Resource> resources = new ArrayList<>();
    final Map<Variable, Expr> homes = new HashMap<>();

    /** The array of one dimension that replaces each array of arrays, which Vulkan does not bind. */
    final Map<Variable, Variable> linearized = new HashMap<>();

    private final Job job;
    private final InterfaceRules rules;
    private final Map<Variable, Integer> inferredLengths;
    private final Map<UniformBlock, Variable> blocks = new HashMap<>();
    private @Nullable Resource looseConstants;
    private @Nullable Variable pushConstants;
    private int anonymousBlocks;

    /** Whether each element of an array counts as a binding, as it does once anything is split. */
    private boolean countsElements;

    Declarations(Job job, InterfaceRules rules, Map<Variable, Integer> inferredLengths) {
        this.job = job;
        this.rules = rules;
        this.inferredLengths = inferredLengths;
    }

    void declareAll(List<Variable> declared) {
        countsElements = job.settings.bindings.flattenArrays;
        for (Variable global : declared) {
            countsElements |= global.storage == Storage.UNIFORM && isStructOfResources(global.type);
        }
        countsElements &= rules.numbering == InterfaceRules.Numbering.BY_DECLARATION;
        for (Variable global : declared) {
            if (global.storage == Storage.UNIFORM) {
                declare(global);
            } else {
                globals.add(global);
            }
        }
    }

    private static boolean isStructOfResources(Type type) {
        return type.innermost() instanceof StructType struct && struct.holdsObject();
    }

    private void declare(Variable global) {
        if (global.block != null) {
            Variable block = blocks.get(global.block);
            block = block != null ? block : declare(global.block);
            if (!global.type.holdsObject()) {
                member(global, block);
                return;
            }
        }
        Storage storage = blockStorage(global.qualifiers);
        if (storage != Storage.UNIFORM && (global.type instanceof ObjectType || !rules.lenientResources)) {
            unboundBlock(global, storage);
        } else if (global.type.holdsObject()) {
            new ResourceSplit(global).run();
        } else {
            if (storage != Storage.UNIFORM) {
                job.diagnostics.report(Problem.PUSH_CONSTANT_IGNORED, global.span, global, rules.globalsName);
            }
            member(global, looseConstants(global));
        }
    }

    private Variable declare(UniformBlock block) {
        ObjectKind kind = block.isTextureBuffer ? ObjectKind.TEXTURE_BUFFER : ObjectKind.CONSTANT_BUFFER;
        Storage storage = blockStorage(block.qualifiers);
        Variable variable = block(block.name, kind, storage, block.qualifiers, block.span);
        if (storage == Storage.UNIFORM) {
            add(variable).declare(block.qualifiers, AttributeKind.BINDING);
        } else {
            addUnbound(variable);
        }
        blocks.put(block, variable);
        return variable;
    }

    private Variable block(String name, ObjectKind kind, Storage storage, Qualifiers qualifiers, long span) {
        Variable block = placed(name, job.types.object(kind, new StructType(name, span)), storage, qualifiers, span);
        if (rules.anonymousBlocks) {
            Objects.requireNonNull(block.placement).anonymousIndex = anonymousBlocks++;
        }
        return block;
    }

    private Variable looseConstants(Variable member) {
        if (looseConstants == null) {
            looseConstants = add(block(
                    rules.globalsName, ObjectKind.CONSTANT_BUFFER, Storage.UNIFORM, new Qualifiers(), member.span));
            job.layouts.blocks.setLooseConstants(membersOf(looseConstants.variable));
            BindingSettings.Slot slot = job.settings.bindings.globals;
            if (slot != null) {
                looseConstants.isExplicit = true;
                looseConstants.placement.declaredSet = slot.set();
                looseConstants.placement.declaredBinding = slot.binding();
            }
        }
        looseConstants.declare(member.qualifiers, AttributeKind.GLOBAL_CBUFFER_BINDING);
        return looseConstants.variable;
    }

    private static StructType membersOf(Variable block) {
        return (StructType) ((ObjectType) block.type).element;
    }

    private void member(Variable constant, Variable block) {
        if (constant.qualifiers.has(AttributeKind.BINDING) && !rules.lenientResources) {
            job.diagnostics.report(Problem.BINDING_ON_CONSTANT, constant.span, constant, block);
        }
        homes.put(constant, addField(block, constant.name, constant.type, constant.qualifiers, constant.span));
    }

    private Expr addField(Variable block, String name, Type type, Qualifiers qualifiers, long span) {
        StructType members = membersOf(block);
        members.add(new Field(visibleName(name), type, qualifiers, span));
        return new Expr.Member(Span.NONE, contents(block), members.fields.size() - 1);
    }

    private String visibleName(String name) {
        return rules.qualifiesNames ? name : name.substring(name.lastIndexOf(':') + 1);
    }

    private static Expr contents(Variable block) {
        return new Expr.Contents(Span.NONE, ((ObjectType) block.type).element, Trees.reference(block));
    }

    private static Storage blockStorage(Qualifiers qualifiers) {
        if (qualifiers.has(AttributeKind.SHADER_RECORD_EXT) || qualifiers.has(AttributeKind.SHADER_RECORD_NV)) {
            return Storage.SHADER_RECORD;
        }
        return qualifiers.has(AttributeKind.PUSH_CONSTANT) ? Storage.PUSH_CONSTANT : Storage.UNIFORM;
    }

    private void unboundBlock(Variable global, Storage storage) {
        boolean isBuffer = global.type instanceof ObjectType object && object.kind == ObjectKind.CONSTANT_BUFFER;
        if (!isBuffer && (!(global.type instanceof StructType) || global.type.holdsObject())) {
            String attribute = storage == Storage.PUSH_CONSTANT ? "vk::push_constant" : "vk::shader_record_ext";
            job.diagnostics.report(Problem.BLOCK_NEEDS_STRUCT, global.span, attribute, global, global.type);
            return;
        }
        Type type = isBuffer ? global.type : job.types.object(ObjectKind.CONSTANT_BUFFER, global.type);
        Variable block = placed(visibleName(global.name), type, storage, global.qualifiers, global.span);
        addUnbound(block);
        homes.put(global, isBuffer ? Trees.reference(block) : contents(block));
    }

    private void addUnbound(Variable block) {
        Placement placement = Objects.requireNonNull(block.placement);
        placement.layout = placement.layout != null ? placement.layout : job.layouts.pushConstants;
        if (block.qualifiers.has(AttributeKind.BINDING) && !rules.lenientResources) {
            job.diagnostics.report(Problem.BINDING_WITHOUT_DESCRIPTOR, block.span, block);
        }
        if (block.storage == Storage.PUSH_CONSTANT) {
            if (pushConstants != null && !rules.lenientResources) {
                job.diagnostics
                        .report(Problem.PUSH_CONSTANTS_REPEATED, block.span)
                        .note(pushConstants.span, "the first is here");
            }
            pushConstants = block;
        }
        globals.add(block);
    }

    private Variable placed(String name, Type type, Storage storage, Qualifiers qualifiers, long span) {
        return place(new Variable(name, type, storage, qualifiers, span));
    }

    /** Gives a variable the placement that its attributes ask for, all but the binding. */
    private Variable place(Variable variable) {
        Placement placement = new Placement();
        variable.placement = placement;
        Qualifiers qualifiers = variable.qualifiers;
        ObjectType type = (ObjectType) variable.type.innermost();
        if (type.kind.family == ObjectKind.Family.BLOCK && type.element instanceof StructType members) {
            job.layouts.blocks.add(members);
        }
        for (Attribute attribute : qualifiers.attributes) {
            switch (attribute.kind()) {
                case STD140 -> placement.layout = job.layouts.rule(ObjectKind.CONSTANT_BUFFER);
                case STD430 -> placement.layout = job.layouts.rule(ObjectKind.STRUCTURED_BUFFER);
                case INPUT_ATTACHMENT_INDEX -> placement.attachmentIndex = attribute.integer(0);
                case IMAGE_FORMAT -> placement.imageFormat = FormatNames.read(job, rules, attribute, type);
                case COMBINED_IMAGE_SAMPLER -> placement.combined = true;
                default -> {}
            }
        }
        if (job.settings.bindings.autoSampledTextures) {
            placement.combined = type.kind.family == ObjectKind.Family.SAMPLER
                    || (type.kind.family == ObjectKind.Family.IMAGE && DescriptorKinds.isSampledImage(type.kind));
        }
        return variable;
    }

    private Resource add(Variable variable) {
        Resource resource = new Resource(variable);
        globals.add(variable);
        resources.add(resource);
        return resource;
    }

    /** Declares the resources in one global, which usually is just one. */
    private final class ResourceSplit {
        private final Variable global;
        private @Nullable Resource leader;
        private @Nullable Variable constants;
        private int bindings;

        ResourceSplit(Variable global) {
            this.global = global;
        }

        void run() {
            Integer inferred = inferredLengths.get(global);
            Type type = inferred == null ? global.type : job.types.array(((ArrayType) global.type).element, inferred);
            Expr home = split(visibleName(global.name), type, global.qualifiers);
            if (!(home instanceof Expr.Reference same && same.variable == global)) {
                homes.put(global, home);
            }
        }

        private Expr split(String name, Type type, Qualifiers qualifiers) {
            if (!type.holdsObject()) {
                return constant(name, type, qualifiers);
            }
            List<Expr> parts = new ArrayList<>(0);
            if (type instanceof StructType struct) {
                for (Field field : struct.fields) {
                    parts.add(split(name + "." + field.name, field.type, field.qualifiers));
                }
            } else if (type instanceof ArrayType array && isSplit(array)) {
                requireLength(array);
                for (int i = 0; i < array.length; i++) {
                    parts.add(split(name + "[" + i + "]", array.element, qualifiers));
                }
            } else {
                return whole(name, type, qualifiers);
            }
            return new Expr.Construct(Span.NONE, type, parts);
        }

        private boolean isSplit(ArrayType array) {
            if (array.innermost() instanceof ObjectType object) {
                boolean flattens =
                        job.settings.bindings.flattenArrays && !(rules.lenientResources && object.kind.isBuffer());
                return flattens && !array.isUnsized();
            }
            return true;
        }

        private void requireLength(ArrayType array) {
            if (array.isUnsized() || array.componentCount() > MOST_SPLIT || array.componentCount() == 0) {
                throw job.diagnostics.fatal(Problem.UNBOUNDED_SPLIT, global.span, global, MOST_SPLIT);
            }
        }

        /** The numbers in a struct of resources have a constant buffer of their own. */
        private Expr constant(String name, Type type, Qualifiers qualifiers) {
            if (constants == null) {
                constants =
                        block(global.name, ObjectKind.CONSTANT_BUFFER, Storage.UNIFORM, new Qualifiers(), global.span);
                add(constants);
            }
            return addField(constants, name, type, qualifiers, global.span);
        }

        private Expr whole(String name, Type type, Qualifiers qualifiers) {
            ObjectType object = (ObjectType) type.innermost();
            if (!object.kind.isResource()) {
                throw job.diagnostics.fatal(Problem.NOT_A_RESOURCE, global.span, object, global);
            }
            boolean isNested = type instanceof ArrayType array && array.element instanceof ArrayType;
            if (isNested) {
                requireLength((ArrayType) type);
            }
            Type declared = isNested ? job.types.array(object, type.componentCount()) : type;
            Variable variable = declared == global.type && name.equals(global.name)
                    ? place(global)
                    : placed(name, declared, Storage.UNIFORM, qualifiers, global.span);

            follow(add(variable), countsElements ? Math.max(declared.componentCount(), 1) : 1);
            if (isNested && type == global.type) {
                linearized.put(global, variable);
            }
            return isNested ? rows(type, variable, 0) : Trees.reference(variable);
        }

        private void follow(Resource resource, int count) {
            leader = leader == null ? resource : leader;
            resource.leader = leader;
            resource.offset = bindings;
            resource.declare(global.qualifiers, AttributeKind.BINDING);
            if (resource.hasDeclaredBinding()) {
                resource.placement.declaredBinding += bindings;
            }
            bindings += count;
            leader.extent = bindings;
        }

        private Expr rows(Type type, Variable flat, int first) {
            if (!(type instanceof ArrayType array)) {
                return Trees.element(Span.NONE, Trees.reference(flat), first);
            }
            List<Expr> parts = new ArrayList<>();
            for (int i = 0; i < array.length; i++) {
                parts.add(rows(array.element, flat, first + i * array.element.componentCount()));
            }
            return new Expr.Construct(Span.NONE, type, parts);
        }
    }
}
