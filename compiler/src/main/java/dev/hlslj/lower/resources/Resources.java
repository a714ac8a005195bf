package dev.hlslj.lower.resources;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A module's globals while its functions are lowered: where each now lives, which are used, and their bindings. */
public final class Resources {
    private final Job job;
    private final InterfaceRules rules;
    private final Declarations declarations;
    private final Counters counters;

    /** One unbounded array for each type that a descriptor heap is read as. */
    private final Map<ObjectType, Resource> heapViews = new LinkedHashMap<>();

    private final Set<Type> coherentHeapTypes = new HashSet<>();

    /** Whether the code being lowered can run, so that what it mentions counts as used. */
    public boolean live = true;

    /** {@code inferredLengths} has a length for each unbounded array whose subscripts are all constants. */
    public Resources(Job job, InterfaceRules rules, List<Variable> globals, Map<Variable, Integer> inferredLengths) {
        this.job = job;
        this.rules = rules;
        declarations = new Declarations(job, rules, inferredLengths);
        declarations.declareAll(globals);
        counters = new Counters(job, rules, declarations.resources);
    }

    /** Makes every mention of a variable mean something else from now on. */
    public void move(Variable variable, Expr home) {
        declarations.homes.put(variable, home);
    }

    /** Adds a global of the compiler's own. */
    public void add(Variable global) {
        declarations.globals.add(global);
    }

    /** The lowered form of a mention of a variable. */
    public Expr mention(Expr.Reference reference) {
        Expr home = declarations.homes.get(reference.variable);
        if (home != null) {
            return at(home, reference.span);
        }
        use(reference.variable);
        return reference;
    }

    /** The lowered form of a member or a constant element of a global that was split; null for anything else. */
    public @Nullable Expr mentionPart(Expr selection) {
        Expr home = homeOf(selection);
        return home == null ? null : at(home, selection.span);
    }

    private @Nullable Expr homeOf(Expr place) {
        if (place instanceof Expr.Reference reference) {
            Variable variable = reference.variable;
            return variable.type.holdsObject() ? declarations.homes.get(variable) : null;
        }
        Expr base = Trees.base(place);
        if (base == null || !base.type.holdsObject() || !(homeOf(base) instanceof Expr.Construct split)) {
            return null;
        }
        long index = Trees.constantIndex(place);
        return index >= 0 && index < split.arguments.size() ? split.arguments.get((int) index) : null;
    }

    /** A checked subscript of an array of arrays of resources as one subscript; null for any other. */
    public @Nullable Expr linearize(Expr.Index element) {
        Variable flat = declarations.linearized.isEmpty() ? null : declarations.linearized.get(Trees.root(element));
        if (flat == null || element.type != flat.type.innermost()) {
            return null;
        }
        long span = element.span;
        Expr sum = Trees.convert(element.index, Scalar.UINT);
        for (Expr row = element.base; row instanceof Expr.Index outer; row = outer.base) {
            Expr stride = Expr.Constant.ofUint(span, outer.type.componentCount());
            Expr index = Trees.convert(outer.index, Scalar.UINT);
            Expr scaled = new Expr.Binary(span, NumericType.UINT, BinaryOperator.MULTIPLY, index, stride);
            sum = new Expr.Binary(span, NumericType.UINT, BinaryOperator.ADD, scaled, sum);
        }
        return Trees.element(span, new Expr.Reference(span, flat), sum);
    }

    /** A copy of a home at the place where it is mentioned. */
    private Expr at(Expr home, long span) {
        if (home instanceof Expr.Reference reference) {
            use(reference.variable);
            return new Expr.Reference(span, reference.variable);
        }
        if (home instanceof Expr.Member member) {
            return new Expr.Member(span, at(member.base, span), member.index);
        }
        if (home instanceof Expr.Contents contents) {
            return new Expr.Contents(span, contents.type, at(contents.object, span));
        }
        if (home instanceof Expr.Index index) {
            return new Expr.Index(span, index.type, at(index.base, span), index.index);
        }
        List<Expr> parts = new ArrayList<>();
        for (Expr part : ((Expr.Construct) home).arguments) {
            parts.add(at(part, span));
        }
        return new Expr.Construct(span, home.type, parts);
    }

