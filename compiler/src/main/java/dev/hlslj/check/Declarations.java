package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.source.Name;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Declarator;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.Specifiers;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.UniformBlock;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a declaration by its kind, and those kinds that only introduce names. */
final class Declarations {
    /** The types with which a ray-tracing library describes a Direct3D pipeline. They mean nothing to Vulkan. */
    private static final Set<String> SUBOBJECTS = Set.of(
            "StateObjectConfig",
            "GlobalRootSignature",
            "LocalRootSignature",
            "SubobjectToExportsAssociation",
            "RaytracingShaderConfig",
            "RaytracingPipelineConfig",
            "RaytracingPipelineConfig1",
            "TriangleHitGroup",
            "ProceduralPrimitiveHitGroup");

    private final Checker checker;

    Declarations(Checker checker) {
        this.checker = checker;
    }

    /** Declarations outside functions, which are in {@code block} if that is a buffer. */
    void declareAll(List<DeclSyntax> declarations, Scope scope, @Nullable UniformBlock block) {
        for (int i = 0; i < declarations.size(); i++) {
            declare(declarations.get(i), scope, block);
        }
    }

    void declare(DeclSyntax syntax, Scope scope, @Nullable UniformBlock block) {
        if (syntax instanceof DeclSyntax.Variables variables) {
            if (isSubobject(variables.specifiers().type(), scope)) {
                return;
            }
            if (scope.struct != null && !variables.specifiers().has(Modifier.STATIC)) {
                checker.structs.declareFields(variables, scope.struct, scope);
            } else {
                checker.variables.declareGlobals(variables, scope, block);
            }
        } else if (syntax instanceof DeclSyntax.Function function) {
            checker.functions.declare(function, scope);
        } else if (syntax instanceof DeclSyntax.Buffer buffer) {
            buffer(buffer, scope);
        } else if (syntax instanceof DeclSyntax.Typedef typedef) {
            typedef(typedef, scope);
        } else if (syntax instanceof DeclSyntax.Template template) {
            requireHlsl2021("templates", template.span());
            checker.templates.declare(template, scope);
        } else if (syntax instanceof DeclSyntax.Namespace namespace) {
            namespace(namespace, scope);
        } else if (syntax instanceof DeclSyntax.NamespaceAlias alias) {
            namespaceAlias(alias, scope);
        } else if (syntax instanceof DeclSyntax.Instantiation instantiation) {
            requireHlsl2021("templates", instantiation.span());
            if (isOutermost("an explicit instantiation", instantiation.span(), scope)) {
                new ExplicitInstantiation(checker, scope).check(instantiation);
            }
        } else if (syntax instanceof DeclSyntax.Using using) {
            using(using, scope);
        } else if (syntax instanceof DeclSyntax.StaticAssert assertion) {
            staticAssert(assertion, scope);
        } else if (syntax instanceof DeclSyntax.Invalid invalid) {
            Lookup.poison(invalid.names(), scope);
        }
    }

    private boolean isSubobject(TypeSyntax type, Scope scope) {
        return type instanceof TypeSyntax.Named named
                && SUBOBJECTS.contains(named.path().name().text)
                && checker.lookup.find(named.path(), Scope.Space.TYPE, scope) == null;
    }

    void requireHlsl2021(String feature, long span) {
        if (!checker.rules.hasHlsl2021) {
            checker.reporter.report(Problem.NEEDS_LANGUAGE_VERSION, span, feature, 2021);
        }
    }

    /** Whether a scope is a file's or a namespace's, where {@code what} must be declared. */
    private boolean isOutermost(String what, long span, Scope scope) {
        boolean outermost = scope.body == null && scope.struct == null;
        if (!outermost) {
            String place = scope.body != null ? "in a function" : "in a struct";
            checker.reporter.report(Problem.MISPLACED_DECLARATION, span, what, place);
        }
        return outermost;
    }

    private void buffer(DeclSyntax.Buffer syntax, Scope scope) {
        if (!isOutermost(syntax.isTexture() ? "a tbuffer" : "a cbuffer", syntax.span(), scope)) {
            return;
        }
        Path name = syntax.name();
        Qualifiers qualifiers =
                checker.attributes.qualifiers(syntax.specifiers(), syntax.suffixes(), SimpleType.VOID, scope);
        UniformBlock block = new UniformBlock(
                name == null ? "" : name.name().text,
                syntax.isTexture(),
                qualifiers,
                name == null ? syntax.span() : name.span());
        declareAll(syntax.members(), scope, block);
        if (block.members.isEmpty()) {
            // A buffer is only known by its members, and an empty one still takes a binding from those after it.
            Variable nothing =
                    new Variable("", new StructType("", block.span), Storage.UNIFORM, new Qualifiers(), block.span);
            nothing.block = block;
            block.members.add(nothing);
            checker.globals.add(nothing);
        }
    }

