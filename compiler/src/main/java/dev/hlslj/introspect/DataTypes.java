package dev.hlslj.introspect;

import dev.hlslj.ir.IrType;
import dev.hlslj.ir.MemberLayouts;
import dev.hlslj.reflect.DataType;
import dev.hlslj.reflect.ScalarType;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Describes the IR's types in HLSL's terms. */
final class DataTypes {
    private final Map<IrType, DataType.Struct> structs = new HashMap<>();

    static ScalarType scalar(IrType type) {
        return ScalarType.valueOf(type.scalar().name());
    }

    /** A type outside any buffer. */
    DataType of(IrType type) {
        return of(type, false, 0);
    }

    DataType.Struct struct(IrType type) {
        DataType.Struct known = structs.get(type);
        if (known != null) {
            return known;
        }
        MemberLayouts layout = new MemberLayouts(type);
        List<DataType.Member> members = new ArrayList<>();
        long size = 0;
        for (int i = 0; i < type.parts.length; i++) {
            DataType member = of(type.parts[i], layout.rowMajor[i], layout.matrixStrides[i]);
            members.add(new DataType.Member(type.memberNames.get(i), layout.offsets[i], member));
            size = Math.max(size, layout.offsets[i] + member.size());
        }
        DataType.Struct struct = new DataType.Struct(Objects.requireNonNullElse(type.name, ""), members, size);
        structs.put(type, struct);
        return struct;
    }

    private DataType of(IrType type, boolean decoratedRowMajor, int matrixStride) {
        return switch (type.op) {
            case Op.TypeStruct -> struct(type);
            case Op.TypePointer -> new DataType.Address();
            case Op.TypeArray, Op.TypeRuntimeArray ->
                new DataType.Array(
                        of(type.element(), decoratedRowMajor, matrixStride),
                        type.length(),
                        Math.max(0, type.literal(Decoration.ArrayStride)));
            // HLSL's rows are SPIR-V's columns.
            case Op.TypeMatrix ->
                new DataType.Matrix(
                        scalar(type), type.length(), type.element().length(), !decoratedRowMajor, matrixStride);
            default -> new DataType.Vector(scalar(type), type.length());
        };
    }
}
