/**
 * Legalizing and optimizing. {@link dev.hlslj.passes.Passes} runs the passes in order.
 *
 * <p>Most classes are parts of one pass, the {@code Rewriter}, which copies a function into a new body:
 *
 * <ul>
 *   <li>for the whole module: {@code Plan}, {@code Budget}, {@code SideTables};
 *   <li>what is written: {@code Output}, {@code ValueTable}, and {@code Bindings} from old values to new;
 *   <li>control flow: {@code Constructs}, {@code Loops}, {@code Target}, {@code LoopShape};
 *   <li>variables as SSA values: {@code Variables}, {@code Cell}, {@code Place}, {@code Flow}, {@code Join},
 *       {@code Carriers}, {@code LoopWrites}, {@code Writes}, {@code DebugValues};
 *   <li>other instructions: {@code Operations}, {@code Memory}, {@code Indexing}, {@code Composites}, {@code Swizzles},
 *       {@code Algebra}, {@code ConstantFolder}, {@code ArithmeticOps}.
 * </ul>
 *
 * <p>Each of the other passes is one class with a static entry. {@code Effect}, {@code Legality} and {@code Liveness}
 * are the analyses that they share.
 */
package dev.hlslj.passes;
