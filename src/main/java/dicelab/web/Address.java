package dicelab.web;

import dicelab.Internal;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the app is reached from other machines. Forwarded headers play no part: anyone can send them. */
public final class Address {
    private static final Pattern PUBLIC_URL = Pattern.compile(
            "https?://([\\w.-]+|\\[[0-9a-fA-F:]+])(:[0-9]{1,5})?(/(?!\\.)([\\w.~-]|%\\p{XDigit}{2})+)*");
    private static final Pattern THIS_MACHINE =
            Pattern.compile("(.+\\.)?localhost|127(\\.[0-9]+){3}|0\\.0\\.0\\.0|\\[?[0:]+1?]?");

    private final @Nullable URI publicUrl;
    private final boolean loopbackOnly;

    private Address(@Nullable URI publicUrl, boolean loopbackOnly) {
        this.publicUrl = publicUrl;
        this.loopbackOnly = loopbackOnly;
    }

    /**
     * Reads DICELAB_PUBLIC_URL.
     *
     * @param loopbackOnly whether the server is known to listen for this machine alone
     * @throws IllegalArgumentException unless the URL is a plain http or https one
     */
    public static Address from(Map<String, String> environment, boolean loopbackOnly) {
        String url = environment.getOrDefault("DICELAB_PUBLIC_URL", "").strip().replaceFirst("/+$", "");
        if (!url.isEmpty() && !PUBLIC_URL.matcher(url).matches()) {
            throw new IllegalArgumentException("DICELAB_PUBLIC_URL must look like https://HOST/PATH");
        }
        return new Address(url.isEmpty() ? null : URI.create(url), loopbackOnly);
    }

    /** The scheme, host and port to give to other people, when this is how the server was reached. */
    public String origin(String scheme, String host, int port) {
        Optional<String> given = publicOrigin();
        if (given.isPresent()) {
            return given.get();
        }
        String shared = !loopbackOnly && THIS_MACHINE.matcher(host).matches()
                ? LocalNetwork.addresses().stream().findFirst().orElse(host)
                : host;
        boolean usualPort = port == (scheme.equals("https") ? 443 : 80);
        return scheme + "://" + shared + (usualPort ? "" : ":" + port);
    }

    /** This machine's likely addresses besides the one that links use, unless a public URL has settled the matter. */
    @Internal
    public List<String> otherHosts() {
        return loopbackOnly || publicUrl != null
                ? List.of()
                : LocalNetwork.addresses().stream().skip(1).toList();
    }

    /** Whether this is the public URL's host, or a name or an address of this machine. */
    @Internal
    public boolean isKnownAs(String host) {
        return (publicUrl != null && host.equalsIgnoreCase(publicUrl.getHost()))
                || THIS_MACHINE.matcher(host).matches()
                || LocalNetwork.addresses().contains(host);
    }

    /** The path that every link starts with: empty, or with a slash before it and none after. */
    public String base(String contextPath) {
        return publicUrl == null ? contextPath : publicUrl.getRawPath();
    }

    /** Whether a link made here is sure not to open on another machine. */
    public boolean isPrivate() {
        return loopbackOnly && publicUrl == null;
    }

    /**
     * The origin that redirects name, if there is a proxy in front. Without one they name none, so that a teacher who
     * works at localhost stays there, with the cookies set there.
     */
    @Internal
    public Optional<String> proxyOrigin() {
        boolean proxied = publicUrl != null
                && (publicUrl.getScheme().equals("https")
                        || !publicUrl.getRawPath().isEmpty());
        return proxied ? publicOrigin() : Optional.empty();
    }

    /** A path without the public prefix, which a proxy may or may not have taken off. */
    @Internal
    public String withoutPrefix(String path) {
        String prefix = prefix();
        return (path + "/").startsWith(prefix + "/") ? path.substring(prefix.length()) : path;
    }

    /** The path of the public URL, decoded. */
    String prefix() {
        return publicUrl == null ? "" : publicUrl.getPath();
    }

    private Optional<String> publicOrigin() {
        return Optional.ofNullable(publicUrl).map(url -> url.getScheme() + "://" + url.getRawAuthority());
    }
}
