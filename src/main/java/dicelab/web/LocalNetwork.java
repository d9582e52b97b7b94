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
import java.util.regex.Pattern;

/** Finds this machine's addresses on the local network, from its own interfaces and without sending anything. */
final class LocalNetwork {
    /** Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|wg|tailscale|cni|flannel|lx[cd]|podman)|virtual|vmware|vpn|hyper-v");

    /** The hotspots of Windows, macOS and NetworkManager, by name and address. The first two pass for virtual. */
    private static final Pattern HOTSPOT = Pattern.compile("(?i).*(wi-fi direct|hosted network|호스트된 네트워크).*"
            + "|bridge1[0-9]{2} 192\\.168\\.2\\.1|(wl|ap).* 10\\.42\\.[0-9]+\\.1");

    /** Looked up again now and then, since a laptop moves between networks. */
    private static final LoadingCache<String, List<String>> RECENT = Caffeine.newBuilder()
            .executor(Runnable::run)
            .expireAfterWrite(Duration.ofSeconds(10))
            .build(unused -> lookUp());

    /** An address, with the name of its interface. */
    record Candidate(String name, InetAddress address) {

        Reach reach() {
            if (HOTSPOT.matcher(name + " " + address.getHostAddress()).matches()) {
                return Reach.HOTSPOT;
            }
            if (VIRTUAL.matcher(name).find()) {
                return Reach.VIRTUAL;
            }
            return address.isSiteLocalAddress() ? Reach.PRIVATE : Reach.PUBLIC;
        }
    }

    /** From the likeliest to be reached by a phone in the room. A hotspot is only on because someone is to join it. */
    enum Reach {
        HOTSPOT,
        PRIVATE,
        PUBLIC,
        VIRTUAL
    }

    private LocalNetwork() {}

    static List<String> addresses() {
        return RECENT.get("");
    }

    /** The IPv4 addresses that a phone may reach, the likeliest first. Virtual ones count only if there is no other. */
    static List<String> likely(List<Candidate> candidates) {
        List<Candidate> ranked = candidates.stream()
                .filter(each -> each.address() instanceof Inet4Address)
                .filter(each ->
                        !each.address().isLoopbackAddress() && !each.address().isLinkLocalAddress())
                .sorted(Comparator.comparing(Candidate::reach))
                .toList();
        return ranked.stream()
                .filter(each -> each.reach() != Reach.VIRTUAL || ranked.get(0).reach() == Reach.VIRTUAL)
                .map(each -> each.address().getHostAddress())
                .distinct()
                .toList();
    }

    private static List<String> lookUp() {
        List<Candidate> candidates = new ArrayList<>();
        try {
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                if (each.isUp()) {
                    String name = String.valueOf(each.getDisplayName());
                    each.inetAddresses().forEach(address -> candidates.add(new Candidate(name, address)));
                }
            }
            return likely(candidates);
        } catch (SocketException e) {
            return List.of();
        }
    }
}
