package dev.hlslj.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.preprocess.FrontEnd;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, {@code ¶} is a line break. */
class ParserTest {
    private static final String PRELUDE = """
            struct S { template <int N> int get(); };
            template <typename T> struct Box {};
            template <int N> int pick();
            namespace n { struct Inner {}; static int value; }
            """;

    private final FrontEnd front = new FrontEnd();

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        a - b - c * d << 1;              => (<< (- (- a b) (* c d)) 1)
        a = b += c ? d, e : f = g;       => (Assign a (Assign + b (Conditional c (Comma d e) (Assign f g))))
        -a++.x[i](b);                    => (- (Call (Index (Member (++ a) x) i) b))
        (S)-1; (a)-1;                    => (Cast S (- 1)) (- a 1)
        (n::Inner)(a); (n::value)(a);    => (Cast n::Inner a) (Call n::value a)
        (const float2[2])a;              => (Cast (Array (Qualified CONST float2) [2]) a)
        (Unknown)0;                      => (Cast Unknown 0)
        float2(1, 2).x; S(); int[1](3);  => (Member (Construct float2 1 2) x) (Construct S) (Construct (Array int [1]) 3)
        f(a < b, c > (d));               => (Call f (< a b) (> c d))
        a < float(b);                    => (< a (Construct float b))
        pick<1 + 2>() > pick<(3 > 4)>(); => (> (Call pick<(+ 1 2)>) (Call pick<(> 3 4)>))
        b.Load<S>(0); s.get<2>();        => (Call (Member b Load<S>) 0) (Call (Member s get<2>))
        a.get < 1 && b > (c);            => (&& (< (Member a get) 1) (> b c))
        struct L { int f() { g<2>(); } template <int> int g(); }; => (Variables (Struct L (Function int f (Block (Call g<2>))) (Template (TemplateParameter int) (Function int g))))
        Box<Box<vector<int, 2>>> b;      => (Variables Box<Box<(Vector int 2)>> b)
        sizeof(S) + sizeof a;            => (+ (SizeOf S) (SizeOf a))
        int S; (S)-1;                    => (Variables int S) (- S 1)
        { int half; (half)-1; } (half)-1; => (Block (Variables int half) (- half 1)) (Cast half (- 1))
        sample float sample; sample = 1; => (Variables SAMPLE float sample) (Assign sample 1)
        unsigned int2 a, b[2] = {1,};    => (Variables uint2 a b [2] (InitializerList 1))
        using namespace n; (Inner)(a);   => (Using isNamespace n) (Cast Inner a)
        if (a) if (int b = c) d; else e; => (If a (If (Declared int b c) d e))
        [unroll(2)] for (;;) break;      => (For [[unroll 2]] (Break))
        do ; while (a);                  => (While a (Empty))
        switch (a) { case n::value: default: discard; } => (Switch a (Block (Case n::value) (Case) (Discard)))
        printf("a\\x41" "b", 'c');       => (Call printf (Text aAb) 99)
        """)
    void statements(String source, String outline) {
        List<DeclSyntax> all =
                front.parse(PRELUDE + "void f() {" + source + "}").declarations();
        assertThat(front.problems()).isEmpty();
        assertThat(Outline.of(
                        ((DeclSyntax.Function) all.get(all.size() - 1)).body().statements()))
                .isEqualTo(outline);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        RWTexture2D<unorm float4> t : register(U1, space2); => (Variables (Resource RW_TEXTURE_2D (Qualified UNORM float4)) t (Register u 1 2))
        sampler s : register(ps_5_0, s1[1 + 1]) : register(space3); => (Variables (Resource SAMPLER_STATE) s ps_5_0 (Register s 3) (Register 3))
        vk::BufferPointer<int> p;                      => (Variables (Resource BUFFER_POINTER int) p)
        [[vk::binding(1)]] cbuffer { float a : packoffset(c1.y); } => (Buffer [[vk::binding 1]] void (Variables float a 20))
        layout(set = 1, std140) tbuffer T {};          => (Buffer [[layout::set 1]] [[layout::std140]] void isTexture T)
        `#define R row_major¶#pragma pack_matrix(R)¶matrix a; column_major matrix b;` => (Variables ROW_MAJOR (Matrix) a) (Variables COLUMN_MAJOR (Matrix) b)
        float a <string n = "x"; float2 m = {1, 2};> = 1; => (Variables float a 1)
        struct A {}; class B : A { uint x : 3; } b;    => (Variables (Struct A)) (Variables (Struct B A (Variables uint x 3)) b)
        struct [raypayload] P { int a : read(miss); }; => (Variables (Struct [[raypayload]] P (Variables int a (PayloadAccess miss))))
        struct B { uint a : 1, : 2; uint : 0; };       => (Variables (Struct B (Variables uint a 1 2) (Variables uint 0)))
        enum class E : uint { A, B = 2 };              => (Variables (Enumeration scoped E uint (Enumerator A) (Enumerator B 2)))
        typedef int A[2], B; using C = A[3];           => (Typedef int A [2] B) (Typedef A C [3])
        void f(inout point int p[1] : P, int = 2);     => (Function void f (IN OUT POINT int p [1] :P) (int 2))
        struct payload {}; void f(in payload p);       => (Variables (Struct payload)) (Function void f (IN payload p))
        int f(void)[2];                                => (Function (Array int [2]) f)
        int A::operator[](int) const; operator bool(); => (Function int A::operator[] (int) isConst) (Function bool operator)
        template <class T = int, T N = 1> T f();       => (Template (TemplateParameter T int) (TemplateParameter N T 1) (Function T f))
        template <int> int f(); template <> int f<1>(); => (Template (TemplateParameter int) (Function int f)) (Template (Function int f<1>))
        namespace a { struct S {}; } namespace b = a; int c = (b::S)-1; => (Namespace a (Variables (Struct S))) (NamespaceAlias b a) (Variables int c (Cast b::S (- 1)))
        template <int> int f(); template int f(); int a = f<1>(); => (Template (TemplateParameter int) (Function int f)) (Instantiation (Function int f)) (Variables int a (Call f<1>))
        template <int> struct S {}; template struct S<1>; => (Template (TemplateParameter int) (Variables (Struct S))) (Instantiation (Variables (Struct S<1>)))
        namespace a::b { static_assert(1, "m"); }      => (Namespace a (Namespace b (StaticAssert 1 m)))
        """)
    void declarations(String source, String outline) {
        Unit unit = front.parse(source.replace('¶', '\n'));
        assertThat(front.problems()).isEmpty();
        assertThat(Outline.of(unit.declarations())).isEqualTo(outline);
    }

    @Test
    void effectLeftoversHaveNoNodes() {
        Unit unit = front.parse("""
                texture Diffuse <string name = "a.dds";>;
                sampler2D s = sampler_state { Texture = <Diffuse>; };
                BlendState Additive { BlendEnable[0] = TRUE; };
                technique10 Draw <int order = 1;> { pass { SetPixelShader(CompileShader(ps_4_0, main())); } }
                """);
        assertThat(Outline.of(unit.declarations())).isEqualTo("(Variables (Resource SAMPLED_TEXTURE_2D) s)");
        assertThat(front.problems())
                .containsExactly("effect-syntax@1", "effect-syntax@2", "effect-syntax@3", "effect-syntax@4");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        void f() {¶a = ;¶b = (1;¶c = 2;¶d + ; }        => unexpected-token@2 unexpected-token@3 unexpected-token@5
        void f() {¶for (int i = ; i < 2; i++) {¶a; }¶} => unexpected-token@2
        void f() {¶if (a +) { b; }¶else { c; }¶}       => unexpected-token@2
        void f(int a b) {¶a; }¶int c = {1 2};¶int d;   => unexpected-token@1 unexpected-token@3
        void f() {¶a = b[1} + 2;¶c = g(1};¶d.x = 1;¶}  => unexpected-token@2 unexpected-token@3
        void f() {¶g(1¶}¶[a] void h() {}               => unexpected-token@3
        }¶int a;                                       => unexpected-token@1
        void f() {¶int a = 1¶int b = 2¶}               => missing-semicolon@2 missing-semicolon@3
        struct S { int a; }¶void f() {}                => missing-semicolon@1
        void f() {¶{¶a;                                => unclosed-brace@2
        void f() {¶a;¶void g() {}¶void h() {}          => nested-function@3
        void f() { float in; }                         => keyword-as-name@1
        int default = 1;                               => keyword-as-name@1
        void f(int &a);¶int *p;¶int[2] b;              => not-in-hlsl@1 not-in-hlsl@2 not-in-hlsl@3
        struct S {¶S() {}¶private: int a; };           => not-in-hlsl@2 not-in-hlsl@3
        template <template <int> class T> void f();    => unsupported-syntax@1
        TEXTURE2D(t);¶API float f();¶void g(POS(p));   => unknown-type@1 unknown-type@2 unknown-type@3
        main() : SV_Target { return 1; }               => unexpected-token@1
        int a = 08;¶int b = 1x;¶float c = 1e;          => malformed-number@1 malformed-number@2 malformed-number@3
        float a = 0x1.8;¶float b = 0x.p1;              => malformed-number@1 malformed-number@2
        int a = 0x1ffffffffffffffff;                   => integer-too-large@1
        int a = 'ab';                                  => malformed-character@1
        int a : register(tx);¶int b : packoffset(c0.q); => malformed-register@1 malformed-register@2
        row_major column_major matrix m;               => conflicting-majority@1
        int a : packoffset(c0) : packoffset(c1);       => repeated-suffix@1
        Texture2D t : register(t[1]);                  => ignored-register-offset@1
        void f() { [unroll] return; }                  => misplaced-statement-attribute@1
        """)
    void reportsEachErrorOnce(String source, String problems) {
        front.parse(source.replace('¶', '\n'));
        assertThat(String.join(" ", front.problems())).isEqualTo(problems);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
        retrun float2(a, g(1));          => did you mean 'return'?
        INLINE float a = 1;              => if this is a macro, an #include or a -D is missing
        a = p->x;                        => HLSL has no '->'; write '.'
        float3 normal NORMAL;            => ':' before a semantic
        for (int k = 0, k < 3, k++) {}   => expected ';', but found '<'
        """)
    void explainsCommonSlips(String statement, String words) {
        front.parse("void f() {" + statement + "}");
        assertThat(front.diagnostics()).singleElement().asString().contains(words);
    }

    @Test
    void aBufferWithABrokenHeadKeepsItsMembersNames() {
        Unit unit = front.parse("cbuffer C : register(b0 { float a; float b; }; int c;");
        assertThat(Outline.of(unit.declarations())).isEqualTo("(Invalid C a b) (Variables int c)");
    }

    @Test
    void abandonedDeclarationsKeepTheirNames() {
        Unit unit = front.parse("float a = +, b = f(x, y); int c;");
        assertThat(Outline.of(unit.declarations())).isEqualTo("(Invalid a b) (Variables int c)");
    }
}
