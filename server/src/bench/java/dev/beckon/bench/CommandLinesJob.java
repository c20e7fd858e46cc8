package dev.beckon.bench;

import java.util.Map;

/** The parser alone, against picocli on the same options. */
final class CommandLinesJob implements Job {
    @Override
    public void run(Lab lab) throws Exception {
        Lab.report("lines that both read alike", "%,d", new CommandLineBenchmark().compareAnswers());
        Map<String, Micro> parse = Micro.run(lab, CommandLineBenchmark.class);
        Micro beckon = parse.get("beckon");
        double picocli = parse.get("picocli").time();
        Lab.report("parse and validate a command line", "%,.0f ns, %,.0f bytes", beckon.time(), beckon.bytes());
        Lab.report("picocli", "%,.0f ns, %.1fx Beckon's time", picocli, picocli / beckon.time());
    }
}
