package dev.beckon.browser;

import static dev.beckon.server.support.Moves.text;
import static dev.beckon.server.support.Request.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Markup, script and script links go into every field that is shown, and must come out as the text that they are. */
class HostileTextTest {
    private static final String MARKUP = "\"><img src=x onerror=hit=1><script>hit=1</script>[a](javascript:hit=1)";
    /** The policy would stop these from running, so this looks for them being there at all. */
    private static final String INTRUDERS = """
            return [...document.querySelectorAll('body *')].filter((e) =>
                e.matches('script, iframe, object, embed, style, img:not([src="console/icon.svg"])')
                || e.getAttributeNames().some((name) => name.startsWith('on'))
                || (e.href && !/^(https?|mailto):$/.test(e.protocol))).map((e) => e.outerHTML);
            """;

    @AutoClose
    final TestServer server = TestServer.start("command.autocomplete_timeout=20s");

    @AutoClose
    final Tab tab = new Tab(server.address());

    final Moves moves = new Moves(server);
    final Client owner = server.as("owner");

    @Test
    void inMessagesDraftsAndReplies() {
        JsonNode question = server.say("alex", "Allgemein", "@lotse " + MARKUP);
        moves.start(question, moves.token("agent.invocation")).expect(200);
        tab.signIn("alex").press("Open thread").see(".run", "is working");
        shows(".parent", "");

        server.as("lotse")
                .put("/runs/{}/draft", text(question, "run_id"))
                .json("content_md", "draft " + MARKUP)
                .expect(200);
        moves.sayAfter(question, "lotse", "reply " + MARKUP);

        shows(".draft", "draft ");
        shows(".messages", "reply ");
    }

    @Test
    void inEveryKindOfMarkdownLinkAndBlock() {
        server.say("alex", "Allgemein", """
                [1](JaVaScRiPt:hit=1) [2](java&#9;script:hit=1) [3](&#106;avascript:hit=1) <javascript:hit=1> [4][r]
                ![5](javascript:hit=1) [6](data:text/html,x) [7](//example.com) [8](#/account) <a href="javascript:hit=1">9</a>
                ![picture](https://example.com/a.png) [fine](https://example.com/ "\\" onclick=hit=1")

                [r]: javascript:hit=1

                <iframe srcdoc="<script>hit=1</script>"></iframe><style>body { display: none }</style>

                # %1$s

                | %1$s |
                |---|
                | `%1$s` |

                > - %1$s

                ```%1$s
                %1$s
                ```
                """.formatted(MARKUP));

        tab.signIn("alex").see(".messages", "<iframe srcdoc");

        List.of(".heading", "th", "td code", "blockquote li", "pre").forEach(part -> shows(part, ""));
        assertThat(tab.text(".markdown a").lines()).containsExactly("Image: picture", "fine");
    }

    @Test
    void markdownBuiltToHurtIsStillShown() {
        server.say("alex", "Allgemein", "> ".repeat(5000) + "too deep");
        server.say("alex", "Allgemein", "> ".repeat(200) + "deep enough");
        server.say("alex", "Allgemein", "**a".repeat(20_000) + " too slow");
        server.say(
                "alex", "Allgemein", "a|".repeat(5000) + "\n" + "-|".repeat(5000) + "\nb".repeat(15_000) + " too wide");

        tab.signIn("alex")
                .see(".messages", "too deep", "deep enough", "too slow", "too wide")
                .seeNo(".messages table");
    }

