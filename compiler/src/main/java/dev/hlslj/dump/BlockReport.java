package dev.hlslj.dump;

import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Buffers;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.BufferLayout;
import dev.hlslj.types.Field;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reports one buffer, and the parts of it that expressions mention. */
final class BlockReport {
    /** A part of the buffer, as far as its path has been followed. */
    private record Part(String name, Type type, int offset, Majority majority, int topLevelStride) {}

    private final Set<UniformReport.Option> options;
    private final ReportTable variables;
    private final BufferLayout layout;
    private final Part whole;
    private final int stages;
    private final int index;

    BlockReport(
            Job job,
            Set<UniformReport.Option> options,
            Variable buffer,
            ReportTable blocks,
            ReportTable variables,
            int stages) {
        ObjectType type = (ObjectType) buffer.type.innermost();
        Placement placement = Objects.requireNonNull(buffer.placement);
        this.options = options;
        this.variables = variables;
        this.stages = stages;
        layout = Buffers.layout(job, buffer, type);
        String prefix = placement.anonymousIndex == Placement.NONE ? buffer.name : "";
        Type contents = job.types.contents(type);
        Majority majority = Buffers.majority(job, buffer, type);
        whole = new Part(contents instanceof ArrayType ? prefix + ".@data" : prefix, contents, 0, majority, 0);
        int count = buffer.type instanceof ArrayType ? Math.max(buffer.type.componentCount(), 1) : 0;
        index = blocks.row(buffer.name + (count > 0 ? "[0]" : "")).position;
        for (int i = 0; i < Math.max(count, 1); i++) {
            ReportTable.Row row = blocks.row(buffer.name + (count > 0 ? "[" + i + "]" : ""));
            row.size = size(contents, majority);
            row.index = row.position;
            row.binding = UniformReport.binding(job, placement);
            row.stages = stages;
            row.members = leaves(contents);
        }
        if (options.contains(UniformReport.Option.ALL_BLOCK_VARIABLES)) {
            expand(whole, 0);
        }
    }

    /** Up to the end of the last member, with one element of an array that has no length. */
    private int size(Type contents, Majority majority) {
        if (contents instanceof ArrayType array && array.isUnsized()) {
            return layout.stride(array.element, majority);
        }
        List<Field> fields = ((StructType) contents).fields;
        if (fields.isEmpty()) {
            return 0;
        }
        Part last = member(whole, fields.get(fields.size() - 1));
        boolean padded =
                last.type instanceof ArrayType || (last.type instanceof NumericType numeric && numeric.isMatrix());
        return last.offset + (padded ? layout.stride(last.type, last.majority) : layout.size(last.type, last.majority));
    }

    private static int leaves(Type type) {
        if (type instanceof ArrayType array && array.innermost() instanceof StructType) {
            return Math.max(array.length, 1) * leaves(array.element);
        }
        if (!(type instanceof StructType struct)) {
            return 1;
        }
        int count = 0;
        for (Field field : struct.fields) {
            count += leaves(field.type);
        }
        return count;
    }

    /** Reports the part that these members and subscripts lead to from the buffer's contents. */
    void mention(List<Expr> path) {
        follow(whole, path);
    }

    private void follow(Part part, List<Expr> path) {
        if (path.isEmpty() || !(part.type instanceof StructType || part.type instanceof ArrayType)) {
            expand(part, stages);
            return;
        }
        List<Expr> rest = path.subList(1, path.size());
        if (path.get(0) instanceof Expr.Member member) {
            follow(member(part, member.field()), rest);
            return;
        }
        ArrayType array = (ArrayType) part.type;
        int constant = ((Expr.Index) path.get(0)).index instanceof Expr.Constant known ? (int) known.components[0] : -1;
        if (isLeaf(array)) {
            add(part, constant >= 0 ? constant + 1 : Math.max(array.length, 0), stages);
        } else if (!options.contains(UniformReport.Option.STRICT_ARRAY_SUFFIX)) {
            follow(element(part, 0, ""), rest);
        } else if (constant >= 0 && !array.isUnsized()) {
            follow(element(part, constant, "[" + constant + "]"), rest);
        } else {
            for (int i = 0; i < Math.max(array.length, 1); i++) {
                follow(element(part, i, "[" + i + "]"), rest);
            }
        }
    }

    private static boolean isLeaf(ArrayType array) {
        return !(array.element instanceof StructType || array.element instanceof ArrayType);
    }

    private Part member(Part struct, Field field) {
        String name = struct.name.isEmpty() ? field.name : struct.name + "." + field.name;
        int offset = struct.offset + layout.offset((StructType) struct.type, field, struct.majority);
        return new Part(name, field.type, offset, field.qualifiers.majority.or(struct.majority), struct.topLevelStride);
    }

    private Part element(Part array, int at, String suffix) {
        Type element = ((ArrayType) array.type).element;
        int stride = layout.stride(element, array.majority);
        int topLevel = array.topLevelStride != 0 ? array.topLevelStride : stride;
        return new Part(array.name + suffix, element, array.offset + at * stride, array.majority, topLevel);
    }

    private void expand(Part part, int usedBy) {
        if (part.type instanceof StructType struct) {
            for (Field field : struct.fields) {
                expand(member(part, field), usedBy);
            }
        } else if (!(part.type instanceof ArrayType array)) {
            add(part, 1, usedBy);
        } else if (isLeaf(array)) {
            add(part, Math.max(array.length, 0), usedBy);
        } else {
            for (int i = 0; i < Math.max(array.length, 1); i++) {
                expand(element(part, i, "[" + i + "]"), usedBy);
            }
        }
    }

    private void add(Part part, int size, int usedBy) {
        boolean suffixed = part.type instanceof ArrayType && options.contains(UniformReport.Option.BASIC_ARRAY_SUFFIX);
        ReportTable.Row row = variables.row(suffixed ? part.name + "[0]" : part.name);
        row.offset = part.offset;
        row.glType = GlTypes.of(part.type, false);
        row.size = Math.max(row.size, size);
        row.index = index;
        row.stages |= usedBy;
        row.arrayStride = part.type instanceof ArrayType array ? layout.stride(array.element, part.majority) : 0;
        row.topLevelArrayStride = part.topLevelStride != 0 ? part.topLevelStride : row.arrayStride;
    }
}
