package dev.beckon.domain.command;

/** What a person gave for an option. The value may be confidential, so {@link #toString} leaves it out. */
public record OptionValue(String name, String value) {
    @Override
    public String toString() {
        return "OptionValue[" + name + "]";
    }
}
