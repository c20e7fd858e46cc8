package dev.beckon.bench;

import java.util.Map;

/** The rules alone: against two rule engines, and as the {@code decide} command against Jackson. */
final class DecisionsJob implements Job {
    @Override
    public void run(Lab lab) throws Exception {
        Lab.report("inputs that all three answer alike", "%,d", new DecisionBenchmark().compareAnswers());
        Map<String, Micro> decision = Micro.run(lab, DecisionBenchmark.class);
        Micro beckon = decision.get("beckon");
        Lab.report("decide and settle", "%,.0f ns, %.0f bytes", beckon.time(), beckon.bytes());
        reportPeer("CEL for Java", decision.get("cel"), beckon);
        reportPeer("jCasbin", decision.get("casbin"), beckon);

        Map<String, Micro> line = Micro.run(lab, DecideLinesBenchmark.class);
        double jackson = line.get("jackson").time();
        double decide = line.get("beckon").time();
        Lab.report("a line by Jackson alone", "%,.0f ns", jackson);
        Lab.report("a line of decide", "%,.0f ns, %.2fx Jackson's time", decide, decide / jackson);
    }

    private static void reportPeer(String name, Micro peer, Micro beckon) {
        Lab.report(name, "%,.0f ns, %,.0fx Beckon's time", peer.time(), peer.time() / beckon.time());
    }
}