    private void typedef(DeclSyntax.Typedef syntax, Scope scope) {
        Specifiers specifiers = syntax.specifiers();
        Type base = checker.types.mention(specifiers.type(), scope).type();
        for (Declarator declarator : syntax.declarators()) {
            Path path = Objects.requireNonNull(declarator.name());
            Type type = checker.types.withSizes(base, declarator.sizes(), scope);
            Qualifiers qualifiers = checker.attributes.qualifiers(specifiers, declarator.suffixes(), type, scope);
            boolean repeats = scope.own(path.name(), Scope.Space.TYPE) instanceof Symbol.TypeName earlier
                    && earlier.type() == type;
            if (!repeats) {
                Symbol alias =
                        new Symbol.TypeName(path.span(), type, qualifiers.majority, qualifiers.has(Modifier.CONST));
                checker.lookup.declare(path.name(), Scope.Space.TYPE, alias, scope);
            }
        }
    }

    private void namespace(DeclSyntax.Namespace syntax, Scope scope) {
        if (!isOutermost("a namespace", syntax.span(), scope)) {
            return;
        }
        Name name = syntax.name();
        Scope members = scope;
        if (name != null && scope.own(name, Scope.Space.TYPE) instanceof Symbol.Namespace reopened) {
            members = reopened.scope();
        } else if (name != null) {
            members = scope.named(name.text, null);
            checker.lookup.declare(name, Scope.Space.TYPE, new Symbol.Namespace(syntax.span(), members), scope);
        }
        declareAll(syntax.members(), members, null);
    }

    private void namespaceAlias(DeclSyntax.NamespaceAlias syntax, Scope scope) {
        Symbol target = checker.lookup.container(syntax.path(), scope);
        if (!(target instanceof Symbol.Namespace namespace)) {
            if (!(target instanceof Symbol.Invalid)) {
                checker.reporter.report(Problem.NOT_A_NAMESPACE, syntax.path().span(), syntax.path());
            }
            Lookup.poison(List.of(syntax.name()), scope);
            return;
        }
        boolean repeats = scope.own(syntax.name(), Scope.Space.TYPE) instanceof Symbol.Namespace earlier
                && earlier.scope() == namespace.scope();
        if (!repeats) {
            Symbol alias = new Symbol.Namespace(syntax.span(), namespace.scope());
            checker.lookup.declare(syntax.name(), Scope.Space.TYPE, alias, scope);
        }
    }

    private void using(DeclSyntax.Using syntax, Scope scope) {
        Path path = syntax.path();
        if (syntax.isNamespace()) {
            boolean isVulkan = path.toString().equals("vk");
            checker.lookup.usesVulkanNamespace |= isVulkan;
            boolean isOnlyBuiltIn = isVulkan && checker.lookup.find(path, Scope.Space.TYPE, scope) == null;
            Scope imported = isOnlyBuiltIn ? null : checker.lookup.home(path, scope);
            if (imported != null) {
                scope.addImport(imported);
            }
            return;
        }
        boolean found = false;
        for (Scope.Space space : Scope.Space.values()) {
            Symbol symbol = checker.lookup.find(path, space, scope);
            Symbol own = scope.own(path.name(), space);
            found |= symbol != null;
            if (symbol instanceof OverloadSet imported && (own == null || own instanceof OverloadSet)) {
                // A copy, so that functions that are declared here later stay out of the other scope.
                scope.put(path.name(), space, imported.with(own instanceof OverloadSet set ? set : imported));
            } else if (symbol != null && symbol != own) {
                checker.lookup.declare(path.name(), space, symbol, scope);
            }
        }
        if (!found) {
            checker.lookup.unknown(Problem.UNKNOWN_NAME, path, Scope.Space.VALUE, scope);
        }
    }

    private void staticAssert(DeclSyntax.StaticAssert syntax, Scope scope) {
        Expr.Constant holds = checker.expressions.constantInteger(syntax.condition(), "an assertion", scope);
        if (holds != null && holds.components[0] == 0) {
            String message = syntax.message() == null ? "" : ": " + syntax.message();
            checker.reporter.report(Problem.STATIC_ASSERTION, syntax.condition().span(), message);
        }
    }
}
