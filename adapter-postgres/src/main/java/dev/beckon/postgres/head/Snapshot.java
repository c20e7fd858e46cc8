package dev.beckon.postgres.head;

import dev.beckon.app.port.ChatLists;
import dev.beckon.app.port.DirectoryLists;
import dev.beckon.app.port.Rows;
import dev.beckon.app.port.View;
import dev.beckon.postgres.chat.SqlChatLists;
import dev.beckon.postgres.delivery.SqlEventLog;
import dev.beckon.postgres.directory.CachedDirectory;
import dev.beckon.postgres.directory.Facts;
import dev.beckon.postgres.directory.SqlDirectoryLists;
import dev.beckon.postgres.sql.Sql;
import java.time.Instant;

/** Stored state at one head, read through one way to the database. */
public record Snapshot(Sql sql, Tables tables, Head head, Facts facts, Instant now) implements View {

    @Override
    public long headSeq() {
        return head.seq();
    }

    @Override
    public long prunedSeq() {
        return head.prunedSeq();
    }

    @Override
    public CachedDirectory directory() {
        return new CachedDirectory(sql, facts, tables.commands());
    }

    @Override
    public Rows rows() {
        return new SqlRows(sql, tables.runs());
    }

    @Override
    public ChatLists chat() {
        return new SqlChatLists(sql, tables.runs(), directory());
    }

    @Override
    public DirectoryLists lists() {
        return new SqlDirectoryLists(sql, tables.audit());
    }

    @Override
    public SqlEventLog events() {
        return new SqlEventLog(sql, tables.events(), tables.tail(), directory(), head.seq());
    }
}
