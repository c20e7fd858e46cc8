package dev.beckon.http.decisions;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;

/**
 * Cuts a stream into lines inside one fixed buffer. {@code BufferedReader} would grow with the longest line, and decode
 * bytes that the JSON parser reads faster as they are.
 */
final class Lines {
    private static final int READ_BYTES = 1 << 16;

    private final InputStream in;
    private final Flushable beforeWaiting;
    private final int maxBytes;
    private final byte[] buffer;
    private int start;
    private int end = -1;
    private int filled;
    private boolean ended;
    private boolean afterCarriageReturn;
    private boolean tooLong;

    /** Flushes before each read, so that a program which sends a line and waits gets its answer. */
    Lines(InputStream in, int maxBytes, Flushable beforeWaiting) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
        this.maxBytes = maxBytes;
        this.buffer = new byte[maxBytes + READ_BYTES];
    }

    /** Moves to the next line, which LF, CRLF, CR or the stream's end closes. False when there is none. */
    boolean next() throws IOException {
        start = ++end;
        tooLong = false;
        if (afterCarriageReturn && hasByteAtEnd() && buffer[end] == '\n') {
            start = ++end;
        }
        while (hasByteAtEnd()) {
            int at = end;
            while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            end = at;
            if (length() > maxBytes) {
                tooLong = true;
                start = end;
            }
            if (end < filled) {
                afterCarriageReturn = buffer[end] == '\r';
                return true;
            }
        }
        return tooLong || length() > 0;
    }

    /** If so, the line's bytes are gone. */
    boolean tooLong() {
        return tooLong;
    }

    byte[] buffer() {
        return buffer;
    }

    int start() {
        return start;
    }

    int length() {
        return end - start;
    }

    private boolean hasByteAtEnd() throws IOException {
        if (end >= filled && !ended) {
            if (start > 0) {
                System.arraycopy(buffer, start, buffer, 0, length());
                end -= start;
                start = 0;
            }
            beforeWaiting.flush();
            int count = in.read(buffer, end, READ_BYTES);
            ended = count < 0;
            filled = end + Math.max(count, 0);
        }
        return end < filled;
    }
}
