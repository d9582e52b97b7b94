package dicelab.web;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds this machine's address on the local network, from its own interfaces and without sending anything. */
final class LocalNetwork {
    /** Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|wg|tailscale)|virtual|vmware|vpn|hyper-v");

    /** Looked up again now and then, since a laptop moves between networks. */
    private static final LoadingCache<String, Optional<String>> RECENT = Caffeine.newBuilder()
            .executor(Runnable::run)
            .expireAfterWrite(Duration.ofSeconds(10))
            .build(unused -> lookUp());

    /** An address, with the name of its interface. */
    record Candidate(String name, InetAddress address) {}

    private LocalNetwork() {}

    static Optional<String> address() {
        return RECENT.get("");
    }

    /** An IPv4 address: that of a real interface before a virtual one, and a private one before a public one. */
    static Optional<String> choose(List<Candidate> candidates) {
        return candidates.stream()
                .filter(each -> each.address() instanceof Inet4Address)
                .filter(each ->
                        !each.address().isLoopbackAddress() && !each.address().isLinkLocalAddress())
                .min(Comparator.comparing(
                                (Candidate each) -> VIRTUAL.matcher(each.name()).find())
                        .thenComparing(each -> !each.address().isSiteLocalAddress()))
                .map(each -> each.address().getHostAddress());
    }

    private static Optional<String> lookUp() {
        List<Candidate> candidates = new ArrayList<>();
        try {
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                if (each.isUp()) {
                    String name = String.valueOf(each.getDisplayName());
                    each.inetAddresses().forEach(address -> candidates.add(new Candidate(name, address)));
                }
            }
            return choose(candidates);
        } catch (SocketException e) {
            return Optional.empty();
        }
    }
}
