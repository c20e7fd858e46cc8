package dev.beckon.postgres.backup;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a backup. That is UTF-8 text in gzip, whose checksum shows any damage. It holds data alone, never SQL:
 *
 * <pre>
 * Beckon backup, format 1
 * the schema's version
 * a table's name and the names of its columns, with tabs between them
 * its rows, in the text format of COPY
 * \.
 * further tables
 * </pre>
 */
public final class BackupFormat implements Closeable {
    static final String FIRST_LINE = "Beckon backup, format 1\n";
    static final String END_OF_TABLE = "\\.";
    static final int BUFFER = 1 << 16;

    private final BufferedReader lines;
    private final String version;

    /**
     * Reads the beginning. Closing this closes the stream.
     *
     * @throws UnfitBackup here or later, if it is no whole backup
     */
    public BackupFormat(InputStream file) throws IOException {
        byte[] expected = FIRST_LINE.getBytes(StandardCharsets.UTF_8);
        try {
            InputStream text = new GZIPInputStream(file, BUFFER);
            if (!Arrays.equals(text.readNBytes(expected.length), expected)) {
                throw new ZipException();
            }
            lines = new BufferedReader(new InputStreamReader(text, StandardCharsets.UTF_8), BUFFER);
        } catch (ZipException | EOFException foreign) {
            throw new UnfitBackup("it is not a Beckon backup");
        }
        version = Objects.requireNonNullElse(line(), "");
        if (!version.matches("[0-9]{1,18}(\\.[0-9]{1,18}){0,9}")) {
            throw UnfitBackup.damaged();
        }
    }

    String version() {
        return version;
    }

    /** The next table's name and then those of its columns, or nothing at the end of a whole file. */
    List<String> nextTable() throws IOException {
        String line = line();
        return line == null ? List.of() : List.of(line.split("\t", -1));
    }

    /** Null after the table's last. */
    @Nullable
    String nextRow() throws IOException {
        String line = line();
        if (line == null) {
            throw UnfitBackup.damaged();
        }
        return line.equals(END_OF_TABLE) ? null : line;
    }

    /** Reads to the end, for the checksum. */
    void requireWhole() throws IOException {
        while (line() != null) {
            // Damage shows only there.
        }
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }

    private @Nullable String line() throws IOException {
        try {
            return lines.readLine();
        } catch (ZipException | EOFException broken) {
            throw UnfitBackup.damaged();
        }
    }
}
