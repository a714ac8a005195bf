package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.syntax.AttributeSyntax;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Specifiers;
import dev.hlslj.syntax.Suffixes;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Stmt;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Majority;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates attributes, and gathers all that a declaration says besides its type into {@link Qualifiers}. */
final class Attributes {
    private static final Modifier[] MODIFIERS = Modifier.values();
    private static final AttributeKind[] KINDS = AttributeKind.values();

    private static final String LAYOUT = "layout::";
    private static final String FORMAT = "spv::format_";

    /** Attributes that only Direct3D has a use for. */
    private static final List<String> MEANINGLESS = List.of("raypayload", "clipplanes", "experimental", "nodiscard");

    private final Checker checker;

    Attributes(Checker checker) {
        this.checker = checker;
    }

    static boolean isMatrix(Type type) {
        return type.innermost() instanceof NumericType numeric && numeric.isMatrix();
    }

    Qualifiers qualifiers(Specifiers specifiers, Suffixes suffixes, Type type, Scope scope) {
        Qualifiers qualifiers = new Qualifiers();
        for (long bits = specifiers.modifiers(); bits != 0; bits &= bits - 1) {
            qualifiers.add(MODIFIERS[Long.numberOfTrailingZeros(bits)]);
        }
        qualifiers.majority = specifiers.majority();
        Symbol.TypeName alias = type instanceof StructType ? null : checker.types.alias(specifiers.type(), scope);
        if (alias != null) {
            qualifiers.majority = qualifiers.majority.or(alias.majority());
            if (alias.isConst()) {
                qualifiers.add(Modifier.CONST);
            }
        }
        if (!specifiers.attributes().isEmpty() || !suffixes.attributes().isEmpty()) {
            List<Attribute> attributes = new ArrayList<>();
            evaluate(specifiers.attributes(), attributes, qualifiers, scope);
            evaluate(suffixes.attributes(), attributes, qualifiers, scope);
            qualifiers.attributes = attributes;
        }
        if (isMatrix(type.innermost() instanceof ObjectType object ? object.element : type)) {
            qualifiers.majority = qualifiers.majority.or(specifiers.packMatrix());
        }
        qualifiers.semantic = suffixes.semantic();
        qualifiers.packOffset = suffixes.packOffset();
        // glslang and DXC both take the first register, whichever profile it names.
        qualifiers.register = suffixes.registers().isEmpty()
                ? null
                : suffixes.registers().get(0).register();
        return qualifiers;
    }

    /** What the attributes of a loop, an {@code if} or a {@code switch} ask for. */
    Stmt.Hint hint(List<AttributeSyntax> syntax, boolean isLoop, Scope scope) {
        if (syntax.isEmpty()) {
            return Stmt.Hint.NONE;
        }
        List<Attribute> attributes = new ArrayList<>();
        evaluate(syntax, attributes, new Qualifiers(), scope);
        Stmt.Hint hint = Stmt.Hint.NONE;
        for (Attribute attribute : attributes) {
            hint = switch (attribute.kind()) {
                case UNROLL -> isLoop ? Stmt.Hint.UNROLL : hint;
                case LOOP -> isLoop ? Stmt.Hint.LOOP : hint;
                case FLATTEN -> isLoop ? hint : Stmt.Hint.FLATTEN;
                case BRANCH -> isLoop ? hint : Stmt.Hint.BRANCH;
                default -> hint;
            };
        }
        return hint;
    }

    private void evaluate(List<AttributeSyntax> all, List<Attribute> attributes, Qualifiers qualifiers, Scope scope) {
        for (AttributeSyntax syntax : all) {
            String name = syntax.name();
            AttributeKind kind = kind(name);
            String format = imageFormat(name);
            if (kind != null) {
                List<Object> arguments = arguments(kind, syntax, scope);
                if (kind == AttributeKind.SHADER && arguments != null && arguments.contains("node")) {
                    checker.reporter.report(
                            Problem.UNSUPPORTED_FEATURE, syntax.span(), "node", ExoticFeatures.WORK_GRAPHS);
                } else if (arguments != null) {
                    attributes.add(new Attribute(syntax.span(), kind, arguments));
                }
            } else if (name.equals("layout::row_major") || name.equals("layout::column_major")) {
                qualifiers.majority = name.equals("layout::row_major") ? Majority.ROW_MAJOR : Majority.COLUMN_MAJOR;
            } else if (format != null) {
                attributes.add(new Attribute(syntax.span(), AttributeKind.IMAGE_FORMAT, List.of(format)));
            } else {
                unknown(syntax);
            }
        }
    }

