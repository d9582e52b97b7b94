package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dicelab.web.LocalNetwork.Candidate;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which address goes into a link that others will open. Nothing here is looked up or connected to. */
class AddressTest {

    @ParameterizedTest
    @CsvSource({
        "lo=127.0.0.1;docker0=172.17.0.1;wlan0=192.168.0.7, 192.168.0.7",
        "eth0=203.0.113.5;wlan0=10.0.0.7, 10.0.0.7 203.0.113.5",
        "tun0=10.8.0.2;eth0=203.0.113.5, 203.0.113.5",
        "tun0=10.8.0.2, 10.8.0.2",
        "Intel(R) Wi-Fi 6=10.0.0.7;Microsoft Wi-Fi Direct Virtual Adapter #2=192.168.137.1;"
                + "Hyper-V Virtual Ethernet Adapter=172.20.0.1, 192.168.137.1 10.0.0.7",
        "en0=10.0.0.7;bridge100=192.168.2.1;bridge101=192.168.64.1, 192.168.2.1 10.0.0.7",
        "cni0=10.42.1.1;eth0=10.0.0.7;wlp2s0=10.42.0.1, 10.42.0.1 10.0.0.7",
        "lo=127.0.0.1;eth0=169.254.3.4;eth0=2001:db8::1, ''"
    })
    void prefersTheAddressThatAPhoneInTheRoomCanReach(String interfaces, String expected) throws UnknownHostException {
        List<Candidate> candidates = new ArrayList<>();
        for (String each : interfaces.split(";")) {
            String[] nameAndAddress = each.split("=");
            candidates.add(new Candidate(nameAndAddress[0], InetAddress.getByName(nameAndAddress[1])));
        }

        assertThat(String.join(" ", LocalNetwork.likely(candidates))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "school.test",
                "ftp://school.test",
                "https://me:secret@school.test",
                "https://school.test/dice?x=1",
                "https://school.test/dice#x",
                "https://school.test/a;b",
                "https://school.test/%zz",
                "https://school.test/a/../b",
                "https://school.test//dice"
            })
    void refusesAPublicUrlThatLinksCannotStartWith(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Address.from(Map.of("DICELAB_PUBLIC_URL", url), true))
                .withMessageContaining("must look like")
                .withMessageNotContaining("secret");
    }
}
