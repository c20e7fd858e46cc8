package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TestDatabaseTest {
    @Test
    void aCopyStartsWithTheSameRowsAndGoesItsOwnWay() {
        try (TestDatabase first = TestDatabase.create()) {
            first.jdbi().useHandle(handle -> handle.execute("create table numbers as select 1 as n"));
            try (TestDatabase copy = first.copy()) {
                copy.jdbi().useHandle(handle -> handle.execute("insert into numbers values (2)"));

                assertThat(numbers(first)).containsExactly(1);
                assertThat(numbers(copy)).containsExactly(1, 2);
            }
        }
    }

    private static List<Integer> numbers(TestDatabase database) {
        return database.jdbi()
                .withHandle(handle -> handle.select("select n from numbers order by n")
                        .mapTo(Integer.class)
                        .list());
    }
}
