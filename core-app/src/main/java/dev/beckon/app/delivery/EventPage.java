package dev.beckon.app.delivery;

import java.util.List;

/**
 * Some events for one reader.
 *
 * @param nextCursor the {@code seq} to acknowledge, or to go on from
 */
public record EventPage(List<Envelope> events, long nextCursor, long headSeq) {}
