package dev.beckon.server.adapter;

import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.port.PasswordHasher;
import dev.beckon.server.config.ServerKeys;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Base64;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;

/**
 * Argon2id in the PHC string format. Only a few hashes run at once and only a few more may wait, so a flood of
 * sign-in attempts takes neither all processors nor all request threads: the rest are refused as unavailable.
 */
public final class Argon2Hasher implements PasswordHasher {
    private static final Pattern STORED =
            Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=1\\$([^$]+)\\$([^$]+)");
    private static final Base64.Encoder BASE64 = Base64.getEncoder().withoutPadding();
    private static final int SALT_BYTES = 16;
    private static final int HASH_BYTES = 32;

    private final SecureRandom random = new SecureRandom();
    private final int memoryKib;
    private final int iterations;
    private final Semaphore running;
    private final Semaphore admitted;

    /** Takes the cost of new hashes and both caps from the settings. */
    public Argon2Hasher(Settings settings) {
        int given = settings.get(ServerKeys.MAX_CONCURRENT_HASHES);
        int atOnce = given > 0 ? given : Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        memoryKib = settings.get(ServerKeys.HASH_MEMORY_KIB);
        iterations = settings.get(ServerKeys.HASH_ITERATIONS);
        running = new Semaphore(atOnce, true);
        admitted = new Semaphore(atOnce + settings.get(ServerKeys.MAX_WAITING_HASHES));
    }

    @Override
    public String hash(String password) {
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        return "$argon2id$v=19$m=" + memoryKib + ",t=" + iterations + ",p=1$" + BASE64.encodeToString(salt) + "$"
                + BASE64.encodeToString(derive(password, salt, memoryKib, iterations));
    }

    @Override
    public boolean matches(String password, String hash) {
        Matcher stored = STORED.matcher(hash);
        if (!stored.matches()) {
            return false;
        }
        byte[] salt = Base64.getDecoder().decode(stored.group(3));
        return MessageDigest.isEqual(
                Base64.getDecoder().decode(stored.group(4)),
                derive(password, salt, Integer.parseInt(stored.group(1)), Integer.parseInt(stored.group(2))));
    }

    private byte[] derive(String password, byte[] salt, int memory, int passes) {
        if (!admitted.tryAcquire()) {
            throw Refusal.of(Refusal.Code.UNAVAILABLE, "Too many passwords are being checked. Try again shortly.");
        }
        running.acquireUninterruptibly();
        try {
            Argon2BytesGenerator generator = new Argon2BytesGenerator();
            generator.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                    .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                    .withMemoryAsKB(memory)
                    .withIterations(passes)
                    .withParallelism(1)
                    .withSalt(salt)
                    .build());
            // Keyboards differ in how they compose a letter with an accent.
            String typed = Normalizer.normalize(password, Normalizer.Form.NFKC);
            byte[] hash = new byte[HASH_BYTES];
            generator.generateBytes(typed.getBytes(StandardCharsets.UTF_8), hash);
            return hash;
        } finally {
            running.release();
            admitted.release();
        }
    }
}
