package dev.hlslj.cli.plan;

import java.util.List;

/**
 * What one compiling command line asks for.
 *
 * @param linked whether the tasks are the stages of one pipeline, which are written together or not at all
 * @param text what to print instead, such as help
 */
public record Plan(List<Task> tasks, boolean linked, String text) {
    public static Plan separate(List<Task> tasks) {
        return new Plan(tasks, false, "");
    }

    public static Plan pipeline(List<Task> tasks) {
        return new Plan(tasks, true, "");
    }

    public static Plan printing(String text) {
        return new Plan(List.of(), false, text);
    }
}
