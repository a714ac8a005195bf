package dev.hlslj.spirv;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a module's types and global variables: how its buffers are packed, and SPIR-V's limits. */
final class GlobalRules {
    private static final int MOST_MEMBERS = 16_383;
    private static final int MOST_VARIABLES = 65_535;
    private static final int DEEPEST_STRUCT = 255;

    private final Diagnostics diagnostics;
    private final IrModule module;
    private final long entrySpan;
    private final boolean warnsOfScalarLayout;

    /** By id, how deeply each struct that holds another nests. */
    private int @Nullable [] depths;

    /** The ids of the structs that hold an array without a length, and of the types that hold those. */
    private final BitSet unsized = new BitSet();

    private @Nullable BitSet mentioned;
    private final Set<Node> dropped = new HashSet<>();

    GlobalRules(Diagnostics diagnostics, IrModule module, boolean warnsOfScalarLayout) {
        this.warnsOfScalarLayout = warnsOfScalarLayout;
        this.diagnostics = diagnostics;
        this.module = module;
        this.entrySpan = module.span();
    }

    void check() {
        int variables = 0;
        for (Node global : module.globals) {
            if (global instanceof IrType type) {
                checkType(type);
            } else if (global.op == Op.Variable) {
                variables++;
                checkVariable((Instruction) global);
            }
        }
        limit(variables, MOST_VARIABLES, "global variables");
        if (!dropped.isEmpty()) {
            module.globals.removeIf(this::isDropped);
        }
    }

    /** A dropped buffer takes its description for debuggers along. */
    private boolean isDropped(Node global) {
        boolean namesDropped =
                global instanceof Instruction record && !Collections.disjoint(dropped, Arrays.asList(record.operands));
        return namesDropped || dropped.contains(global);
    }

    private void limit(int count, int most, String what) {
        if (count > most) {
            throw diagnostics.fatal(Problem.MODULE_LIMIT, entrySpan, most, what, count);
        }
    }

    private void checkType(IrType type) {
        if (type.op == Op.TypeStruct) {
            limit(type.parts.length, MOST_MEMBERS, "members in one struct or buffer");
            for (IrType part : type.parts) {
                noteMember(type, part);
            }
        } else if (type.isArray() && unsized.get(type.element().id)) {
            unsized.set(type.id);

        } else if (type.op == Op.TypePointer
                && type.storageClass() == StorageClass.PhysicalStorageBuffer
                && type.element().has(Decoration.Block)) {
            report(new BlockLayouts(StorageClass.PhysicalStorageBuffer, type.element()), entrySpan);
        }
    }

    private void noteMember(IrType struct, IrType member) {

        if (member.op == Op.TypeRuntimeArray || unsized.get(member.id)) {
            unsized.set(struct.id);
        }
        if (member.op == Op.TypeStruct) {
            if (depths == null) {
                depths = new int[module.bound()];
            }
            depths[struct.id] = Math.max(depths[struct.id], depths[member.id] + 1);
            limit(depths[struct.id] + 1, DEEPEST_STRUCT, "levels of nested structs");
        }
    }

    private void checkVariable(Instruction variable) {
        long span = variable.span == Span.NONE ? entrySpan : variable.span;
        int storage = variable.type.storageClass();
        IrType element = variable.type.element().withoutArrays();
        if (unsized.get(element.id)
                && (storage == StorageClass.Private
                        || storage == StorageClass.Workgroup
                        || holdsUnsizedStruct(element))) {
            diagnostics.report(Problem.NESTED_UNSIZED_ARRAY, span, Declarations.name(variable));
        } else if (element.op == Op.TypeStruct && Declarations.isLaidOut(storage)) {
            BlockLayouts layout = new BlockLayouts(storage, element);
            if (isUnwanted(layout) && !isMentioned(variable)) {
                dropped.add(variable);
            } else {
                report(layout, span);
            }
        }
    }

    private boolean holdsUnsizedStruct(IrType block) {
        for (IrType member : block.parts) {
            if (unsized.get(member.id)) {
                return true;
            }
        }
        return false;
    }

    private boolean isUnwanted(BlockLayouts layout) {
        return layout.fit().compareTo(warnsOfScalarLayout ? BlockLayouts.Fit.STANDARD : BlockLayouts.Fit.SCALAR) > 0;
    }

    private boolean isMentioned(Instruction variable) {
        if (mentioned == null) {
            mentioned = Reach.mentionedIn(module);
        }
        return mentioned.get(variable.id);
    }

    private void report(BlockLayouts layout, long blockSpan) {
        long span = layout.span() == Span.NONE ? blockSpan : layout.span();
        if (layout.fit() == BlockLayouts.Fit.OVERLAPPING) {
            diagnostics.report(Problem.MEMBER_OVERLAP, span, layout.member());
        } else if (layout.fit() == BlockLayouts.Fit.MISALIGNED) {
            diagnostics.report(Problem.MEMBER_MISALIGNED, span, layout.member());
        } else if (isUnwanted(layout)) {
            diagnostics.report(Problem.SCALAR_BLOCK_LAYOUT, span, layout.member());
        }
    }
}
