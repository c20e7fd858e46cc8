package dev.beckon.bench;

import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.Triggers;
import dev.cel.common.CelException;
import dev.cel.runtime.CelRuntime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.casbin.jcasbin.main.Enforcer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Decides and settles one message, by Beckon and by two rule engines. Each gets its input ready made. The engines have
 * less to do: they name no step, agent or thread, and explain nothing.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class DecisionBenchmark {
    /** Too many for the processor to learn the order of their branches. */
    private static final int INPUTS = 1 << 14;

    private Situation[] situations;
    private List<Map<String, Object>> variables;
    private Object[][] requests;
    private CelRuntime.Program cel;
    private Enforcer casbin;
    private int turn;

    @Setup
    public void prepare() throws CelException {
        situations = Situation.mixed(INPUTS).toArray(Situation[]::new);
        variables = List.of(situations).stream().map(Situation::variables).toList();
        requests = variables.stream().map(values -> values.values().toArray()).toArray(Object[][]::new);
        cel = RuleEngines.cel(variables.get(0));
        casbin = RuleEngines.casbin(variables.get(0).keySet());
    }

    /** Throws unless all three give the same answer for every input, and returns how many there are. */
    int compareAnswers() throws CelException {
        prepare();
        for (int i = 0; i < INPUTS; i++) {
            String answer = situations[i].answer();
            if (!answer.equals(cel.eval(variables.get(i))) || !answer.equals(byCasbin(i))) {
                throw new IllegalStateException("The engines do not both answer " + answer + " for " + situations[i]);
            }
        }
        return INPUTS;
    }

    @Benchmark
    public void beckon(Blackhole sink) {
        Situation situation = situations[next()];
        Decision<String> decision = Triggers.decide(situation.message());
        sink.consume(decision);
        sink.consume(Triggers.settle(decision, situation.verdict()));
    }

    @Benchmark
    public Object cel() throws CelException {
        return cel.eval(variables.get(next()));
    }

    @Benchmark
    public String casbin() {
        return byCasbin(next());
    }

    private String byCasbin(int input) {
        String answer = casbin.enforceEx(requests[input]).getExplain().get(1);
        return answer.equals(RuleEngines.DENIAL) ? situations[input].verdict().reason() : answer;
    }

    private int next() {
        turn = (turn + 1) % INPUTS;
        return turn;
    }
}
