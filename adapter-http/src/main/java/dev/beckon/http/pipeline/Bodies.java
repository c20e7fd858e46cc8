package dev.beckon.http.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.Refusal.Code;
import dev.beckon.app.config.Key;
import dev.beckon.app.config.Settings;
import dev.beckon.http.document.StrictJson;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads request bodies in bounded memory. Large ones share a budget; small ones, which are nearly all, never wait. */
public final class Bodies {
    /** The largest body. */
    public static final Key<Integer> MAX_BYTES =
            Key.number("http.max_json_body_bytes", 1 << 20, 1024, 1 << 28, "The largest request body.");

    /** The budget of large bodies. */
    public static final Key<Integer> MAX_BUFFERED_BYTES = Key.count(
            "http.max_buffered_body_bytes",
            8 << 20,
            "Bytes of large request bodies that a node works on at once; a quarter for one principal.");

    /** How long a body may take. */
    public static final Key<Duration> TIMEOUT = Key.duration(
            "http.body_timeout", "30s", "How long a request body may take to arrive, and may wait for its turn.");

    /** The largest small body. It is also the limit where nobody is signed in, so that strangers cannot use up the budget. */
    public static final int SMALL_BYTES = 8 * 1024;

    private static final int FIRST_BUFFER_BYTES = 1024;
    private static final Pattern JSON_TYPE =
            Pattern.compile("application/json\\s*(;\\s*(charset=\"?utf-?8\"?)?\\s*)?", Pattern.CASE_INSENSITIVE);

    private final int maxBytes;
    private final long timeoutNanos;
    private final BodyBudget budget;

    Bodies(Settings settings) {
        maxBytes = settings.get(MAX_BYTES);
        timeoutNanos = settings.get(TIMEOUT).toNanos();
        budget = new BodyBudget(settings.get(MAX_BUFFERED_BYTES), maxBytes);
    }

    /** Opens a request's body. Close it once the request's work is done. */
    Body open(HttpServletRequest request, @Nullable Caller caller) {
        return new Body(request, caller);
    }

    /** One request's body, with its share of the budget. */
    final class Body implements AutoCloseable {
        private final HttpServletRequest request;
        private final @Nullable Caller caller;
        private final int limit;
        private final long deadline = System.nanoTime() + timeoutNanos;
        private @Nullable Runnable release;

        private Body(HttpServletRequest request, @Nullable Caller caller) {
            this.request = request;
            this.caller = caller;
            this.limit = caller == null ? Math.min(maxBytes, SMALL_BYTES) : maxBytes;
        }

        /** Hands the check the JSON value, or a missing node if there is no body. */
        void read(Consumer<JsonNode> check) {
            long declared = request.getContentLengthLong();
            if (declared > limit) {
                throw tooLarge();
            }
            byte[] bytes = declared > 0 || request.getHeader("Transfer-Encoding") != null ? bytes(declared) : null;
            if (bytes == null || bytes.length == 0) {
                check.accept(MissingNode.getInstance());
                return;
            }
            requireJson();
            if (release == null) {
                check.accept(StrictJson.read(bytes));
            } else {
                budget.inTurn(() -> check.accept(StrictJson.read(bytes)), deadline);
            }
        }

        @Override
        public void close() {
            if (release != null) {
                release.run();
            }
        }

        private byte[] bytes(long declared) {
            int most = declared < 0 ? limit : (int) declared;
            byte[] bytes = new byte[Math.min(most + 1, FIRST_BUFFER_BYTES)];
            int length = 0;
            try {
                InputStream in = request.getInputStream();
                for (int count; (count = in.read(bytes, length, bytes.length - length)) >= 0; ) {
                    length += count;
                    if (length > limit) {
                        throw tooLarge();
                    }
                    if (System.nanoTime() - deadline > 0) {
                        throw incomplete();
                    }
                    if (length > SMALL_BYTES && caller != null && release == null) {
                        release = budget.reserve(caller.principalId(), most, deadline);
                    }
                    if (length == bytes.length) {
                        bytes = Arrays.copyOf(bytes, (int) Math.min(most + 1, 4L * length));
                    }
                }
            } catch (IOException e) {
                throw incomplete();
            }
            return Arrays.copyOf(bytes, length);
        }

        private void requireJson() {
            String type = request.getHeader("Content-Type");
            String encoding = request.getHeader("Content-Encoding");
            if (type == null
                    || !JSON_TYPE.matcher(type).matches()
                    || (encoding != null && !encoding.equalsIgnoreCase("identity"))) {
                throw Refusal.of(
                        Code.UNSUPPORTED_MEDIA_TYPE,
                        "Send the body uncompressed and in UTF-8, with Content-Type: application/json.");
            }
        }

        private Refusal tooLarge() {
            return Refusal.of(Code.PAYLOAD_TOO_LARGE, "The body is larger than " + limit + " bytes.");
        }

        private Refusal incomplete() {
            return Refusal.of(Code.MALFORMED_REQUEST, "The body did not arrive completely or in time.");
        }
    }
}
