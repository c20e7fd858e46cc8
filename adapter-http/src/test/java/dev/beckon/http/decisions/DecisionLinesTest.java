package dev.beckon.http.decisions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.testkit.CaseExport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecisionLinesTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String AGENT =
            "{'id':7,'active':true,'billing_mode':'organization','write_on_channel':true,'voice_input':true}";
    private static final String REQUEST = quoted(
            "{'message':{'message_id':'m1','thread_id':2,'channel_id':3,'channel_kind':'text','thread_kind':'main',"
                    + "'origin':'human','author_has_trigger':true,'channel_operator':" + AGENT + ",'mentioned':["
                    + AGENT + "]}}");

    @Test
    void theCasesThatTheTestKitExportsGetTheirAnswers() throws IOException {
        List<JsonNode> cases = read(CaseExport.lines().collect(Collectors.joining("\n")));

        List<JsonNode> answers = answers(
                cases.stream().map(example -> example.get("request").toString()).collect(Collectors.joining("\n")));

        answers.forEach(answer -> ((ObjectNode) answer).remove("explanation"));
        assertThat(answers)
                .hasSizeGreaterThan(40_000)
                .isEqualTo(cases.stream().map(example -> example.get("answer")).toList());
    }

    @Test
    void aNumberAndItsTextAreOneIdAndEachComesBackAsItWasSent() throws IOException {
        JsonNode answer = answers(REQUEST.replace("[{\"id\":7", "[{\"id\":\"7\"")
                        .replace(":3,", ":123456789012345678901234567890,"))
                .get(0);

        assertThat(answer.get("guest").asBoolean()).isFalse();
        assertThat(answer.get("agent_id").toString()).isEqualTo("\"7\"");
        assertThat(answer.get("new_thread").toString())
                .isEqualTo(
                        quoted(
                                "{'channel_id':123456789012345678901234567890,'parent_message_id':'m1','operator_agent_id':7}"));
        assertThat(answer.has("settlement")).isFalse();
    }

    @Test
    void whatIsLeftOutHasItsDefault() throws IOException {
        String silent =
                REQUEST.replace(quoted(",'mentioned':[" + AGENT + "]"), quoted(",'switches':{'auto_thread':false}"));
        String spoken = REQUEST.replace("\"origin\"", "\"voice\":true,\"origin\"");

        assertThat(answers(silent).get(0).get("explanation").asText()).contains("require_mention on");
        assertThat(answers(spoken).get(0).get("transcript").asText()).isEqualTo("agent");
    }

    @Test
    void aDenialIsWhatTheAnswerExplains() throws IOException {
        JsonNode answer = answers(
                        REQUEST.replace("]}}", quoted("]},'verdict':{'allowed':false,'reason':'channel_read_only'}}")))
                .get(0);

        assertThat(answer.get("explanation").asText()).contains("read-only");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'origin':'human',           |                                   | /message/origin                   | is required
            'author_has_trigger':true,  |                                   | /message/author_has_trigger       | is required
            ,'voice_input':true}]       | }]                                | /message/mentioned/0/voice_input  | is required
            'human'                     | 'secret'                          | /message/origin                   | one of: human, agent
            'human'                     | 'human','origin':'app'            | /message/origin                   | only once
            'human'                     | 'human','switches':{'free':true}  | /message/switches/free            | free_response
            'human'                     | 'human','active_run':null         | /message/active_run               | instead of null
            'human'                     | ['secret']                        | /message/origin                   | one of: human, agent
            'author_has_trigger':true   | 'author_has_trigger':'secret'     | /message/author_has_trigger       | true or false
            'm1'                        | ''                                | /message/message_id               | not empty
            'm1'                        | 'm\\ud800'                        | /message/message_id               | unpaired surrogates
            'm1'                        | 1.5                               | /message/message_id               | or an integer
            'mentioned':[               | 'mentioned':['secret',            | /message/mentioned/0              | an object
            'mentioned':[               | 'mentioned':{                     | /message/mentioned                | an array
            'text'                      | 'forum'                           | /message/thread_kind              | in a forum
            'text'                      | 'dm'                              | /message/channel_operator         | between people
            ]}}                         | ]},'verdict':{'allowed':false}}   | /verdict/reason                   | for a denial
            ]}}                         | ]}} {}                            |                                   | goes on after
            ]}}                         | ]                                 |                                   | ends inside
            'm1'                        | secret                            |                                   | near byte
            {'message'                  | [{'message'                       |                                   | an object
            """)
    void aFaultIsNamedAndItsValueIsNotRepeated(String from, String to, String field, String cause) throws IOException {
        List<JsonNode> answers =
                answers("\n" + REQUEST.replace(quoted(from), to == null ? "" : quoted(to)) + "\n" + REQUEST);

        JsonNode error = answers.get(0).get("error");
        assertThat(error.get("line").asInt()).isEqualTo(2);
        assertThat(error.get("field").asText()).isEqualTo(field == null ? "" : field);
        assertThat(error.get("detail").asText()).contains(cause).doesNotContain("secret");
        assertThat(answers.get(1).get("outcome").asText()).isEqualTo("invoke");
    }

    @Test
    void aRequestIsAMessageOrACommandButNotBoth() throws IOException {
        String command = quoted("]},'command':{'command_id':1,'thread_id':2,'control':true,'owner':" + AGENT + "}}");

        assertThat(answers(REQUEST.replace("]}}", command)).get(0).toString()).contains("not both");
    }

    @Test
    void lineEndsEmptyLinesAndByteOrderMarksMakeNoDifferenceHoweverTheBytesArrive() throws IOException {
        byte[] input =
                ("\uFEFF" + REQUEST + "\r\n\r\n \t\n\uFEFF" + REQUEST + "\r" + REQUEST + "\n\r\n1\r\n").getBytes(UTF_8);

        for (int chunk : List.of(1, 2, 7, input.length)) {
            var out = new StringWriter();
            long faulty = DecisionLines.answerAll(
                    new ByteArrayInputStream(input) {
                        @Override
                        public synchronized int read(byte[] into, int at, int most) {
                            return super.read(into, at, Math.min(most, chunk));
                        }
                    },
                    out);

            List<JsonNode> answers = read(out.toString());
            assertThat(faulty).isOne();
            assertThat(answers.subList(0, 3)).containsOnly(answers(REQUEST).get(0));
            assertThat(answers.get(3).at("/error/line").asInt()).isEqualTo(7);
        }
    }

    @Test
    void aLineAtTheLimitIsAnsweredAndALongerOneIsSkipped() throws IOException {
        String longest = " ".repeat(DecisionLines.MAX_LINE_BYTES - REQUEST.length()) + REQUEST;

        List<JsonNode> answers =
                answers(String.join("\n", longest, " " + longest, longest.repeat(3), REQUEST, " " + longest));

        assertThat(answers)
                .map(answer -> answer.at("/error/detail").asText().contains("longer than"))
                .containsExactly(false, true, true, false, true);
    }

    @Test
    void aHugeNumberIsRefused() throws IOException {
        assertThat(answers(REQUEST.replace(":3,", ":" + "9".repeat(5000) + ","))
                        .get(0)
                        .toString())
                .contains("a number is longer");
    }

    @Test
    void anotherEncodingIsNamed() throws IOException {
        for (byte[] bytes :
                List.of(REQUEST.getBytes(UTF_16), REQUEST.replace("m1", "grün").getBytes(ISO_8859_1))) {
            var out = new StringWriter();
            DecisionLines.answerAll(new ByteArrayInputStream(bytes), out);

            assertThat(out.toString()).contains("UTF-8");
        }
    }

    @Test
    void anAnswerIsOutBeforeTheNextLineIsAwaited() throws IOException {
        var out = new StringWriter();
        List<Long> answersAtEachRead = new ArrayList<>();
        InputStream in = new ByteArrayInputStream((REQUEST + "\n").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int at, int most) {
                answersAtEachRead.add(out.toString().lines().count());
                return super.read(into, at, most);
            }
        };

        DecisionLines.answerAll(in, out);

        assertThat(answersAtEachRead).containsExactly(0L, 1L);
    }

    private static List<JsonNode> answers(String input) throws IOException {
        var out = new StringWriter();
        DecisionLines.answerAll(new ByteArrayInputStream(input.getBytes(UTF_8)), out);
        return read(out.toString());
    }

    private static List<JsonNode> read(String lines) throws IOException {
        return JSON.readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll();
    }

    private static String quoted(String json) {
        return json.replace('\'', '"');
    }
}
