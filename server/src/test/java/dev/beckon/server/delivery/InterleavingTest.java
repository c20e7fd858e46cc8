package dev.beckon.server.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.app.delivery.Interest;
import dev.beckon.app.delivery.Subscription;
import dev.beckon.app.model.EventType;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.View;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What delivery does when two things meet at the worst moment. */
class InterleavingTest {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Interest MESSAGES = new Interest(null, null, Set.of(EventType.MESSAGE_CREATED), 1, true);

    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);

    @Test
    void ofTwoSocketsThatClaimAConsumerAtOnceOnlyTheLaterStays() {
        Interest main = new Interest("main", null, null, 100, true);
        try (BareNode node = new BareNode(server)) {
            node.afterWrite.set(() -> {
                node.open("lotse", main);
                await().until(() -> node.signals.size() == 2);
            });

            Subscription earlier = node.open("lotse", main);

            assertThat(earlier.ended()).isCompletedExceptionally();
            assertThat(node.hub.size()).isOne();
        }
    }

    @Test
    void aDraftFromAfterARevocationIsNotJudgedByTheRightsFromBefore() {
        JsonNode grant = moves.grant("sam", "read", "Allgemein");
        JsonNode message = moves.running();
        try (BareNode node = new BareNode(server)) {
            Interest drafts = new Interest(null, null, Set.of(EventType.RUN_PROGRESS), 100, true);
            Subscription sam = node.open("sam", drafts);
            node.afterView.set(() -> {
                server.as("owner").delete("/grants/{}", grant).expect(204);
                draft(node, message);
            });
            var page = sam.next();

            // The one delivery thread serves this reader only after the other.
            assertThat(node.open("alex", new Interest(null, 0L, null, 1, true)).next())
                    .succeedsWithin(PATIENCE);
            assertThat(page).isNotDone();
        }
    }

    @Test
    void aReaderWithABacklogDoesNotKeepItsThreadFromOthers() {
        long start = server.count("select seq from head");
        IntStream.range(0, 40).forEach(i -> server.say("alex", "Allgemein", "number " + i));
        Interest backlog = new Interest(null, start, MESSAGES.types(), 1, true);
        try (BareNode node = new BareNode(server)) {
            Subscription other = node.open("owner", backlog);
            AtomicInteger pages = new AtomicInteger();
            CompletableFuture<Integer> pagesBeforeTheOther = new CompletableFuture<>();
            CompletableFuture<Void> pulling = new CompletableFuture<>();
            node.afterView.set(() -> {
                pulling.join();
                var unused = other.next().thenRun(() -> pagesBeforeTheOther.complete(pages.get()));
            });

            pull(node.open("alex", backlog), pages);
            pulling.complete(null);

            assertThat(pagesBeforeTheOther.join()).isLessThan(20);
            await().until(() -> pages.get() == 40);
        }
    }

    @Test
    void aNodeThatWasShortOfMemoryOnceGoesOnWakingItsReaders() {
        try (BareNode node = new BareNode(server)) {
            node.beforeNews.set(InterleavingTest::runOutOfMemory);
            server.say("alex", "Allgemein", "first");
            await().until(() -> node.beforeNews.get() == null);
            var page = node.open("alex", MESSAGES).next();

            server.say("alex", "Allgemein", "second");

            assertThat(page).succeedsWithin(PATIENCE);
        }
    }

    @Test
    void aReaderWhoseStepRanOutOfMemoryIsEndedAndNotLeftSilent() {
        try (BareNode node = new BareNode(server)) {
            Subscription alex = node.open("alex", MESSAGES);
            node.afterView.set(InterleavingTest::runOutOfMemory);

            var page = alex.next();

            await().atMost(PATIENCE).until(page::isCompletedExceptionally);
        }
    }

    @Test
    void oneLoadFromTheLogIsBoundedInBytesAndLeavesNothingOut() {
        long start = server.count("select seq from head");
        IntStream.range(0, 40).forEach(i -> server.say("alex", "Allgemein", "x".repeat(60_000)));
        try (BareNode node = new BareNode(server)) {
            View view = node.current();
            List<Integer> sizes = new ArrayList<>();
            for (long seq = start; seq < view.headSeq(); ) {
                EventLog.Slice slice = view.events().after(seq, server.id("alex"), 100);
                sizes.add(slice.events().size());
                seq = slice.upTo();
            }

            assertThat(sizes).containsExactly(18, 18, 4);
        }
    }

    /** Drafts until the node has heard one. */
    private void draft(BareNode node, JsonNode message) {
        await().until(
                        () -> {
                            server.as("lotse")
                                    .put("/runs/{}/draft", Moves.text(message, "run_id"))
                                    .json("content_md", "so far")
                                    .expect(200);
                            return node.signals.stream().findFirst();
                        },
                        Optional::isPresent);
    }

    /** JUnit would give up at a real {@link OutOfMemoryError}. */
    private static void runOutOfMemory() {
        throw new StackOverflowError("planted");
    }

    private static void pull(Subscription from, AtomicInteger pages) {
        var unused = from.next().thenRun(() -> {
            pages.incrementAndGet();
            pull(from, pages);
        });
    }
}
