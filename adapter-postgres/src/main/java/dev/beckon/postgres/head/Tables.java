package dev.beckon.postgres.head;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.postgres.chat.RunTable;
import dev.beckon.postgres.commands.CommandTable;
import dev.beckon.postgres.delivery.EventTable;
import dev.beckon.postgres.delivery.Tail;
import dev.beckon.postgres.journal.AuditTable;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.postgres.sql.Documents;
import java.util.UUID;

/** The parts of the storage that a node makes once, and that every view and batch uses. */
public record Tables(
        Documents documents, RunTable runs, EventTable events, AuditTable audit, CommandTable commands, Tail tail) {

    /** For the node with that id. */
    public static Tables of(Documents documents, UUID nodeId, Settings settings) {
        return new Tables(
                documents,
                new RunTable(documents),
                new EventTable(documents, nodeId),
                new AuditTable(documents, settings.get(AppKeys.DENY_AGGREGATE_WINDOW)),
                new CommandTable(documents),
                new Tail(settings.get(DatabaseKeys.TAIL_BYTES)));
    }
}
