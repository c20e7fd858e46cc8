package dev.beckon.app.model;

import dev.beckon.domain.access.Principal;
import java.util.UUID;

/** How a principal is shown beside what it did. */
public record PrincipalRef(UUID id, Principal.Kind kind, String handle, String displayName) {

    /** Leaves out all but the name. */
    public static PrincipalRef of(Principal principal) {
        return new PrincipalRef(principal.id(), principal.kind(), principal.handle(), principal.displayName());
    }
}
