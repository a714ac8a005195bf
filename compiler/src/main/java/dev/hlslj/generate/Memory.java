package dev.hlslj.generate;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.MemoryAccess;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@link Place}s. */
final class Memory {
    private final Generator generator;
    private final IrBuilder builder;
    private final IrConstants constants;
    private final ValueTypes types;
    private final Composites composites;
    private final BitFields bitFields;

    Memory(Generator generator, IrBuilder builder, Composites composites) {
        this.generator = generator;
        this.builder = builder;
        this.constants = builder.module.constants;
        this.types = generator.types;
        this.composites = composites;
        this.bitFields = new BitFields(builder);
    }

    /** The address of a place that is no swizzle or bit field. A value is first put in a variable. */
    Instruction pointer(Place place) {
        narrow(place);
        if (place.pointer == null) {
            Instruction base = place.inMemory ? place.base : variableHolding(place.base);
            place.pointer = base;
            if (place.indices.length > 0) {
                place.pointer = builder.access(base, place.indices);
                place.pointer.flags |= place.flags & Instruction.NON_UNIFORM;
            }
        }
        return place.pointer;
    }

    private Instruction variableHolding(Instruction value) {
        if (value.isConstant() && !generator.rules.glslangInstructions) {
            return generator.globals.table(value);
        }
        Instruction variable = builder.local(value.type);
        variable.name = "indexable";
        builder.store(variable, value);
        return variable;
    }

    /** Passes a value through a variable of this type, which has these flags. */
    Instruction through(IrType type, int flags, Instruction value) {
        Instruction variable = builder.local(type);
        variable.flags = flags;
        store(Place.at(variable), value);
        return builder.load(variable);
    }

    /** Turns a swizzle of one component into indices. */
    private void narrow(Place place) {
        int[] swizzle = place.swizzle;
        if (swizzle != null && swizzle.length == 1) {
            descend(place, swizzle[0], place.row);
            place.swizzle = null;
            place.row = null;
        }
    }

    private Place descend(Place place, int component, @Nullable Instruction row) {
        if (row != null) {
            return place.push(constants.ofUint(component)).push(row);
        }
        if (!place.type.element().isComposite()) {
            return place.push(constants.ofUint(component));
        }
        boolean transposed = types.buffers.isTransposed(place.type);
        int columns = (transposed ? place.type : place.type.element()).length();
        return place.push(constants.ofUint(transposed ? component % columns : component / columns))
                .push(constants.ofUint(transposed ? component / columns : component % columns));
    }

    /** One of the components that a swizzle or a row picks. */
    private Place picked(Place place, int index) {
        return descend(place.whole(), place.swizzle == null ? index : place.swizzle[index], place.row);
    }

    /** The value at a place. A struct or an array from a buffer keeps its layout. */
    Instruction load(Place place, Type type) {
        place.flags |= ValueTypes.isRelaxed(type) ? Instruction.RELAXED : 0;
        narrow(place);
        if (place.bitField != null) {
            return bitFields.extract(read(place), place.bitField);
        }
        if (place.isPicked()) {
            return gather(place, type);
        }
        if (type.innermost() instanceof ObjectType object) {
            if (object.kind.isBuffer() && place.inMemory && !place.isPrivate()) {
                return blocks(place);
            }
            if (object.kind.family == ObjectKind.Family.IMAGE && place.type.op == Op.TypeSampledImage) {
                // A texture that shares its descriptor with a sampler. Sampling it goes back to the pair.
                return builder.value(Op.Image, place.type.element(), read(place));
            }
        }
        Instruction value = read(place);
        return type instanceof NumericType ? composites.relayout(value, types.of(type)) : value;
    }

    /** The pointer to a buffer's block, or an array of them. */
    private Instruction blocks(Place place) {
        if (place.type.op != Op.TypeArray) {
            return pointer(place);
        }
        generator.countCopied(place.type.length(), builder.span);
        Instruction[] elements = new Instruction[place.type.length()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = blocks(place.whole().push(constants.ofInt(i)));
        }
        return builder.value(
                Op.CompositeConstruct, builder.module.types.array(elements[0].type, elements.length, 0), elements);
    }

