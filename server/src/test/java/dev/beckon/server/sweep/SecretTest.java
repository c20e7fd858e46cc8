package dev.beckon.server.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            PROMPT,           ANSWER,  getChannelBehavior,     MANAGER,  true
            PROMPT,           CURRENT, putChannelBehavior,     OWNER,    true
            PROMPT,           ANSWER,  listServedChannels,     OPERATOR, true
            PROMPT,           TABLE,   channels,               ,         true
            PROMPT,           ANSWER,  getChannelBehavior,     TRIGGER,  false
            PROMPT,           ANSWER,  getServedChannelConfig, AGENT,    false
            PROMPT,           ANSWER,  getRunContext,          OPERATOR, false
            PROMPT,           ERROR,   putChannelBehavior,     OWNER,    false
            SKILL,            ANSWER,  getChannel,             OWNER,    false
            SKILL,            SOCKET,  feed,                   READ,     false
            SKILL,            SOCKET,  consumer,               OPERATOR, false
            SKILL,            TABLE,   events,                 ,         false
            SKILL,            LOG,     err.txt,                ,         false
            TEXT,             SOCKET,  feed,                   READ,     true
            TEXT,             SOCKET,  feed,                   STRANGER, false
            TEXT,             ANSWER,  getMetrics,             OWNER,    false
            DESCRIPTION,      TABLE,   audit,                  ,         false
            OPTION_VALUE,     SOCKET,  consumer,               OPERATOR, true
            OPTION_VALUE,     SOCKET,  feed,                   OWNER,    false
            NAME,             TABLE,   audit,                  ,         false
            PASSWORD,         TABLE,   answers,                ,         false
            TOKEN,            ANSWER,  createToken,            OWNER,    true
            TOKEN,            ANSWER,  listTokens,             OWNER,    false
            TOKEN,            TABLE,   credentials,            ,         false
            INVOCATION_TOKEN, SOCKET,  consumer,               OPERATOR, true
            INVOCATION_TOKEN, ANSWER,  listEvents,             OPERATOR, false
            PASSWORD_HASH,    ANSWER,  getMe,                  OWNER,    false
            """)
    void aSecretIsALeakAnywhereButInItsPlace(Secret secret, Sink.Kind kind, String name, Who reader, boolean allowed) {
        Canary canary = new Canary();

        canary.read(new Sink(kind, name, reader), "Before " + secret.mark + " after");

        assertThat(canary.leaks().isEmpty()).isEqualTo(allowed);
    }
}
