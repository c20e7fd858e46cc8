package dev.beckon.server.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The versions that this jar was built with. */
public final class Build implements IVersionProvider {
    private static final ResourceBundle VERSIONS = ResourceBundle.getBundle("dev.beckon.server.build");

    /** The version of the PostgreSQL programs in the jar, such as {@code 18.4.0}. */
    public static String postgresVersion() {
        return VERSIONS.getString("postgres.version");
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Beckon " + VERSIONS.getString("beckon.version")};
    }
}
