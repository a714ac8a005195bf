package dev.hlslj.passes;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each value of the input stands for in the output. No function is active twice, so one table by id serves. */
final class Bindings {
    private final Variables variables;
    private final Plan plan;
    private final @Nullable Instruction[] values;
    private final @Nullable Place[] places;

    /** The Private variables that have a cell. */
    private final List<Instruction> statics = new ArrayList<>(0);

    Bindings(Plan plan, SideTables tables, Variables variables) {
        this.plan = plan;
        this.variables = variables;
        values = tables.values;
        places = tables.places;
    }

    void bind(Instruction input, Instruction output) {
        values[input.id] = output;
        places[input.id] = null;
    }

    void bind(Instruction input, Place place) {
        places[input.id] = place;
    }

    Instruction value(Instruction input) {
        if (input.type.op == Op.TypePointer && input.type.element().op == Op.TypeRayQueryKHR) {
            Place place = place(input);
            if (place != null) {
                return variables.load(place);
            }
        }
        Instruction value = values[input.id];
        return value != null ? value : input;
    }

    Instruction[] values(Instruction[] inputs, int from) {
        Instruction[] outputs = new Instruction[inputs.length - from];
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = value(inputs[from + i]);
        }
        return outputs;
    }

    /** Where a pointer points, if that is into a tracked variable. */
    @Nullable
    Place place(Instruction input) {
        Place place = places[input.id];
        if (place == null && input.op == Op.Variable && tracks(input)) {
            place = new Place(variables.declare(input, input.operands.length > 0 ? input.operands[0] : null));
            places[input.id] = place;
            if (input.type.storageClass() == StorageClass.Private) {
                statics.add(input);
            }
        }
        return place;
    }

    boolean tracks(Instruction variable) {
        IrType pointer = variable.type;
        return switch (pointer.storageClass()) {
            case StorageClass.Function -> plan.optimizes || pointer.element().holdsHandle;
            case StorageClass.Private -> plan.promotesStatics || pointer.element().holdsHandle;
            default -> false;
        };
    }

    /** Ends the lifetimes of some variables. */
    void releaseAll(List<Instruction> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            int id = inputs.get(i).id;
            Place place = places[id];
            if (place != null) {
                place.cell().dead = true;
                places[id] = null;
            }
        }
    }

    /** Forgets what an earlier function, which inlined this one, has left in the tables. */
    void begin(IrFunction function) {
        for (Instruction parameter : function.parameters) {
            bind(parameter, parameter);
        }
    }

    /** Leaves no cell in the tables for the next function to find. */
    void end(IrFunction function) {
        releaseAll(function.locals);
        releaseAll(statics);
    }
}
