package dev.beckon.bench;

/** A request, with a body in ASCII or null. */
record Call(String token, String method, String path, String body, String moreHeaders) {
    static Call get(String token, String path) {
        return to(token, "GET", path, null);
    }

    static Call post(String token, String path, String body) {
        return to(token, "POST", path, body);
    }

    /** With a path below {@code /api/v1}. */
    static Call to(String token, String method, String path, String body) {
        return new Call(token, method, "/api/v1" + path, body, "");
    }

    Call ifMatch(long version) {
        return new Call(token, method, path, body, "\r\nIf-Match: \"" + version + '"');
    }
}
