package dev.hlslj.cli.formats;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.reflect.DataType;
import dev.hlslj.reflect.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Generates the methods that write one buffer's members into a {@code ByteBuffer}, one for each leaf. */
final class JavaWriters {
    private static final List<String> COMPONENTS = List.of("x", "y", "z", "w");
    private static final int MOST_METHODS = 10_000;

    /** The way from a buffer's start to some data: its names, its constant offset, and an index for each array. */
    private record Route(String method, String spelling, long offset, List<DataType.Array> arrays) {}

    private final String className;
    private final StringBuilder code = new StringBuilder();
    private final JavaNames methods = new JavaNames("at");
    private int count;

    private JavaWriters(String className) {
        this.className = className;
    }

    /** The members of a class, indented for one that is nested. */
    static String write(String className, DataType.Struct layout) {
        JavaWriters writers = new JavaWriters(className);
        List<DataType.Member> members = layout.members();
        // A structured buffer's one member is the array, which has no name in HLSL.
        DataType.Array elements =
                members.size() == 1 && members.get(0).type() instanceof DataType.Array array && array.length() == 0
                        ? array
                        : null;
        writers.code.append(
                elements == null
                        ? "/** The bytes that the shader reads. */\npublic static final int SIZE = " + layout.size()
                                + ";\n"
                        : "/** The bytes from each element to the next. */\npublic static final int STRIDE = "
                                + elements.stride() + ";\n");
        writers.code.append("""

                private final java.nio.ByteBuffer buffer;
                private int base;

                /** Writes from the buffer's index 0, whatever its position and byte order. */
                public %1$s(java.nio.ByteBuffer buffer) {
                    this.buffer = buffer;
                }

                /** Makes the writes that follow start from another index. */
                public %1$s at(int byteOffset) {
                    base = byteOffset;
                    return this;
                }
                """.formatted(className));
        writers.visit(elements == null ? layout : elements, new Route("", "", 0, List.of()));
        return writers.code.toString().indent(4).replaceAll("(?m)^ +$", "");
    }

    private void visit(DataType type, Route route) {
        if (type instanceof DataType.Struct struct) {
            for (DataType.Member member : struct.members()) {
                String method =
                        route.method + (route.method.isEmpty() ? member.name() : JavaNames.capitalized(member.name()));
                String spelling = route.spelling + (route.spelling.isEmpty() ? "" : ".") + member.name();
                visit(member.type(), new Route(method, spelling, route.offset + member.offset(), route.arrays));
            }
        } else if (type instanceof DataType.Array array) {
            List<DataType.Array> arrays = new ArrayList<>(route.arrays);
            arrays.add(array);
            visit(
                    array.element(),
                    new Route(
                            route.method,
                            route.spelling + "[" + index(route.arrays.size()) + "]",
                            route.offset,
                            arrays));
        } else if (type instanceof DataType.Matrix matrix) {
            matrix(matrix, route);
        } else {
            vector(type instanceof DataType.Vector vector ? vector : new DataType.Vector(ScalarType.UINT64, 1), route);
        }
    }

    private void vector(DataType.Vector vector, Route route) {
        List<String> names = vector.length() == 1 ? List.of("value") : COMPONENTS.subList(0, vector.length());
        open(
                route,
                vector,
                "",
                names.stream()
                        .map(name -> javaType(vector.scalar()) + " " + name)
                        .toList());
        for (int i = 0; i < names.size(); i++) {
            store(vector.scalar(), i * vector.scalar().size(), names.get(i));
        }
        close();
    }

    private void matrix(DataType.Matrix matrix, Route route) {
        open(route, matrix, ", from its numbers row by row", List.of(javaType(matrix.scalar()) + "[] rows"));
        int length = matrix.rows() * matrix.columns();
        code.append(
                "    if (rows.length != " + length + ") {\n        throw new java.lang.IllegalArgumentException(\"a "
                        + matrix.spelling() + " has " + length + " numbers\");\n    }\n");
        for (int i = 0; i < length; i++) {
            store(matrix.scalar(), matrix.offset(i / matrix.columns(), i % matrix.columns()), "rows[" + i + "]");
        }
        close();
    }

    private void open(Route route, DataType type, String remark, List<String> values) {
        if (++count > MOST_METHODS) {
            throw CommandFailure.input(
                    "'" + className + "' has more than " + MOST_METHODS + " members, too many for a Java class");
        }
        List<String> parameters = new ArrayList<>();
        StringBuilder start = new StringBuilder("base + " + route.offset);
        for (int i = 0; i < route.arrays.size(); i++) {
            DataType.Array array = route.arrays.get(i);
            parameters.add("int " + index(i));
            String bound = array.length() == 0
                    ? "buffer.limit() / " + array.stride() + " + 1"
                    : Integer.toString(array.length());
            start.append(" + " + array.stride() + " * java.util.Objects.checkIndex(" + index(i) + ", " + bound + ")");
        }
        parameters.addAll(values);
        code.append("\n/** Writes {@code " + JavaNames.inComment(type.spelling() + " " + route.spelling) + "}" + remark
                        + ". */\n")
                .append("public " + className + " " + methods.member(route.method.isEmpty() ? "set" : route.method)
                        + "(" + String.join(", ", parameters) + ") {\n")
                .append("    int start = " + start + ";\n");
    }

    private void store(ScalarType scalar, int offset, String value) {
        code.append("    " + view(javaType(scalar)) + ".set(buffer, start + " + offset + ", " + value + ");\n");
    }

    private void close() {
        code.append("    return this;\n}\n");
    }

    private static String index(int depth) {
        return "index" + (depth == 0 ? "" : Integer.toString(depth + 1));
    }

    /** The constant of the outer class that writes a Java type in little-endian order. */
    static String view(String javaType) {
        return "AS_" + javaType.toUpperCase(Locale.ROOT);
    }

    /** Java 17 has no half, so a {@code float16_t} is given as its bits. */
    private static String javaType(ScalarType scalar) {
        return switch (scalar) {
            case INT16, UINT16, FLOAT16 -> "short";
            case BOOL, INT, UINT -> "int";
            case INT64, UINT64 -> "long";
            case FLOAT -> "float";
            case DOUBLE -> "double";
        };
    }
}
