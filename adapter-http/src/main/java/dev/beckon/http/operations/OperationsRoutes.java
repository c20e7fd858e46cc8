package dev.beckon.http.operations;

import dev.beckon.api.model.Health;
import dev.beckon.api.routes.OperationsApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.pipeline.Verbatim;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What load balancers, Prometheus and API tools ask for. */
public final class OperationsRoutes implements OperationsApi<Caller> {
    private static final Health OK = new Health(Health.StatusEnum.OK);

    private final Verbatim document = new Verbatim("application/yaml", ApiDocument.INSTANCE.yaml());
    private final BooleanSupplier ready;
    private final Supplier<String> metrics;

    /**
     * Serves what the node says of itself.
     *
     * @param ready whether the database answers
     * @param metrics all metrics, in Prometheus' text format
     */
    public OperationsRoutes(BooleanSupplier ready, Supplier<String> metrics) {
        this.ready = ready;
        this.metrics = metrics;
    }

    @Override
    public Object getHealth(UUID correlationId) {
        return OK;
    }

    @Override
    public Object getReadiness(UUID correlationId) {
        if (!ready.getAsBoolean()) {
            throw Refusal.of(Refusal.Code.UNAVAILABLE, "This node cannot reach its database.");
        }
        return OK;
    }

    @Override
    public Object getMetrics(UUID correlationId) {
        return new Verbatim(
                "text/plain; version=0.0.4; charset=utf-8", metrics.get().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Object getDocument(UUID correlationId) {
        return document;
    }

    @Override
    public Object getDocumentAsJson(UUID correlationId) {
        return ApiDocument.INSTANCE.at("");
    }
}
