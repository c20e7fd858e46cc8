package dev.beckon.server.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.beckon.api.Json;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Hub;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.domain.access.Space;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.TestDatabase;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The writer's promises, tested through its port. */
class WriterTest {
    private static final UUID AGENT = UUID.randomUUID();

    final List<Integer> batches = new CopyOnWriteArrayList<>();

    final TestDatabase database = TestDatabase.create();
    final PostgresStore store;

    WriterTest() throws SQLException {
        Settings settings = Configuration.defaults()
                .with(database.keys())
                .with(Map.of("writer.queue_size", "4", "database.frozen_after", "200ms"))
                .settings();
        Migrations.apply(settings);
        store = new PostgresStore(settings, Json.newMapper(), () -> Duration.ZERO, new Hub(settings), batches::add);
    }

    @AfterEach
    void close() {
        store.close();
        database.close();
    }

    @Test
    void unitsOfOneBatchSeeEachOtherButNothingOfOneThatFailed() {
        var results = together(
                tx -> put(tx, "kept"),
                tx -> {
                    put(tx, "dropped");
                    Journal.ofSystem(tx).allowed("change", Ref.INSTANCE, Details.none());
                    Journal.ofSystem(tx).denied("refusal", Ref.INSTANCE, "no_grant", Details.none());
                    throw Refusal.notFound();
                },
                tx -> tx.rows().consumer(AGENT, "kept").isPresent()
                        && tx.rows().consumer(AGENT, "dropped").isEmpty());

        assertThat(results.get(2).join()).isTrue();
        assertThat(results.get(1)).isCompletedExceptionally();
        assertThat(batches).containsExactly(1, 3);
        assertThat(column("select name from consumers")).containsExactly("kept");
        assertThat(column("select action from audit")).containsExactly("refusal");
    }

    @Test
    void aUnitThatTheDatabaseRefusesFailsAloneAndItsRowIsNotQuoted() {
        database.jdbi().useHandle(handle -> handle.execute("alter table consumers add check (name not like 'sec%')"));

        var results = together(tx -> put(tx, "before"), tx -> put(tx, "secret"), tx -> put(tx, "after"));

        assertThatThrownBy(() -> UnitOfWork.await(results.get(1)))
                .hasMessageContaining("check constraint")
                .hasMessageNotContaining("secret");
        assertThat(results.get(2).join()).isTrue();
        assertThat(column("select name from consumers order by name")).containsExactly("after", "before");
    }

    @Test
    void aFailedDirectoryUnitLeavesNothingInTheDatabaseOrTheCache() {
        Space space = new Space(UUID.randomUUID(), "Support", null, false, 1);
        long version = store.current().directory().version();

        assertThatThrownBy(() -> store.writeDirectory(tx -> {
                    tx.change().put(space);
                    assertThat(tx.directory().space(space.id())).contains(space);
                    assertThat(store.current().directory().space(space.id())).isEmpty();
                    Journal.ofSystem(tx).denied("refusal", Ref.INSTANCE, "no_grant", Details.none());
                    throw Refusal.notFound();
                }))
                .isInstanceOf(Refusal.class);

        assertThat(column("select name from spaces union all select action from audit"))
                .containsExactly("refusal");
        assertThat(store.current().directory().version()).isEqualTo(version);
    }

    @Test
    void rowsKeptFromAnEarlierBatchAreDroppedOnceAnybodyElseHasWritten() {
        store.write(Needs.NONE, tx -> put(tx, "main"));
        // A node that this one has not heard of, whose commit changes no number in the head row.
        database.jdbi().useTransaction(handle -> {
            handle.execute("update head set seq = seq");
            handle.execute("update consumers set cursor = 7");
        });

        Consumer read = store.write(
                Needs.consumer(AGENT, "main"),
                tx -> tx.rows().consumer(AGENT, "main").orElseThrow());
        assertThat(read.cursor()).isEqualTo(7);
    }

    @Test
    void aFullQueueRefusesAtOnce() {
        Function<Tx, Boolean> unit = tx -> true;
        var results = together(unit, unit, unit, unit, unit);

        assertThat(results.get(3).join()).isTrue();
        assertThatThrownBy(() -> UnitOfWork.await(results.get(4)))
                .isInstanceOfSatisfying(
                        Refusal.class, it -> assertThat(it.code()).isEqualTo(Refusal.Code.UNAVAILABLE));
    }

    @Test
    void aConnectionThatDiedWhileIdleCostsNoRequest() {
        store.write(Needs.NONE, tx -> put(tx, "before"));
        assertThat(
                        column(
                                "select pg_terminate_backend(pid, 5000)::text from pg_stat_activity where datname = current_database() and application_name = 'beckon-writer'"))
                .containsExactly("true");

        assertThat(store.<Boolean>write(Needs.NONE, tx -> put(tx, "after"))).isTrue();
    }

    @Test
    void aFrozenWriterLosesTheHeadRow() {
        Handle frozen = database.jdbi().open();
        frozen.execute("set application_name = 'beckon-writer'");
        frozen.begin()
                .select("select seq from head for update")
                .mapTo(Long.class)
                .one();

        assertThat(store.<Boolean>write(Needs.NONE, tx -> put(tx, "after"))).isTrue();
        assertThatThrownBy(frozen::commit).isInstanceOf(JdbiException.class);
    }

    /** Submits the units while the writer is busy, so that they make one batch. */
    @SafeVarargs
    private List<CompletableFuture<Boolean>> together(Function<Tx, Boolean>... units) {
        List<CompletableFuture<Boolean>> results = new ArrayList<>();
        store.write(Needs.NONE, tx -> {
            if (results.isEmpty()) {
                for (Function<Tx, Boolean> unit : units) {
                    results.add(store.submit(Needs.NONE, unit));
                }
            }
            return true;
        });
        await().until(() -> results.stream().allMatch(CompletableFuture::isDone));
        return results;
    }

    private static boolean put(Tx tx, String name) {
        tx.put(new Consumer(AGENT, name, 0, 0, 0, List.of()));
        return true;
    }

    private List<String> column(String query) {
        return database.jdbi()
                .withHandle(handle -> handle.select(query).mapTo(String.class).list());
    }
}
