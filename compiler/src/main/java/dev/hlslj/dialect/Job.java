package dev.hlslj.dialect;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Nesting;
import dev.hlslj.source.SourceMap;
import dev.hlslj.types.TypeTable;

/** What the phases of one compile share. It belongs to one thread. */
public final class Job {
    public final Settings settings;
    public final Diagnostics diagnostics;
    public final Nesting nesting;
    public final SourceMap sources = new SourceMap();
    public final TypeTable types = new TypeTable();
    public final LayoutRules layouts;

    /** What linking has asked of an earlier attempt at this job. */
    public Redeclarations redeclarations = new Redeclarations();

    public Job(Settings settings, Diagnostics diagnostics, Nesting nesting) {
        this.settings = settings;
        this.diagnostics = diagnostics;
        this.nesting = nesting;
        this.layouts = new LayoutRules(settings);
    }
}
