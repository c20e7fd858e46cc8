package dev.beckon.server.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.beckon.postgres.sql.Database;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.TestDatabase;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementFailureTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select ?::text::int                               | 22P02
            insert into once values (?) returning 1           | once_pkey
            insert into once values (concat(?::text, '!')) returning 1    | once_word_check
            """)
    void whoeverLogsAFailedStatementPrintsNoValue(String statement, String cause) {
        try (TestDatabase empty = TestDatabase.create();
                Database database =
                        new Database(Configuration.defaults().with(empty.keys()).settings())) {
            empty.jdbi().useHandle(handle -> handle.execute("""
                    create table once (word text primary key check (word not like '%!'));
                    insert into once values ('canary')
                    """));
            StringWriter log = new StringWriter();

            catchThrowable(() -> database.reads().list(statement, row -> true, "canary"))
                    .printStackTrace(new PrintWriter(log));

            assertThat(log.toString()).contains(cause).doesNotContain("canary");
        }
    }
}
