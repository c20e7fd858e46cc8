package dev.beckon.bench;

import dev.beckon.testkit.CaseExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The rules alone: against two rule engines, and as the {@code decide} command against Jackson. */
final class DecisionsJob implements Job {
    private static final int MILLION = 1_000_000;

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
        aMillionLines(lab);
    }

    /** Through the jar, in a heap that holds a small part of them. */
    private static void aMillionLines(Lab lab) throws IOException, InterruptedException {
        List<String> requests = CaseExport.lines()
                .map(line -> Lab.json(line).get("request").toString())
                .toList();
        Path file = lab.folder.resolve("requests.jsonl");
        Files.write(
                file,
                IntStream.range(0, MILLION)
                        .mapToObj(i -> requests.get(i % requests.size()))
                        .toList());
        long began = System.nanoTime();
        Process decide = new ProcessBuilder(
                        Lab.tool("java"), "-Xmx32m", "-jar", "target/beckon.jar", "decide", file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long answers = decide.inputReader().lines().count();
        Lab.require(decide.waitFor() == 0 && answers == MILLION, "Of a million lines, " + answers + " were answered");
        Lab.report(
                "decide on a million lines, in a 32 MB heap",
                "%.1f s for %d MB, with the JVM's start",
                (System.nanoTime() - began) / 1e9,
                Files.size(file) >> 20);
        Files.delete(file);
    }

    private static void reportPeer(String name, Micro peer, Micro beckon) {
        Lab.report(name, "%,.0f ns, %,.0fx Beckon's time", peer.time(), peer.time() / beckon.time());
    }
}
