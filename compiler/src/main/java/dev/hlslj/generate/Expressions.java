package dev.hlslj.generate;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.generate.library.Emitter;
import dev.hlslj.generate.library.Primitives;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.IrType;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.SelectionControl;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.SideEffects;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Generates the expressions of one function. */
final class Expressions extends Expr.Visitor<Instruction> implements Emitter {
    final Places places;
    final Memory memory;

    private final Generator generator;
    private final IrBuilder builder;
    private final ControlFlow flow;
    private final ValueTypes types;
    private final Composites composites;
    private final Operators operators;
    private final Calls calls;
    private final Primitives primitives;

    /** What an expression without a value gives. */
    private final Instruction nothing;

    /** The value that was last converted to a minimum precision. That takes no instruction, and must not relax one. */
    private @Nullable Instruction narrowed;

    Expressions(Generator generator, Function function, IrBuilder builder, ControlFlow flow) {
        this.generator = generator;
        this.builder = builder;
        this.flow = flow;
        types = generator.types;
        composites = new Composites(generator, builder);
        operators = new Operators(generator, builder, composites);
        memory = new Memory(generator, builder, composites);
        places = new Places(generator, builder, this);
        calls = new Calls(generator, function, builder, this);
        primitives = new Primitives(generator.job, this);
        nothing = builder.module.instruction(Op.Nop, IrType.NONE);
    }

    /** Attributes the next instructions to a place in the source, if this is one. */
    void at(long span) {
        if (span != Span.NONE) {
            builder.span = span;
        }
    }

    /** Evaluates an expression whose value is not needed. */
    void effect(Expr expression) {
        if (expression instanceof Expr.Sequence sequence) {
            for (Expr step : sequence.steps) {
                effect(step);
            }
        } else if (expression instanceof Expr.Comma comma) {
            effect(comma.left);
            effect(comma.right);
        } else if (expression instanceof Expr.Reference || Trees.base(expression) != null) {
            places.of(expression);
        } else {
            expression.accept(this);
        }
    }

    /** As {@link #value}, but a struct or an array from a buffer keeps its layout. */
    Instruction stored(Expr expression) {
        int firstId = builder.module.bound();
        Instruction value = expression.accept(this);
        return value.id >= firstId ? relaxed(value, expression.type) : value;
    }

    /** Lets the instruction that was just made work in the minimum precision of its type, if it has one. */
    private Instruction relaxed(Instruction result, Type type) {
        if (ValueTypes.isRelaxed(type) && result != narrowed && isLatest(result)) {
            result.flags |= Instruction.RELAXED;
        }
        return result;
    }

    private boolean isLatest(Instruction value) {
        List<Instruction> instructions = builder.region.instructions;
        return !instructions.isEmpty() && instructions.get(instructions.size() - 1) == value;
    }

    @Override
    public Instruction value(Expr expression) {
        Instruction value = stored(expression);
        Type type = expression.type;
        return type instanceof StructType || type instanceof ArrayType
                ? composites.relayout(value, types.of(type))
                : value;
    }

    /** The arguments of a constructor. One variable that is all of them is read once. */
    private Instruction[] values(List<Expr> arguments) {
        Instruction[] values = new Instruction[arguments.size()];
        boolean repeats = repeatsOneVariable(arguments);
        for (int i = 0; i < values.length; i++) {
            values[i] = repeats && i > 0 ? values[0] : value(arguments.get(i));
        }
        return values;
    }

    private static boolean repeatsOneVariable(List<Expr> arguments) {
        for (Expr argument : arguments) {
            if (!(argument instanceof Expr.Reference reference) || reference.variable != Trees.root(arguments.get(0))) {
                return false;
            }
        }
        return true;
    }

    private Instruction load(Expr expression) {
        Place place = places.of(expression);
        at(expression.span);
        return memory.load(place, expression.type);
    }

    @Override
    public Instruction constant(Expr.Constant constant) {
        return generator.constants.of(constant);
    }

    @Override
    public Instruction text(Expr.Text text) {
        return builder.module.text(Op.String, text.value);
    }

    @Override
    public Instruction reference(Expr.Reference reference) {
        return load(reference);
    }

