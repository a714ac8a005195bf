package dev.hlslj.dump;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.generate.MangledNames;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import java.util.List;

/** Prints expressions as glslang's tree does. */
final class ExpressionDump extends TreeSearch {
    private static final String TEMPORARY = " temp";

    private final TreeLines lines;
    private final VariableSpellings variables;
    private int depth;

    /** The qualifier of arithmetic, within an assignment to something {@code precise}. */
    private String arithmetic = "";

    ExpressionDump(TreeLines lines, VariableSpellings variables) {
        this.lines = lines;
        this.variables = variables;
    }

    void print(Expr expression, int at) {
        int outer = depth;
        depth = at;
        expression.accept(this);
        depth = outer;
    }

    void labelled(long span, int at, String label, Expr expression) {
        lines.add(span, at, label);
        print(expression, at);
    }

    void variable(long span, int at, Variable variable) {
        lines.add(span, at, "'" + variables.name(variable) + "' (" + variables.describe(variable, variable.type) + ")");
        if (variable.value != null) {
            lines.components(span, at + 1, variable.value);
        }
    }

    private boolean line(long span, String words, List<Expr> children) {
        lines.add(span, depth, words);
        for (Expr child : children) {
            print(child, depth + 1);
        }
        return false;
    }

    private boolean node(Expr node, String name, String qualifiers, List<Expr> children) {
        return line(
                node.span,
                name + " (" + qualifiers + " " + TypeSpellings.of(node.type, VariableSpellings.isInBuffer(node)) + ")",
                children);
    }

    private boolean node(Expr node, String name, Expr... children) {
        return node(node, name, variables.qualifiers(node), List.of(children));
    }

    /** Prints a child. glslang gives an implicit change of its shape the qualifiers of what it has to match. */
    private boolean operand(Expr child, String matched) {
        depth++;
        if (child instanceof Expr.Construct construct && isImplicit(construct)) {
            node(child, "Construct " + TypeSpellings.constructor(child.type), matched, construct.arguments);
        } else {
            child.accept(this);
        }
        depth--;
        return false;
    }

    private static boolean isImplicit(Expr.Construct construct) {
        return construct.arguments.size() == 1
                && construct.span == construct.arguments.get(0).span
                && !isTestOfOneVector(construct);
    }

    private static boolean isTestOfOneVector(Expr.Construct construct) {
        return construct.type == NumericType.BOOL
                && construct.span == construct.arguments.get(0).span
                && construct.arguments.get(0) instanceof Expr.Convert convert
                && convert.type.componentCount() == 1;
    }

    @Override
    public Boolean constant(Expr.Constant constant) {
        lines.constant(constant.span, depth, constant);
        return false;
    }

    @Override
    public Boolean text(Expr.Text text) {
        lines.add(text.span, depth, "Constant:");
        lines.add(text.span, depth + 1, '"' + text.value + '"');
        return false;
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        variable(reference.span, depth, reference.variable);
        return false;
    }

    @Override
    public Boolean contents(Expr.Contents contents) {
        if (!VariableSpellings.holdsArray(contents)) {
            return contents.object.accept(this);
        }
        return node(
                contents, "@data: direct index for structure", contents.object, Expr.Constant.ofUint(contents.span, 0));
    }

    @Override
    public Boolean member(Expr.Member member) {
        long span = member.span;
        Expr index = isNamedAlone(member)
                ? Expr.Constant.ofUint(span, member.index)
                : Expr.Constant.ofInt(span, member.index);
        return node(member, member.field().name + ": direct index for structure", member.base, index);
    }

    /** Whether the source names a member without its object: in a {@code cbuffer}, or in a method. */
    private boolean isNamedAlone(Expr.Member member) {
        if (member.base instanceof Expr.Reference object) {
            return object.span == Span.NONE && variables.name(object.variable).equals("@this");
        }
        Variable block = member.base instanceof Expr.Contents ? Trees.root(member) : null;
        return block != null && block.placement != null && block.placement.anonymousIndex != Placement.NONE;
    }

    private static String subscript(Expr.Index element) {
        return element.index instanceof Expr.Constant ? "direct index" : "indirect index";
    }

    @Override
    public Boolean index(Expr.Index element) {
        List<Expr> children = List.of(element.base, element.index);
        Variable root = Trees.root(element);
        if (root != null
                && (root.storage == Storage.INPUT || root.storage == Storage.OUTPUT)
                && isElementOfWhole(element)) {
            return line(
                    element.span, subscript(element) + " (" + variables.describe(root, element.type) + ")", children);
        }
        if (element.type.innermost() instanceof ObjectType buffer && buffer.kind.isBuffer()) {
            String type = TypeSpellings.dimensions(element.type) + variables.block(root, buffer);
            String packing = variables.packing(root, buffer, Majority.INHERITED);
            return line(element.span, subscript(element) + " (layout(" + packing + ") temp " + type + ")", children);
        }
        return node(element, subscript(element), element.base, element.index);
    }

    /** Whether only arrays are subscripted on the way from a variable to this element. */
    private static boolean isElementOfWhole(Expr part) {
        return part instanceof Expr.Reference
                || (part instanceof Expr.Index index
                        && index.base.type instanceof ArrayType
                        && isElementOfWhole(index.base));
    }

    @Override
    public Boolean swizzle(Expr.Swizzle swizzle) {
        NumericType whole = Trees.numeric(swizzle.base.type);
        node(swizzle, whole.isMatrix() ? "matrix swizzle" : "vector swizzle", swizzle.base);
        long span = swizzle.span;
        lines.add(span, depth + 1, "Sequence");
        for (int component : swizzle.components) {
            if (whole.isMatrix()) {
                lines.constant(span, depth + 2, Expr.Constant.ofInt(span, component / whole.columns));
            }
            lines.constant(span, depth + 2, Expr.Constant.ofInt(span, component % whole.columns));
        }
        return false;
    }

