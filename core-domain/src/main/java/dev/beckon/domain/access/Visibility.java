package dev.beckon.domain.access;

import java.time.Instant;
import java.util.UUID;

/** What a principal may know to exist. All else answers like an unknown id. */
final class Visibility {
    private Visibility() {}

    static boolean sees(Subject subject, Resource resource, Instant now) {
        if (resource instanceof Resource.Located at) {
            return reads(subject, at.place(), now)
                    || (at instanceof Resource.OfRun run && run.agentId().equals(subject.id()));
        }
        if (resource instanceof Resource.OfSpace of) {
            return subject.rightsOn(of.space(), now).has(Level.READ)
                    || of.channels().stream().anyMatch(channel -> reads(subject, Resource.Place.of(channel), now));
        }
        if (resource instanceof Resource.OfCommand command) {
            return isOwnerOr(subject, command.ownerId())
                    || (command.scope() != null && sees(subject, command.scope(), now));
        }
        if (resource instanceof Resource.Account account) {
            return account.principal().isPerson()
                    || isOwnerOr(subject, account.principal().id())
                    || account.readable().stream().anyMatch(place -> reads(subject, place, now));
        }
        return !(resource instanceof Resource.Credential credential) || isOwnerOr(subject, credential.holderId());
    }

    private static boolean isOwnerOr(Subject subject, UUID id) {
        return subject.isOwner() || subject.id().equals(id);
    }

    private static boolean reads(Subject subject, Resource.Place place, Instant now) {
        return subject.rightsIn(place, now).has(Level.READ);
    }
}