    private void use(Variable variable) {
        if (live && variable.placement != null) {
            variable.placement.used = true;
        }
    }

    /** The counter of a lowered structured buffer. For a parameter or a local, the passes find out which it is. */
    public Expr counter(Expr buffer) {
        Expr array = buffer instanceof Expr.Index element ? element.base : buffer;
        if (!(array instanceof Expr.Reference reference) || reference.variable.storage != Storage.UNIFORM) {
            ObjectType block = counters.needForEvery(buffer.type);
            return count(new Expr.IntrinsicCall(buffer.span, block, Intrinsic.COUNTER_OF, List.of(buffer)));
        }
        long span = buffer.span;
        Variable counter = counters.of(reference.variable);
        use(counter);
        Expr block = new Expr.Reference(span, counter);
        if (buffer instanceof Expr.Index element) {
            block = Trees.element(span, block, element.index);
        }
        return count(block);
    }

    private static Expr count(Expr block) {
        long span = block.span;
        return new Expr.Member(span, new Expr.Contents(span, ((ObjectType) block.type).element, block), 0);
    }

    /** The unbounded array that stands for a descriptor heap when it is read as this type. */
    public Expr heap(ObjectType element, long span) {
        Resource view = heapViews.get(element);
        if (view == null) {
            String name = element.kind.family == ObjectKind.Family.SAMPLER
                    ? "SamplerDescriptorHeap"
                    : "ResourceDescriptorHeap";
            Variable array = new Variable(
                    name, job.types.array(element, ArrayType.UNSIZED), Storage.UNIFORM, new Qualifiers(), span);
            array.placement = new Placement();
            view = new Resource(array);
            heapViews.put(element, view);
            counters.addHeap(view);
        }
        use(view.variable);
        return new Expr.Reference(span, view.variable);
    }

    /** Says that a resource of this type is held as {@code globallycoherent}. One from a heap can say so nowhere else. */
    public void needCoherentHeap(Type element) {
        coherentHeapTypes.add(element);
    }

    /** Whether the code that can run uses a rasterizer-ordered view. */
    public boolean usesOrderedViews() {
        List<Resource> all = new ArrayList<>(declarations.resources);
        all.addAll(heapViews.values());
        for (Resource resource : all) {
            if (resource.kind.rasterizerOrdered && resource.placement.used) {
                return true;
            }
        }
        return false;
    }

    /** Gives every resource its binding, once all functions are lowered, and returns all globals in order. */
    public List<Variable> finish() {
        List<Resource> resources = counters.mergeInto(declarations.resources);
        List<Variable> globals = new ArrayList<>();
        for (Variable global : declarations.globals) {
            addWithCounter(global, globals);
        }
        NumberingByDeclaration byDeclaration = new NumberingByDeclaration(job);
        if (rules.numbering == InterfaceRules.Numbering.BY_USE) {
            new NumberingByUse(job.settings.bindings).number(resources);
        } else {
            byDeclaration.number(resources);
        }
        numberHeaps(byDeclaration, globals);
        BindingChecks.check(job, resources);
        return globals;
    }

    private static void addWithCounter(Variable global, List<Variable> globals) {
        globals.add(global);
        if (global.placement != null && global.placement.counter != null) {
            globals.add(global.placement.counter);
        }
    }

    private void numberHeaps(NumberingByDeclaration numbering, List<Variable> globals) {
        List<Resource> views = new ArrayList<>();
        List<Resource> samplers = new ArrayList<>();
        for (Resource view : heapViews.values()) {
            (view.kind.family == ObjectKind.Family.SAMPLER ? samplers : views).add(view);
            addWithCounter(view.variable, globals);
            if (coherentHeapTypes.contains(view.variable.type.innermost())) {
                view.variable.qualifiers.add(Modifier.GLOBALLYCOHERENT);
            }
        }
        BindingSettings settings = job.settings.bindings;
        numbering.numberHeap(views, settings.resourceHeap, "-fvk-bind-resource-heap");
        numbering.numberHeap(samplers, settings.samplerHeap, "-fvk-bind-sampler-heap");
        numbering.numberHeap(counters.ofHeaps(), settings.counterHeap, "-fvk-bind-counter-heap");
    }
}