    @Override
    public Instruction contents(Expr.Contents contents) {
        return load(contents);
    }

    @Override
    public Instruction member(Expr.Member member) {
        return load(member);
    }

    @Override
    public Instruction index(Expr.Index index) {
        return load(index);
    }

    @Override
    public Instruction swizzle(Expr.Swizzle swizzle) {
        return load(swizzle);
    }

    @Override
    public Instruction unary(Expr.Unary unary) {
        UnaryOperator operator = unary.operator;
        if (!operator.writes()) {
            Instruction operand = value(unary.operand);
            at(unary.span);
            return operators.unary(operator, operand);
        }
        Place place = places.of(unary.operand);
        at(unary.span);
        Instruction before = memory.load(place, unary.operand.type);
        Instruction after = operators.step(operator, before);
        memory.store(place, after);
        return operator.isPostfix() ? before : place.bitField != null ? memory.load(place, unary.type) : after;
    }

    @Override
    public Instruction binary(Expr.Binary binary) {
        Instruction left = value(binary.left);
        Instruction right = value(binary.right);
        at(binary.span);
        return relaxed(operators.binary(binary.operator, left, right), binary.type);
    }

    @Override
    public Instruction assign(Expr.Assign assign) {
        Instruction early = generator.rules.assignsRightToLeft ? stored(assign.value) : null;
        Place place = places.of(assign.target);
        Instruction value = early != null ? early : stored(assign.value);
        at(assign.span);
        BinaryOperator operator = assign.operator;
        if (operator != null) {
            Instruction before = memory.load(place, assign.type);
            Scalar own = ValueTypes.scalar(before.type);
            Scalar common = operator.isShift() && own.isInteger() ? own : ValueTypes.scalar(value.type);
            Instruction result = operators.binary(operator, operators.convert(before, common), value);
            value = relaxed(operators.convert(result, own), assign.type);
        }
        memory.storeBack(place, value);
        return place.bitField != null ? memory.load(place, assign.type) : value;
    }

    @Override
    public Instruction conditional(Expr.Conditional choice) {
        Type type = choice.type;
        boolean selectable = type.asNumeric() != null;
        if (type == SimpleType.VOID
                || (choice.shortCircuit && !(selectable && isFree(choice.whenTrue) && isFree(choice.whenFalse)))) {
            return branch(choice);
        }
        if (choice.condition.type != NumericType.BOOL
                && generator.rules.glslangInstructions
                && !SideEffects.ANYWHERE.search(choice)) {
            Instruction whenFalse = value(choice.whenFalse);
            Instruction whenTrue = value(choice.whenTrue);
            return operators.select(value(choice.condition), whenTrue, whenFalse);
        }
        Instruction condition = value(choice.condition);
        Instruction whenTrue = value(choice.whenTrue);
        Instruction whenFalse = value(choice.whenFalse);
        at(choice.span);
        if (selectable) {
            return operators.select(condition, whenTrue, whenFalse);
        }
        if (generator.rules.selectsByScalar && !type.holdsObject()) {
            return builder.value(Op.Select, whenTrue.type, condition, whenTrue, whenFalse);
        }
        flow.beginIf(condition, SelectionControl.None);
        flow.beginElse(whenTrue);
        return merge(whenFalse);
    }

    /** Whether evaluating an operand that was not chosen costs nothing and does no harm. */
    private static boolean isFree(Expr operand) {
        return operand instanceof Expr.Constant
                || (operand instanceof Expr.Reference reference
                        && (reference.variable.storage == Storage.LOCAL
                                || reference.variable.storage == Storage.PARAMETER));
    }

    private Instruction branch(Expr.Conditional choice) {
        Instruction condition = value(choice.condition);
        at(choice.span);
        flow.beginIf(condition, SelectionControl.None);
        if (choice.type == SimpleType.VOID) {
            effect(choice.whenTrue);
            flow.beginElse();
            effect(choice.whenFalse);
            flow.endIf();
            return nothing;
        }
        flow.beginElse(value(choice.whenTrue));
        return merge(value(choice.whenFalse));
    }

