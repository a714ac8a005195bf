package dev.hlslj.dump;

import dev.hlslj.Stage;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.generate.ImageFormats;
import dev.hlslj.lower.resources.FormatNames;
import dev.hlslj.spirv.grammar.ImageFormat;
import dev.hlslj.tree.Buffers;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.BufferLayout;
import dev.hlslj.types.Field;
import dev.hlslj.types.Majority;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How glslang's tree spells a variable, and a part of one: its qualifiers, its type, and any built-in that it is. */
final class VariableSpellings {
    private final Job job;
    private final CodeRules rules;
    private final boolean isVertexShader;
    private final Set<Variable> objectsOfMethods = new HashSet<>();

    VariableSpellings(Job job, LoweredModule module) {
        this.job = job;
        this.isVertexShader =
                !module.entryPoints().isEmpty() && module.entryPoints().get(0).stage() == Stage.VERTEX;
        this.rules = new CodeRules(job.settings);
        for (Item item : module.items()) {
            if (item instanceof Function function && function.hasThis) {
                objectsOfMethods.add(function.parameters.get(0));
            }
        }
    }

    String name(Variable variable) {
        if (objectsOfMethods.contains(variable)) {
            return "@this";
        }
        int anonymous = placement(variable).anonymousIndex;
        return anonymous == Placement.NONE ? variable.name : "anon@" + anonymous;
    }

    private static Placement placement(Variable variable) {
        return variable.placement != null ? variable.placement : new Placement();
    }

    /** A variable, or with another type an element of a stage variable, which glslang qualifies in the same way. */
    String describe(Variable variable, Type type) {
        if (type.innermost() instanceof ObjectType object && object.kind.isBuffer()) {
            return buffer(variable, object) + " " + TypeSpellings.dimensions(type) + block(variable, object);
        }
        int builtIn = placement(variable).builtIn;
        return layout(variable) + auxiliary(variable) + " " + storage(variable) + " " + TypeSpellings.of(type)
                + (placement(variable).depth ? "Shadow" : "")
                + (builtIn == Placement.NONE ? "" : " " + BuiltInSpellings.of(builtIn));
    }

    String storage(Variable variable) {
        boolean constant = variable.qualifiers.has(Modifier.CONST);
        return switch (variable.storage) {
            case LOCAL -> variable.value != null ? "const" : constant ? "const (read only)" : "temp";
            case PARAMETER -> objectsOfMethods.contains(variable) ? "temp" : direction(variable);
            case STATIC -> variable.value != null ? "const" : "global";
            case GROUPSHARED -> "shared";
            case SPECIALIZATION_CONSTANT -> "specialization-constant const";
            case UNIFORM, PUSH_CONSTANT, SHADER_RECORD -> "uniform";
            case INPUT -> "in";
            case OUTPUT -> "out";
            default -> variable.storage.name().toLowerCase(Locale.ROOT);
        };
    }

    private static String direction(Variable parameter) {
        if (!parameter.isOut()) {
            return parameter.qualifiers.has(Modifier.CONST) ? "const (read only)" : "in";
        }
        boolean stream = parameter.type instanceof ObjectType object && object.kind.family == ObjectKind.Family.STREAM;
        return parameter.isIn() && !stream ? "inout" : "out";
    }

    private String layout(Variable variable) {
        Placement placement = placement(variable);
        StringBuilder layout = new StringBuilder();
        number(layout, "location", placement.location);

        number(layout, "index", placement.index);
        bindings(layout, variable);

        if (variable.type.innermost() instanceof ObjectType image && image.kind.isImage()) {
            int format = placement.imageFormat != Placement.NONE
                    ? placement.imageFormat
                    : ImageFormats.implied(image, job.settings, rules);
            layout.append(format == ImageFormat.Unknown ? "" : " " + FormatNames.of(format));
        }
        // glslang shows an attachment's index only beside another layout qualifier.
        if (!layout.isEmpty()) {
            number(layout, "input_attachment_index", placement.attachmentIndex);
        }
        return layout.isEmpty() ? "" : "layout(" + layout + ")";
    }

    private static void bindings(StringBuilder layout, Variable variable) {
        Placement placement = placement(variable);
        number(layout, "set", placement.declaredSet);
        number(layout, "binding", placement.declaredBinding);
    }

    private static void number(StringBuilder layout, String name, int number) {
        if (number != Placement.NONE) {
            layout.append(' ').append(name).append('=').append(number);
        }
    }

    private String auxiliary(Variable variable) {
        Placement placement = placement(variable);
        Qualifiers qualifiers = variable.qualifiers;
        boolean stage = (variable.storage == Storage.INPUT && !isVertexShader) || variable.storage == Storage.OUTPUT;
        return (placement.invariant ? " invariant" : "")
                + (qualifiers.has(Modifier.PRECISE) ? TypeSpellings.PRECISE : "")
                + (placement.centroid ? " centroid" : "")
                + (stage && qualifiers.has(Modifier.LINEAR) ? " smooth" : "")
                + (placement.flat ? " flat" : "")
                + (placement.noPerspective ? " noperspective" : "")
                + (placement.patch ? " patch" : "")
                + (placement.sample ? " sample" : "")
                + (qualifiers.has(Modifier.GLOBALLYCOHERENT) ? " coherent" : "")
                + (qualifiers.has(AttributeKind.NONWRITABLE) ? " readonly" : "")
                + (qualifiers.has(AttributeKind.NONREADABLE) ? " writeonly" : "");
    }

