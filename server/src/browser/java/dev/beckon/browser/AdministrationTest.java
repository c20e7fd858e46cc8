package dev.beckon.browser;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.http.document.ApiDocument;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AdministrationTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @AutoClose
    final Tab tab = new Tab(server.address());

    @Test
    void aTokenIsShownOnceAndEndsWhenItIsRevoked() {
        tab.signIn("owner").open("admin/agents").press("New token", "@texter").fill("Name", "laptop");
        String token = tab.press("Make token")
                .see("dialog", "only this once")
                .text("dialog code")
                .lines()
                .findFirst()
                .orElseThrow();
        Client texter = server.anonymous().as(token);
        assertThat(text(texter.get("/me").expect(200), "handle")).isEqualTo("texter");

        tab.press("Done").press("Tokens").see("table", "laptop");
        assertThat(tab.text("body")).doesNotContain(token);
        tab.press("Revoke", "laptop").press("Revoke").seeNo("dialog");

        texter.get("/me").expectProblem(401, "unauthenticated");
    }

    @Test
    void aFormKeepsItsValuesThroughAStepUpAndARefusal() {
        tab.signIn("owner").press("Administration").press("Agents").press("Add agent");
        tab.fill("Handle", "no spaces")
                .fill("Name", "Helfer")
                .choose("Who pays", "One person")
                .choose("That person", "Sam");
        server.advance(Duration.ofMinutes(6));

        tab.press("Add").fill("Password", TestServer.PASSWORD).press("Confirm").see(".field .error", "letter");
        tab.seeValue("Name", "Helfer").fill("Handle", "helfer").press("Add");

        tab.see("tr:last-child", "@helfer", "@sam")
                .press("Disable", "@helfer")
                .press("Disable")
                .see("tr:last-child", "disabled");
    }

    @Test
    void spacesChannelsOperatorsAndGrantsDecideTheNextMessage() {
        tab.signIn("owner")
                .open("admin/spaces")
                .press("Add space")
                .fill("Name", "Sales")
                .press("Add")
                .seeNo("dialog");
        tab.press("Add channel", "Sales")
                .fill("Name", "Leads")
                .press("Add")
                .see("nav", "Leads")
                .seeNo("dialog");
        tab.press("Operator", "Eskalation")
                .choose("Who answers", "An agent")
                .choose("Agent", "Texter")
                .press("Save")
                .seeNo("dialog");
        assertThat(text(server.say("alex", "Eskalation", "@texter hi"), "/dispatch/outcome"))
                .isEqualTo("invoke");

        tab.press("Grants").press("Revoke", "@alex").press("Revoke").seeNo("dialog");

        server.as("alex").get("/channels/{}", server.id("Eskalation")).expectProblem(404, "not_found");
    }

    @Test
    void activityAndAuditShowRunsRejectionsAndRefusals() {
        server.say("owner", "Allgemein", "@lotse @texter both of you");
        server.as("sam").post("/spaces").json("name", "Mine").expectProblem(403, "forbidden");

        tab.signIn("owner").open("admin/activity").see("main", "multiple_agents_mentioned", "No runs.");
        new Moves(server).mention();
        tab.see("tbody", "@lotse", "@alex", "queued");
        tab.press("Audit")
                .choose("Result", "Refused")
                .see("tbody", "@sam", "space.create", "owner_only")
                .seeNo("tbody .good");
        tab.press("Activity").press("Open the thread").see(".messages", "both of you");
    }

    @Test
    void signingOutEndsTheSession() {
        String token = (String) tab.signIn("alex").run("return sessionStorage.token");

        tab.open("account").press("Sign out").see("h1", "Sign in");

        server.anonymous().as(token).get("/me").expectProblem(401, "unauthenticated");
    }

    @Test
    void theReferenceShowsEveryOperationWithoutASignIn() {
        tab.press("API reference").see("main", "/auth/sessions");
        assertThat(tab.text("summary .badge").lines()).hasSameSizeAs(ApiDocument.INSTANCE.operations());

        tab.run("document.querySelectorAll('details').forEach((entry) => { entry.open = true; })");

        tab.see(".members", "content_md", "If-Match", "invocation_token");
        assertThat(tab.text("main")).doesNotContain("undefined", "[object");
        tab.fill("Find a route or schema", "zzz").see("main", "Nothing matches");
    }
}
