package dev.beckon.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;

/** What the test does to a cluster under load. Each returns only once it has hit, and has been lifted again. */
enum Fault {
    NODE_KILLED {
        @Override
        void strike(Trial trial) throws IOException {
            trial.anyNode().killAndStartAgain();
        }
    },
    /** If it can, at a moment in which the node holds the head row. The other node must go on meanwhile. */
    NODE_FROZEN {
        @Override
        void strike(Trial trial) throws IOException {
            NodeProcess node = trial.anyNode();
            node.signal("STOP");
            for (int tries = 0; tries < 20 && !holdsTheHead(trial); tries++) {
                node.signal("CONT");
                trial.awaitMessages(2);
                node.signal("STOP");
            }
            trial.awaitMessages(4 * Trial.SENDERS);
            node.signal("CONT");
        }

        private boolean holdsTheHead(Trial trial) {
            // Only a frozen node is silent in its transaction for this long.
            trial.postgres.count("select count(*) from pg_sleep(0.06)");
            boolean held = trial.postgres.count("""
                    select count(*) from pg_stat_activity
                    where backend_xid is not null and state = 'idle in transaction'
                      and state_change < (select clock_timestamp() - interval '50 ms')""") > 0;
            if (held) {
                trial.ledger.count("freezes with the head row held");
            }
            return held;
        }
    },
    POSTGRES_RESTARTED {
        @Override
        void strike(Trial trial) {
            trial.postgres.restart();
        }
    },
    POSTGRES_KILLED {
        @Override
        void strike(Trial trial) throws IOException {
            trial.postgres.crash();
        }
    },
    /** The commit holds, and its node has to ask. */
    COMMIT_UNCONFIRMED {
        @Override
        void strike(Trial trial) {
            AtomicBoolean cut = new AtomicBoolean();
            trial.postgres.relay.cutAtNextCommit(() -> cut.set(true));
            trial.underLoadUntil("a commit was cut", cut::get);
        }
    },
    /** The commit holds, and its node cannot ask. */
    COMMIT_UNKNOWN {
        @Override
        void strike(Trial trial) {
            Relay relay = trial.postgres.relay;
            AtomicBoolean cut = new AtomicBoolean();
            relay.cutAtNextCommit(() -> {
                relay.leadNowhere();
                cut.set(true);
            });
            trial.underLoadUntil("a commit was cut", cut::get);
            Instant givenUp =
                    Instant.now().plus(Trial.CONNECT_TIMEOUT.multipliedBy(3).dividedBy(2));
            Trial.until("the node has given up", () -> Instant.now().isAfter(givenUp));
            trial.postgres.reconnect();
        }
    },
    /** The connection ends inside COMMIT, which does not hold. */
    COMMIT_ABORTED {
        @Override
        void strike(Trial trial) {
            trial.postgres.whileArmed("inside_commit", sprung -> trial.underLoadUntil("commits were cut", sprung));
        }
    },
    /** Those of senders and agents on both nodes, and those of both nodes to PostgreSQL. */
    SOCKETS_DROPPED {
        @Override
        void strike(Trial trial) {
            assertThat(trial.nodes.stream()
                            .mapToInt(node -> node.relay.cutAll())
                            .sum())
                    .isPositive();
            trial.awaitMessages(Trial.SENDERS);
            assertThat(trial.postgres.relay.cutAll()).isPositive();
        }
    },
    AGENT_DIED {
        @Override
        void strike(Trial trial) {
            int before = trial.ledger.abandoned.size();
            trial.anyWorker().doom();
            trial.underLoadUntil("an agent died", () -> trial.ledger.abandoned.size() > before);
        }
    },
    DISK_FULL {
        @Override
        void strike(Trial trial) {
            long before = trial.ledger.counted("503 storage_full");
            trial.postgres.whileArmed(
                    "full_disk",
                    sprung -> trial.underLoadUntil(
                            "clients heard of a full disk",
                            () -> trial.ledger.counted("503 storage_full") > before && sprung.getAsBoolean()));
        }
    };

    abstract void strike(Trial trial) throws IOException;
}
