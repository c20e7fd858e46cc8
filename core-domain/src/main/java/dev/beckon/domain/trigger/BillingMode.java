package dev.beckon.domain.trigger;

/** Who pays for an agent's work. */
public enum BillingMode {
    /** One person's own subscription. Such an agent is never a guest. */
    PERSONAL,
    ORGANIZATION
}
