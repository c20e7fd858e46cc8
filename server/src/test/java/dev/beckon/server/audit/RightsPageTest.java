package dev.beckon.server.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Denial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RightsPageTest {
    @Test
    void thePageNamesEveryAuditedActionAndEveryDenyReason() throws IOException {
        Stream<String> codes = Stream.concat(
                Stream.of(Action.values()).filter(Action::isAudited).map(Action::code),
                Stream.of(Denial.values()).map(Denial::code));

        assertThat(Files.readString(Path.of("../docs/rights.md")))
                .contains(codes.map(code -> "`" + code + "`").toList());
    }
}
