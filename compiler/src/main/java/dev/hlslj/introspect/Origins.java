package dev.hlslj.introspect;

import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Register;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the source says of a module's variables and the module does not: their semantics and registers. */
public final class Origins {
    /** For a module whose source is not known. */
    public static final Origins NONE = new Origins(List.of(), Map.of());

    private final List<Variable> globals;
    private final Map<String, List<Variable>> stageVariables;

    private Origins(List<Variable> globals, Map<String, List<Variable>> stageVariables) {
        this.globals = globals;
        this.stageVariables = stageVariables;
    }

    /** Keeps a module's variables, and none of its code. */
    public static Origins of(LoweredModule module) {
        Map<String, List<Variable>> stageVariables = new HashMap<>();
        for (EntryPoint entry : module.entryPoints()) {
            stageVariables.put(entry.name(), entry.variables());
        }
        return new Origins(module.globals(), stageVariables);
    }

    String semantic(String entry, Instruction variable) {
        Storage storage = variable.type.storageClass() == StorageClass.Input ? Storage.INPUT : Storage.OUTPUT;
        for (Variable origin : stageVariables.getOrDefault(entry, List.of())) {
            Placement placement = origin.placement;
            if (placement != null
                    && origin.storage == storage
                    && placement.builtIn == variable.literal(Decoration.BuiltIn)
                    && placement.location == variable.literal(Decoration.Location)
                    && placement.index == variable.literal(Decoration.Index)) {
                return placement.semantic;
            }
        }
        Annotation decorated = variable.annotation(Annotation.WHOLE, Decoration.UserSemantic);
        return decorated == null ? "" : Objects.requireNonNull(decorated.text());
    }

    /** The register of a resource. Its name tells it from others that have the same binding. */
    String register(String name, int set, int binding) {
        Register found = null;
        for (Variable origin : globals) {
            Placement placement = origin.placement;
            if (placement != null
                    && origin.storage == Storage.UNIFORM
                    && Math.max(0, placement.set) == set
                    && placement.binding == binding) {
                found = origin.qualifiers.register;
                if (origin.name.equals(name)) {
                    break;
                }
            }
        }
        if (found == null) {
            return "";
        }
        String number = found.number() < 0 ? "" : String.valueOf(found.kind()) + found.number();
        String space = found.space() < 0 ? "" : "space" + found.space();
        return number.isEmpty() || space.isEmpty() ? number + space : number + ", " + space;
    }
}