    private Instruction merge(Instruction whenFalse) {
        Construct construct = flow.endIf(whenFalse);
        Instruction result = builder.module.instruction(IrOp.Phi, whenFalse.type);
        construct.results = new Instruction[] {result};
        return result;
    }

    @Override
    public Instruction convert(Expr.Convert convert) {
        Instruction operand = value(convert.operand);
        at(convert.span);
        if (convert.type instanceof ObjectType) {
            return builder.value(
                    operand.type.isScalar() ? Op.ConvertUToPtr : Op.Bitcast, types.of(convert.type), operand);
        }
        if (operand.type.op == Op.TypePointer) {
            operand = builder.value(Op.ConvertPtrToU, types.of(NumericType.scalar(Scalar.UINT64)), operand);
        }
        // A texel is only read, so nothing is lost by reading it in the lower precision.
        boolean isTexel = convert.operand instanceof Expr.IntrinsicCall call && call.intrinsic == Intrinsic.IMAGE_READ;
        narrowed = isTexel ? null : operand;
        return operators.convert(operand, Trees.numeric(convert.type).scalar);
    }

    @Override
    public Instruction construct(Expr.Construct construct) {
        Instruction[] arguments = values(construct.arguments);
        at(construct.span);
        Type type = construct.type;
        if (type.asNumeric() != null) {
            return composites.construct(Trees.numeric(type), construct.arguments, arguments);
        }
        IrType result = types.of(type);
        if (type instanceof StructType struct) {
            arguments = new BitFields(builder).pack(struct, withPreciseFields(struct, arguments));
        }
        return builder.value(Op.CompositeConstruct, result, arguments);
    }

    private Instruction[] withPreciseFields(StructType struct, Instruction[] values) {
        for (int i = 0; i < values.length; i++) {
            if (struct.fields.get(i).qualifiers.has(Modifier.PRECISE)) {
                values[i] = memory.through(values[i].type, Instruction.PRECISE, values[i]);
            }
        }
        return values;
    }

    @Override
    public Instruction call(Expr.Call call) {
        return calls.call(call);
    }

    @Override
    public Instruction intrinsicCall(Expr.IntrinsicCall call) {
        at(call.span);
        return relaxed(Objects.requireNonNullElse(primitives.emit(call), nothing), call.type);
    }

    @Override
    public Instruction comma(Expr.Comma comma) {
        effect(comma.left);
        return comma.right.accept(this);
    }

    @Override
    public Instruction sequence(Expr.Sequence sequence) {
        List<Expr> steps = sequence.steps;
        int effects = sequence.type == SimpleType.VOID ? steps.size() : steps.size() - 1;
        for (int i = 0; i < effects; i++) {
            effect(steps.get(i));
        }
        return effects == steps.size() ? nothing : steps.get(effects).accept(this);
    }

    @Override
    public IrBuilder builder() {
        return builder;
    }

    @Override
    public IrType type(Type type) {
        return types.of(type);
    }

    @Override
    public Instruction pointer(Expr place) {
        return memory.pointer(places.of(place));
    }

    @Override
    public void store(Expr place, Instruction value) {
        memory.store(places.of(place), value);
    }

    @Override
    public Instruction spread(Instruction value, IrType shape) {
        return composites.spread(value, shape);
    }

    @Override
    public Instruction convert(Instruction value, Scalar scalar) {
        return operators.convert(value, scalar);
    }

    @Override
    public Instruction binary(BinaryOperator operator, Instruction left, Instruction right) {
        return operators.binary(operator, left, right);
    }

    @Override
    public void discard() {
        switch (generator.rules.discard) {
            case KILL -> flow.terminate(Op.Kill);
            case TERMINATE -> flow.terminate(Op.TerminateInvocation);
            case DEMOTE -> builder.effect(Op.DemoteToHelperInvocation);
        }
    }

    @Override
    public void terminate(int op, Instruction... operands) {
        flow.terminate(op, operands);
    }

    @Override
    public void beginIf(Instruction condition) {
        flow.beginIf(condition, SelectionControl.None);
    }

    @Override
    public void endIf() {
        flow.endIf();
    }
}
