package dev.hlslj.diag;

import dev.hlslj.diag.WarningPolicy.Action;
import dev.hlslj.source.SourceMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the source's pragmas ask to be done with warnings, at each place in it. */
public final class WarningPragmas {
    private record Change(long span, Map<String, Action> actions) {}

    private final SourceMap sources;
    private final List<Change> changes = new ArrayList<>();
    private final List<Map<String, Action>> saved = new ArrayList<>();
    private Map<String, Action> current = Map.of();

    WarningPragmas(SourceMap sources) {
        this.sources = sources;
    }

    /** From this place on, a warning has this action; or with none, the policy's. Other compilers' names are ignored. */
    public void set(long span, String name, @Nullable Action action) {
        if (Problem.find(name) == null) {
            return;
        }
        Map<String, Action> actions = new HashMap<>(current);
        if (action == null) {
            actions.remove(name);
        } else {
            actions.put(name, action);
        }
        change(span, actions);
    }

    public void push() {
        saved.add(current);
    }

    public void pop(long span) {
        if (!saved.isEmpty()) {
            change(span, saved.remove(saved.size() - 1));
        }
    }

    private void change(long span, Map<String, Action> actions) {
        current = actions;
        changes.add(new Change(span, actions));
    }

    @Nullable
    Action actionAt(long span, String name) {
        int passed = 0;
        for (int step = Integer.highestOneBit(changes.size()); step > 0; step >>= 1) {
            if (passed + step <= changes.size()
                    && sources.isBefore(changes.get(passed + step - 1).span(), span)) {
                passed += step;
            }
        }
        return passed == 0 ? null : changes.get(passed - 1).actions().get(name);
    }
}
