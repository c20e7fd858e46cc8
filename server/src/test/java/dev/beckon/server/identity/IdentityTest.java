package dev.beckon.server.identity;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class IdentityTest {
    @AutoClose
    final TestServer server = TestServer.start();

    final Client owner = server.as("owner");

    @Test
    void everyFailedSignInGetsTheSameAnswer() {
        owner.post("/principals/{}/disable", server.id("sam")).expect(200);

        assertThat(List.of(
                        signIn("alex", "wrong password"),
                        signIn("nobody", TestServer.PASSWORD),
                        signIn("sam", TestServer.PASSWORD),
                        signIn("lotse", TestServer.PASSWORD)))
                .map(request -> text(request.expectProblem(401, "unauthenticated"), "detail"))
                .containsOnly("The handle or the password is wrong.");
        signIn("Alex ", TestServer.PASSWORD).expect(201);
    }

    @Test
    void aStepUpAndASessionEachEndInTime() {
        Request change = owner.post("/spaces").json("name", "New");
        server.advance(Duration.ofMinutes(6));
        change.expectProblem(401, "step_up_required");
        owner.post("/auth/step-up").json("password", "wrong password").expectProblem(401, "step_up_required");
        change.expectProblem(401, "step_up_required");
        owner.post("/auth/step-up").json("password", TestServer.PASSWORD).expect(204);
        change.expect(201);

        server.advance(Duration.ofDays(30));
        owner.get("/me").expectProblem(401, "unauthenticated");
        server.as("lotse").get("/me").expect(200);
    }

    @Test
    void aPersonalTokenHasTheGrantsButNoOwnerPowersAndCannotMakeAnother() {
        JsonNode made = owner.post("/me/tokens").expect(201);
        Client token = owner.as(text(made, "token"));

        token.get("/channels/{}", server.id("Allgemein")).expectProblem(404, "not_found");
        token.post("/me/tokens").expectProblem(403, "forbidden", "step_up_not_possible");
        new Moves(server).grant("owner", "read", "Allgemein");
        token.get("/channels/{}", server.id("Allgemein")).expect(200);
        server.as("alex").delete("/tokens/{}", made).expectProblem(404, "not_found");
        owner.delete("/tokens/{}", made).expect(204);
        token.get("/me").expectProblem(401, "unauthenticated");
        owner.post("/principals/{}/tokens", server.id("alex"))
                .expectProblem(403, "forbidden", "subject_kind_not_allowed");
    }

    @Test
    void aNewPasswordEndsTheOtherSessionsAndAllIfAnOwnerSetIt() {
        Client other = server.as("alex");
        Client current = server.signIn("alex");
        current.put("/me/password").json("password", "short").expectFaults("/password too_short");
        current.put("/me/password").json("password", "a new password").expect(204);
        other.get("/me").expectProblem(401, "unauthenticated");
        current.get("/me").expect(200);

        owner.patch("/users/{}", server.id("alex"))
                .json("password", "set by the owner")
                .expect(200);
        current.get("/me").expectProblem(401, "unauthenticated");
        signIn("alex", "a new password").expectProblem(401, "unauthenticated");
        signIn("alex", "set by the owner").expect(201);
    }

    @Test
    void disablingEndsCredentialsForGood() {
        owner.post("/principals/{}/disable", server.id("lotse")).expect(200);
        owner.post("/principals/{}/tokens", server.id("lotse")).expectProblem(409, "conflict");
        owner.post("/principals/{}/enable", server.id("lotse")).expect(200);

        server.as("lotse").get("/me").expectProblem(401, "unauthenticated");
    }

    @Test
    void theLastActiveOwnerStays() {
        Request demote = owner.patch("/users/{}", server.id("owner")).json("owner", false);
        owner.post("/principals/{}/disable", server.id("owner")).expectProblem(409, "last_owner");
        owner.patch("/users/{}", server.id("sam")).json("owner", true).expect(200);
        owner.post("/principals/{}/disable", server.id("sam")).expect(200);
        demote.expectProblem(409, "last_owner");

        owner.post("/principals/{}/enable", server.id("sam")).expect(200);
        demote.expect(200);
        owner.get("/audit").expectProblem(403, "forbidden", "owner_only");
    }

    @Test
    void aHandleIsValidAndFreeAndAPersonalAgentHasAHolder() {
        owner.post("/users")
                .json("handle", "LOTSE", "display_name", "Sam", "password", TestServer.PASSWORD)
                .expectProblem(409, "conflict");
        owner.post("/agents")
                .json("handle", "new", "display_name", " ", "billing_mode", "personal")
                .expectFaults("/display_name too_short", "/credential_holder_id required");
        owner.patch("/agents/{}", server.id("lotse"))
                .json("credential_holder_id", server.id("alex"))
                .expectFaults("/credential_holder_id invalid");
        owner.patch("/agents/{}", server.id("assistent"))
                .json("credential_holder_id", server.id("lotse"))
                .expectFaults("/credential_holder_id invalid");
        owner.patch("/agents/{}", server.id("alex")).json().expectProblem(404, "not_found");

        assertThat(owner.patch("/agents/{}", server.id("assistent"))
                        .json("billing_mode", "organization")
                        .expect(200)
                        .has("credential_holder_id"))
                .isFalse();
    }

    private Request signIn(String handle, String password) {
        return server.anonymous().post("/auth/sessions").json("handle", handle, "password", password);
    }
}
