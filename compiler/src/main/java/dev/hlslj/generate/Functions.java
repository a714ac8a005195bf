package dev.hlslj.generate;

import dev.hlslj.dialect.CodeRules;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.FunctionControl;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Declares functions, and decides how each parameter is passed.
 *
 * <p>A SPIR-V pointer's type names its storage class and its layout. So a function that takes a reference gets one
 * variant for each list of pointer types that it is called with: a method called on a local, and on a buffer's element.
 */
final class Functions {
    /** How an argument reaches a function. */
    enum Passing {
        VALUE,
        /** As a pointer to a variable of the caller's, which is copied in, out or both. */
        COPY,
        /** As a pointer to the argument itself. */
        REFERENCE
    }

    /** One translation of a function. */
    static final class Variant {
        final Function source;
        final IrFunction code;
        final Passing[] passing;
        boolean called;

        Variant(Function source, IrFunction code, Passing[] passing) {
            this.source = source;
            this.code = code;
            this.passing = passing;
        }
    }

    /** Every variant, in the order of declaration. Calls add to it. */
    final List<Variant> all = new ArrayList<>();

    private final CodeRules rules;
    private final IrModule module;
    private final ValueTypes types;
    private final Map<Function, List<Variant>> variants = new HashMap<>();
    private final Map<Function, Set<Variable>> changed = new HashMap<>();

    Functions(CodeRules rules, IrModule module, ValueTypes types) {
        this.rules = rules;
        this.module = module;
        this.types = types;
    }

    /** The variables that a function stores to. Callees are defined, and so looked at, before their callers. */
    Set<Variable> changedBy(Function function) {
        Set<Variable> variables = changed.get(function);
        if (variables == null) {
            variables = ChangedVariables.in(function, this);
            changed.put(function, variables);
        }
        return variables;
    }

    /** Whether a method stores to its object. One that has not been looked at yet is taken to. */
    boolean mayChangeObject(Function method) {
        Set<Variable> variables = changed.get(method);
        return variables == null || variables.contains(method.parameters.get(0));
    }

    /** Whether a local or a parameter of a function can do without a variable. */
    boolean isValue(Variable variable, Function function) {
        return rules.unchangedVariablesAreValues
                && isSmall(variable.type, 0)
                && !variable.qualifiers.has(Modifier.PRECISE)
                && !changedBy(function).contains(variable);
    }

    /** An array needs a variable to be indexed at run time, and a ray query has no value at all. */
    private static boolean isSmall(Type type, int depth) {
        if (type instanceof StructType struct && depth < 2) {
            for (Field field : struct.fields) {
                if (!isSmall(field.type, depth + 1)) {
                    return false;
                }
            }
            return true;
        }
        if (type instanceof ObjectType object) {
            return object.kind.isResource() || object.kind == ObjectKind.BUFFER_POINTER;
        }
        return type.asNumeric() != null;
    }

    /** The variant for arguments in the caller's own variables. */
    Variant usual(Function function) {
        List<Variant> known = variants.get(function);
        if (known != null) {
            return known.get(0);
        }
        if (function.hasThis) {
            changedBy(function);
        }
        int count = function.parameters.size();
        Passing[] passing = new Passing[count];
        IrType[] parameters = new IrType[count];
        for (int i = 0; i < count; i++) {
            passing[i] = passing(function, i);
            IrType type = types.of(function.parameters.get(i).type);
            parameters[i] = passing[i] == Passing.VALUE ? type : module.types.pointer(StorageClass.Function, type);
        }
        variants.put(function, new ArrayList<>(1));
        return declare(function, passing, parameters);
    }

    private Passing passing(Function function, int index) {
        Variable parameter = function.parameters.get(index);
        Type innermost = parameter.type.innermost();
        if ((index == 0 && function.hasThis)
                || (innermost instanceof ObjectType object && object.kind == ObjectKind.RAY_QUERY)) {
            return Passing.REFERENCE;
        }
        // Another module has to call an exported function in one way, however this one was optimized.
        if (parameter.isOut() || function.qualifiers.has(Modifier.EXPORT)) {
            return Passing.COPY;
        }
        if (parameter.type instanceof ArrayType && innermost instanceof ObjectType) {
            // A copy of an array of descriptors could not be indexed at run time.
            return changedBy(function).contains(parameter) ? Passing.COPY : Passing.REFERENCE;
        }
        boolean isPatch = parameter.type instanceof ObjectType patch && patch.kind.family == ObjectKind.Family.PATCH;
        boolean constant = rules.glslangInstructions
                && !rules.describesVariables
                && parameter.qualifiers.has(Modifier.CONST)
                && (!parameter.type.holdsObject() || isPatch);
        return constant || isValue(parameter, function) ? Passing.VALUE : Passing.COPY;
    }

    /** The variant that takes these arguments. */
    IrFunction called(Function function, Instruction[] arguments) {
        Variant usual = usual(function);
        for (Variant variant : variantsOf(function)) {
            if (takes(variant.code, arguments)) {
                variant.called = true;
                return variant.code;
            }
        }
        IrType[] parameters = new IrType[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            parameters[i] = arguments[i].type;
        }
        Variant variant = declare(function, usual.passing, parameters);
        variant.called = true;
        return variant.code;
    }

    private List<Variant> variantsOf(Function function) {
        return Objects.requireNonNull(variants.get(function));
    }

    private static boolean takes(IrFunction function, Instruction[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            if (function.parameters.get(i).type != arguments[i].type) {
                return false;
            }
        }
        return true;
    }

    private Variant declare(Function function, Passing[] passing, IrType[] parameters) {
        IrFunction code = module.function(types.of(function.returnType), parameters);
        code.name = name(function);

        code.flags = ValueTypes.isRelaxed(function.returnType) ? Instruction.RELAXED : 0;
        if (function.qualifiers.has(AttributeKind.NOINLINE)) {
            code.literals = new int[] {FunctionControl.DontInline};
        }
        for (int i = 0; i < parameters.length; i++) {
            Instruction parameter = code.parameters.get(i);
            parameter.name =
                    i == 0 && function.hasThis && rules.glslangNames ? "@this" : function.parameters.get(i).name;
            parameter.flags = Globals.flags(function.parameters.get(i));
        }
        Variant variant = new Variant(function, code, passing);
        variantsOf(function).add(variant);
        all.add(variant);
        return variant;
    }

    private String name(Function function) {
        if (rules.glslangNames) {
            return MangledNames.of(function);
        }
        return function.name.startsWith("@") ? "src." + function.name.substring(1) : function.name.replace("::", ".");
    }

    /** Removes each usual variant whose function was only ever called with other pointers. */
    void dropUnneeded() {
        Set<IrFunction> unneeded = new HashSet<>();
        for (Variant variant : all) {
            if (!variant.called && variantsOf(variant.source).size() > 1) {
                unneeded.add(variant.code);
            }
        }
        module.functions.removeAll(unneeded);
    }
}
