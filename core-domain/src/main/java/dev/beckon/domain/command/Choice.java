package dev.beckon.domain.command;

/**
 * A value to pick for an option.
 *
 * @param name what people see and may type
 * @param value what the command's owner gets
 */
public record Choice(String name, String value) {}
