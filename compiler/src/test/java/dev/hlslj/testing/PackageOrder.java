package dev.hlslj.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The order of packages in the tables of {@code docs/architecture.md}. */
public final class PackageOrder {
    private static final String ROOT = "dev.hlslj.";

    private PackageOrder() {}

    /** The classes that were compiled with this one. */
    public static JavaClasses moduleOf(Class<?> member) {
        return new ClassFileImporter()
                .importUrl(member.getProtectionDomain().getCodeSource().getLocation());
    }

    public static void assertEachImportsOnlyThoseAboveIt(JavaClasses classes) throws IOException {
        String page = Files.readString(Path.of("../docs/architecture.md"));
        List<String> order = Pattern.compile("(?m)^\\| `([a-z.]+)` \\|")
                .matcher(page.substring(page.indexOf("## Packages")))
                .results()
                .map(row -> row.group(1))
                .toList();
        List<String> backward = new ArrayList<>();
        for (JavaClass origin : classes) {
            if (origin.getPackageName().startsWith(ROOT)) {
                origin.getDirectDependenciesFromSelf().stream()
                        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                        .filter(use -> rank(order, use.getTargetClass()) > rank(order, origin))
                        .forEach(use -> backward.add(use.getDescription()));
            }
        }
        assertThat(backward).isEmpty();
    }

    /** The row of a class's package, or of the nearest package around it. */
    private static int rank(List<String> order, JavaClass type) {
        String name = type.getPackageName().substring(ROOT.length());
        while (!order.contains(name) && name.contains(".")) {
            name = name.substring(0, name.lastIndexOf('.'));
        }
        assertThat(order).as("the table of packages").contains(name);
        return order.indexOf(name);
    }
}
