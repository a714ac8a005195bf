package dev.hlslj.ir;

import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A whole module. Capabilities and extensions are not listed: the writer derives them from what is used. */
public final class IrModule {
    /** The name of the extended set that describes the source to a debugger. */
    public static final String DEBUG_INFO = "NonSemantic.Shader.DebugInfo.100";

    static final String GLSL = "GLSL.std.450";

    public final IrTypes types = new IrTypes(this);
    public final IrConstants constants = new IrConstants(this);

    /** Types, constants and global variables, each after all that it names. */
    public final List<Node> globals = new ArrayList<>();

    /** {@code OpExtInstImport}s and {@code OpString}s, whose text is their name. */
    public final List<Instruction> texts = new ArrayList<>();

    public final List<IrFunction> functions = new ArrayList<>();
    public final List<IrEntryPoint> entryPoints = new ArrayList<>();

    /** The global variable that holds the counter of each structured buffer that has one. */
    public final Map<Instruction, Instruction> counters = new HashMap<>();

    /** The import of GLSL.std.450, which always has id 1. */
    public final Instruction glsl;

    /** Whether passes have left gaps among the ids, which the writer then closes. */
    public boolean sparse;

    private final Map<String, Instruction> strings = new HashMap<>();
    private final Map<String, Instruction> imports = new HashMap<>();
    private int bound = 1;

    public IrModule() {
        glsl = text(Op.ExtInstImport, GLSL);
    }

    public int newId() {
        return bound++;
    }

    /** A number above every id. */
    public int bound() {
        return bound;
    }

    /** The one {@code OpExtInstImport} or {@code OpString} with this text. */
    public Instruction text(int op, String text) {
        Map<String, Instruction> known = op == Op.String ? strings : imports;
        Instruction made = known.get(text);
        if (made == null) {
            made = new Instruction(op, newId(), IrType.NONE, Instruction.NO_OPERANDS);
            made.name = text;
            texts.add(made);
            known.put(text, made);
        }
        return made;
    }

    public boolean hasDebugInfo() {
        return imports.containsKey(DEBUG_INFO);
    }

    /** An instruction that stands nowhere yet. It has an id unless its type is {@link IrType#NONE}. */
    public Instruction instruction(int op, IrType type, Instruction... operands) {
        return new Instruction(op, type == IrType.NONE ? 0 : newId(), type, operands);
    }

    /** A construct with its labels, and as yet no regions. */
    public Construct construct(int op, int control, Instruction... operands) {
        Construct construct = new Construct(op, control, operands);
        construct.mergeLabel = newId();
        construct.headerLabel = op == IrOp.Loop ? newId() : 0;
        return construct;
    }

    /** Adds an empty region to a construct. */
    public Region region(Construct construct) {
        Region region = new Region(newId());
        construct.regions.add(region);
        return region;
    }

    /** A global that is not interned, such as a specialization constant. */
    public Instruction global(int op, IrType type, Instruction... operands) {
        Instruction global = instruction(op, type, operands);
        globals.add(global);
        return global;
    }

    public Instruction globalVariable(int storageClass, IrType pointee) {
        return global(Op.Variable, types.pointer(storageClass, pointee)).withLiterals(0, storageClass);
    }

    /** A variable for some function's locals, which the caller adds it to. */
    public Instruction localVariable(IrType pointee, long span) {
        Instruction variable = instruction(Op.Variable, types.pointer(StorageClass.Function, pointee));
        variable.span = span;
        return variable.withLiterals(0, StorageClass.Function);
    }

    /** Where a problem is reported that no variable or instruction is the cause of. */
    public long span() {
        return functions.isEmpty() ? Span.NONE : functions.get(0).span;
    }

    /** Adds a function with an empty body. Its parameters are numbered first, then itself, then its first block. */
    public IrFunction function(IrType result, IrType... parameterTypes) {
        IrType signature = types.function(result, parameterTypes);
        List<Instruction> parameters = new ArrayList<>(parameterTypes.length);
        for (IrType type : parameterTypes) {
            parameters.add(instruction(Op.FunctionParameter, type));
        }
        IrFunction function = new IrFunction(newId(), signature, parameters, new Region(newId()));
        functions.add(function);
        return function;
    }
}
