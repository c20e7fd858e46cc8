package dev.beckon.server.cli;

import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ends a command with status 1. Its message is the one line that the user reads, so it names the cause. */
public final class Failure extends RuntimeException {
    /** A failure that the line explains in full. */
    public Failure(String line) {
        super(line);
    }

    /** Says what could not be done; the cause's own words follow after a colon. */
    public Failure(String what, Throwable cause) {
        super(what + ": " + describe(cause), cause);
    }

    /** One line for any exception: that of a failure among its causes, or else that of its deepest cause. */
    public static String describe(Throwable fault) {
        Throwable deepest = causes(fault)
                .filter(cause -> cause.getMessage() != null)
                .reduce((outer, inner) -> inner)
                .orElse(fault);
        return oneLine(causeOf(fault, Failure.class).map(Throwable.class::cast).orElse(deepest));
    }

    /** The outermost exception of this type among the fault and its causes. */
    public static <T extends Throwable> Optional<T> causeOf(Throwable fault, Class<T> type) {
        return causes(fault).filter(type::isInstance).map(type::cast).findFirst();
    }

    /** This exception's own message on one line, with the words that the JDK leaves to the type's name. */
    public static String oneLine(Throwable fault) {
        String text =
                Objects.requireNonNullElse(fault.getMessage(), fault.getClass().getSimpleName());
        if (fault instanceof NoSuchFileException) {
            text += " does not exist";
        } else if (fault instanceof AccessDeniedException) {
            text = "no permission for " + text;
        } else if (fault instanceof FileAlreadyExistsException) {
            text += " is in the way";
        } else if (fault instanceof Refusal refusal && !refusal.errors().isEmpty()) {
            text = refusal.errors().stream().map(FieldError::detail).collect(Collectors.joining(" "));
        } else if (fault instanceof CharacterCodingException) {
            text = "it is not UTF-8 text";
        }
        return text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
    }

    private static Stream<Throwable> causes(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause);
    }
}
