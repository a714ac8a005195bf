package dev.hlslj.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import dev.hlslj.Stage;
import dev.hlslj.dialect.Settings;
import dev.hlslj.spirv.grammar.Grammar;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Holds the code to the table of packages in {@code docs/architecture.md}. */
class ArchitectureTest {
    private static final String ROOT = "dev.hlslj";

    private final JavaClasses classes = PackageOrder.moduleOf(Stage.class);

    @Test
    void eachPackageImportsOnlyThoseAboveIt() throws IOException {
        PackageOrder.assertEachImportsOnlyThoseAboveIt(classes);
    }

    @Test
    void noPhaseAsksWhichConventionsItFollows() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT, "..dialect", "..cli..")
                .should()
                .accessField(Settings.class, "conventions")
                .check(classes);
    }

    @Test
    void compilingNeedsNoGrammarTables() {
        noClasses()
                .that()
                .resideInAnyPackage("..lower..", "..generate..", "..passes", "..spirv")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Grammar.class)
                .check(classes);
    }
}
