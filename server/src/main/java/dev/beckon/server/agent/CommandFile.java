package dev.beckon.server.agent;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.client.ApiException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** An agent's whole list of commands in a file, as JSON if its name ends so, or else as YAML. The server checks them. */
final class CommandFile {
    private final Path file;
    private final JsonNode list;

    CommandFile(Path file) {
        this.file = file;
        list = read(file);
        if (!list.path("items").isArray()) {
            throw new Failure(file + " must have the list of commands under \"items\"");
        }
        for (String flag : new String[] {"control", "autocomplete"}) {
            if (list.findValues(flag).stream().anyMatch(JsonNode::booleanValue)) {
                throw new Failure(file + " has a command with " + flag + ", but the runner answers only with runs");
            }
        }
    }

    /** Makes these the agent's only commands, all or nothing. */
    void reconcile(ApiClient agent) {
        try {
            agent.put("/agents/me/commands", list, JsonNode.class);
        } catch (ApiException refusal) {
            throw new Failure("the commands in " + file + " are refused", refusal);
        }
    }

    private static JsonNode read(Path file) {
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        ObjectMapper format = json ? new ObjectMapper() : new YAMLMapper();
        try {
            return format.reader()
                    .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(StringUtils.stripStart(Files.readString(file), "\uFEFF"));
        } catch (JsonProcessingException fault) {
            throw new Failure(file + placeAndCause(fault));
        } catch (IOException fault) {
            throw new Failure("cannot read " + file, fault);
        }
    }

    // For YAML, Jackson knows only the place of the last good token.
    private static String placeAndCause(JsonProcessingException fault) {
        if (fault.getCause() instanceof MarkedYAMLException yaml) {
            return ", line " + (yaml.getProblemMark().getLine() + 1) + ": " + yaml.getProblem();
        }
        JsonLocation at = fault.getLocation();
        return (at == null ? "" : ", line " + at.getLineNr()) + ": " + fault.getOriginalMessage();
    }
}
