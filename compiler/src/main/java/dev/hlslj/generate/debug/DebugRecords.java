package dev.hlslj.generate.debug;

import dev.hlslj.DebugInfo;
import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.source.Place;
import dev.hlslj.source.SourceFile;
import dev.hlslj.source.SourceMap;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the global instructions of NonSemantic.Shader.DebugInfo.100, each only once.
 *
 * <p>It starts from those that the module already has, so nothing but the module has to outlive the passes.
 */
final class DebugRecords {

    private static final int VERSION = 1;
    private static final int DWARF_VERSION = 4;
    private static final int LANGUAGE_HLSL = 5;

    /** The most UTF-16 code units that are sure to fit in one instruction. */
    private static final int LONGEST_TEXT = 65_000;

    final IrModule module;
    private final Instruction set;
    private final IrType nothing;

    private final SourceMap sources;
    private final boolean withText;
    private final Map<List<Object>, Instruction> known = new HashMap<>();
    private final Map<Instruction, Instruction> sourcesByName = new HashMap<>();
    private @Nullable Instruction unit;

    DebugRecords(Job job, IrModule module) {
        this.module = module;
        sources = job.sources;
        withText = job.settings.debugInfo == DebugInfo.RICH_WITH_SOURCE;
        set = module.text(Op.ExtInstImport, IrModule.DEBUG_INFO);
        nothing = module.types.simple(Op.TypeVoid);
        for (Node global : module.globals) {
            if (global instanceof Instruction record && record.debugNumber() >= 0) {
                known.put(key(record.literals[0], record.operands), record);
                if (record.literals[0] == ShaderDebugInfo.DebugSource) {
                    sourcesByName.put(record.operands[1], record);
                } else if (record.literals[0] == ShaderDebugInfo.DebugCompilationUnit) {
                    unit = record;
                }
            }
        }
    }

    private static List<Object> key(int number, Instruction[] operands) {
        List<Object> key = new ArrayList<>(Arrays.asList(operands));
        key.add(number);
        return key;
    }

    /** The record with these operands. An {@code Integer} stands for its constant and a string for its OpString. */
    Instruction get(int number, Object... operands) {
        Instruction[] ids = ids(operands);
        List<Object> key = key(number, ids);
        Instruction record = known.get(key);
        if (record == null) {
            record = module.global(Op.ExtInst, nothing, ids).withLiterals(1, number);
            known.put(key, record);
        }
        return record;
    }

    /** An instruction for a function's body, with operands as for {@link #get}. */
    Instruction local(int number, Object... operands) {
        return module.instruction(Op.ExtInst, nothing, ids(operands)).withLiterals(1, number);
    }

    private Instruction[] ids(Object[] operands) {
        Instruction[] ids = new Instruction[operands.length + 1];
        ids[0] = set;
        for (int i = 0; i < operands.length; i++) {
            if (operands[i] instanceof Integer number) {
                ids[i + 1] = module.constants.ofUint(number);
            } else {
                ids[i + 1] =
                        operands[i] instanceof String text ? module.text(Op.String, text) : (Instruction) operands[i];
            }
        }
        return ids;
    }

    /** The compilation unit. The first span to ask for it decides its file. */
    Instruction unit(long span) {
        if (unit == null) {
            unit = get(ShaderDebugInfo.DebugCompilationUnit, VERSION, DWARF_VERSION, source(span), LANGUAGE_HLSL);
        }
        return unit;
    }

    /** The file that a span is in. What the compiler made up is in the unit's file. */
    Instruction source(long span) {
        Place place = sources.start(span);
        if (place == null) {
            return unit != null ? unit.operands[3] : get(ShaderDebugInfo.DebugSource, "");
        }
        SourceFile file = place.inclusion().file;
        Instruction name = module.text(Op.String, withText ? file.name() : place.fileName());
        Instruction source = sourcesByName.get(name);
        if (source == null) {
            source = withText ? withText(name, file.text().characters) : get(ShaderDebugInfo.DebugSource, name);
            sourcesByName.put(name, source);
        }
        return source;
    }

    private Instruction withText(Instruction name, String text) {
        int end = pieceEnd(text, 0);
        Instruction source = get(ShaderDebugInfo.DebugSource, name, text.substring(0, end));
        for (int start = end; start < text.length(); start = end) {
            end = pieceEnd(text, start);
            module.globals.add(local(ShaderDebugInfo.DebugSourceContinued, text.substring(start, end)));
        }
        return source;
    }

    private static int pieceEnd(String text, int start) {
        int end = Math.min(text.length(), start + LONGEST_TEXT);
        return end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end;
    }

    /** Beside the source's text, a line is one of that text, whatever {@code #line} calls it. */
    int line(long span) {
        Place place = withText ? sources.start(span) : null;
        return place == null
                ? sources.line(span)
                : place.inclusion().file.text().line(place.offset());
    }

    int column(long span) {
        Place place = sources.start(span);
        return place == null ? 0 : place.column();
    }
}
