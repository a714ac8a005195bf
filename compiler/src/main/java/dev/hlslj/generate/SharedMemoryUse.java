package dev.hlslj.generate;

import dev.hlslj.intrinsics.Route;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a function, with all that it calls, does to memory that other invocations see.
 *
 * <p>It decides how an {@code inout} argument in such memory is passed. HLSL copies it in and back, which undoes what
 * other invocations wrote meanwhile, so a reference is better wherever this invocation cannot tell them apart.
 */
final class SharedMemoryUse {
    /** What one body does, without its callees. */
    private static final class Body extends TreeSearch {
        final Set<Variable> named = new HashSet<>();
        final Set<Function> callees = new HashSet<>();
        boolean synchronizes;
        boolean namesWritableBuffer;
        boolean reachesBufferIndirectly;

        @Override
        public Boolean reference(Expr.Reference reference) {
            Variable variable = reference.variable;
            if (variable.storage == Storage.GROUPSHARED || variable.storage == Storage.UNIFORM) {
                named.add(variable);
                namesWritableBuffer |= variable.type.innermost() instanceof ObjectType object
                        && object.kind.isBuffer()
                        && object.kind.writable;
            }
            return false;
        }

        @Override
        public Boolean contents(Expr.Contents contents) {
            ObjectKind kind = ((ObjectType) contents.object.type).kind;
            Variable root = Trees.root(contents);
            boolean direct = root != null && root.storage == Storage.UNIFORM && kind != ObjectKind.BUFFER_POINTER;
            reachesBufferIndirectly |= !direct && (kind.writable || kind == ObjectKind.BUFFER_POINTER);
            return super.contents(contents);
        }

        @Override
        public Boolean call(Expr.Call call) {
            callees.add(call.function);
            return super.call(call);
        }

        @Override
        public Boolean intrinsicCall(Expr.IntrinsicCall call) {
            synchronizes |= call.intrinsic.route == Route.ATOMIC || call.intrinsic.route == Route.BARRIER;
            return super.intrinsicCall(call);
        }
    }

    /** Something that a body may do, and for each function asked about so far, whether it or any callee does. */
    private abstract class Question {
        private final Map<Function, Boolean> answers = new HashMap<>();

        abstract boolean holdsFor(Body body);

        /** Each function is looked at once, after its callees. Chains of calls can be too long for recursion. */
        final boolean ask(Function start) {
            Deque<Function> open = new ArrayDeque<>();
            if (!answers.containsKey(start)) {
                open.push(start);
            }
            while (!open.isEmpty()) {
                Function function = open.element();
                Body body = body(function);
                if (answers.putIfAbsent(function, holdsFor(body)) == null) {
                    for (Function callee : body.callees) {
                        if (!answers.containsKey(callee)) {
                            open.push(callee);
                        }
                    }
                } else {
                    open.pop();
                    for (Function callee : body.callees) {
                        if (answers.getOrDefault(callee, false)) {
                            answers.put(function, true);
                        }
                    }
                }
            }
            return answers.getOrDefault(start, false);
        }
    }

    private final class Synchronizes extends Question {
        @Override
        boolean holdsFor(Body body) {
            return body.synchronizes;
        }
    }

    private final class Reaches extends Question {
        private final @Nullable Variable global;

        Reaches(@Nullable Variable global) {
            this.global = global;
        }

        @Override
        boolean holdsFor(Body body) {
            boolean inBuffer = global == null || global.storage == Storage.UNIFORM;
            return (inBuffer && body.reachesBufferIndirectly)
                    || (global == null ? body.namesWritableBuffer : body.named.contains(global));
        }
    }

    private final Map<Function, Body> bodies = new HashMap<>();
    private final Map<@Nullable Variable, Question> reaching = new HashMap<>();
    private @Nullable Question synchronizing;

    /** Whether the function has an atomic operation or a barrier, which would mean nothing on a copy. */
    boolean synchronizes(Function function) {
        if (synchronizing == null) {
            synchronizing = new Synchronizes();
        }
        return synchronizing.ask(function);
    }

    /** Whether the function may reach a global by another way than its argument; for null, any writable buffer. */
    boolean mayReach(Function function, @Nullable Variable global) {
        Question question = reaching.get(global);
        if (question == null) {
            question = new Reaches(global);
            reaching.put(global, question);
        }
        return question.ask(function);
    }

    private Body body(Function function) {
        Body body = bodies.get(function);
        if (body == null) {
            body = new Body();
            body.search(function.body);
            bodies.put(function, body);
        }
        return body;
    }
}
