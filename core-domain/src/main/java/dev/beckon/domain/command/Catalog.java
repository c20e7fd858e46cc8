package dev.beckon.domain.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The commands of one place by name, and which of them a line means. */
final class Catalog<C> {
    private final List<Signature<C>> all;
    private final Map<String, List<Signature<C>>> byName = new LinkedHashMap<>();
    private final @Nullable String operator;

    Catalog(List<Signature<C>> signatures, @Nullable String operator) {
        this.all = List.copyOf(signatures);
        this.operator = operator;
        all.forEach(one ->
                byName.computeIfAbsent(one.name(), name -> new ArrayList<>(1)).add(one));
    }

    List<Signature<C>> all() {
        return all;
    }

    List<Signature<C>> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    /** With no owner named, that is the only command of the name, or else the operator's. */
    @Nullable
    Signature<C> find(String name, @Nullable String owner) {
        List<Signature<C>> named = named(name);
        if (owner == null && (named.size() == 1 || operator == null)) {
            return named.size() == 1 ? named.get(0) : null;
        }
        for (Signature<C> signature : named) {
            if (signature.answersTo(owner == null ? operator : owner)) {
                return signature;
            }
        }
        return null;
    }

    /** The command that the line would call with a space behind its name, unless the line may mean an owner by it. */
    @Nullable
    Signature<C> stuck(Head head) {
        String stem = head.stem();
        Signature<C> signature = first(stem, head.mentioned());
        return signature == null
                        || stem.equalsIgnoreCase(operator)
                        || named(stem).stream().anyMatch(other -> stem.equalsIgnoreCase(other.owner()))
                ? null
                : signature;
    }

    /** The command that the line misses by its punctuation, or else by one slip in its name or its owner. */
    @Nullable
    Signature<C> nearest(Head head) {
        Head plain = head.unpunctuated();
        Signature<C> meant = plain.equals(head) ? null : first(plain.name(), plain.owner());
        if (meant != null) {
            return meant;
        }
        for (Signature<C> signature : all) {
            if (Typos.near(head.name(), signature.name()) && signature.answersTo(head.owner())) {
                return signature;
            }
        }
        String named = head.owner();
        for (Signature<C> signature : named(head.name())) {
            String owner = signature.owner();
            if (named != null && owner != null && Typos.near(named, owner)) {
                return signature;
            }
        }
        return null;
    }

    /** The shortest way to type this command. */
    String spelling(Signature<C> signature) {
        Signature<C> unqualified = find(signature.name(), null);
        String owner = signature.owner();
        boolean enough = owner == null || (unqualified != null && owner.equals(unqualified.owner()));
        return enough ? "/" + signature.name() : "/" + owner + ":" + signature.name();
    }

    private @Nullable Signature<C> first(String name, @Nullable String owner) {
        return named(name).stream()
                .filter(one -> one.answersTo(owner))
                .findFirst()
                .orElse(null);
    }
}
