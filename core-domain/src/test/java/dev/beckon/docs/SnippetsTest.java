package dev.beckon.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Compiles and runs each Java block of the READMEs and the docs. A block is a test class, which must pass, or imports
 * and statements, which must print exactly what their {@code // prints:} comments say.
 */
@Tag("snippets")
class SnippetsTest {
    private static final Pattern BLOCK = Pattern.compile("^```java\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern TEST_CLASS = Pattern.compile("^class (\\w+)", Pattern.MULTILINE);
    private static final Pattern IMPORT = Pattern.compile("^import .*$", Pattern.MULTILINE);
    private static final Pattern PRINTS = Pattern.compile("// prints: (.*)");

    @TempDir
    Path folder;

    static List<Named<String>> snippets() throws IOException {
        List<Named<String>> snippets = new ArrayList<>();
        for (Path page : pages()) {
            Matcher block = BLOCK.matcher(Files.readString(page));
            for (int number = 1; block.find(); number++) {
                snippets.add(Named.of(page + ", snippet " + number, block.group(1)));
            }
        }
        return snippets;
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Path.of(".."));
                Stream<Path> docs = Files.walk(Path.of("../docs"))) {
            Stream<Path> readmes =
                    Stream.concat(Stream.of(Path.of("..")), top).map(folder -> folder.resolve("README.md"));
            return Stream.concat(readmes.filter(Files::exists), docs)
                    .filter(path ->
                            path.toString().endsWith(".md") && !path.toString().contains("node_modules"))
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("snippets")
    void everyJavaSnippetCompilesAndDoesWhatItSays(String snippet) throws Exception {
        Matcher testClass = TEST_CLASS.matcher(snippet);
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            if (testClass.find()) {
                compile(testClass.group(1), snippet);
                assertPasses(loader.loadClass(testClass.group(1)));
            } else {
                String imports = String.join(
                        "\n",
                        IMPORT.matcher(snippet)
                                .results()
                                .map(match -> match.group())
                                .toList());
                compile(
                        "Snippet",
                        imports + "\npublic class Snippet { public static void run() throws Exception {"
                                + IMPORT.matcher(snippet).replaceAll("") + "}}");
                assertThat(printedBy(loader.loadClass("Snippet")))
                        .isEqualTo(PRINTS.matcher(snippet)
                                .results()
                                .map(match -> match.group(1))
                                .toList());
            }
        }
    }

    private void compile(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        var errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", file.toString());

        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }

    private static void assertPasses(Class<?> testClass) {
        var listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(testClass))
                                .build(),
                        listener);

        assertThat(listener.getSummary().getFailures())
                .map(failure -> failure.getException())
                .isEmpty();
        assertThat(listener.getSummary().getTestsSucceededCount()).isPositive();
    }

    private static List<String> printedBy(Class<?> snippet) throws ReflectiveOperationException {
        PrintStream console = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            snippet.getMethod("run").invoke(null);
        } finally {
            System.setOut(console);
        }
        return printed.toString(StandardCharsets.UTF_8).lines().toList();
    }
}
