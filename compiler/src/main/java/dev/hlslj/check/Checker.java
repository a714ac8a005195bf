package dev.hlslj.check;

import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LanguageRules;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.source.Names;
import dev.hlslj.syntax.Unit;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.Program;
import dev.hlslj.tree.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a syntax tree into a typed one, in one pass over the declarations.
 *
 * <p>The parts of the checker call one another as the grammar does, and find each other here. Each takes the
 * {@link Scope} that it works in as an argument. What is wrong gets the type {@link SimpleType#ERROR}, of which
 * nothing further is reported.
 */
public final class Checker {
    final Job job;
    final Names names;
    final LanguageRules rules;
    final Library library;
    final Reporter reporter;
    final ConversionRank ranks;
    final CallGraph callGraph;

    final Scope globalScope = Scope.global();
    final List<Variable> globals = new ArrayList<>();
    final List<Item> items = new ArrayList<>();

    /** Initializers that must run before those of {@link #items}. */
    final List<Item> earlyItems = new ArrayList<>(0);

    final Lookup lookup = new Lookup(this);
    final TypeResolver types = new TypeResolver(this);
    final ObjectTypes objectTypes = new ObjectTypes(this);
    final Structs structs = new Structs(this);
    final Enums enums = new Enums(this);
    final Attributes attributes = new Attributes(this);
    final Declarations declarations = new Declarations(this);
    final Variables variables = new Variables(this);
    final StaticMembers staticMembers = new StaticMembers(this);
    final Functions functions = new Functions(this);
    final DefaultArguments defaultArguments = new DefaultArguments(this);
    final Bodies bodies = new Bodies(this);
    final Templates templates = new Templates(this);
    final Instances instances = new Instances(this);
    final FunctionTemplates functionTemplates = new FunctionTemplates(this);
    final Statements statements = new Statements(this);
    final Expressions expressions = new Expressions(this);
    final Operators operators = new Operators(this);
    final Conversions conversions = new Conversions(this);
    final Casts casts = new Casts(this);
    final Initializers initializers = new Initializers(this);
    final Accesses accesses = new Accesses(this);
    final Calls calls = new Calls(this);
    final IntrinsicCalls intrinsics = new IntrinsicCalls(this);
    final Places places = new Places(this);

    private Checker(Job job, Names names) {
        this.job = job;
        this.names = names;
        this.rules = new LanguageRules(job.settings);
        this.library = new Library(job);
        this.reporter = new Reporter(job.diagnostics);
        this.ranks = new ConversionRank(rules);
        this.callGraph = new CallGraph(job);
    }

    /** The program is only fit to be lowered if no error was reported. */
    public static Program check(Job job, Unit unit) {
        Checker checker = new Checker(job, unit.names());
        checker.declarations.declareAll(unit.declarations(), checker.globalScope, null);
        checker.bodies.checkUsedInstances();
        checker.callGraph.check();
        checker.items.addAll(0, checker.earlyItems);
        return new Program(checker.globals, checker.items);
    }
}
