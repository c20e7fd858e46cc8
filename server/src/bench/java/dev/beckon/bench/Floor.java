package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.zaxxer.hikari.HikariDataSource;
import dev.beckon.api.Json;
import dev.beckon.server.cli.Logging;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.json.JavalinJackson;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.postgres.PostgresPlugin;
import org.slf4j.event.Level;

/** The least that a server on the same libraries can do: one statement behind Javalin, and no check of any kind. */
public final class Floor {
    private Floor() {}

    /** Serves {@code POST /insert}, and each query under {@code GET /select/INDEX}. */
    static Lab.Server start(Lab lab, String url, List<String> queries) {
        Stream<String> command = Stream.of("-cp", System.getProperty("java.class.path"), Floor.class.getName());
        return lab.launch(
                "1g",
                Map.of("FLOOR_URL", url),
                Stream.concat(command, queries.stream()).toArray(String[]::new));
    }

    /** The rate of one INSERT a request, after a warm-up. */
    static Round inserts(Lab lab, String url) {
        try (Lab.Server server = start(lab, url, List.of())) {
            Hammer hammer = Hammer.of(
                    server, 201, List.of(Call.post("none", "/insert", "{\"content_md\":\"" + Chat.TEXT + "\"}")));
            long[] answers = {0};
            hammer.round(lab.warmUp, answers);
            Round round = lab.median(seconds -> hammer.round(seconds, answers));
            long rows = Lab.jdbi(url)
                    .withHandle(handle -> handle.select("select count(*) from floor")
                            .mapTo(Long.class)
                            .one());
            Lab.require(rows == answers[0], "The floor answered " + answers[0] + " times, but stored " + rows);
            return round;
        }
    }

    /** Calls one of its queries with each of these keys in turn. */
    static Hammer selects(Lab.Server floor, int index, List<Object> keys) {
        return Hammer.of(
                floor,
                200,
                keys.stream()
                        .map(key -> Call.get("none", "/select/" + index + "?key=" + key))
                        .toList());
    }

    public static void main(String[] queries) {
        Logging.setLevel(Level.ERROR);
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(System.getenv("FLOOR_URL"));
        pool.setMaximumPoolSize(Stage.ROOMS);
        Jdbi jdbi = Jdbi.create(pool).installPlugin(new PostgresPlugin());
        jdbi.useHandle(handle -> handle.execute(
                "create table if not exists floor (id bigserial primary key, content_md text not null)"));
        ObjectMapper json = Json.newMapper();
        Javalin javalin = Javalin.start(config -> {
            config.jetty.host = "127.0.0.1";
            config.jetty.port = 0;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.jsonMapper(new JavalinJackson(json, false));
            config.routes.post("/api/v1/insert", context -> {
                String text =
                        context.bodyAsClass(JsonNode.class).get("content_md").asText();
                jdbi.useHandle(handle -> handle.execute("insert into floor (content_md) values (?)", text));
                context.status(201).json(Map.of("content_md", text));
            });
            config.routes.get("/api/v1/select/{index}", context -> {
                String query = queries[Integer.parseInt(context.pathParam("index"))];
                byte[] rows = json.writeValueAsBytes(jdbi.withHandle(handle -> {
                    Query select = handle.createQuery(query);
                    return (query.contains(":key") ? select.bind("key", context.queryParam("key")) : select)
                            .mapToMap()
                            .list();
                }));
                context.contentType("application/json").res().setContentLength(rows.length);
                context.res().getOutputStream().write(rows);
            });
        });
        System.out.println("The floor serves http://127.0.0.1:" + javalin.port());
    }
}
