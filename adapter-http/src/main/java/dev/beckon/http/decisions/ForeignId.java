package dev.beckon.http.decisions;

/** An id of the caller's. {@code 1} and {@code "1"} are the same id, and each goes back as it came. */
record ForeignId(String text, boolean number) {
    @Override
    public boolean equals(Object other) {
        return other instanceof ForeignId id && text.equals(id.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
