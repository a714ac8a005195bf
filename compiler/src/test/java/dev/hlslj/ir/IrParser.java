package dev.hlslj.ir;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Grammar;
import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text that {@link IrText} prints. A function is defined before its calls, and {@code ;} starts a comment. */
public final class IrParser {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[%@#!]?[-\\w.]+|;.*|[^ \t\r,]");
    private static final Pattern NUMERIC = Pattern.compile("(bool|float|double|u?int|\\w+_t)([234]?)");

    private final IrModule module = new IrModule();
    private final Map<String, Node> named = new HashMap<>();
    private final Map<String, Integer> entryModels = new HashMap<>();
    private final List<String> tokens;
    private int at;
    private int line = 1;

    private IrParser(String text) {
        tokens = TOKEN.matcher(text + "\n")
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith(";"))
                .toList();
    }

    /** Each instruction's span is its line number. Throws an {@link IllegalArgumentException} for bad text. */
    public static IrModule parse(String text) {
        IrParser parser = new IrParser(text);
        while (parser.at < parser.tokens.size()) {
            parser.item();
        }
        return parser.module;
    }

    private void item() {
        if (accept("struct")) {
            String name = next();
            expect("(");
            List<IrType> members = new ArrayList<>();
            while (!accept(")")) {
                members.add(type());
            }
            annotate(define(name, module.types.struct(members.toArray(IrType[]::new))));
        } else if (accept("entry")) {
            int model = enumerant("ExecutionModel", next());
            entryModels.put(next(), model);
        } else if (accept("function")) {
            function();
        } else if (!accept("\n")) {
            module.globals.add(instruction(null));
        }
    }

    private void function() {
        String name = next();
        expect("(");
        List<String> parameters = new ArrayList<>();
        List<IrType> types = new ArrayList<>();
        while (!accept(")")) {
            parameters.add(next());
            expect(":");
            types.add(type());
        }
        IrFunction function = define(name, module.function(type(), types.toArray(IrType[]::new)));
        for (int i = 0; i < parameters.size(); i++) {
            define(parameters.get(i), function.parameters.get(i));
        }
        if (peek().startsWith("#")) {
            function.literals = new int[] {Integer.parseInt(next().substring(1))};
        }
        Integer model = entryModels.get(name);
        if (model != null) {
            module.entryPoints.add(new IrEntryPoint(name.substring(1), model, function, List.of(), List.of()));
        }
        expect("{");
        instructions(function.body, function);
    }

    private void instructions(Region region, IrFunction function) {
        while (!accept("}")) {
            if (!accept("\n")) {
                Instruction instruction = instruction(function);
                (instruction.op == Op.Variable ? function.locals : region.instructions).add(instruction);
            }
        }
    }

    private Instruction instruction(@Nullable IrFunction function) {
        long span = Span.of(line, line);
        Instruction[] results = peek().startsWith("%") ? phis("=") : Instruction.NO_OPERANDS;
        String name = next();
        int op = IrText.OWN_OPS.contains(name) ? IrOp.If + IrText.OWN_OPS.indexOf(name) : enumerant("Op", name);
        Instruction instruction;
        if (op >= IrOp.If && op <= IrOp.Switch) {
            Construct construct = define(next(), module.construct(op, 0));
            construct.results = results;
            instruction = construct;
        } else if (op >= IrOp.Break && op <= IrOp.BreakUnless) {
            Exit exit = new Exit(op, (Construct) lookUp(next()));
            exit.nextLabel = op == IrOp.BreakUnless ? module.newId() : 0;
            instruction = exit;
        } else {
            instruction = results.length == 0 ? module.instruction(op, IrType.NONE) : results[0];
            instruction.op = op;
        }
        instruction.span = span;
        operands(instruction);
        annotate(instruction);
        if (instruction instanceof Construct construct) {
            regions(construct, Objects.requireNonNull(function));
        }
        return instruction;
    }

