package dev.beckon.server.adapter;

import dev.beckon.app.port.Metrics;
import dev.beckon.domain.run.RunState;
import dev.beckon.domain.trigger.Outcome;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One node's metrics, in Prometheus's text format. */
public final class PrometheusMetrics implements Metrics {
    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Counter decisions =
            counter("beckon_decisions_total", "Messages and commands decided.", "outcome", "reason");
    private final Counter runs = counter("beckon_runs_total", "Runs that entered a state.", "state");
    private final Counter denied =
            counter("beckon_agent_invocation_denied_total", "Work refused by the check again.", "reason");
    private final Histogram lag = histogram(
            "beckon_delivery_lag_seconds",
            "From accepting work to handing it to its agent.",
            .005,
            .025,
            .1,
            .5,
            2.5,
            10,
            60,
            600);
    private final Histogram batches =
            histogram("beckon_writer_batch_size", "Units of work in one commit.", 1, 2, 4, 8, 16, 32, 64, 128);

    /** All at zero. */
    public PrometheusMetrics() {}

    @Override
    public void decided(Outcome outcome, @Nullable String reason) {
        decisions.labelValues(label(outcome), reason == null ? "" : reason).inc();
    }

    @Override
    public void runBecame(RunState state) {
        runs.labelValues(label(state)).inc();
    }

    @Override
    public void delivered(Duration after) {
        lag.observe(Math.max(0, after.toMillis()) / 1000.0);
    }

    @Override
    public void deliveryDenied(String reason) {
        denied.labelValues(reason).inc();
    }

    /** The writer took a batch. */
    public void batch(int size) {
        batches.observe(size);
    }

    /** Adds a value that is asked for at each scrape, and left out while it is not known. */
    public void gauge(String name, String help, Supplier<OptionalLong> value) {
        GaugeWithCallback.builder()
                .name(name)
                .help(help)
                .callback(gauge -> value.get().ifPresent(known -> gauge.call((double) known)))
                .register(registry);
    }

    /** The page for {@code /metrics}. */
    public String scrape() {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(page, registry.scrape());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return page.toString(StandardCharsets.UTF_8);
    }

    private Counter counter(String name, String help, String... labels) {
        return Counter.builder()
                .name(name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(registry);
    }

    private Histogram histogram(String name, String help, double... bounds) {
        return Histogram.builder()
                .name(name)
                .help(help)
                .classicOnly()
                .classicUpperBounds(bounds)
                .withoutExemplars()
                .register(registry);
    }

    private static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
