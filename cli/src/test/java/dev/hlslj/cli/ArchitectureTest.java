package dev.hlslj.cli;

import dev.hlslj.testing.PackageOrder;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void eachPackageImportsOnlyThoseAboveIt() throws IOException {
        PackageOrder.assertEachImportsOnlyThoseAboveIt(PackageOrder.moduleOf(Main.class));
    }
}
