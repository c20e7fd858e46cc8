package dev.beckon.http.document;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import com.networknt.schema.Schema;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One schema of the document, with the rules that hold for every value: no null, and only text that can be stored. */
public final class Shape {
    private final Schema root;
    private final String pointer;
    private volatile @Nullable Schema compiled;

    Shape(Schema root, String pointer) {
        this.root = root;
        this.pointer = pointer;
    }

    /**
     * All that is wrong with a value, one fault a field.
     *
     * @param prefix goes before each fault's pointer
     */
    public List<FieldError> faults(String prefix, JsonNode value) {
        Map<String, FieldError> faults = new LinkedHashMap<>();
        if (inspect(new StringBuilder(prefix), value, faults)) {
            for (Error error : schema().validate(value)) {
                if (faults.size() < Refusal.MOST_ERRORS) {
                    add(FieldFaults.of(prefix, error), faults);
                }
            }
        }
        return List.copyOf(faults.values());
    }

    /** Compiled at first use, which keeps the start short. */
    private Schema schema() {
        Schema schema = compiled;
        if (schema == null) {
            NodePath path = new NodePath(PathType.JSON_POINTER);
            for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
                path = rest.mayMatchElement()
                        ? path.append(rest.getMatchingIndex())
                        : path.append(rest.getMatchingProperty());
            }
            synchronized (root) {
                schema = root.getSubSchema(path);
                schema.initializeValidators();
            }
            compiled = schema;
        }
        return schema;
    }

    /**
     * Adds the faults that need no schema. Tells whether the validator can go on: it cannot compare an infinite number,
     * and would repeat any name in a pointer.
     */
    private static boolean inspect(StringBuilder at, JsonNode value, Map<String, FieldError> faults) {
        int length = at.length();
        boolean sound = true;
        if (value.isTextual()) {
            Texts.storable("", value.textValue()).ifPresent(fault -> add(at, fault.code(), fault.detail(), faults));
        } else if (value.isObject()) {
            for (var member : value.properties()) {
                if (Texts.storable("", member.getKey()).isPresent()) {
                    add(
                            at,
                            FieldError.Code.INVALID_CHARACTERS,
                            "A member's name has characters that no text may.",
                            faults);
                    return false;
                }
                sound &= inspect(at.append('/').append(FieldFaults.escape(member.getKey())), member.getValue(), faults);
                at.setLength(length);
            }
        } else if (value.isArray()) {
            for (int i = 0; i < value.size(); i++) {
                sound &= inspect(at.append('/').append(i), value.get(i), faults);
                at.setLength(length);
            }
        } else if (value.isNull()) {
            add(at, FieldError.Code.INVALID_TYPE, "Null is never a value. Leave out what you do not set.", faults);
        } else if (value.isDouble() && Double.isInfinite(value.doubleValue())) {
            FieldError.Code code = value.doubleValue() > 0 ? FieldError.Code.TOO_LARGE : FieldError.Code.TOO_SMALL;
            add(at, code, "The number is out of range.", faults);
            sound = false;
        }
        return sound;
    }

    private static void add(StringBuilder at, FieldError.Code code, String detail, Map<String, FieldError> faults) {
        if (faults.size() < Refusal.MOST_ERRORS) {
            add(FieldError.of(at.toString(), code, detail), faults);
        }
    }

    private static void add(FieldError fault, Map<String, FieldError> faults) {
        faults.putIfAbsent(fault.pointer(), fault);
    }
}
