package dev.beckon.server.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.app.Refusal;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.config.ServerKeys;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class Argon2HasherTest {
    private final Argon2Hasher cheap = new Argon2Hasher(
            Configuration.defaults().with(ServerKeys.HASH_MEMORY_KIB, 8).settings());

    @Test
    void matchesOnlyThePasswordThatWasHashed() {
        String hash = cheap.hash("correct horse");

        assertThat(cheap.matches("correct horse", hash)).isTrue();
        assertThat(cheap.matches("Correct horse", hash)).isFalse();
        assertThat(cheap.matches("correct horse", "no hash")).isFalse();
        assertThat(cheap.hash("correct horse")).isNotEqualTo(hash);
    }

    @Test
    void matchesATestVectorOfTheReferenceImplementation() {
        String vector = "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4";

        assertThat(cheap.matches("password", vector)).isTrue();
    }

    @Test
    void takesAnAccentHoweverTheKeyboardComposedIt() {
        assertThat(cheap.matches("cafe\u0301 au lait", cheap.hash("caf\u00e9 au lait")))
                .isTrue();
    }

    @Test
    void keepsTheCostOfAStoredHashWhenTheSettingChanges() {
        String hash = new Argon2Hasher(Configuration.defaults().settings()).hash("correct horse");

        assertThat(hash).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
        assertThat(cheap.matches("correct horse", hash)).isTrue();
    }

    @Test
    void refusesWhatExceedsTheCapAndRecovers() {
        Argon2Hasher capped = new Argon2Hasher(Configuration.defaults()
                .with(ServerKeys.MAX_CONCURRENT_HASHES, 1)
                .with(ServerKeys.MAX_WAITING_HASHES, 0)
                .settings());
        Phaser together = new Phaser(8);

        List<CompletableFuture<String>> attempts = Stream.generate(() -> CompletableFuture.supplyAsync(
                                () -> {
                                    together.arriveAndAwaitAdvance();
                                    return capped.hash("x").substring(0, 9);
                                },
                                task -> new Thread(task).start())
                        .exceptionally(
                                fault -> ((Refusal) fault.getCause()).code().name()))
                .limit(8)
                .toList();

        assertThat(attempts.stream().map(CompletableFuture::join)).containsOnly("$argon2id", "UNAVAILABLE");
        assertThat(capped.hash("x")).startsWith("$argon2id");
    }
}
