package dev.beckon.server.postgres;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The main process of a running PostgreSQL.
 *
 * @param lines those of its {@code postmaster.pid}
 */
record Postmaster(List<String> lines) {
    private static final int PORT_LINE = 3;

    /** The one that runs from this folder, given by its real path. */
    static Optional<Postmaster> in(Path folder) throws IOException {
        Path pidFile = folder.resolve("cluster").resolve("postmaster.pid");
        List<String> lines =
                Files.notExists(pidFile) ? List.of() : Files.readAllLines(pidFile, StandardCharsets.ISO_8859_1);
        // After a reboot, or in a copy of the folder, the id in the file may be that of any other process.
        return lines.stream()
                .findFirst()
                .filter(line -> line.matches("[0-9]{1,18}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .flatMap(process -> process.info().command())
                .filter(program -> Path.of(program).startsWith(folder.resolve("programs")))
                .map(program -> new Postmaster(lines));
    }

    static String url(String port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    String url() throws IOException {
        if (lines.size() <= PORT_LINE) {
            throw new IOException("PostgreSQL is just starting; try again");
        }
        return url(lines.get(PORT_LINE).strip());
    }
}
