package dev.hlslj.lower.library;

import dev.hlslj.Stage;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import org.jspecify.annotations.Nullable;

/** What the lowering of an intrinsic may ask of the module that it is in. */
public interface Surroundings {
    /** Lowers an expression of the checked tree. */
    Expr lower(Expr checked);

    /** Whether a place is in a mesh shader's outputs, which only an assignment of the checked tree can write to. */
    boolean isMeshOutput(Expr checkedPlace);

    /** The stage being compiled; null in a library, where a function may serve several. */
    @Nullable
    Stage stage();

    /** The input that holds a SPIR-V {@code BuiltIn}, such as the lane's index. It is made on first use. */
    Expr builtIn(int builtIn, Type type, long span);

    /** A new variable outside all functions, such as the payload of a ray. */
    Variable global(String name, Type type, Storage storage);

    /** The counter of a lowered structured buffer, as an integer that can be assigned to. */
    Expr counter(Expr buffer);

    /** The flat input that a lowered expression copies, as an array of its values at the three vertices; or null. */
    @Nullable
    Expr vertexInputs(Expr value);

    /** The unbounded array that stands for a descriptor heap when it is read as this type of resource. */
    Expr descriptorHeap(ObjectType element, long span);
}
