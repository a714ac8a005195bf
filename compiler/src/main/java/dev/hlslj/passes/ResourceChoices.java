package dev.hlslj.passes;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.SelectionControl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Legalizes resources that are chosen at run time, which SPIR-V cannot put in a phi or a selection.
 *
 * <p>Each such choice becomes a choice of a number. Each instruction that uses the resource becomes a switch on that
 * number, with a copy of the instruction for each global that it may be.
 */
final class ResourceChoices {
    /**
     * Choices that feed one another, and what they choose among. The number of a choice is the position of its
     * resource in the list, plus the length of the list times the index if the resource is an element of an array.
     */
    private static final class Web {
        final List<Instruction> resources = new ArrayList<>();
    }

    private final Job job;
    private final IrModule module;
    private final IrType uint;
    private final List<Instruction> choices = new ArrayList<>();
    private final Map<Instruction, List<Instruction>> neighbours = new HashMap<>();
    private final Map<Instruction, Web> webs = new HashMap<>();

    /** The pointers and images that are made from a choice, and are made again wherever they are used. */
    private final Set<Instruction> derived = new HashSet<>();

    private final IrBuilder builder;

    private ResourceChoices(Job job, IrModule module, IrFunction function) {
        this.job = job;
        this.module = module;
        uint = module.types.scalar(Scalar.UINT);
        builder = new IrBuilder(module, function);
    }

    /** Returns whether there were any. What it leaves needs another rewrite. */
    static boolean run(Job job, IrModule module) {
        boolean changed = false;
        for (IrFunction function : module.functions) {
            ResourceChoices pass = new ResourceChoices(job, module, function);
            pass.connect(function.body);
            if (pass.weave()) {
                pass.rewrite(function.body);
                changed = true;
            }
        }
        return changed;
    }