    private String buffer(Variable variable, ObjectType buffer) {
        StringBuilder layout = new StringBuilder("layout(");
        bindings(layout, variable);
        layout.append(packing(variable, buffer, Majority.INHERITED));
        layout.append(variable.storage == Storage.PUSH_CONSTANT ? " push_constant)" : ")");
        boolean readOnly = !buffer.kind.writable && buffer.kind != ObjectKind.CONSTANT_BUFFER;
        return layout + auxiliary(variable) + (readOnly ? " readonly" : "") + memory(buffer);
    }

    private static String memory(ObjectType buffer) {
        return buffer.kind == ObjectKind.CONSTANT_BUFFER ? " uniform" : " buffer";
    }

    String packing(@Nullable Variable variable, ObjectType buffer, Majority member) {
        BufferLayout.Rule rule = Buffers.rule(job, variable, buffer);
        Majority majority = member.or(Buffers.majority(job, variable, buffer));
        String name = rule == BufferLayout.Rule.SCALAR ? " scalar" : rule.roundsToRegisters() ? " std140" : " std430";
        return " " + TypeSpellings.majority(majority) + name;
    }

    String block(@Nullable Variable variable, ObjectType buffer) {
        if (buffer.kind.family != ObjectKind.Family.BLOCK) {
            return "block{" + elementQualifiers(variable, buffer) + " "
                    + TypeSpellings.of(job.types.contents(buffer), true) + " @data}";
        }
        StringJoiner members = new StringJoiner(", ", "block{", "}");
        for (Field field : ((StructType) buffer.element).fields) {
            members.add(memberQualifiers(variable, buffer, field) + " " + TypeSpellings.of(field.type, true) + " "
                    + field.name);
        }
        return members.toString();
    }

    /** The qualifiers of a structured buffer's array, and of its elements. */
    String elementQualifiers(@Nullable Variable variable, ObjectType buffer) {
        return "layout(" + packing(variable, buffer, Majority.INHERITED) + ") buffer";
    }

    String memberQualifiers(@Nullable Variable variable, ObjectType buffer, Field field) {
        Majority majority = field.qualifiers.majority;
        if (variable != null && holdsLooseUniforms(variable)) {
            return TypeSpellings.statedLayout(field) + " uniform";
        }
        String offset = TypeSpellings.offset(field);
        if (variable != null && variable.storage == Storage.PUSH_CONSTANT) {
            BufferLayout layout = Buffers.layout(job, variable, buffer);
            offset = " offset=" + layout.offset((StructType) buffer.element, field, job.settings.majority);
        }
        return "layout(" + packing(variable, buffer, majority) + offset + ")" + memory(buffer);
    }

    private boolean holdsLooseUniforms(Variable block) {
        return block.name.startsWith("$Global") || block.name.equals(job.settings.bindings.globalsName);
    }

    /** The qualifiers of any expression. */
    String qualifiers(Expr expression) {
        if (expression instanceof Expr.Reference reference) {
            return (reference.variable.qualifiers.has(Modifier.PRECISE) ? TypeSpellings.PRECISE : "") + " "
                    + storage(reference.variable);
        }
        if (expression instanceof Expr.Contents contents && holdsArray(contents)) {
            return elementQualifiers(Trees.root(contents), (ObjectType) contents.object.type);
        }
        if (expression instanceof Expr.Member member) {
            if (member.base instanceof Expr.Contents contents
                    && contents.object.type instanceof ObjectType block
                    && block.kind != ObjectKind.COUNTER) {
                return memberQualifiers(Trees.root(contents), block, member.field());
            }
            return TypeSpellings.memberQualifiers(member.field(), isInBuffer(member));
        }
        if (expression instanceof Expr.Index element) {
            if (holdsArray(element.base)) {
                return qualifiers(element.base);
            }
            boolean ofVector = element.base.type instanceof NumericType numeric && !numeric.isMatrix();
            String outer =
                    element.base instanceof Expr.Reference whole ? layout(whole.variable) : qualifiers(element.base);
            if (!ofVector && outer.startsWith("layout(")) {
                return outer.substring(0, outer.indexOf(')') + 1) + " temp";
            }
            return element.base instanceof Expr.Constant && isSpecialized(element.index) ? " const" : " temp";
        }
        return isSpecialized(expression) ? " specialization-constant const" : " temp";
    }

    static boolean isInBuffer(Expr expression) {
        Variable root = Trees.root(expression);
        return root != null && root.type.innermost() instanceof ObjectType object && object.kind.isBuffer();
    }

    private static boolean isIntegral(Type type) {
        return type instanceof NumericType numeric && !numeric.scalar.isFloat();
    }

    /** Whether an expression is the array in a structured or raw buffer. */
    static boolean holdsArray(Expr expression) {
        return expression instanceof Expr.Contents contents
                && ((ObjectType) contents.object.type).kind.isBuffer()
                && contents.type instanceof ArrayType;
    }

    private static boolean isSpecialized(Expr node) {
        if (node instanceof Expr.Unary || node instanceof Expr.Convert) {
            Expr operand = node instanceof Expr.Unary unary ? unary.operand : ((Expr.Convert) node).operand;
            return isSpecialized(operand) && isIntegral(operand.type) && isIntegral(node.type);
        }
        if (node instanceof Expr.Binary binary) {
            boolean left = isSpecialized(binary.left);
            boolean right = isSpecialized(binary.right);
            return isIntegral(binary.left.type)
                    && (left || right)
                    && (left || binary.left instanceof Expr.Constant)
                    && (right || binary.right instanceof Expr.Constant);
        }
        return node instanceof Expr.Reference reference
                && reference.variable.storage == Storage.SPECIALIZATION_CONSTANT;
    }
}
