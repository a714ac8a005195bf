package dev.hlslj.check;

import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function as calls see it. */
final class Callable {
    /** One call, for finding recursion and missing bodies. */
    record CallSite(long span, Callable callee) {}

    final Function function;

    /** The struct of a method that is not static. */
    final @Nullable StructType owner;

    /** The first declaration, and the scope in which default arguments are checked. */
    final DeclSyntax.Function declaration;

    final Scope declarationScope;

    /** The declaration that has the body, once there is one, and the scope around that body. */
    DeclSyntax.@Nullable Function definition;

    Scope definitionScope;

    /** The template of which this is an instance, and that instance's arguments. */
    @Nullable
    Template template;

    @Nullable
    TemplateArguments arguments;

    /** For a function in a template: the instantiation that its first call made, after which its body is checked. */
    Reporter.@Nullable Instantiation use;

    /** Whether a default argument was wrong, and whether one is being checked, which must not need another. */
    boolean hasInvalidDefault;

    boolean isCheckingDefault;

    /** Default arguments that add to, or replace, those of the first declaration. */
    private @Nullable ExprSyntax @Nullable [] laterDefaults;

    final List<CallSite> calls = new ArrayList<>(0);

    Callable(Function function, @Nullable StructType owner, DeclSyntax.Function declaration, Scope scope) {
        this.function = function;
        this.owner = owner;
        this.declaration = declaration;
        this.declarationScope = scope;
        this.definitionScope = scope;
    }

    /** How many parameters a call names, which leaves out a method's object. */
    int parameterCount() {
        return declaration.parameters().size();
    }

    Variable parameter(int index) {
        return function.parameters.get(function.hasThis ? index + 1 : index);
    }

    /** Whether it is declared in a struct, static or not. */
    boolean isMember() {
        return (template == null ? declarationScope : template.declaration.scope()).struct != null;
    }

    @Nullable
    ExprSyntax defaultArgument(int index) {
        ExprSyntax later = laterDefaults == null ? null : laterDefaults[index];
        return later != null
                ? later
                : declaration.parameters().get(index).declarator().initializer();
    }

    void setDefaultArgument(int index, ExprSyntax value) {
        if (laterDefaults == null) {
            laterDefaults = new ExprSyntax[parameterCount()];
        }
        laterDefaults[index] = value;
    }

    boolean hasInvalidParameter() {
        for (int i = 0; i < parameterCount(); i++) {
            if (parameter(i).type == SimpleType.ERROR) {
                return true;
            }
        }
        return false;
    }

    boolean hasSameParameters(Callable other) {
        if (parameterCount() != other.parameterCount() || declaration.isConst() != other.declaration.isConst()) {
            return false;
        }
        for (int i = 0; i < parameterCount(); i++) {
            if (parameter(i).type != other.parameter(i).type
                    || parameter(i).isOut() != other.parameter(i).isOut()) {
                return false;
            }
        }
        return true;
    }

    /** The signature, as a user would write it. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(function.name).append('(');
        for (int i = 0; i < parameterCount(); i++) {
            Variable parameter = parameter(i);
            text.append(i == 0 ? "" : ", ");
            text.append(!parameter.isOut() ? "" : parameter.isIn() ? "inout " : "out ");
            text.append(parameter.type);
        }
        return text.append(')').toString();
    }
}