    private void connect(Region region) {
        for (Instruction instruction : region.instructions) {
            Instruction[] receivers = receivers(instruction);
            for (int i = 0; i < receivers.length; i++) {
                if (instruction.op == IrOp.Loop && isRayQuery(receivers[i].type)) {
                    // A declaration has one variable, which the next iteration would start anew.
                    throw job.diagnostics.fatal(Problem.CARRIED_RAY_QUERY, instruction.span);
                }
                if (receivers[i].type.isHandle()) {
                    Instruction value = instruction.operands[instruction.operands.length - receivers.length + i];
                    neighbours(receivers[i]).add(value);
                    if (isChoice(value)) {
                        neighbours(value).add(receivers[i]);
                    }
                }
            }
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    connect(inner);
                }
            }
        }
    }

    private static boolean isRayQuery(IrType type) {
        return (type.op == Op.TypePointer ? type.element() : type).op == Op.TypeRayQueryKHR;
    }

    /** What an instruction's last operands flow into. */
    private static Instruction[] receivers(Instruction instruction) {
        return instruction.op == Op.Select ? new Instruction[] {instruction, instruction} : instruction.receivers();
    }

    private static boolean isChoice(Instruction value) {
        return value.op == IrOp.Phi || value.op == Op.Select;
    }

    private List<Instruction> neighbours(Instruction choice) {
        List<Instruction> list = neighbours.get(choice);
        if (list == null) {
            list = new ArrayList<>();
            neighbours.put(choice, list);
            choices.add(choice);
        }
        return list;
    }

    /** Groups the choices into webs. Returns whether there are any, and all choose among globals. */
    private boolean weave() {
        for (Instruction start : choices) {
            if (!webs.containsKey(start) && !flood(start, new Web())) {
                return false;
            }
        }
        for (Instruction choice : choices) {
            choice.type = uint;
        }
        return !choices.isEmpty();
    }

    private boolean flood(Instruction start, Web web) {
        Deque<Instruction> pending = new ArrayDeque<>(List.of(start));
        webs.put(start, web);
        while (!pending.isEmpty()) {
            for (Instruction value : neighbours(pending.remove())) {
                if (isChoice(value)) {
                    if (webs.put(value, web) == null) {
                        pending.add(value);
                    }
                } else if (value.op != Op.Undef && value.op != Op.ConstantNull) {
                    Instruction pointer = pointer(value);
                    if (pointer.base().op != Op.Variable || pointer.operands.length > 2) {
                        return false;
                    }
                    if (position(web, value) < 0) {
                        web.resources.add(value);
                    }
                }
            }
        }
        return !web.resources.isEmpty();
    }

    private static Instruction pointer(Instruction resource) {
        return resource.op == Op.Load || resource.op == Op.Image ? pointer(resource.operands[0]) : resource;
    }

    /** The index of a resource in its array, if it has one that is not constant. */
    private static @Nullable Instruction varyingIndex(Instruction resource) {
        Instruction pointer = pointer(resource);
        return pointer.op == Op.AccessChain && !pointer.operands[1].isConstant() ? pointer.operands[1] : null;
    }

    /** Elements at constant indices are listed one by one, so that choosing them needs no non-uniform indexing. */
    private static int position(Web web, Instruction resource) {
        Instruction pointer = pointer(resource);
        for (int i = 0; i < web.resources.size(); i++) {
            Instruction listed = web.resources.get(i);
            boolean bothVary = varyingIndex(listed) != null && varyingIndex(resource) != null;
            if (pointer(listed).base() == pointer.base()
                    && (bothVary || Arrays.equals(pointer(listed).operands, pointer.operands))) {
                return i;
            }
        }
        return -1;
    }

    private void rewrite(Region region) {
        Instruction[] old = region.instructions.toArray(Instruction.NO_OPERANDS);
        region.instructions.clear();
        for (Instruction instruction : old) {
            builder.region = region;
            builder.span = instruction.span;
            Instruction[] receivers = receivers(instruction);
            for (int i = 0; i < receivers.length; i++) {
                Web web = webs.get(receivers[i]);
                int at = instruction.operands.length - receivers.length + i;
                if (web != null) {
                    instruction.operands[at] = number(web, instruction.operands[at]);
                }
            }
            if (receivers.length > 0 || firstChoice(instruction, Map.of()) == null) {
                region.instructions.add(instruction);
            } else if (instruction.type.holdsHandle) {
                derived.add(instruction);
            } else {
                sink(instruction, new HashMap<>(), instruction);
            }
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    rewrite(inner);
                }
            }
        }
    }

    private Instruction number(Web web, Instruction value) {
        if (isChoice(value)) {
            return value;
        }
        Instruction position = module.constants.ofUint(Math.max(position(web, value), 0));
        Instruction index = varyingIndex(value);
        if (index == null) {
            return position;
        }
        if (index.type != uint) {
            index = builder.value(index.type.literals[0] == 32 ? Op.Bitcast : Op.UConvert, uint, index);
        }
        Instruction count = module.constants.ofUint(web.resources.size());
        return builder.value(Op.IAdd, uint, builder.value(Op.IMul, uint, index, count), position);
    }

    /** A choice that an instruction's resources come from and that is not yet decided. */
    private @Nullable Instruction firstChoice(Instruction instruction, Map<Instruction, Instruction> decided) {
        for (Instruction operand : instruction.operands) {
            Instruction choice = derived.contains(operand) ? firstChoice(operand, decided) : operand;
            if (choice != null && webs.containsKey(choice) && !decided.containsKey(choice)) {
                return choice;
            }
        }
        return null;
    }

    /** Writes a use for each resource that it may have, and returns its value. That is {@code result}, if given. */
    private Instruction sink(Instruction use, Map<Instruction, Instruction> decided, @Nullable Instruction result) {
        Instruction choice = firstChoice(use, decided);
        if (choice == null) {
            return remake(use, decided);
        }
        List<Instruction> resources = Objects.requireNonNull(webs.get(choice)).resources;
        Instruction count = module.constants.ofUint(resources.size());
        Instruction position = builder.value(Op.UMod, uint, choice, count);
        Instruction index = builder.value(Op.UDiv, uint, choice, count);
        boolean anyVaries = false;
        for (Instruction resource : resources) {
            anyVaries |= varyingIndex(resource) != null;
        }
        Instruction selector = resources.size() == 1 ? module.constants.ofUint(0) : anyVaries ? position : choice;
        Construct cases = builder.append(module.construct(IrOp.Switch, SelectionControl.None, selector));
        Region outside = builder.region;
        for (int i = 0; i < resources.size(); i++) {
            Region region = module.region(cases);
            region.isDefault = i + 1 == resources.size();
            region.cases = region.isDefault ? region.cases : new long[] {i};
            builder.region = region;
            decided.put(choice, name(resources.get(i), index));
            Instruction value = sink(use, decided, null);
            builder.append(use.id == 0 ? new Exit(IrOp.Break, cases) : new Exit(IrOp.Break, cases, value));
        }
        decided.remove(choice);
        builder.region = outside;
        return use.id == 0 ? use : giveResult(cases, result != null ? result : module.instruction(IrOp.Phi, use.type));
    }

    private static Instruction giveResult(Construct cases, Instruction phi) {
        phi.op = IrOp.Phi;
        phi.operands = Instruction.NO_OPERANDS;
        phi.literals = Instruction.NO_LITERALS;
        cases.results = new Instruction[] {phi};
        return phi;
    }

    /** Names a resource afresh, here. */
    private Instruction name(Instruction resource, Instruction index) {
        return switch (resource.op) {
            case Op.Load, Op.Image -> builder.value(resource.op, resource.type, name(resource.operands[0], index));
            case Op.AccessChain ->
                builder.access(resource.operands[0], varyingIndex(resource) != null ? index : resource.operands[1]);
            default -> resource;
        };
    }

    private Instruction remake(Instruction model, Map<Instruction, Instruction> decided) {
        Instruction[] operands = model.operands.clone();
        for (int i = 0; i < operands.length; i++) {
            operands[i] = derived.contains(operands[i])
                    ? remake(operands[i], decided)
                    : decided.getOrDefault(operands[i], operands[i]);
        }
        Instruction made = builder.value(model.op, model.type, operands).withLiterals(model.literalsAt, model.literals);
        made.flags = model.flags;
        return made;
    }
}
