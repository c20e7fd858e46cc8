package dev.beckon.server.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.Outcome;
import dev.beckon.server.support.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class StartFailureTest {
    @AutoClose
    private static final TestDatabase DATABASE = TestDatabase.create();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "http.prot=1 | http.prot is not a configuration key",
                "http.port=canary | http.port must be a whole number from 0 to 65535",
                "owner.password=canary | owner.password is refused: ",
                "database.password=canary | password authentication failed",
                "channel.history_backfill_limit_max=19 | channel.history_backfill_limit_default must be at most",
                "database.url=canary | database.url",
                "database.url=jdbc:postgresql://beckon:canary@127.0.0.1:x/beckon | &password=SECRET",
                "database.url=jdbc:postgresql://127.0.0.1:x/beckon;password=canary | &password=SECRET",
                "database.url=jdbc:postgresql://127.0.0.1:x/beckon?user=beckon?password=canary | &password=SECRET",
                "database.url=jdbc:postgresql://127.0.0.1:x/beckon?password=canary | database.url"
            })
    void aBadSettingIsNamedWithoutItsValue(String setting, String cause) {
        assertThat(serve(setting)).contains(cause).doesNotContain("canary");
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(serve("http.port=" + taken.getLocalPort()))
                    .contains("cannot listen on 127.0.0.1:" + taken.getLocalPort());
        }
    }

    @Test
    void aDatabaseThatDoesNotExistIsNamed() {
        assertThat(serve("database.url=" + new TestDatabase("missing").url()))
                .contains("database \"missing\" does not exist");
    }

    @Test
    void aDatabaseThatDoesNotListenIsNamed() throws IOException {
        try (Socket notListening = new Socket()) {
            notListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String place = "127.0.0.1:" + notListening.getLocalPort();

            assertThat(serve("database.url=jdbc:postgresql://" + place + "/beckon"))
                    .contains("cannot use the database: Connection to " + place + " refused");
        }
    }

    @Test
    void aFileInThePlaceOfTheDataFolderIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("file"));

        assertThat(serve("database.url=", "data.dir=" + file)).contains("cannot start PostgreSQL in " + file);
    }

    private static String serve(String... settings) {
        List<String> arguments = new ArrayList<>(List.of("serve", "--set=http.port=0"));
        DATABASE.keys().forEach((key, value) -> arguments.add("--set=" + key + "=" + value));
        for (String setting : settings) {
            arguments.add("--set=" + setting);
        }
        return Outcome.of(arguments.toArray(String[]::new)).onlyErrorLine();
    }
}
