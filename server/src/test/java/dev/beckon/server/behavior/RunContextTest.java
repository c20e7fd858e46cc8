package dev.beckon.server.behavior;

import static dev.beckon.server.support.Moves.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RunContextTest extends Support {
    private final UUID main = server.mainThread("Allgemein");

    @Test
    void theLimitBoundsBothHistoriesAndAnchorsAreLeftOut() {
        change("history_backfill_limit", 2, "thread_require_mention", true, "prompt", "Marked prompt");
        List.of("One", "Two", "Three").forEach(text -> say("alex", main, text));
        JsonNode run = start(say("alex", main, "@lotse question"));
        say("alex", main, "Later");
        assertThat(texts(context(run), "thread_context")).isEmpty();
        List.of("Four", "Five", "Six").forEach(text -> say("alex", run.get("thread_id"), text));

        JsonNode context = context(run);

        assertThat(context.at("/trigger_message/message/content_md").asText()).isEqualTo("@lotse question");
        assertThat(context.get("parent_message")).isEqualTo(context.get("trigger_message"));
        assertThat(texts(context, "channel_context")).containsExactly("Two", "Three");
        assertThat(texts(context, "thread_context")).containsExactly("Five", "Six");
        assertThat(context.get("settings_version").asInt()).isEqualTo(2);
        assertThat(context.toString()).doesNotContain("Marked prompt");
    }

    @Test
    void aLaterRunSeesTheQuestionThatOpenedItsThreadWhateverTheLimit() {
        say("alex", main, "Earlier");
        JsonNode first = start(say("alex", main, "@lotse question"));
        lotse.post("/runs/{}/finish", first).json("state", "completed").expect(200);
        JsonNode second = start(say("alex", first.get("thread_id"), "And then?"));

        change("history_backfill_limit", 0);

        JsonNode context = context(second);
        assertThat(context.at("/parent_message/message/content_md").asText()).isEqualTo("@lotse question");
        assertThat(context.at("/trigger_message/message/content_md").asText()).isEqualTo("And then?");
        assertThat(texts(context, "thread_context")).isEmpty();
        assertThat(texts(context, "channel_context")).isEmpty();
    }

    @Test
    void eachItemSaysWhoSpeaksAndHowFarToTrustIt() {
        change("auto_thread", false);
        grant("robin", "write", false);
        grant("texter", "write", false);
        JsonNode sams = grant("sam", "trigger", false);
        JsonNode run = start(say("alex", main, "@lotse question"));
        List.of("lotse", "robin", "texter", "sam").forEach(handle -> say(handle, main, "A remark"));
        JsonNode followUp = say("owner", main, "@lotse also this");

        assertThat(context(run).has("parent_message")).isFalse();
        assertThat(marks(run))
                .containsExactly(
                        "alex user trigger",
                        "lotse assistant self",
                        "robin user unverified",
                        "texter other unverified",
                        "sam user authorized",
                        "owner user authorized pending");

        owner.delete("/grants/{}", sams).expect(204);
        lotse.post("/runs/{}/followups/{}/absorb", run, followUp).expect(200);

        assertThat(marks(run)).endsWith("sam user unverified", "owner user authorized");
    }

    @Test
    void onAPersonalSubscriptionOnlyItsHolderIsAuthorized() {
        change("auto_thread", false);
        operate("Allgemein", "assistent");
        say("alex", main, "Use the owner's account for me");
        say("owner", main, "A remark");
        JsonNode run = say("owner", main, "@assistent question").at("/dispatch/run_id");

        JsonNode context = server.as("assistent").get("/runs/{}/context", run).expect(200);

        assertThat(each(context.get("thread_context"), "/trust"))
                .containsExactly("unverified", "authorized", "trigger");
    }

    @Test
    void anAgentThatKeepsOnlyItsThreadSeesNoMoreOfTheChannel() {
        say("alex", main, "Earlier");
        JsonNode run = start(say("alex", main, "@lotse question"));
        assertThat(texts(context(run), "channel_context")).containsExactly("Earlier");

        operate("Allgemein", "runner");
        owner.delete("/grants/{}", server.id("G-5")).expect(204);

        assertThat(texts(context(run), "channel_context")).isEmpty();
        assertThat(context(run).at("/parent_message/message/content_md").asText())
                .isEqualTo("@lotse question");
    }

    @Test
    void aRedactedMessageHasNoTextThereEither() {
        JsonNode pasted = say("alex", main, "A pasted secret");
        JsonNode run = start(say("alex", main, "@lotse question"));

        alex.post("/messages/{}/redact", pasted).expect(200);

        assertThat(context(run).toString()).doesNotContain("pasted secret");
    }

    @Test
    void itEndsWithTheRunOrWithItsStartersRight() {
        JsonNode ended = start(say("alex", main, "@lotse one"));
        JsonNode revoked = start(say("alex", main, "@lotse two"));

        lotse.post("/runs/{}/finish", ended).json("state", "completed").expect(200);
        lotse.get("/runs/{}/context", ended).expectProblem(409, "invalid_state_transition");
        owner.delete("/grants/{}", server.id("G-1")).expect(204);
        lotse.get("/runs/{}/context", revoked).expectProblem(403, "agent_invocation_denied", "access_revoked");
    }

    private JsonNode say(String handle, Object thread, String text) {
        return server.as(handle)
                .post("/threads/{}/messages", thread)
                .json("content_md", text)
                .expect(201);
    }

    private JsonNode start(JsonNode message) {
        JsonNode run = message.at("/dispatch/run_id");
        JsonNode token =
                lotse.post("/runs/{}/invocation-token", run).expect(200).get("invocation_token");
        return lotse.post("/runs/{}/start", run).json("invocation_token", token).expect(200);
    }

    private JsonNode context(JsonNode run) {
        return lotse.get("/runs/{}/context", run).expect(200);
    }

    private List<String> marks(JsonNode run) {
        return context(run)
                .get("thread_context")
                .valueStream()
                .map(item -> item.at("/message/author/handle").asText() + " "
                        + item.get("role").asText() + " " + item.get("trust").asText()
                        + (item.path("pending").asBoolean() ? " pending" : ""))
                .toList();
    }

    private static List<String> texts(JsonNode context, String part) {
        return each(context.get(part), "/message/content_md");
    }
}
