package dev.hlslj.generate.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrType;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.Type;

/** What the generation of a primitive may ask of the function that it is in. */
public interface Emitter {
    IrBuilder builder();

    /** The IR type of a value of this type outside buffers. */
    IrType type(Type type);

    /** Evaluates an expression. A buffer's value is the pointer to its block. */
    Instruction value(Expr expression);

    /** The address of an assignable expression that is no swizzle or bit field; a part of a buffer keeps its layout. */
    Instruction pointer(Expr place);

    /** Stores to any assignable expression. */
    void store(Expr place, Instruction value);

    /** A scalar repeated into a shape of any scalar type. Anything else stays as it is. */
    Instruction spread(Instruction value, IrType shape);

    /** A numeric value in another scalar type. */
    Instruction convert(Instruction value, Scalar scalar);

    /** Applies an operator to each component of two values of one scalar type, of which either may be a scalar. */
    Instruction binary(BinaryOperator operator, Instruction left, Instruction right);

    /** Ends the invocation, or makes it a helper, as {@code discard} does. */
    void discard();

    /** Appends an instruction after which nothing runs, such as {@code OpTerminateRayKHR}. */
    void terminate(int op, Instruction... operands);

    /** Opens an {@code if} without an {@code else}. Instructions go into it until {@link #endIf}. */
    void beginIf(Instruction condition);

    void endIf();
}
