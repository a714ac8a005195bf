package dev.hlslj.preprocess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.Conventions;
import dev.hlslj.dialect.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, {@code ¶} is a line break. */
class PreprocessorTest {
    private final FrontEnd front = new FrontEnd();

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        `#define A B¶#define B A¶A B`                                       => A B
        `#define F(x) x + F(x)¶F(F(1))`                                     => 1 + F ( 1 ) + F ( 1 + F ( 1 ) )
        `#define F(x) [x]¶#define G F¶G(1) G; F¶(2)`                        => [ 1 ] F ; [ 2 ]
        `#define f(a) a*g¶#define g(a) f(a)¶f(2)(9)`                        => 2 * 9 * g
        `#define F (x) x¶F(1)`                                              => ( x ) x ( 1 )
        `#define F() 1¶#define G(a) <a>¶F() G() G((a,b))`                   => 1 < > < ( a , b ) >
        `#define S(x) #x¶#define X(x) S(x)¶#define N 4¶S(N) X(N) S( a  "b\\n" )` => "N" "4" "a \\"b\\\\n\\""
        `#define C(a,b) a##b¶C(t,0) C(1,.5f) C(+,=) C(,x) C(x,) C(,) C(a b,c d)` => t0 1.5f += x x a bc d
        `#define C(a,b,c) (a##b##c)¶C(,,z) C(x,,z) C(,,)`                    => ( z ) ( xz ) ( )
        `#define C(a,b) a##b¶#define AB 7¶#define A 1¶C(A,B)`               => 7
        `#define M(v) v##.xy¶M(p)`                                          => p . xy
        `#define V(f,...) g(f, ##__VA_ARGS__)¶V(1) V(1,2,3)`                => g ( 1 ) g ( 1 , 2 , 3 )
        `#define V(rest...) #rest¶V(a, b)`                                  => "a, b"
        `#define F(a) a¶F(¶#if 0¶x¶#else¶y¶#endif¶)`                        => y
        `#define if when¶if`                                                => when
        `#define A 1¶#undef A¶A`                                            => A
        `#define A 1¶#pragma push_macro("A")¶#undef A¶A¶#pragma pop_macro("A")¶A` => A 1
        `#define L __LINE__¶¶L __FILE__ __COUNTER__ __COUNTER__`            => 3 "main.hlsl" 0 1
        `#line 40 "a\\\\b.h"¶__LINE__ __FILE__¶# 7¶__LINE__`                => 40 "a\\\\b.h" 7
        `ab\\¶cd /* ¶ */ e // f \\¶g¶__LINE__`                              => abcd e 5
        `1.xxx 1.0f.rr 1..x 1e+3 0xe+3 1.#INF .5`                           => 1 . xxx 1.0f . rr 1. . x 1e+3 0xe + 3 1.#INF .5
        `0x1.fep-3f.x 0x.8p+1 0x1.xx`                                       => 0x1.fep-3f . x 0x.8p+1 0x1 . xx
        `#if 0¶don't @ "¶#bogus¶#if 1/0¶#endif¶#elif 1¶a¶#elif 1/0¶b¶#else¶c¶#endif` => a
        `#¶#ifdef A¶a¶#elifndef A¶b¶#endif // done`                         => b
        `__HLSL_VERSION __spirv__ __SHADER_TARGET_MAJOR VULKAN __HLSL_ENABLE_16_BIT` => 2021 1 6 VULKAN __HLSL_ENABLE_16_BIT
        """)
    void expands(String source, String expected) {
        assertThat(front.expand(source.replace('¶', '\n'))).isEqualTo(expected);
        assertThat(front.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        1 + 2 * 3 == 7 && 1 << 4 == 0x10 && 010 == 8 => true
        -1 < 0                                       => true
        -1 < 0u                                      => false
        (0u < 1) - 2 < 0                             => true
        0 && 1 / 0                                   => false
        1 ? 2 : 1 % 0                                => true
        2 && 4                                       => true
        defined ONE && defined(ONE) && !defined(TWO) => true
        HAS_ONE                                      => true
        UNKNOWN                                      => false
        true                                         => true
        'a' == 97 && ~0 == -1                        => true
        __has_include("here.h")                      => true
        __has_feature(hlsl_vk_buffer_pointer)        => true
        __has_attribute(vk::binding)                 => false
        __has_include(<gone.h>)                      => false
        defined(__has_include) && !__has_feature(x)  => true
        """)
    void evaluates(String condition, String expected) {
        String source =
                "#define ONE 1\n#define HAS_ONE defined(ONE)\n#if " + condition + "\ntrue\n#else\nfalse\n#endif";
        assertThat(front.with(Map.of("here.h", "")).expand(source)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        `a¶b \u2013 c`                     => stray-character@2
        `#include \u201ca.h\u201d`         => stray-character@1
        `a\u00a0b`                         => unicode-space@1
        `a¶/* b¶c`                         => unclosed-comment@2
        `"abc¶`                            => unclosed-quote@1
        `a¶<<<<<<< ours`                   => merge-conflict@2
        `#version 450`                     => glsl-source@1
        `#inclde "a"`                      => unknown-directive@1
        `#define`                          => malformed-directive@1
        `#define F(a b) a`                 => malformed-directive@1
        `#if 1.5¶#endif`                   => malformed-directive@1
        `#if (1¶#endif`                    => malformed-directive@1
        `#line x`                          => malformed-directive@1
        `#include a.h`                     => malformed-directive@1
        `_Pragma(once)`                    => malformed-directive@1
        `#ifdef A || B¶#endif`             => extra-tokens@1
        `¶#ifdef A¶`                       => unclosed-conditional@2
        `#endif`                           => unmatched-conditional@1
        `#if 1¶#else¶#elif 1¶#endif`       => branch-after-else@3
        `#if 1 / 0¶#endif`                 => condition-divides-by-zero@1
        `#error don't`                     => error-directive@1
        `#warning soon`                    => warning-directive@1
        `#pragma message("hello")`         => pragma-message@1
        `#pragma pack_matrix(diagonal)`    => malformed-pragma@1
        `#define A 1¶#define A  1¶#define A 2` => macro-redefined@3
        `#define F(a, a)`                  => repeated-macro-parameter@1
        `#define F(a) a ##¶F(1)`           => misplaced-macro-operator@1
        `#define F(a) #b¶F(1)`             => misplaced-macro-operator@1
        `#define F(a, b)¶F(1)`             => macro-argument-count@2
        `#define F(a)¶F(1¶2`               => unclosed-macro-call@2
        `__SHADER_TARGET_STAGE`            => stage-macro-without-stage@1
        `#include "gone.h"`                => include-not-found@1
        `#include <vk/spirv.h>`            => unsupported-header@1
        """)
    void reports(String source, String problem) {
        front.preprocess(source.replace('¶', '\n'));
        assertThat(front.problems()).containsExactly(problem);
    }

    @Test
    void glslangHasItsOwnMacrosAndLeniencies() {
        String source = "#extension GL_X : enable\n#define F(a) a\nF({1, 2}) VULKAN __spirv__\n#if true\nx\n#endif";
        assertThat(new FrontEnd(Conventions.GLSLANG).expand(source)).isEqualTo("{ 1 , 2 } 100 __spirv__");
    }

    @Test
    void glslangExpandsArgumentsBeforePastingAndQuoting() {
        String source = "#define A x\n#define F(a) a##_u #a\nF(A)";
        assertThat(new FrontEnd(Conventions.GLSLANG).expand(source)).isEqualTo("x_u \"x\"");
        assertThat(front.expand(source)).isEqualTo("A_u \"A\"");
    }

    @Test
    void settingsComeBeforeThePreambleAndThatBeforeTheSource() {
        front.settings.macros.add(new Settings.Macro("TWICE(x)", "x x"));
        front.settings.macros.add(new Settings.Macro("__spirv__", null));
        front.settings.preamble = "#define A TWICE(a)\nTWICE(p)";
        assertThat(front.expand("A __spirv__ __LINE__")).isEqualTo("p p a a __spirv__ 1");
    }

    @Test
    void guardedFilesAreEnteredOnce() {
        front.with(Map.of(
                "guard.h", "// note\n#ifndef G\n#define G\ng\n#endif\n",
                "once.h", "_Pragma(\"once\") o",
                "else.h", "#ifndef E\n#define E\ne1\n#else\ne2\n#endif\n"));
        String includes = "#include \"guard.h\"\n#include ONCE\n#include <else.h>\n";
        assertThat(front.expand("#define ONCE <once.h>\n" + includes + includes))
                .isEqualTo("g o e1 e2");
        assertThat(front.job.sources.inclusions()).hasSize(5);
    }

    @Test
    void textKeepsLinesAndPragmasAndTokensApart() {
        front.with(Map.of("a.h", "float a;\n"));
        Tokens tokens =
                front.preprocess("#define M -\n#include \"a.h\"\n#pragma pack_matrix(row_major)\n\n  f(-M 1);\n");
        assertThat(PreprocessedText.print(front.job, tokens)).isEqualTo("""
                #line 1 "a.h"
                float a;
                #line 3 "main.hlsl"
                #pragma pack_matrix(row_major)

                  f(- - 1);
                """);
    }

    @Test
    void textKeepsAPredefinedNumberApartFromADot() {
        Tokens tokens = front.preprocess("a.__LINE__.y");
        assertThat(PreprocessedText.print(front.job, tokens)).endsWith("a. 1 .y\n");
    }

    @Test
    void runawayInputEndsAtALimit() {
        front.with(Map.of("self.h", "#include \"self.h\"\n"));
        assertThat(front.expand("#include \"self.h\"")).isEqualTo("[includes-too-deep@1]");

        StringBuilder doubling = new StringBuilder("#define M0 x\n");
        for (int i = 1; i <= 40; i++) {
            doubling.append("#define M" + i + " M" + (i - 1) + " M" + (i - 1) + "\n");
        }
        assertThat(front.expand(doubling + "M40")).isEqualTo("[source-too-large@42]");

        String longerName = "#define C(a) a##a\n#define D(a) C(a)\n" + "D(".repeat(40) + "x" + ")".repeat(40);
        assertThat(front.expand(longerName)).isEqualTo("[source-too-large@3]");
    }

    @Test
    void conditionalsNestWithoutALimit() {
        assertThat(front.expand("#if 1\n".repeat(50_000) + "x\n" + "#endif\n".repeat(50_000)))
                .isEqualTo("x");
    }
}