    @Override
    public Boolean unary(Expr.Unary unary) {
        if (unary.operator == UnaryOperator.PLUS) {
            return unary.operand.accept(this);
        }
        return node(unary, OperatorSpellings.of(unary.operator), unary.operand);
    }

    @Override
    public Boolean binary(Expr.Binary binary) {
        String precision = binary.operator.compareTo(BinaryOperator.REMAINDER) <= 0 ? arithmetic : "";
        node(binary, OperatorSpellings.of(binary), precision + variables.qualifiers(binary), List.of());
        operand(binary.left, variables.qualifiers(binary.right));
        return operand(binary.right, variables.qualifiers(binary.left));
    }

    @Override
    public Boolean assign(Expr.Assign assign) {
        String target = variables.qualifiers(assign.target);
        String outer = arithmetic;
        arithmetic = target.contains(TypeSpellings.PRECISE) ? TypeSpellings.PRECISE : "";
        boolean plain = assign.operator == null
                && assign.target instanceof Expr.Reference whole
                && whole.variable.storage == Storage.LOCAL;
        node(assign, OperatorSpellings.of(assign), (plain ? "" : arithmetic) + TEMPORARY, List.of(assign.target));
        operand(assign.value, target);
        arithmetic = outer;
        return false;
    }

    @Override
    public Boolean conditional(Expr.Conditional choice) {
        if (choice.condition.type.componentCount() > 1) {
            return node(choice, "mix", choice.whenFalse, choice.whenTrue, choice.condition);
        }
        long span = choice.span;
        String order = choice.shortCircuit ? "" : ": no shortcircuit";
        lines.add(span, depth, "Test condition and select ( temp " + TypeSpellings.of(choice.type) + ")" + order);
        labelled(span, depth + 1, "Condition", choice.condition);
        labelled(span, depth + 1, "true case", choice.whenTrue);
        labelled(span, depth + 1, "false case", choice.whenFalse);
        return false;
    }

    @Override
    public Boolean convert(Expr.Convert convert) {
        String from = component(convert.operand.type);
        String to = component(convert.type);
        return from.equals(to)
                ? convert.operand.accept(this)
                : node(convert, "Convert " + from + " to " + to, convert.operand);
    }

    private static String component(Type type) {
        return type instanceof ObjectType ? "pointer" : TypeSpellings.scalar(Trees.numeric(type).scalar);
    }

    @Override
    public Boolean construct(Expr.Construct construct) {
        List<Expr> arguments = construct.arguments;
        if (isTestOfOneVector(construct)) {
            return convert(new Expr.Convert(construct.span, construct.type, ((Expr.Convert) arguments.get(0)).operand));
        }
        if (arguments.size() < 2 || !isWordOfRawBuffer(arguments.get(0))) {
            return node(construct, "Construct " + TypeSpellings.constructor(construct.type), TEMPORARY, arguments);
        }
        node(construct, "Construct vec" + arguments.size());
        depth++;
        for (Expr argument : arguments) {
            if (argument instanceof Expr.Index word) {
                node(word, subscript(word), TEMPORARY, List.of(word.base, word.index));
            } else {
                argument.accept(this);
            }
        }
        depth--;
        return false;
    }

    /** glslang spells a load of several words in a way of its own. */
    private static boolean isWordOfRawBuffer(Expr expression) {
        return expression instanceof Expr.Index word
                && word.base instanceof Expr.Contents words
                && ((ObjectType) words.object.type).kind.family == ObjectKind.Family.RAW;
    }

    @Override
    public Boolean call(Expr.Call call) {
        Function callee = call.function;
        lines.add(call.span, depth, "Function Call: " + MangledNames.of(callee) + TypeSpellings.result(callee));
        for (int i = 0; i < call.arguments.size(); i++) {
            operand(call.arguments.get(i), " " + variables.storage(callee.parameters.get(i)));
        }
        return false;
    }

    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        long span = call.span;
        if (call.intrinsic == Intrinsic.DISCARD) {
            lines.add(span, depth, "Test condition and select ( temp void)");
            labelled(span, depth + 1, "Condition", call.arguments.get(0));
            lines.add(span, depth + 1, "true case");
            lines.add(span, depth + 1, "Branch: Kill");
            return false;
        }
        lines.add(span, depth, IntrinsicSpellings.line(call, TypeSpellings.of(call.type)));
        boolean ofMatrices = false;
        for (Expr argument : call.arguments) {
            ofMatrices |= argument.type instanceof NumericType numeric && numeric.isMatrix();
        }
        for (Expr argument : IntrinsicSpellings.arguments(call)) {
            operand(
                    argument,
                    ofMatrices && argument instanceof Expr.Construct cut ? storageOf(cut.arguments.get(0)) : " in");
        }
        return false;
    }

    /** An operand that is cut down to fit a matrix keeps its own storage. */
    private String storageOf(Expr operand) {
        String qualifiers = variables.qualifiers(operand);
        return qualifiers.substring(qualifiers.lastIndexOf(' '));
    }

    @Override
    public Boolean comma(Expr.Comma comma) {
        return node(comma, "Comma", comma.left, comma.right);
    }

    @Override
    public Boolean sequence(Expr.Sequence sequence) {
        return line(sequence.span, "Sequence", sequence.steps);
    }
}
