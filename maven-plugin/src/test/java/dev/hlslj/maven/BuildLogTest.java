package dev.hlslj.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.junit.jupiter.api.Test;

class BuildLogTest {
    private static final class Recorder extends SystemStreamLog {
        final List<String> lines = new ArrayList<>();

        @Override
        public void info(CharSequence line) {
            lines.add("I " + line);
        }

        @Override
        public void warn(CharSequence line) {
            lines.add("W " + line);
        }

        @Override
        public void error(CharSequence line) {
            lines.add("E " + line);
        }
    }

    @Test
    void excerptsAndNotesHaveTheLevelOfTheirDiagnostic() {
        Recorder log = new Recorder();
        BuildLog.copy("""
                C:\\a.hlsl:1:2: warning: todo: error: later
                    1 | #warning todo: error: later
                      |  ^
                error: no entry point
                a.hlsl:3:4: note: did you mean 'ps'?
                jobs.txt:1: failed: compile a.hlsl
                hlslj: 0 compiled, 0 up to date, 1 failed
                """, log);
        assertThat(log.lines)
                .containsExactly(
                        "W C:\\a.hlsl:[1,2] todo: error: later",
                        "W     1 | #warning todo: error: later",
                        "W       |  ^",
                        "E error: no entry point",
                        "E a.hlsl:[3,4] note: did you mean 'ps'?",
                        "I hlslj: 0 compiled, 0 up to date, 1 failed");
    }
}
