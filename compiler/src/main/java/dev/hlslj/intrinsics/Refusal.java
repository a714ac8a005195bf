package dev.hlslj.intrinsics;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.types.Type;

/** Why a call fits no form of an intrinsic. Nothing has been reported yet, since a user's overload may still fit. */
public final class Refusal implements Resolution {
    private final Problem problem;
    private final Object[] arguments;

    Refusal(Problem problem, Object... arguments) {
        this.problem = problem;
        this.arguments = arguments;
    }

    static Refusal ofArgument(Intrinsic intrinsic, int index, String wanted, Type given) {
        return new Refusal(Problem.INTRINSIC_ARGUMENT_TYPE, intrinsic.spelling, index + 1, wanted, given);
    }

    public Report report(Diagnostics diagnostics, long span) {
        return diagnostics.report(problem, span, arguments);
    }
}
