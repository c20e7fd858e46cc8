package dev.beckon.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class FailureTest {
    @Test
    void anyExceptionIsDescribedByItsDeepestWordsOnOneLine() {
        Exception deep = new IOException("disk\r\n  full", new IllegalStateException());

        assertThat(Failure.describe(new RuntimeException("wrapper", deep))).isEqualTo("disk full");
        assertThat(Failure.describe(new RuntimeException(new Failure("cannot save", deep))))
                .isEqualTo("cannot save: disk full");
        assertThat(Failure.describe(new IllegalStateException())).isEqualTo("IllegalStateException");
    }

    @Test
    void anUnknownDatabaseHostIsNotRepeatedSinceItMayHoldAPassword() {
        Exception fault = new SQLException("The attempt failed.", new UnknownHostException("sam:canary@example.com"));

        assertThat(Failure.describe(fault)).isEqualTo("cannot use the database: the host in database.url is unknown");
    }
}