    @Test
    void inNamesAndTitles() {
        owner.patch("/users/{}", server.id("owner"))
                .json("display_name", "me " + MARKUP)
                .expect(200);
        owner.patch("/users/{}", server.id("alex"))
                .json("display_name", "person " + MARKUP)
                .expect(200);
        owner.patch("/agents/{}", server.id("lotse"))
                .json("display_name", "agent " + MARKUP)
                .expect(200);
        owner.post("/apps")
                .json("handle", "app", "display_name", "app " + MARKUP)
                .expect(201);
        owner.patch("/spaces/{}", server.id("Support"))
                .json("name", "space " + MARKUP)
                .expect(200);
        owner.patch("/channels/{}", server.id("Allgemein"))
                .json("name", "channel " + MARKUP)
                .expect(200);
        owner.post("/me/tokens").json("name", "token " + MARKUP).expect(201);
        owner.post("/channels/{}/threads", server.id("Projekt-A"))
                .json("title", "title " + MARKUP)
                .expect(201);
        owner.post("/direct-messages")
                .json("participant_ids", List.of(server.id("alex")))
                .expect(201);
        moves.mention();

        tab.signIn("owner").press("Open thread");
        shows("nav", "space ", "channel ", "person ", "me ");
        shows("main", "channel ", "person ", "agent ");
        tab.compose("@");
        shows(".picker", "agent ", "person ");
        tab.compose("").press("Projekt-A");
        shows(".topics", "title ");
        tab.run("document.querySelector('.topics a').click()");
        shows(".thread h2", "title ");
        page("admin/people", "person ");
        page("admin/agents", "agent ", "app ");
        page("admin/grants", "person ", "space ");
        page("admin/tokens", "token ");
        page("admin/activity", "channel ");
        page("admin/audit", "channel ", "space ");
        page("account", "me ", "token ");
        page("start", "channel ");
        page("admin/spaces", "space ", "channel ");
        tab.press("Archive", "channel ");
        shows("dialog", "channel ");
    }

    @Test
    void inThePromptAndTheSkills() {
        tab.signIn("owner").press("Behaviour").toggle("Answer everything");
        moves.behave("prompt", "prompt " + MARKUP, "skills", List.of("skill " + MARKUP));

        tab.press("Save");

        shows(".callout", "prompt ", "skill ");
        shows("textarea", "prompt ", "skill ");
    }

    @Test
    void inCommandsTheirSuggestionsAndTheirFaults() {
        JsonNode pick = object(
                "name",
                "pick",
                "description",
                "option " + MARKUP,
                "type",
                "string",
                "autocomplete",
                true,
                "choices",
                List.of(object("name", "choice " + MARKUP, "value", "value " + MARKUP)));
        JsonNode count = object("name", "count", "description", "A number", "type", "integer");
        server.as("lotse")
                .post("/commands")
                .json(
                        "name",
                        "try",
                        "description",
                        "command " + MARKUP,
                        "control",
                        true,
                        "options",
                        List.of(count, pick))
                .expect(201);
        try (GatewayClient lotse = GatewayClient.ready(server.as("lotse"), "consumer", "main")) {
            tab.signIn("alex").compose("/tr");
            shows(".picker[aria-busy=false]", "command ");
            tab.type(Keys.TAB);
            shows(".picker[aria-busy=false]", "option ");
            tab.type(Keys.ARROW_UP).see("[aria-selected=true]", "pick:").type(Keys.TAB);
            server.as("lotse")
                    .post(
                            "/command-autocompletions/{}/answer",
                            text(lotse.next("command.autocomplete_requested"), "/payload/request_id"))
                    .json("choices", List.of(object("name", "offer " + MARKUP, "value", "offered " + MARKUP)))
                    .expect(204);
            tab.see(".picker", "choice " + MARKUP, "offer " + MARKUP);
            assertThat((List<?>) tab.run(INTRUDERS)).isEmpty();
        }

        tab.compose("/try count:<img/src=x/onerror=hit=1>")
                .type(Keys.ENTER)
                .see(".fault mark", "<img/src=x/onerror=hit=1>");
        assertThat((List<?>) tab.run(INTRUDERS)).isEmpty();
    }

    @Test
    void thePolicyRefusesToTurnAStringIntoMarkup() {
        tab.see("h1", "Sign in");

        assertThatThrownBy(() -> tab.run("document.body.innerHTML = arguments[0]", MARKUP))
                .hasMessageContaining("TrustedHTML");
        assertThat(tab.errors()).singleElement().asString().contains("TrustedHTML");
    }

    private void page(String path, String... labels) {
        tab.open("nowhere").see("h1", "Not found").open(path);
        shows("main", labels);
    }

    /** Each label is there with the markup after it, and the page has no element that came from it. */
    private void shows(String selector, String... labels) {
        for (String label : labels) {
            tab.see(selector, label + MARKUP);
        }
        assertThat((List<?>) tab.run(INTRUDERS)).isEmpty();
        assertThat(tab.run("return window.hit")).isNull();
    }
}