    /** {@code layout(binding = 1)} is {@code [[vk::binding(1)]]}, and so on. */
    private static @Nullable AttributeKind kind(String name) {
        for (AttributeKind kind : KINDS) {
            if (kind.spelling.equals(name)) {
                return kind;
            }
        }
        return name.startsWith(LAYOUT) ? kind("vk::" + name.substring(LAYOUT.length())) : null;
    }

    private static @Nullable String imageFormat(String name) {
        if (name.startsWith(FORMAT)) {
            return name.substring(FORMAT.length());
        }
        String word = name.startsWith(LAYOUT) ? name.substring(LAYOUT.length()) : "";
        boolean isFormat = word.length() > 1 && word.charAt(0) == 'r' && "g13568".indexOf(word.charAt(1)) >= 0;
        return isFormat ? word : null;
    }

    /** Whether an attribute belongs to a feature that is missing, and has been reported. */
    boolean refuseExotic(AttributeSyntax syntax) {
        String feature = ExoticFeatures.of(syntax.name());
        if (feature != null) {
            checker.reporter.report(Problem.UNSUPPORTED_FEATURE, syntax.span(), syntax.name(), feature);
        }
        return feature != null;
    }

    private void unknown(AttributeSyntax syntax) {
        if (!refuseExotic(syntax) && !MEANINGLESS.contains(syntax.name())) {
            Suggestion suggestion = new Suggestion(syntax.name());
            for (AttributeKind kind : KINDS) {
                suggestion.offer(kind.spelling);
            }
            suggestion.label(checker.reporter.report(Problem.UNKNOWN_ATTRIBUTE, syntax.span(), syntax.name()));
        }
    }

    /** Null after an error. */
    private @Nullable List<Object> arguments(AttributeKind kind, AttributeSyntax syntax, Scope scope) {
        String letters = kind.signature.replace("?", "");
        int least = kind.signature.contains("?") ? kind.signature.indexOf('?') : letters.length();
        List<ExprSyntax> given = syntax.arguments();
        if (given.size() < least || given.size() > letters.length()) {
            String count = least == letters.length() ? Integer.toString(least) : least + " to " + letters.length();
            checker.reporter.report(
                    Problem.INVALID_ATTRIBUTE,
                    syntax.span(),
                    syntax.name(),
                    count + (count.equals("1") ? " argument" : " arguments"));
            return null;
        }
        List<Object> arguments = new ArrayList<>(given.size());
        for (int i = 0; i < given.size(); i++) {
            Object argument = argument(letters.charAt(i), given.get(i), scope);
            if (argument == null) {
                return null;
            }
            arguments.add(argument);
        }
        if (arguments.size() == 1
                && checker.rules.bindingImpliesSetZero
                && syntax.name().equals(AttributeKind.BINDING.spelling)) {
            arguments.add(0);
        }
        return arguments;
    }

    private @Nullable Object argument(char letter, ExprSyntax syntax, Scope scope) {
        String what = "this attribute's argument";
        if (letter == 'i') {
            int number = checker.types.count(syntax, what, 0, Integer.MAX_VALUE, scope);
            return number < 0 ? null : Integer.valueOf(number);
        }
        Expr value = checker.expressions.check(syntax, scope);
        if (letter == 's' && value instanceof Expr.Text text) {
            return text.value;
        }
        if (letter == 'f' && value instanceof Expr.Constant constant && value.type instanceof NumericType type) {
            return type.scalar.toDouble(constant.components[0]);
        }
        checker.expressions.notConstant(value, what, letter == 's' ? "a string" : "a number");
        return null;
    }
}
