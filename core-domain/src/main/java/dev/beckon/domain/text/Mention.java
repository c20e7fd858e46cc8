package dev.beckon.domain.text;

/**
 * One mention in a text.
 *
 * @param target whom it names: a handle in lower case, or a platform's id as it is
 * @param end the index behind its last character
 */
public record Mention(String target, int end) {}
