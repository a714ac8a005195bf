package dev.hlslj.cli.plan;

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

    /** The file of each task's first output. */
    List<String> modules() {
        return tasks.stream().map(task -> task.outputs.get(0).file()).toList();
    }

    List<Reflection> reflections() {
        List<Reflection> reflections = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            reflections.add(outcome.reflection());
        }
        return reflections;
    }

    Reflection reflection() {
        return PipelineReflection.merge(reflections());
    }
}
