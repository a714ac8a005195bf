package dev.hlslj.preprocess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.source.Span;
import dev.hlslj.source.Spelling;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberLiteralTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
        0,           LITERAL_INT,   0
        071,         LITERAL_INT,   57
        0b101u,      UINT,          5
        0XfF,        LITERAL_INT,   255
        0x100000000u, UINT64,       4294967296
        5L,          INT64,         5
        5ull,        UINT64,        5
        1.,          LITERAL_FLOAT, 1
        .25f,        FLOAT,         0.25
        09.5h,       HALF,          9.5
        1e-2L,       DOUBLE,        0.01
        0x1p-2f,     FLOAT,         0.25
        0x.8P1,      LITERAL_FLOAT, 1
        0x1.fp+1h,   HALF,          3.875
        2f,          FLOAT,         2
        1.#INF,      LITERAL_FLOAT, Infinity
        """)
    void reads(String text, Scalar type, double value) {
        NumberLiteral number = NumberLiteral.of(new Spelling(text), Span.NONE, new Diagnostics());
        assertThat(number.type()).isEqualTo(type);
        assertThat(type.toDouble(number.value())).isEqualTo(value);
    }

    @Test
    void decimalsAreRoundedAsJavaRoundsThem() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            String digits = Long.toString(random.nextLong() >>> (1 + random.nextInt(63)));
            String text = new StringBuilder(digits)
                    .insert(random.nextInt(digits.length() + 1), '.')
                    .toString();
            assertThat(NumberLiteral.of(new Spelling(text), Span.NONE, new Diagnostics())
                            .value())
                    .as(text)
                    .isEqualTo(Double.doubleToLongBits(Double.parseDouble(text)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "7.038531e-26f, 0x15ae43fd",
        "1.00000017881393432617187499f, 0x3f800001",
        "0x1.00000100000000001p0f, 0x3f800001"
    })
    void aFloatIsRoundedOnce(String text, int bits) {
        long value = NumberLiteral.of(new Spelling(text), Span.NONE, new Diagnostics())
                .value();
        assertThat(Float.floatToRawIntBits((float) Double.longBitsToDouble(value)))
                .isEqualTo(bits);
    }
}
