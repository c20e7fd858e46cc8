package dev.beckon.http.limits;

import dev.beckon.app.config.Key;
import inet.ipaddr.HostName;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The proxies whose {@code X-Forwarded-For} counts. Anyone else could write any address there. */
public final class TrustedProxies {
    /** No proxy is trusted by default. */
    public static final Key<TrustedProxies> KEY = new Key<>(
            "http.trusted_proxies",
            "",
            "Addresses or ranges, separated by commas, whose X-Forwarded-For names the client.",
            TrustedProxies::new);

    /** A subscriber gets at least this many bits to choose from, so they count as one address. */
    private static final int IPV6_NETWORK_BITS = 64;

    private final List<IPAddress> ranges = new ArrayList<>();

    private TrustedProxies(String text) {
        for (String entry : text.split(",", -1)) {
            if (!entry.isBlank()) {
                IPAddress range = new IPAddressString(entry.strip()).getAddress();
                if (range == null) {
                    throw new IllegalArgumentException("addresses or ranges such as 127.0.0.1, 10.0.0.0/8");
                }
                ranges.add(range.toPrefixBlock());
            }
        }
    }

    /**
     * The nearest address that is no trusted proxy, in one spelling. Each proxy appends its peer, so the list is read
     * from its end.
     *
     * @param peer the other end of the connection
     * @param forwardedFor the values of all {@code X-Forwarded-For} headers, in order
     */
    public String client(String peer, List<String> forwardedFor) {
        IPAddress client = parse(peer);
        if (client == null) {
            return peer;
        }
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        for (int i = hops.length - 1; i >= 0 && trusts(client); i--) {
            IPAddress hop = parse(hops[i]);
            if (hop == null) {
                break;
            }
            client = hop;
        }
        return (client.isIPv6() ? client.toPrefixBlock(IPV6_NETWORK_BITS) : client).toCanonicalString();
    }

    private boolean trusts(IPAddress address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    /** Takes brackets and a port, as some proxies write them, and never asks a name server. */
    private static @Nullable IPAddress parse(String text) {
        IPAddress address = text.isBlank() ? null : new HostName(text.strip()).asAddress();
        if (address == null || address.isMultiple()) {
            return null;
        }
        return address.isIPv4Convertible() ? address.toIPv4() : address;
    }
}
