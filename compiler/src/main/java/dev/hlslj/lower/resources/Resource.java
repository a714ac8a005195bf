package dev.hlslj.lower.resources;

import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Register;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A descriptor, or an array of them, while it waits for its binding. */
final class Resource {
    final Variable variable;
    final Placement placement;
    final ObjectKind kind;

    /** The register that the source gives, if it gives a number. */
    @Nullable
    Register register;

    /** Whether {@code [[vk::binding]]} or a like attribute gave {@link Placement#declaredBinding}. */
    boolean isExplicit;

    /** The first resource of the struct or array that this one was split from; itself otherwise. */
    Resource leader = this;

    /** How many bindings after its leader's this one is. */
    int offset;

    /** For a leader: how many bindings it takes together with its followers. */
    int extent = 1;

    /** For a counter: the buffer that it counts. */
    @Nullable
    Resource counted;

    Resource(Variable variable) {
        this.variable = variable;
        this.placement = Objects.requireNonNull(variable.placement);
        this.kind = ((ObjectType) variable.type.innermost()).kind;
    }

    /** Takes a binding and a set from a declaration. An attribute beats a register. */
    void declare(Qualifiers qualifiers, AttributeKind bindingAttribute) {
        Register stated = qualifiers.register;
        if (stated != null && bindingAttribute == AttributeKind.BINDING) {
            register = stated.number() >= 0 ? stated : null;
            placement.declaredBinding = stated.number();
            placement.declaredSet = stated.space();
        }
        Attribute binding = qualifiers.attribute(bindingAttribute);
        if (binding != null) {
            isExplicit = true;
            placement.declaredBinding = binding.integer(0);
            placement.declaredSet = binding.arguments().size() > 1 ? binding.integer(1) : Placement.NONE;
        }
        Attribute set = qualifiers.attribute(AttributeKind.SET);
        if (set != null) {
            placement.declaredSet = set.integer(0);
        }
    }

    boolean hasDeclaredBinding() {
        return placement.declaredBinding != Placement.NONE;
    }

    boolean canShareBindingWith(Resource other) {
        return DescriptorKinds.canShareBinding(kind, other.kind);
    }

    BindingSettings.Group registerClass() {
        return DescriptorKinds.registerClass(kind);
    }
}
