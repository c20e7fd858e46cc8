package dev.beckon.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.beckon.server.support.TestServer;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

/**
 * The console in a tab of its own, used as a person would: by what buttons and labels say, in the topmost dialog if one
 * is open. Each step waits for its target. Closing it fails the test if a script threw or broke the page's policy.
 */
final class Tab implements AutoCloseable {
    private static final String FIND = """
            const [selector, name, row] = arguments;
            const scope = [...document.querySelectorAll('dialog')].at(-1) ?? document;
            return [...scope.querySelectorAll(selector)].findLast((e) => e.checkVisibility() && !e.matches(':disabled')
                && (e.ariaLabel ?? e.textContent).trim() === name
                && (!row || e.closest('tr, article, section').textContent.includes(row)));
            """;

    private final ChromeDriver driver = Chromium.driver();
    private final String handle = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();

    Tab(URI server) {
        resize(1280, 900);
        driver.get(server + "/");
    }

    Tab signIn(String person) {
        return signIn(person, TestServer.PASSWORD);
    }

    Tab signIn(String person, String password) {
        return fill("Handle", person)
                .fill("Password", password)
                .press("Sign in")
                .see("nav", "@" + person);
    }

    Tab resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        return this;
    }

    /** Goes to what follows {@code #/}. */
    Tab open(String path) {
        run("location.hash = '#/' + arguments[0]", path);
        return this;
    }

    /** Clicks the last button or link of that name. */
    Tab press(String name) {
        return press(name, "");
    }

    /** The same within the row, message or section that holds a text. */
    Tab press(String name, String row) {
        return soon(() -> find("button, a, summary", name, row).click());
    }

    Tab fill(String label, String value) {
        return soon(() -> field(label).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, value));
    }

    Tab toggle(String label) {
        return soon(() -> field(label).click());
    }

    /** Picks the option that begins with a text. */
    Tab choose(String label, String option) {
        return soon(() -> {
            String script = "return [...arguments[0].options].find((o) => o.text.startsWith(arguments[1]))";
            Object found = run(script, field(label), option);
            assertThat(found).as("the option %s", option).isNotNull();
            ((WebElement) found).click();
        });
    }

    /** Replaces the text of the last composer that is shown. */
    Tab compose(String text) {
        return soon(() -> {
            Object found = run("return [...document.querySelectorAll('.composer textarea')].at(-1)");
            assertThat(found).as("a composer").isNotNull();
            ((WebElement) found).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, text);
        });
    }

    /** Types wherever the focus is. */
    Tab type(CharSequence... keys) {
        window().switchTo().activeElement().sendKeys(keys);
        return this;
    }

    /** Waits until what matches a selector shows these texts. */
    Tab see(String selector, String... texts) {
        return soon(() -> assertThat(text(selector)).as(selector).contains(texts));
    }

    Tab seeNo(String selector) {
        return soon(() -> assertThat(shown(selector)).as(selector).isEmpty());
    }

    /** Waits until the paragraph with this text is neither scrolled away nor covered. */
    Tab seeOnScreen(String text) {
        String script = "const { x, y } = arguments[0].getBoundingClientRect();"
                + "return document.elementFromPoint(x + 2, y + 2) === arguments[0]";
        return soon(() -> assertThat(run(script, find("p", text, ""))).as(text).isEqualTo(true));
    }

    Tab seeValue(String label, String value) {
        return soon(() -> assertThat(field(label).getDomProperty("value")).isEqualTo(value));
    }

    String text(String selector) {
        return String.join("\n", shown(selector));
    }

    Object run(String script, Object... arguments) {
        return window().executeScript(script, arguments);
    }

    /** The errors since the last call. A refused or failed request is none: the page must cope with those. */
    List<String> errors() {
        return window().manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .filter(line ->
                        !line.matches("(?s).*(/api/v1/\\S* - Failed to load resource|WebSocket connection to).*"))
                .toList();
    }

    @Override
    public void close() {
        List<String> errors = errors();
        // Leaving by the driver's command is not held up by the question about unsent text.
        window().get("about:blank");
        driver.close();
        driver.switchTo().window(driver.getWindowHandles().iterator().next());
        assertThat(errors).as("errors in the browser").isEmpty();
    }

    private List<String> shown(String selector) {
        String script = "return [...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility())"
                + ".map((e) => e.matches('textarea') ? e.value : e.innerText)";
        return ((List<?>) run(script, selector)).stream().map(String::valueOf).toList();
    }

    private WebElement field(String label) {
        return (WebElement) run("return arguments[0].control", find("label", label, ""));
    }

    private WebElement find(String selector, String name, String row) {
        Object found = run(FIND, selector, name, row);
        assertThat(found).as(() -> "'" + name + "' in:\n" + text("body")).isNotNull();
        return (WebElement) found;
    }

    private ChromeDriver window() {
        if (!driver.getWindowHandle().equals(handle)) {
            driver.switchTo().window(handle);
        }
        return driver;
    }

    private Tab soon(ThrowingRunnable step) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofSeconds(30))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step);
        return this;
    }
}
