package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import java.util.Arrays;

/** Turns the calls of built-in functions and methods into primitives. */
public final class LibraryLowering {
    private final LibraryRules rules;
    private final Surroundings surroundings;
    private final TexelPlaces texels;
    private final TextureMethods textures;
    private final BufferMethods buffers;
    private final Atomics atomics;
    private final StageFunctions stages;

    public LibraryLowering(Job job, Surroundings surroundings) {
        rules = new LibraryRules(job.settings);
        this.surroundings = surroundings;
        texels = new TexelPlaces(surroundings);
        textures = new TextureMethods(job, rules, surroundings, texels);
        buffers = new BufferMethods(job, rules, surroundings);
        atomics = new Atomics(job, surroundings);
        stages = new StageFunctions(job, rules, surroundings);
    }

    /** Lowers a call of the checked tree, with its arguments. */
    public Expr call(Expr.IntrinsicCall checked) {
        Call call = new Call(checked, surroundings, texels);
        return switch (call.intrinsic.route) {
            case FORMULA -> Formulas.lower(call);
            case BITS -> BitFormulas.lower(call);
            case ATOMIC -> atomics.lower(call);
            case TEXTURE -> textures.method(call);
            case LEGACY -> textures.legacy(call);
            case BUFFER -> buffers.lower(call);
            case BUILT_IN -> stages.builtIn(call);
            case STAGE -> stages.function(call);
            case QUERY, CANDIDATE, COMMITTED -> StageFunctions.query(call);
            default -> primitive(call);
        };
    }

    private Expr primitive(Call call) {
        Expansion e = call.out;
        if (call.intrinsic == Intrinsic.ROUND && rules.roundsTiesEitherWay) {
            return e.apply(Intrinsic.NEAREST, call.argument(0));
        }
        if (call.intrinsic == Intrinsic.POW && rules.squaresByMultiplying && isTwo(call.checked(1))) {
            Expr base = call.shared(0);
            return e.giving(e.binary(BinaryOperator.MULTIPLY, base, base));
        }
        return call.kept();
    }

    private static boolean isTwo(Expr exponent) {
        return exponent instanceof Expr.Constant constant
                && Arrays.equals(
                        constant.components, Expr.Constant.filled(Span.NONE, Expansion.type(exponent), 2).components);
    }

    /** Whether a place of the checked tree is a texel of a writable texture, or a part of one. */
    public boolean isTexel(Expr checkedPlace) {
        return TexelPlaces.texel(checkedPlace) != null;
    }

    /** Lowers an assignment, an increment or a decrement whose target {@link #isTexel}. */
    public Expr writeTexel(Expr checked) {
        return checked instanceof Expr.Assign assign
                ? texels.assign(assign.span, assign.target, assign.operator, surroundings.lower(assign.value))
                : texels.step((Expr.Unary) checked);
    }
}
