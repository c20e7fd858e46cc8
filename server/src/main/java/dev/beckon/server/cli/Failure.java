package dev.beckon.server.cli;

import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError;
import java.net.UnknownHostException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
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

    /** One line for any exception: that of a failure among its causes, of the database, or of its deepest cause. */
    public static String describe(Throwable fault) {
        return causeOf(fault, Failure.class)
                .map(Failure::oneLine)
                .or(() -> deepest(fault, SQLException.class::isInstance).map(Failure::ofDatabase))
                .or(() -> deepest(fault, cause -> cause.getMessage() != null).map(Failure::oneLine))
                .orElseGet(() -> oneLine(fault));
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

    // An unknown host is not repeated: the driver takes user:password@host for a host's name.
    private static String ofDatabase(Throwable fault) {
        return "cannot use the database: "
                + (causeOf(fault, UnknownHostException.class).isPresent()
                        ? "the host in database.url is unknown"
                        : oneLine(fault));
    }

    private static Optional<Throwable> deepest(Throwable fault, Predicate<Throwable> wanted) {
        return causes(fault).filter(wanted).reduce((outer, inner) -> inner);
    }

    private static Stream<Throwable> causes(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause);
    }
}
