package dev.hlslj.maven;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputNamesTest {
    @ParameterizedTest
    @CsvSource({
        "com/example/night_sky.hlsl, com.example.NightSkyShader, com/example/night_sky.main.spv",
        "sky.frag.hlsl, SkyFragShader, sky.frag.main.spv",
        "sky.frag, SkyFragShader, sky.frag.main.spv",
        "sky.fx, SkyFxShader, sky.main.spv",
        "post-fx/2d.hlsl, post_fx._2dShader, post_fx/2d.main.spv",
        "3d/default/sky.hlsl, _3d.default_.SkyShader, _3d/default_/sky.main.spv"
    })
    void anyPathGivesAClassBesideItsModules(String source, String className, String module) {
        OutputNames names = new OutputNames(source);
        assertThat(names.className()).isEqualTo(className);
        assertThat(names.modules("main")).contains(module);
    }
}
