package dev.hlslj.cli.console;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Splits a build list or a response file into lines of words, as a shell would. */
public final class WordSplitter {
    /**
     * One command line.
     *
     * @param braced the indices of the words that hold a brace outside quotes
     */
    public record Line(int number, List<String> words, BitSet braced) {}

    private final String file;
    private final String text;

    /** Whether single quotes quote and a backslash escapes more than a double quote. */
    private final boolean posix;

    private int position;
    private int lineNumber = 1;

    private WordSplitter(String file, String text, boolean posix) {
        this.file = file;
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
        this.posix = posix;
    }

    public static List<Line> ofBuildList(String file, String text) {
        return new WordSplitter(file, text, true).lines();
    }

    public static List<Line> ofResponseFile(String file, String text) {
        return new WordSplitter(file, text, false).lines();
    }

    private List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        while (position < text.length()) {
            Line line = line();
            if (!line.words.isEmpty()) {
                lines.add(line);
            }
            position++;
            lineNumber++;
        }
        return lines;
    }

    private Line line() {
        Line line = new Line(lineNumber, new ArrayList<>(), new BitSet());
        while (peek(0) != '\n') {
            if (isSpace(peek(0))) {
                position++;
            } else if (posix && peek(0) == '\\' && peek(1) == '\n') {
                position += 2;
                lineNumber++;
            } else if (peek(0) == '#') {
                int end = text.indexOf('\n', position);
                position = end < 0 ? text.length() : end;
            } else {
                line.words.add(word(line));
            }
        }
        return line;
    }

    private String word(Line line) {
        StringBuilder word = new StringBuilder();
        while (!isSpace(peek(0)) && !(posix && peek(0) == '\\' && peek(1) == '\n')) {
            char c = text.charAt(position++);
            if (c == '"' || (c == '\'' && posix)) {
                quoted(c, word);
            } else if (c == '\\' && (posix ? isSpecial(peek(0)) : peek(0) == '"')) {
                word.append(text.charAt(position++));
            } else {
                if (c == '{') {
                    line.braced.set(line.words.size());
                }
                word.append(c);
            }
        }
        return word.toString();
    }

    private void quoted(char quote, StringBuilder word) {
        while (peek(0) != quote) {
            if (peek(0) == '\n') {
                throw CommandFailure.input(
                        file + ":" + lineNumber + ": a quotation mark (" + quote + ") is not closed");
            }
            if (quote == '"' && peek(0) == '\\' && (posix ? "\"\\$`" : "\"").indexOf(peek(1)) >= 0) {
                position++;
            }
            word.append(text.charAt(position++));
        }
        position++;
    }

    /** Before anything else a backslash is itself, so that paths from Windows keep theirs. */
    private static boolean isSpecial(char c) {
        return " \t\\\"'`$&|;<>(){}[]*?!#~=,".indexOf(c) >= 0;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private char peek(int ahead) {
        return position + ahead < text.length() ? text.charAt(position + ahead) : '\n';
    }
}
