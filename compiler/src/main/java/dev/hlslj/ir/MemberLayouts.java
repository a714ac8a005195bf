package dev.hlslj.ir;

import dev.hlslj.spirv.grammar.Decoration;

/** The decorations of a struct's members, gathered in one sweep. */
public final class MemberLayouts {
    public final int[] offsets;
    public final int[] matrixStrides;

    /** In SPIR-V's terms, in which HLSL's rows are columns. */
    public final boolean[] rowMajor;

    public MemberLayouts(IrType struct) {
        offsets = new int[struct.parts.length];
        matrixStrides = new int[offsets.length];
        rowMajor = new boolean[offsets.length];
        for (Annotation annotation : struct.annotations()) {
            switch (annotation.member() == Annotation.WHOLE ? -1 : annotation.decoration()) {
                case Decoration.Offset ->
                    offsets[annotation.member()] = annotation.literals()[0];
                case Decoration.MatrixStride ->
                    matrixStrides[annotation.member()] = annotation.literals()[0];
                case Decoration.RowMajor -> rowMajor[annotation.member()] = true;
                default -> {}
            }
        }
    }
}
