package dev.beckon.domain.access;

import static dev.beckon.domain.access.Level.READ;
import static dev.beckon.domain.access.Office.ALEX;
import static dev.beckon.domain.access.Office.GENERAL;
import static dev.beckon.domain.access.Office.HERE;
import static dev.beckon.domain.access.Office.LOTSE;
import static dev.beckon.domain.access.Office.OWNER;
import static dev.beckon.domain.access.Office.SAM;
import static dev.beckon.domain.access.Office.SUPPORT;
import static dev.beckon.domain.access.Office.TEXTER;
import static dev.beckon.domain.access.Office.byToken;
import static dev.beckon.domain.access.Office.grant;
import static dev.beckon.domain.access.Office.managing;
import static dev.beckon.domain.access.Office.signedIn;
import static dev.beckon.domain.access.Office.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class VisibilityTest {
    private static final Subject READER = signedIn(ALEX, grant(READ));
    private static final Subject STRANGER = signedIn(SAM);

    @Test
    void whatLiesInAChannelIsVisibleToItsReaders() {
        for (var resource : List.<Resource>of(
                HERE, new Resource.OfMessage(HERE, SAM.id()), new Resource.OfRun(HERE, LOTSE.id(), SAM.id()))) {
            assertThat(sees(READER, resource)).isTrue();
            assertThat(sees(STRANGER, resource)).isFalse();
        }
    }

    @Test
    void anAgentSeesItsRunAfterLosingTheChannel() {
        assertThat(sees(byToken(TEXTER), new Resource.OfRun(HERE, TEXTER.id(), ALEX.id())))
                .isTrue();
    }

    @Test
    void aSpaceIsVisibleThroughAGrantOrOneOfItsChannels() {
        assertThat(sees(signedIn(SAM, managing(READ)), new Resource.OfSpace(SUPPORT, List.of())))
                .isTrue();
        assertThat(sees(READER, new Resource.OfSpace(SUPPORT, List.of(GENERAL))))
                .isTrue();
        assertThat(sees(STRANGER, new Resource.OfSpace(SUPPORT, List.of(GENERAL))))
                .isFalse();
    }

    @Test
    void peopleAreVisibleToAll() {
        assertThat(sees(STRANGER, new Resource.Account(ALEX, List.of()))).isTrue();
    }

    @Test
    void anAgentIsVisibleToOwnersItselfAndThoseWhoShareAChannel() {
        assertThat(sees(signedIn(OWNER), new Resource.Account(TEXTER, List.of())))
                .isTrue();
        assertThat(sees(byToken(TEXTER), new Resource.Account(TEXTER, List.of())))
                .isTrue();
        assertThat(sees(READER, new Resource.Account(LOTSE, List.of(HERE)))).isTrue();
        assertThat(sees(STRANGER, new Resource.Account(LOTSE, List.of(HERE)))).isFalse();
    }

    @Test
    void aCredentialIsVisibleToItsHolderAndToOwners() {
        assertThat(List.of(READER, signedIn(OWNER), STRANGER, byToken(OWNER)))
                .map(subject -> sees(subject, new Resource.Credential(ALEX.id())))
                .containsExactly(true, true, false, false);
    }

    private static boolean sees(Subject subject, Resource resource) {
        String verdict = verdict(subject, Action.READ, resource);
        assertThat(verdict).isIn("allow", "no_grant");
        return verdict.equals("allow");
    }
}
