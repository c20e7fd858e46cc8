package dev.beckon.server.config;

import dev.beckon.server.cli.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads {@code key = value} from a file or from arguments. Unlike {@link java.util.Properties}, it keeps a backslash
 * in a password and refuses a key that is set twice. No message repeats a value.
 */
final class Assignments {
    private static final Pattern ASSIGNMENT =
            Pattern.compile("([\\w.-]+)\\h*=(.*)", Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern QUOTED = Pattern.compile("(?:[\"“„](.*?)[\"”“]|['‘](.*?)['’])(?:\\h+#.*)?");
    private static final Pattern COMMENT = Pattern.compile("\\h#(\\H)?");
    private static final Pattern MARGINS = Pattern.compile("^[\\h\\p{Cf}]+|(?<![\\h\\p{Cf}])[\\h\\p{Cf}]+$");

    private Assignments() {}

    /** Skips empty lines and comments. Quotes around a value are not part of it. */
    static Map<String, String> inFile(Path file) {
        List<String> lines = linesOf(file);
        Map<String, String> texts = new HashMap<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = trim(lines.get(index));
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            String place = file + ", line " + (index + 1);
            Map.Entry<String, String> entry =
                    parse(line).orElseThrow(() -> new Failure(place + ": expected key = value"));
            if (texts.put(entry.getKey(), valueOf(entry.getValue(), place)) != null) {
                throw new Failure(place + ": " + entry.getKey() + " is set twice");
            }
        }
        return texts;
    }

    /** Takes each value as the shell passed it; the last for a key wins. */
    static Map<String, String> inArguments(List<String> arguments) {
        Map<String, String> texts = new HashMap<>();
        for (String argument : arguments) {
            Map.Entry<String, String> entry =
                    parse(argument).orElseThrow(() -> new Failure("--set expects KEY=VALUE, such as log.level=debug"));
            texts.put(entry.getKey(), entry.getValue());
        }
        return texts;
    }

    private static List<String> linesOf(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException fault) {
            throw new Failure("cannot read the configuration file " + file, fault);
        }
    }

    private static Optional<Map.Entry<String, String>> parse(String text) {
        return Optional.of(ASSIGNMENT.matcher(text))
                .filter(Matcher::matches)
                .map(found -> Map.entry(found.group(1).toLowerCase(Locale.ROOT), found.group(2)));
    }

    private static String trim(String text) {
        return MARGINS.matcher(text).replaceAll("");
    }

    private static String valueOf(String text, String place) {
        Matcher quoted = QUOTED.matcher(trim(text));
        if (quoted.matches()) {
            return quoted.group(quoted.group(1) == null ? 2 : 1);
        }
        Matcher comment = COMMENT.matcher(text);
        if (!comment.find()) {
            return trim(text);
        }
        if (comment.group(1) != null) {
            throw new Failure(place + ": put a space after a # that starts a comment, or the value in quotes");
        }
        return trim(text.substring(0, comment.start()));
    }
}
