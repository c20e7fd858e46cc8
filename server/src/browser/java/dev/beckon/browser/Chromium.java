package dev.beckon.browser;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** One headless Chromium for all tests. Naming both programs keeps Selenium from looking for any to download. */
final class Chromium {
    /** Held, or the level would be lost. Selenium warns that it has no DevTools classes, which no test uses. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static ChromeDriver driver;

    private Chromium() {}

    static synchronized ChromeDriver driver() {
        if (driver == null) {
            SELENIUM.setLevel(Level.SEVERE);
            ChromeDriverService service = new ChromeDriverService.Builder()
                    .usingDriverExecutable(program("CHROMEDRIVER", "chromedriver"))
                    .build();
            driver = new ChromeDriver(service, options());
            Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        }
        return driver;
    }

    private static ChromeOptions options() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("CHROMIUM", "chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        // Chromium does not start its sandbox as root.
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        return options;
    }

    private static File program(String variable, String usualName) {
        String name = System.getenv().getOrDefault(variable, usualName);
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder).resolve(name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException(name + " is not on the PATH: install it, or set " + variable))
                .toFile();
    }
}
