package dev.beckon.http.pipeline;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;

/**
 * The unread rest of a refused request. Closing a connection that has unread bytes resets it, and many clients then
 * lose the answer, so the rest is read and dropped first, for a moment at most.
 */
final class Leftovers {
    private static final long PATIENCE_MILLIS = 500;

    private Leftovers() {}

    static void discard(HttpServletRequest request) {
        if (request.getContentLengthLong() <= 0 && request.getHeader("Transfer-Encoding") == null) {
            return;
        }
        Request jetty = ServletContextRequest.getServletContextRequest(request);
        if (request.getHeader("Expect") != null && Request.getContentBytesRead(jetty) == 0) {
            // The client waits to be asked for its body, and reading would ask.
            return;
        }
        EndPoint connection = jetty.getConnectionMetaData().getConnection().getEndPoint();
        long idleTimeout = connection.getIdleTimeout();
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
        connection.setIdleTimeout(PATIENCE_MILLIS);
        try {
            InputStream in = request.getInputStream();
            byte[] scrap = new byte[8192];
            boolean more = true;
            while (more) {
                more = in.read(scrap) >= 0 && System.nanoTime() - deadline < 0;
            }
        } catch (IOException expected) {
            // The sender stalled or left. It still gets the answer if it is there.
        } finally {
            connection.setIdleTimeout(idleTimeout);
        }
    }
}