    private void operands(Instruction instruction) {
        List<Integer> literals = new ArrayList<>();
        while (!List.of("\n", "{", "}", "[").contains(peek())) {
            if (peek().startsWith("#")) {
                instruction.literalsAt = instruction.operands.length;
                literals.add(Integer.valueOf(next().substring(1)));
            } else if (IrText.FLAGS.contains(peek())) {
                instruction.flags |= 1 << IrText.FLAGS.indexOf(next());
            } else {
                instruction.operands = Instruction.concat(instruction.operands, value());
            }
        }
        if (instruction.op == Op.Variable) {
            literals.add(instruction.type.storageClass());
        }
        if (!literals.isEmpty()) {
            instruction.literals = literals.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    private void regions(Construct construct, IrFunction function) {
        while (accept("{")) {
            Region previous = construct.regions.isEmpty() ? null : construct.regions.get(construct.regions.size() - 1);
            Region region = module.region(construct);
            if (previous != null && previous.last() instanceof Exit exit && exit.op == IrOp.FallThrough) {
                exit.into = region;
            }
            region.parameters = accept("(") ? phis(")") : Instruction.NO_OPERANDS;
            while (accept("case")) {
                region.cases = Arrays.copyOf(region.cases, region.cases.length + 1);
                region.cases[region.cases.length - 1] = Long.parseLong(next());
            }
            region.isDefault = accept("default");
            instructions(region, function);
        }
    }

    private Instruction[] phis(String end) {
        Instruction[] phis = Instruction.NO_OPERANDS;
        while (!accept(end)) {
            String name = next();
            expect(":");
            Instruction phi = define(name, module.instruction(IrOp.Phi, type()));
            phi.span = Span.of(line, line);
            phis = Instruction.concat(phis, phi);
        }
        return phis;
    }

    private void annotate(Node node) {
        while (accept("[")) {
            int member = Character.isDigit(peek().charAt(0)) ? Integer.parseInt(next()) : Annotation.WHOLE;
            int decoration = enumerant("Decoration", next());
            node.annotate(new Annotation(member, decoration, numbers("]"), null, null));
        }
    }

    private int[] numbers(String end) {
        List<Integer> numbers = new ArrayList<>();
        while (!accept(end)) {
            numbers.add(Integer.valueOf(next()));
        }
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    private Instruction value() {
        String word = next();
        IrConstants constants = module.constants;
        if (word.startsWith("%")) {
            return (Instruction) lookUp(word);
        }
        if (word.startsWith("\"")) {
            String text = word.substring(1, word.length() - 1);
            return module.text(text.matches("(GLSL|NonSemantic)\\..*") ? Op.ExtInstImport : Op.String, text);
        }
        if (accept("(")) {
            return compoundConstant(word);
        }
        if (word.equals("true") || word.equals("false")) {
            return constants.scalar(Scalar.BOOL, word.equals("true") ? 1 : 0);
        }
        if (word.endsWith("u")) {
            return number(Scalar.UINT, word.substring(0, word.length() - 1));
        }
        return number(word.matches("-?\\d+") ? Scalar.INT : Scalar.FLOAT, word);
    }

    private Instruction compoundConstant(String head) {
        if (head.equals("const")) {
            IrType type = type();
            Instruction[] parts = Instruction.NO_OPERANDS;
            while (!accept(")")) {
                parts = Instruction.concat(parts, value());
            }
            return module.constants.composite(type, parts);
        }
        Instruction constant = switch (head) {
            case "null" -> module.constants.zero(type());
            case "undef" -> module.constants.undefined(type());
            default -> number(scalar(head), next());
        };
        expect(")");
        return constant;
    }

    private Instruction number(Scalar type, String digits) {
        long value = type.isFloat() ? type.fromDouble(Double.parseDouble(digits)) : Long.parseLong(digits);
        return module.constants.scalar(type, value);
    }

    private IrType type() {
        String word = next();
        IrTypes types = module.types;
        Matcher numeric = NUMERIC.matcher(word);
        if (numeric.matches()) {
            int length = numeric.group(2).isEmpty() ? 1 : Integer.parseInt(numeric.group(2));
            return types.vector(types.scalar(scalar(numeric.group(1))), length);
        }
        if (word.startsWith("%")) {
            return (IrType) lookUp(word);
        }
        if (!accept("(")) {
            return types.simple(word.equals("void") ? Op.TypeVoid : enumerant("Op", "Type" + word));
        }
        int storage = word.equals("ptr") ? enumerant("StorageClass", next()) : 0;
        IrType part = type();
        int[] numbers = numbers(")");
        return switch (word) {
            case "ptr" -> types.pointer(storage, part);
            case "array" -> types.array(part, numbers[0], numbers.length > 1 ? numbers[1] : 0);
            case "Matrix" -> types.matrix(part, numbers[0]);
            case "Image" -> types.image(part, numbers);
            case "SampledImage" -> types.sampledImage(part);
            default -> throw error("no type is called " + word);
        };
    }

    private Scalar scalar(String spelling) {
        return Arrays.stream(Scalar.values())
                .filter(scalar -> scalar.spelling.equals(spelling))
                .findFirst()
                .orElseThrow(() -> error("no scalar type is called " + spelling));
    }

    private <T extends Node> T define(String name, T node) {
        named.put(name, node);
        node.name = name.matches(".\\d+") ? null : name.substring(1);
        return node;
    }

    private Node lookUp(String name) {
        Node node = named.get(name);
        if (node == null) {
            throw error(name + " is not defined");
        }
        return node;
    }

    private int enumerant(String kind, String name) {
        Grammar.Entry entry = Grammar.table(kind).find(name);
        if (entry == null) {
            throw error("no " + kind + " is called " + name);
        }
        return entry.value();
    }

    private String peek() {
        if (at == tokens.size()) {
            throw error("the text ends too soon");
        }
        return tokens.get(at);
    }

    private String next() {
        String token = peek();
        line += token.equals("\n") ? 1 : 0;
        at++;
        return token;
    }

    private boolean accept(String token) {
        boolean found = peek().equals(token);
        if (found) {
            next();
        }
        return found;
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw error("expected " + token + ", not " + peek());
        }
    }

    private IllegalArgumentException error(String message) {
        return new IllegalArgumentException("line " + line + ": " + message);
    }
}
