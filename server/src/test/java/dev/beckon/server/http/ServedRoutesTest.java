package dev.beckon.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.api.model.EventType;
import dev.beckon.api.model.FieldCode;
import dev.beckon.api.model.ProblemCode;
import dev.beckon.api.model.ResourceKind;
import dev.beckon.app.Refusal;
import dev.beckon.app.model.Ref;
import dev.beckon.domain.text.FieldError;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.server.support.TestServer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServedRoutesTest {
    private final List<Operation> operations = ApiDocument.INSTANCE.operations();

    @Test
    void theServedRoutesAreThoseOfTheDocument() {
        List<String> served = new ArrayList<>();
        try (TestServer server = TestServer.start("metrics.token=m")) {
            for (String path :
                    operations.stream().map(Operation::path).distinct().toList()) {
                for (String method : List.of("GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")) {
                    String filled =
                            path.replaceAll("\\{[^}]+}", UUID.randomUUID().toString());
                    // Without a token nothing is looked up, so a 404 can only mean that the route is missing.
                    if (!Set.of(404, 405)
                            .contains(server.anonymous()
                                    .request(method, filled)
                                    .send()
                                    .status())) {
                        served.add(method + " " + path);
                    }
                }
            }
        }

        assertThat(served)
                .containsExactlyInAnyOrderElementsOf(operations.stream()
                        .map(operation -> operation.method() + " " + operation.path())
                        .toList());
    }

    @Test
    void aRouteThatTheDocumentLacksCannotBeAdded() {
        assertThatThrownBy(() -> ApiDocument.INSTANCE.operation("undocumented")).hasMessageContaining("undocumented");
    }

    @Test
    void onlyTheseOperationsArePublic() {
        assertThat(operations)
                .filteredOn(operation -> operation.security() == Operation.Security.PUBLIC)
                .extracting(Operation::id)
                .containsExactlyInAnyOrder(
                        "signIn", "getKeys", "getHealth", "getReadiness", "getDocument", "getDocumentAsJson");
    }

    @Test
    void theDocumentNamesEveryCodeAndEventType() {
        assertSameNames(ProblemCode.values(), Arrays.stream(Refusal.Code.values()));
        assertSameNames(FieldCode.values(), Arrays.stream(FieldError.Code.values()));
        assertSameNames(ResourceKind.values(), Arrays.stream(Ref.Kind.values()));
        assertSameNames(
                EventType.values(),
                Arrays.stream(dev.beckon.app.model.EventType.values())
                        .filter(type -> type.receipt() != dev.beckon.app.model.EventType.Receipt.NODES));
    }

    private static void assertSameNames(Enum<?>[] documented, Stream<? extends Enum<?>> used) {
        assertThat(Arrays.stream(documented).map(Enum::name))
                .containsExactlyInAnyOrderElementsOf(used.map(Enum::name).toList());
    }
}