    private Instruction gather(Place place, Type type) {
        IrType result = types.of(type);
        int[] swizzle = place.swizzle;
        if (swizzle != null && place.type.isScalar()) {
            Instruction scalar = composites.relayout(read(place), types.of(((NumericType) type).component()));
            return composites.repeat(scalar, swizzle.length);
        }
        if (swizzle != null && place.type.op == Op.TypeVector) {
            Instruction vector = read(place);
            if (!isIdentity(swizzle, place.type)) {
                vector = composites.shuffle(vector, swizzle);
                vector.flags |= place.flags & Instruction.RELAXED;
            }
            return composites.relayout(vector, result);
        }
        Instruction[] components = new Instruction[type.componentCount()];
        for (int i = 0; i < components.length; i++) {
            components[i] = load(picked(place, i), ((NumericType) type).component());
        }
        return builder.value(Op.CompositeConstruct, result, components);
    }

    private static boolean isIdentity(int[] swizzle, IrType vector) {
        for (int i = 0; i < swizzle.length; i++) {
            if (swizzle[i] != i) {
                return false;
            }
        }
        return swizzle.length == vector.length();
    }

    /** All that the indices lead to. */
    private Instruction read(Place place) {
        if (!place.inMemory && place.indices.length == 0) {
            return place.base;
        }
        Instruction value = place.inMemory ? null : extract(place);
        if (value == null) {
            value = aligned(builder.load(pointer(place)), place);
        }
        value.flags |= place.flags & (Instruction.NON_UNIFORM | Instruction.RELAXED);
        return value;
    }

    /** A part of a value; null where an index is only known at run time and needs a variable. */
    private @Nullable Instruction extract(Place place) {
        int[] path = new int[place.indices.length];
        IrType type = place.base.type;
        for (int i = 0; i < path.length; i++) {
            Instruction index = place.indices[i];
            if (!index.isConstant() || index.constant() < 0 || index.constant() >= type.length()) {
                if (type.op != Op.TypeVector) {
                    return null;
                }
                Instruction vector = i == 0 ? place.base : builder.extract(place.base, Arrays.copyOf(path, i));
                return builder.value(Op.VectorExtractDynamic, place.type, vector, index);
            }
            path[i] = (int) index.constant();
            type = type.part(path[i]);
        }
        return builder.extract(place.base, path);
    }

    /** Stores a value, whose layout may be another than the place's. */
    void store(Place place, Instruction value) {
        if (!place.inMemory) {
            // Only the object of a method can be a temporary that is assigned to, and nothing reads it again.
            return;
        }

        narrow(place);
        if (place.bitField != null) {
            write(place, bitFields.insert(read(place), value, place.bitField));
        } else if (place.isPicked()) {
            scatter(place, value);
        } else if (value.type == place.type || !storesByParts(value.type, place.type)) {
            if (value.type != place.type && composites.copiesLogically(value.type, place.type)) {
                pointer(place);
            }
            write(place, composites.relayout(value, place.type));
        } else {
            generator.countCopied(place.type.length(), builder.span);
            Instruction whole = pointer(place);
            for (int i = 0; i < place.type.length(); i++) {
                Instruction part = builder.extract(value, i);
                store(Place.at(whole).push(constants.ofInt(i)), part);
            }
        }
    }

    /** Stores to a place that may have been read. glslang makes its access chain a second time. */
    void storeBack(Place place, Instruction value) {
        if (generator.rules.glslangInstructions) {
            place.pointer = null;
        }
        store(place, value);
    }

    private boolean storesByParts(IrType from, IrType to) {
        return generator.rules.glslangInstructions
                && from.op == to.op
                && to.isAggregate()
                && types.buffers.isTransposed(from) == types.buffers.isTransposed(to)
                && !composites.copiesLogically(from, to);
    }

    private void scatter(Place place, Instruction value) {
        int[] swizzle = place.swizzle;
        if (swizzle != null && place.type.op == Op.TypeVector && place.type.component() == value.type.component()) {
            if (isIdentity(swizzle, place.type)) {
                write(place, value);
                return;
            }
            // Another invocation may be writing the other components of a vector that it can see.
            if (swizzle.length == place.type.length() || (place.isPrivate() && !generator.rules.glslangInstructions)) {
                write(place, composites.blend(read(place), value, swizzle));
                return;
            }
        }
        for (int i = 0; i < value.type.length(); i++) {
            Place component = picked(place, i);
            pointer(component);
            write(component, composites.relayout(builder.extract(value, i), component.type));
        }
    }

    private void write(Place place, Instruction value) {
        aligned(builder.store(pointer(place), value), place).flags = place.flags & Instruction.PRECISE;
    }

    /** An access through a device address has to state its alignment. */
    private static Instruction aligned(Instruction access, Place place) {
        return place.isIn(StorageClass.PhysicalStorageBuffer)
                ? access.withLiterals(access.operands.length, MemoryAccess.Aligned, place.alignment())
                : access;
    }
}
