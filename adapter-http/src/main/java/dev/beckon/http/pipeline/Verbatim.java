package dev.beckon.http.pipeline;

/** An answer that is sent as it is, not as JSON of a record. */
public final class Verbatim {
    private final String mediaType;
    private final byte[] bytes;

    /** Keeps the array, so do not change it. */
    public Verbatim(String mediaType, byte[] bytes) {
        this.mediaType = mediaType;
        this.bytes = bytes;
    }

    String mediaType() {
        return mediaType;
    }

    byte[] bytes() {
        return bytes;
    }
}
