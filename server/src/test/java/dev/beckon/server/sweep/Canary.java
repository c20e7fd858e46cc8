package dev.beckon.server.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.http.document.Operation;
import dev.beckon.server.support.BeckonProcess;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Response;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** Reads every sink, and remembers each {@link Secret} that it finds out of place. */
final class Canary {
    private static final int QUOTED = 80;

    private final Map<Leak, String> leaks = new ConcurrentHashMap<>();
    private final Map<String, Secret> learnt = new ConcurrentHashMap<>();
    private final Set<Secret> seenInPlace = ConcurrentHashMap.newKeySet();

    /** Each with the text around it. */
    Map<Leak, String> leaks() {
        return Map.copyOf(leaks);
    }

    /** Those that were not even seen where they belong, so that not finding them elsewhere proves nothing. */
    List<Secret> neverSeen() {
        return Stream.of(Secret.values())
                .filter(secret -> secret.hasAPlace() && !seenInPlace.contains(secret))
                .toList();
    }

    /** From now on these values, which Beckon made itself, count as that secret. */
    void learn(Secret secret, List<String> values) {
        values.forEach(value -> learnt.put(value, secret));
    }

    void read(Sink sink, String raw) {
        String text = raw;
        for (Map.Entry<String, Secret> known : learnt.entrySet()) {
            text = text.replace(known.getKey(), known.getValue().mark);
        }
        for (Secret secret : Secret.values()) {
            Matcher found = secret.pattern().matcher(text);
            if (!found.find()) {
                continue;
            }
            if (secret.mayBeIn(sink)) {
                seenInPlace.add(secret);
            } else {
                leaks.putIfAbsent(
                        new Leak(secret, sink),
                        text.substring(
                                Math.max(0, found.start() - QUOTED), Math.min(text.length(), found.end() + QUOTED)));
            }
        }
    }

    void read(Who reader, Response response) {
        String operation = response.operation().map(Operation::id).orElse("none");
        String body = response.text();
        if (response.status() == 412) {
            ObjectNode problem = (ObjectNode) response.json();
            read(new Sink(Sink.Kind.CURRENT, operation, reader), String.valueOf(problem.remove("current")));
            body = problem.toString();
        }
        Sink.Kind kind = response.status() < 300 ? Sink.Kind.ANSWER : Sink.Kind.ERROR;
        read(new Sink(kind, operation, reader), response.raw().headers().map() + body);
    }

    void read(Who reader, String kindOfSocket, GatewayClient socket) {
        read(new Sink(Sink.Kind.SOCKET, kindOfSocket, reader), socket.frames().toString());
    }

    void readTables(Jdbi database) {
        database.useHandle(handle -> {
            for (String table : handle.select("select tablename from pg_tables where schemaname = current_schema()")
                    .mapTo(String.class)
                    .list()) {
                List<String> rows = handle.select("select t::text from " + table + " t")
                        .mapTo(String.class)
                        .list();
                read(new Sink(Sink.Kind.TABLE, table, null), rows.toString());
            }
        });
    }

    /** The output of each {@link BeckonProcess} in this folder, and the logs of PostgreSQL below it. */
    void readLogs(Path folder) throws IOException {
        try (Stream<Path> files = Files.find(
                folder, 3, (file, attributes) -> file.getFileName().toString().matches("(out|err).*\\.txt|.*\\.log"))) {
            for (Path file : files.toList()) {
                read(
                        new Sink(Sink.Kind.LOG, file.getFileName().toString(), null),
                        Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
    }

    record Leak(Secret secret, Sink sink) {}
}
