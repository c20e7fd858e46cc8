package dev.beckon.http.decisions;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.NewThread;
import dev.beckon.domain.trigger.Settlement;
import dev.beckon.domain.trigger.Transcript;
import dev.beckon.domain.trigger.TriggerKind;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A decision, with its settlement if the request had a verdict, and how both are written in JSON. */
record Answer(Decision<ForeignId> decision, @Nullable Settlement settlement) implements JsonSerializable {

    void writeTo(JsonGenerator json) throws IOException {
        json.writeStartObject();
        write(json, "outcome", decision.outcome());
        write(json, "step", decision.step());
        if (decision instanceof Decision.Reject<ForeignId> reject) {
            json.writeStringField("reason", reject.reason().code());
        }
        if (decision instanceof Decision.Candidate<ForeignId> candidate) {
            write(json, "check", candidate.check());
            write(json, "agent_id", candidate.agent().id());
        }
        if (decision instanceof Decision.FollowUp<ForeignId> followUp) {
            write(json, "run_id", followUp.runId());
            writeChoice(json, followUp.guest(), followUp.mentioned(), followUp.transcript());
        }
        if (decision instanceof Decision.Invoke<ForeignId> invoke && invoke.triggerKind() == TriggerKind.MESSAGE) {
            writeChoice(json, invoke.guest(), invoke.mentioned(), invoke.transcript());
            writeNewThread(json, invoke.newThread());
        }
        if (settlement != null) {
            json.writeObjectFieldStart("settlement");
            json.writeBooleanField("accepted", settlement.accepted());
            write(json, "state", settlement.state());
            if (settlement.reason() != null) {
                json.writeStringField("reason", settlement.reason());
            }
            json.writeEndObject();
        }
        json.writeStringField("explanation", settlement == null ? decision.explanation() : settlement.explanation());
        json.writeEndObject();
    }

    @Override
    public void serialize(JsonGenerator json, SerializerProvider provider) throws IOException {
        writeTo(json);
    }

    @Override
    public void serializeWithType(JsonGenerator json, SerializerProvider provider, TypeSerializer type)
            throws IOException {
        writeTo(json);
    }

    private static void writeChoice(
            JsonGenerator json, boolean guest, boolean mentioned, @Nullable Transcript transcript) throws IOException {
        json.writeBooleanField("guest", guest);
        json.writeBooleanField("mentioned", mentioned);
        write(json, "transcript", transcript);
    }

    private static void writeNewThread(JsonGenerator json, @Nullable NewThread<ForeignId> thread) throws IOException {
        if (thread != null) {
            json.writeObjectFieldStart("new_thread");
            write(json, "channel_id", thread.channelId());
            write(json, "parent_message_id", thread.parentMessageId());
            write(json, "operator_agent_id", thread.operatorAgentId());
            json.writeEndObject();
        }
    }

    private static void write(JsonGenerator json, String name, @Nullable Enum<?> constant) throws IOException {
        if (constant != null) {
            json.writeStringField(name, constant.name().toLowerCase(Locale.ROOT));
        }
    }

    private static void write(JsonGenerator json, String name, @Nullable ForeignId id) throws IOException {
        if (id == null) {
            return;
        }
        json.writeFieldName(name);
        if (id.number()) {
            json.writeNumber(id.text());
        } else {
            json.writeString(id.text());
        }
    }
}
