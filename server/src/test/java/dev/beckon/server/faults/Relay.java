package dev.beckon.server.faults;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;

/** A fixed loopback port in front of a process of the test, whose connections can be cut. */
final class Relay implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    // The tag with which PostgreSQL confirms a commit.
    private static final String COMMITTED = "COMMIT\0";
    // The first byte of PostgreSQL's NotificationResponse.
    private static final byte NOTIFICATION = 'A';

    private final ServerSocket server = new ServerSocket(0, 200, LOOPBACK);
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicReference<Runnable> onCommit = new AtomicReference<>();
    private final Set<Socket> deaf = ConcurrentHashMap.newKeySet();
    private volatile int target;

    Relay() throws IOException {
        threads.execute(this::accept);
    }

    int port() {
        return server.getLocalPort();
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + port());
    }

    void leadTo(int port) {
        target = port;
    }

    /** Refuses new connections. Call it before the process ends, since anyone may get its port next. */
    void leadNowhere() {
        target = 0;
    }

    /** Cuts every open connection, and says how many there were. */
    int cutAll() {
        List<Socket> cut = List.copyOf(open);
        cut.forEach(this::cut);
        return cut.size() / 2;
    }

    /** From now on no notification passes on the connections that are open, and neither side is told. */
    void dropNotifications() {
        open.stream().filter(socket -> socket.getPort() == target).forEach(deaf::add);
    }

    /** Swallows the next confirmation of a commit, runs the action, and cuts that connection. */
    void cutAtNextCommit(Runnable action) {
        onCommit.set(action);
    }

    @Override
    public void close() throws IOException {
        server.close();
        cutAll();
        threads.shutdownNow();
    }

    private void accept() {
        while (!server.isClosed()) {
            try {
                connect(server.accept());
            } catch (IOException | RejectedExecutionException refusedOrClosed) {
                // The client sees its connection end.
            }
        }
    }

    private void connect(Socket client) throws IOException {
        int port = target;
        if (port == 0) {
            client.close();
            return;
        }
        try {
            Socket process = new Socket(LOOPBACK, port);
            for (Socket socket : List.of(client, process)) {
                socket.setTcpNoDelay(true);
                open.add(socket);
            }
            threads.execute(() -> copy(client, process));
            threads.execute(() -> copy(process, client));
        } catch (IOException refused) {
            client.close();
            throw refused;
        }
    }

    private void copy(Socket from, Socket to) {
        byte[] buffer = new byte[1 << 16];
        try {
            InputStream in = from.getInputStream();
            OutputStream out = to.getOutputStream();
            for (int length = in.read(buffer); length > 0 && !swallows(buffer, length); length = in.read(buffer)) {
                if (!(deaf.contains(from) && buffer[0] == NOTIFICATION)) {
                    out.write(buffer, 0, length);
                }
            }
        } catch (IOException ended) {
            // Either side may end it.
        } finally {
            cut(from);
            cut(to);
        }
    }

    private boolean swallows(byte[] bytes, int length) {
        Runnable action = onCommit.get();
        boolean swallowed = action != null
                && new String(bytes, 0, length, StandardCharsets.ISO_8859_1).contains(COMMITTED)
                && onCommit.compareAndSet(action, null);
        if (swallowed) {
            action.run();
        }
        return swallowed;
    }

    private void cut(Socket socket) {
        open.remove(socket);
        try {
            socket.close();
        } catch (IOException alreadyGone) {
            // That is the aim.
        }
    }
}
