package dev.beckon.server.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.app.delivery.Envelope;
import dev.beckon.app.delivery.EventPage;
import dev.beckon.app.delivery.Interest;
import dev.beckon.app.delivery.Subscription;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Message;
import dev.beckon.postgres.sql.StoreFailure;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** An agent that is waiting has its delivery recorded in the commit that accepts the work. */
class EarlyHandoverTest {
    private static final Set<EventType> WORK = Set.of(EventType.AGENT_INVOCATION, EventType.AGENT_FOLLOWUP);

    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);

    @Test
    void anInvocationAndAFollowUpNeedNoUnitOfTheirOwnAndTheirTokensCount() {
        try (BareNode node = new BareNode(server)) {
            Subscription lotse = node.open("lotse", new Interest("main", null, WORK, 100, true));
            var page = waiting(node, lotse);
            Message message = mention(node);
            String token = page.join().events().get(0).invocationToken();

            assertThat(shown(message)).isEqualTo("queued");
            start(message, token).expect(200);
            server.as("lotse").post("/runs/{}/await-input", message.runId()).expect(200);

            page = waiting(node, lotse);
            node.say(message.dispatch().threadId(), "and this");
            start(message, page.join().events().get(0).invocationToken()).expect(200);
            assertThat(node.submitted).hasValue(0);
        }
    }

    @Test
    void aRevocationBetweenTheCommitAndTheSendingHoldsTheWorkBack() {
        try (BareNode node = new BareNode(server)) {
            var page = waiting(node, node.open("lotse", new Interest("main", null, WORK, 100, true)));
            node.beforeNews.set(() -> {
                moves.revoke("G-1");
                node.current();
            });
            Message message = mention(node);

            await().until(() -> shown(message).equals("failed access_revoked"));
            node.settle();
            assertThat(page).isNotDone();
        }
    }

    @Test
    void aRunThatIsCancelledBetweenTheCommitAndTheSendingIsSkipped() {
        try (BareNode node = new BareNode(server)) {
            var page = waiting(node, node.open("lotse", new Interest("main", null, WORK, 100, true)));

            holdDelivery(
                    node,
                    () -> server.as("alex")
                            .post("/runs/{}/cancel", mention(node).runId())
                            .expect(200));

            assertThat(page).isNotDone();
        }
    }

    @Test
    void aFollowUpWhoseRunEndsBeforeItIsSentComesOnlyAsTheNextRun() {
        JsonNode first = moves.running();
        try (BareNode node = new BareNode(server)) {
            var page = waiting(node, node.open("lotse", new Interest("main", null, WORK, 100, true)));
            holdDelivery(node, () -> {
                node.say(UUID.fromString(Moves.text(first, "/dispatch/thread_id")), "and this");
                moves.finish(first, "completed").expect(200);
            });

            assertThat(page.join().events()).map(Envelope::type).containsExactly("agent.invocation");
        }
    }

    @Test
    void theTicketOfACommitThatFailedIsNotSentWithTheEventThatTakesItsPlace() {
        try (BareNode node = new BareNode(server, "agent.handover_max_age", "1h")) {
            var page = waiting(node, node.open("lotse", new Interest("main", null, WORK, 100, true)));
            server.jdbi().useHandle(sql -> sql.execute("alter table runs add constraint refuses check (false)"));
            assertThatThrownBy(() -> mention(node)).isInstanceOf(StoreFailure.class);
            server.jdbi().useHandle(sql -> sql.execute("alter table runs drop constraint refuses"));

            JsonNode message = moves.mention();

            moves.start(message, page.join().events().get(0).invocationToken()).expect(200);
        }
    }

    @Test
    void workThatComesAgainHasANewToken() {
        try (BareNode node = new BareNode(server, "agent.handover_max_age", "1h")) {
            Subscription lotse = node.open("lotse", new Interest("main", null, WORK, 100, true));
            var page = waiting(node, lotse);
            Message message = mention(node);
            String first = page.join().events().get(0).invocationToken();

            node.ahead.set(Duration.ofSeconds(31));
            String second = lotse.next().join().events().get(0).invocationToken();

            start(message, first).expectProblem(403, "invocation_token_invalid", "superseded");
            start(message, second).expect(200);
        }
    }

    @Test
    void aTokenThatHasExpiredBeforeItLeavesIsIssuedAnew() {
        try (BareNode node = new BareNode(server, "agent.handover_max_age", "1h")) {
            var page = waiting(node, node.open("lotse", new Interest("main", null, WORK, 100, true)));
            node.beforeNews.set(() -> node.ahead.set(Duration.ofMinutes(2)));
            Message message = mention(node);
            String token = page.join().events().get(0).invocationToken();

            server.advance(Duration.ofMinutes(2));
            start(message, token).expect(200);
        }
    }

    @Test
    void workThatLeavesLateIsCheckedOnceMore() {
        moves.revoke("G-1");
        moves.grant(
                "alex",
                "trigger",
                "Allgemein",
                "expires_at",
                server.now().plusSeconds(600).toString());
        try (BareNode node = new BareNode(server)) {
            var page = waiting(node, node.open("lotse", new Interest("main", null, WORK, 100, true)));
            node.beforeNews.set(() -> node.ahead.set(Duration.ofSeconds(601)));
            Message message = mention(node);

            await().until(() -> shown(message).equals("failed access_revoked"));
            node.settle();
            assertThat(page).isNotDone();
        }
    }

    @Test
    void workThatThePageHasNoRoomForIsNotShownAsDelivered() {
        try (BareNode node = new BareNode(server)) {
            Subscription lotse = node.open("lotse", new Interest("main", null, null, 1, true));
            var page = lotse.next();
            for (node.settle(); page.isDone(); node.settle()) {
                page = lotse.next();
            }
            Message message = mention(node);

            assertThat(page.join().events().get(0).type()).isEqualTo("message.created");
            assertThat(shown(message)).isEqualTo("received");
        }
    }

    @Test
    void workForAnAgentThatIsNotReadingIsNotShownAsDelivered() {
        try (BareNode node = new BareNode(server)) {
            var page = waiting(node, node.open("lotse", new Interest("main", null, WORK, 100, true)));
            mention(node);
            page.join();

            assertThat(shown(mention(node))).isEqualTo("received");
        }
    }

    private static CompletableFuture<EventPage> waiting(BareNode node, Subscription consumer) {
        var page = consumer.next();
        node.settle();
        return page;
    }

    /** Keeps the one delivery thread with another reader until the node knows of all that happened meanwhile. */
    private static void holdDelivery(BareNode node, Runnable meanwhile) {
        node.afterView.set(() -> {
            meanwhile.run();
            node.current();
        });
        node.settle();
        node.awaitNews();
        node.settle();
    }

    private Message mention(BareNode node) {
        return node.say(server.mainThread("Allgemein"), "@lotse hello");
    }

    private String shown(Message message) {
        return moves.triggerState(Request.object("id", message.id()));
    }

    private Request start(Message message, String token) {
        return moves.start(Request.object("run_id", message.runId()), token);
    }
}
