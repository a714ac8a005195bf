package dev.hlslj.cli.formats;

import dev.hlslj.diag.DiagnosticText;
import dev.hlslj.reflect.ConstantBlock;
import dev.hlslj.reflect.DataType;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.reflect.ResourceBinding;
import dev.hlslj.reflect.ShaderEntry;
import dev.hlslj.reflect.SpecializationConstant;
import dev.hlslj.reflect.StageVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Shows a reflection as tables for a person to read. */
public final class ReflectionTables {
    private final StringBuilder text = new StringBuilder();

    private ReflectionTables() {}

    public static String write(Reflection reflection) {
        ReflectionTables tables = new ReflectionTables();
        reflection.entryPoints().forEach(tables::entryPoint);
        tables.resources(reflection.resources());
        for (ResourceBinding resource : reflection.resources()) {
            resource.layout().ifPresent(layout -> tables.layout(resource.name(), layout));
        }
        for (ConstantBlock block : reflection.blocks()) {
            tables.layout(block.name() + " (" + words(block.kind()) + ")", block.layout());
        }
        tables.constants(reflection.specializationConstants());
        List<String> needs = new ArrayList<>(reflection.capabilities());
        needs.addAll(reflection.extensions());
        if (reflection.needsScalarBlockLayout()) {
            needs.add("the device feature scalarBlockLayout");
        }
        tables.line("Needs " + String.join(", ", needs));
        return tables.text.toString();
    }

    private void entryPoint(ShaderEntry entry) {
        List<List<Object>> rows = new ArrayList<>();
        entry.inputs().forEach(input -> rows.add(row("in", input)));
        entry.outputs().forEach(output -> rows.add(row("out", output)));
        String group = entry.groupSize().isEmpty()
                ? ""
                : ", in groups of "
                        + String.join(
                                " x ",
                                entry.groupSize().stream().map(String::valueOf).toList());
        table(
                entry.name() + ": " + words(entry.stage()) + " shader" + group,
                List.of("", "location", "semantic", "type"),
                rows);
    }

    private static List<Object> row(String direction, StageVariable variable) {
        Object place = variable.builtIn().isEmpty() ? variable.location() : variable.builtIn();
        return List.of(direction, place, variable.semantic(), variable.type().spelling());
    }

    private void resources(List<ResourceBinding> resources) {
        List<List<Object>> rows = new ArrayList<>();
        for (ResourceBinding resource : resources) {
            String count = resource.count() == 1 ? "" : resource.count() == 0 ? "[]" : "[" + resource.count() + "]";
            String stages = String.join(
                    ", ",
                    resource.stages().stream().map(ReflectionTables::words).toList());
            rows.add(List.of(
                    resource.set(),
                    resource.binding(),
                    resource.register(),
                    resource.name() + count,
                    words(resource.descriptorType()),
                    words(resource.access()),
                    stages));
        }
        if (!rows.isEmpty()) {
            table("Resources", List.of("set", "binding", "register", "name", "descriptor", "access", "stages"), rows);
        }
    }

    private void constants(List<SpecializationConstant> constants) {
        List<List<Object>> rows = new ArrayList<>();
        for (SpecializationConstant constant : constants) {
            rows.add(List.of(constant.id(), constant.type().spelling(), constant.name(), defaultValue(constant)));
        }
        if (!rows.isEmpty()) {
            table("Specialization constants", List.of("id", "type", "name", "default"), rows);
        }
    }

    private static Object defaultValue(SpecializationConstant constant) {
        long bits = constant.defaultBits();
        return switch (constant.type()) {
            case BOOL -> bits != 0;
            case INT16 -> (short) bits;
            case INT -> (int) bits;
            case INT64 -> bits;
            case UINT16, UINT, UINT64 -> Long.toUnsignedString(bits);
            case FLOAT16 -> "0x" + Long.toHexString(bits);
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
        };
    }

    private void layout(String name, DataType.Struct layout) {
        List<List<Object>> rows = new ArrayList<>();
        members(layout, 0, "", rows);
        boolean open = !layout.members().isEmpty()
                && layout.members().get(layout.members().size() - 1).type() instanceof DataType.Array array
                && array.length() == 0;
        table(name + (open ? "" : ": " + layout.size() + " bytes"), List.of("offset", "size", "member", ""), rows);
    }

    /** An array of structs shows its first element. Returns where the last member ends. */
    private static long members(DataType.Struct struct, long base, String indent, List<List<Object>> rows) {
        long end = base;
        List<DataType.Member> members = new ArrayList<>(struct.members());
        members.sort(Comparator.comparingInt(DataType.Member::offset));
        for (DataType.Member member : members) {
            long offset = base + member.offset();
            padding(end, offset, indent, rows);
            DataType type = member.type();
            rows.add(List.of(
                    offset,
                    type.size() == 0 ? "" : type.size(),
                    indent + type.spelling() + " " + member.name(),
                    remark(type)));
            long stride = 0;
            while (type instanceof DataType.Array array) {
                stride = array.stride();
                type = array.element();
            }
            if (type instanceof DataType.Struct inner) {
                padding(members(inner, offset, indent + "  ", rows), offset + stride, indent + "  ", rows);
            }
            end = Math.max(end, offset + member.type().size());
        }
        return end;
    }

    private static void padding(long from, long to, String indent, List<List<Object>> rows) {
        if (to > from) {
            rows.add(List.of(from, to - from, indent + "(padding)", ""));
        }
    }

    private static String remark(DataType type) {
        if (type instanceof DataType.Matrix matrix) {
            int used = (matrix.rowMajor() ? matrix.columns() : matrix.rows())
                    * matrix.scalar().size();
            return spacing(matrix.rowMajor() ? "row" : "column", matrix.stride(), used);
        }
        if (type instanceof DataType.Array array) {
            String inner = remark(array.element());
            return spacing("element", array.stride(), array.element().size()) + (inner.isEmpty() ? "" : "; " + inner);
        }
        return "";
    }

    private static String spacing(String part, long stride, long used) {
        return stride + " bytes for each " + part + (stride > used ? ", " + (stride - used) + " of them padding" : "");
    }

    private void table(String title, List<Object> heading, List<List<Object>> body) {
        line(title);
        List<List<Object>> rows = new ArrayList<>(body);
        if (!rows.isEmpty()) {
            rows.add(0, heading);
        }
        int[] widths = new int[heading.size()];
        for (List<Object> row : rows) {
            Arrays.setAll(
                    widths,
                    column ->
                            Math.max(widths[column], row.get(column).toString().length()));
        }
        for (List<Object> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column).toString();
                line.append("  ").append(cell).append(" ".repeat(widths[column] - cell.length()));
            }
            line(line.toString().stripTrailing());
        }
        line("");
    }

    private void line(String line) {
        text.append(DiagnosticText.printable(line)).append('\n');
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
