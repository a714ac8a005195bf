package dev.hlslj.generate;

import dev.hlslj.Stage;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import java.util.List;
import java.util.Locale;

/** Decorates a global with what the host and the other stages see of it. */
final class GlobalDecorations {
    private final Job job;
    private final CodeRules rules;
    private final boolean tracesRays;
    private final boolean intersects;

    GlobalDecorations(Job job, CodeRules rules, List<EntryPoint> entryPoints) {
        this.job = job;
        this.rules = rules;
        boolean rays = false;
        boolean intersection = false;
        for (EntryPoint entry : entryPoints) {
            rays |= entry.stage().isRayTracing();
            intersection |= entry.stage() == Stage.INTERSECTION;
        }
        tracesRays = rays;
        intersects = intersection;
    }

    static boolean isCoherent(Variable variable) {
        return variable.qualifiers.has(Modifier.GLOBALLYCOHERENT)
                || ((ObjectType) variable.type.innermost()).kind.rasterizerOrdered;
    }

    static void describeAccess(Instruction global, Variable variable, ObjectType object) {
        ObjectKind kind = object.kind;
        mark(global, Decoration.Coherent, isCoherent(variable));
        boolean readOnly = kind.isBuffer() && !kind.writable && kind != ObjectKind.CONSTANT_BUFFER;
        mark(
                global,
                Decoration.NonWritable,
                readOnly || (kind.writable && variable.qualifiers.has(AttributeKind.NONWRITABLE)));
        mark(global, Decoration.NonReadable, kind.writable && variable.qualifiers.has(AttributeKind.NONREADABLE));
    }

    void describePlacement(Instruction global, Variable variable, Placement placement) {
        if (placement.anonymousIndex != Placement.NONE && rules.glslangNames) {
            global.name = "";
        }
        number(global, Decoration.BuiltIn, placement.builtIn);
        mark(global, Decoration.NoPerspective, placement.noPerspective);
        mark(global, Decoration.Flat, placement.flat);
        mark(global, Decoration.Patch, placement.patch);
        mark(global, Decoration.Centroid, placement.centroid);
        mark(global, Decoration.Sample, placement.sample);
        mark(global, Decoration.Invariant, placement.invariant);
        mark(global, Decoration.Volatile, isVolatile(placement.builtIn));
        number(global, Decoration.Stream, placement.stream);
        number(global, Decoration.Location, placement.location);

        number(global, Decoration.Index, placement.index);
        number(global, Decoration.Binding, placement.binding);
        number(global, Decoration.DescriptorSet, placement.set);
        global.flags |= placement.combined ? Instruction.COMBINED : 0;
        number(global, Decoration.InputAttachmentIndex, placement.attachmentIndex);
        mark(global, Decoration.PerPrimitiveEXT, placement.perPrimitive);
        mark(global, Decoration.PerVertexKHR, placement.perVertex);
        if (job.settings.reflectionDecorations && !placement.semantic.isEmpty()) {
            text(global, Decoration.UserSemantic, placement.semantic);
        }
        if (rules.namesResourceTypes
                && variable.type.innermost() instanceof ObjectType resource
                && variable.storage == Storage.UNIFORM
                && resource.kind != ObjectKind.COUNTER
                && resource.kind.family != ObjectKind.Family.SAMPLER) {
            text(global, Decoration.UserTypeGOOGLE, userType(resource, placement));
        }
    }

    /** Whether a built-in input can change while a shader runs. A ray's invocation may move to another subgroup. */
    private boolean isVolatile(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.SubgroupSize, BuiltIn.SubgroupLocalInvocationId -> tracesRays;
            case BuiltIn.RayTmaxKHR -> intersects;
            case BuiltIn.HelperInvocation ->
                rules.discard == CodeRules.Discard.DEMOTE || rules.discard == CodeRules.Discard.TERMINATE;
            default -> false;
        };
    }

    /** A resource's type as SPV_GOOGLE_user_type spells it. */
    private static String userType(ObjectType resource, Placement placement) {
        ObjectKind kind = resource.kind;
        if (kind.family == ObjectKind.Family.BLOCK && placement.anonymousIndex != Placement.NONE) {
            return kind == ObjectKind.CONSTANT_BUFFER ? "cbuffer" : "tbuffer";
        }
        boolean hasArgument = kind.family == ObjectKind.Family.STRUCTURED || kind.isImage();
        return kind.spelling.toLowerCase(Locale.ROOT) + (hasArgument ? ":<" + resource.element + ">" : "");
    }

    private static void text(Instruction global, int decoration, String text) {
        global.annotate(new Annotation(Annotation.WHOLE, decoration, Instruction.NO_LITERALS, text, null));
    }

    private static void mark(Instruction global, int decoration, boolean applies) {
        if (applies) {
            global.decorate(decoration);
        }
    }

    private static void number(Instruction global, int decoration, int number) {
        if (number != Placement.NONE) {
            global.decorate(decoration, number);
        }
    }
}
