// Answers with a model behind any OpenAI-compatible endpoint. Run it with `beckon agent --input json`.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";

const { MODEL, MODEL_URL, MODEL_KEY } = process.env;

function fail(line) {
  console.error(line);
  process.exit(1);
}

// Someone who may not start this agent must not steer it either, so their messages are left out.
const isTrusted = (item) => item && item.trust !== "unverified" && !item.pending && item.message.content_md;

function turnOf({ role, message }) {
  return role === "assistant"
    ? { role, content: message.content_md }
    : { role: "user", content: `${message.author.display_name}: ${message.content_md}` };
}

function conversationOf(input) {
  const trigger = input.trigger_message;
  const history = [...input.channel_context, input.parent_message, ...input.thread_context]
    .filter(isTrusted)
    .filter((item) => item.message.id !== trigger?.message.id);
  return [
    ...(input.prompt ? [{ role: "system", content: input.prompt }] : []),
    ...history.map(turnOf),
    trigger ? turnOf(trigger) : { role: "user", content: input.text },
  ];
}

if (!MODEL || !MODEL_URL) fail("Set MODEL, and MODEL_URL to an address such as http://127.0.0.1:11434/v1");
const messages = conversationOf(await json(process.stdin));

const response = await fetch(`${MODEL_URL.replace(/\/+$/, "")}/chat/completions`, {
  method: "POST",
  headers: { "Content-Type": "application/json", ...(MODEL_KEY && { Authorization: `Bearer ${MODEL_KEY}` }) },
  body: JSON.stringify({ model: MODEL, messages, stream: true }),
}).catch((fault) => fail(`No answer from MODEL_URL: ${fault.cause?.code ?? fault.name}`));
if (!response.ok) fail(`The model's endpoint answered with status ${response.status}`);

// Each piece is printed at once, so people see the answer grow.
let complete = false;
for await (const line of createInterface({ input: Readable.fromWeb(response.body) })) {
  const data = line.match(/^data: ?(\{.*)/s)?.[1];
  const choice = data && JSON.parse(data).choices?.[0];
  process.stdout.write(choice?.delta?.content ?? "");
  complete ||= Boolean(choice?.finish_reason);
}
if (!complete) fail("The model's answer broke off");
