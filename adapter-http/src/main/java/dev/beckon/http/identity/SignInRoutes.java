package dev.beckon.http.identity;

import dev.beckon.api.model.NewPassword;
import dev.beckon.api.model.NewToken;
import dev.beckon.api.model.SignIn;
import dev.beckon.api.model.StepUp;
import dev.beckon.api.routes.SignInApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.identity.Authentication;
import dev.beckon.app.identity.Sessions;
import dev.beckon.app.identity.Tokens;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Sessions, passwords and tokens. */
public final class SignInRoutes implements SignInApi<Caller> {
    private final Authentication authentication;
    private final Sessions sessions;
    private final Tokens tokens;

    /** Calls these use cases. */
    public SignInRoutes(Authentication authentication, Sessions sessions, Tokens tokens) {
        this.authentication = authentication;
        this.sessions = sessions;
        this.tokens = tokens;
    }

    @Override
    public Object signIn(UUID correlationId, SignIn body) {
        return sessions.signIn(body.handle(), body.password(), correlationId);
    }

    @Override
    public void signOut(Caller caller) {
        sessions.signOut(caller);
    }

    @Override
    public void stepUp(Caller caller, StepUp body) {
        sessions.stepUp(caller, body.password());
    }

    @Override
    public Object getMe(Caller caller) {
        return authentication.me(caller);
    }

    @Override
    public void changePassword(Caller caller, NewPassword body) {
        sessions.changePassword(caller, body.password());
    }

    @Override
    public Object createPersonalToken(Caller caller, NewToken body) {
        return tokens.createOwn(caller, body.name());
    }

    @Override
    public Object createToken(Caller caller, UUID id, NewToken body) {
        return tokens.createFor(caller, id, body.name());
    }

    @Override
    public Object listTokens(Caller caller, @Nullable UUID principalId, @Nullable String cursor, Integer limit) {
        return tokens.list(caller, principalId, new Page.Request(cursor, limit));
    }

    @Override
    public void revokeToken(Caller caller, UUID id) {
        tokens.revoke(caller, id);
    }
}
