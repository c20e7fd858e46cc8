package dev.beckon.domain.command;

/** Tells a slip of the finger from another word. */
final class Typos {
    /** Shorter names are one edit away from too many ordinary words. */
    private static final int MIN_LENGTH = 4;

    private Typos() {}

    /** Whether one character more, less or other, or a swap of two neighbours, makes {@code typed} the name. */
    static boolean near(String typed, String name) {
        if (name.length() < MIN_LENGTH || Math.abs(typed.length() - name.length()) > 1) {
            return false;
        }
        int shorter = Math.min(typed.length(), name.length());
        int front = 0;
        while (front < shorter && typed.charAt(front) == name.charAt(front)) {
            front++;
        }
        int back = 0;
        while (front + back < shorter
                && typed.charAt(typed.length() - 1 - back) == name.charAt(name.length() - 1 - back)) {
            back++;
        }
        int differing = Math.max(typed.length(), name.length()) - front - back;
        return differing == 1
                || (differing == 2
                        && typed.length() == name.length()
                        && typed.charAt(front) == name.charAt(front + 1)
                        && typed.charAt(front + 1) == name.charAt(front));
    }
}
