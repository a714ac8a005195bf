package dev.hlslj.cli;

import dev.hlslj.introspect.PipelineReflection;
import dev.hlslj.pipeline.Outcome;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Tasks that were compiled together, and what came of each. */
record Compiled(List<Task> tasks, List<Outcome> outcomes) {
    boolean succeeded() {
        for (Outcome outcome : outcomes) {
            if (!outcome.succeeded) {
                return false;
            }
        }
        return true;
    }

    List<SourceFile> sources() {
        List<SourceFile> sources = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            sources.addAll(outcome.filesRead);
        }
        return sources;
    }

    Reflection reflection() {
        return PipelineReflection.merge(
                outcomes.stream().map(Outcome::reflection).toList());
    }
}
