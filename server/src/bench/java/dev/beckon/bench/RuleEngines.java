package dev.beckon.bench;

import dev.cel.common.CelException;
import dev.cel.common.types.SimpleType;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.compiler.CelCompilerFactory;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelRuntimeFactory;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.casbin.jcasbin.main.Enforcer;
import org.casbin.jcasbin.model.Model;

/** The decision table and the settling, loaded into two general rule engines. The first row that holds wins. */
final class RuleEngines {
    /** The answer of a row that passes the denial on. */
    static final String DENIAL = "denial";

    private static final String HELD = "!($main && $autoThread) && $running != ''";
    private static final List<Row> ROWS = List.of(
            new Row("$origin != 'HUMAN' || $channel == 'DM'", "NONE"),
            new Row("$mentions > 1", "multiple_agents_mentioned"),
            new Row(
                    "$mentions == 1 && $agent != $operator && !($guests && $writes && $billing == 'ORGANIZATION')",
                    "agent_not_allowed_here"),
            new Row(
                    "$mentions == 0 && ($operator == '' || !($freeResponse || ($main ? !$requireMention : !$threadRequireMention)))",
                    "NONE"),
            new Row("!$trigger && $mentions == 1", "no_trigger_right"),
            new Row("!$trigger", "NONE"),
            new Row("$voice && !($voiceMode == 'SERVICE' || ($voiceMode == 'AGENT' && $hears))", "voice_unsupported"),
            new Row(HELD + " && $running != $agent", "run_active_other_agent"),
            new Row("$denial == '' && " + HELD, "FOLLOWUP"),
            new Row("$denial == ''", "INVOKE"),
            new Row("$denial == 'agent_not_reachable' && $active", "agent_not_allowed_here"),
            new Row("$denial == 'agent_not_reachable'", "agent_disabled"),
            new Row("$denial == 'no_grant' || $denial == 'level_insufficient'", "no_trigger_right"));

    private record Row(String condition, String answer) {}

    private RuleEngines() {}

    /** One type-checked expression, compiled once. */
    static CelRuntime.Program cel(Map<String, Object> example) throws CelException {
        CelCompilerBuilder compiler = CelCompilerFactory.standardCelCompilerBuilder();
        example.forEach((name, value) -> compiler.addVar(
                name,
                value instanceof Boolean
                        ? SimpleType.BOOL
                        : value instanceof Long ? SimpleType.INT : SimpleType.STRING));
        String table = ROWS.stream()
                .map(row -> "(" + row.condition.replace("$", "") + ") ? '" + row.answer + "' : ")
                .collect(Collectors.joining("", "", DENIAL));
        return CelRuntimeFactory.plannerRuntimeBuilder()
                .build()
                .createProgram(compiler.build().compile(table).getAst());
    }

    /** One policy a row, by priority. The policy that matched holds the answer. */
    static Enforcer casbin(Set<String> variables) {
        Model model = new Model();
        model.addDef("r", "r", String.join(", ", variables));
        model.addDef("p", "p", "condition, answer, eft");
        model.addDef("e", "e", "priority(p.eft) || deny");
        model.addDef("m", "m", "eval(p.condition)");
        Enforcer enforcer = new Enforcer(model, null, false);
        ROWS.forEach(row -> enforcer.addPolicy(row.condition.replace("$", "r."), row.answer, "allow"));
        enforcer.addPolicy("true", DENIAL, "allow");
        return enforcer;
    }
}
