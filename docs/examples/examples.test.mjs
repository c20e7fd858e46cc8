// Runs both examples against the built jar. The model is a stand-in on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const beckon = ["java", "-jar", here("../../server/target/beckon.jar")];
const password = "example password";
const children = [];
let folder, address, session;

/** Starts a process and gives the first line of its output that matches. */
async function start([program, ...args], variables, ready) {
  const child = spawn(program, args, { env: { ...process.env, ...variables }, stdio: ["ignore", "pipe", "inherit"] });
  children.unshift([child, once(child, "exit")]);
  for await (const line of createInterface({ input: child.stdout })) {
    if (ready.test(line)) return line.match(ready)[0];
  }
  assert.fail(`${program} ended before it was ready`);
}

async function call(method, path, body, token = session, headers = {}) {
  const response = await fetch(`${address}/api/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: JSON.stringify(body),
  });
  assert.ok(response.ok, `${method} ${path}: ${await response.clone().text()}`);
  return response.json();
}

async function agentWithChannel(handle) {
  const agent = await call("POST", "/agents", { handle, display_name: handle });
  const space = await call("POST", "/spaces", { name: handle });
  const channel = await call("POST", `/spaces/${space.id}/channels`, { name: "General" });
  await call("PUT", `/spaces/${space.id}/operator`, { agent_id: agent.id });
  return { channel, token: (await call("POST", `/principals/${agent.id}/tokens`, {})).token };
}

async function ask(channel, text) {
  const { dispatch } = await call("POST", `/threads/${channel.main_thread_id}/messages`, { content_md: text });
  let run;
  for (let tries = 0; tries < 300 && !run?.ended_at; tries++) {
    await sleep(100);
    run = await call("GET", `/runs/${dispatch.run_id}`);
  }
  const { items } = await call("GET", `/threads/${run.thread_id}/messages`);
  return { state: run.state, replies: items.filter((one) => one.kind === "text").map((one) => one.content_md) };
}

before(async () => {
  folder = await mkdtemp(`${tmpdir()}/beckon-examples-`);
  const serve = [...beckon, "serve", "--port", "0", "--data-dir", folder];
  address = await start(serve, { BECKON_OWNER_PASSWORD: password, BECKON_DATABASE_URL: "" }, /http:\/\/[\d.:]+/);
  session = (await call("POST", "/auth/sessions", { handle: "owner", password })).token;
});

after(async () => {
  for (const [child, exited] of children) {
    child.kill();
    await exited;
  }
  await rm(folder, { recursive: true });
});

test("the model agent sends the prompt and trusted history, and replies with what the model streams", async (t) => {
  const requests = [];
  const model = createServer(async (request, response) => {
    requests.push({ url: request.url, key: request.headers.authorization, ...(await json(request)) });
    const send = (choice) => response.write(`data: ${JSON.stringify({ choices: [choice] })}\r\n\r\n`);
    send({ delta: { content: "Grüße, " } });
    send({ delta: { content: "Alex." } });
    if (requests.length === 1) send({ delta: {}, finish_reason: "stop" });
    response.end("data: [DONE]\r\n\r\n");
  }).listen(0, "127.0.0.1");
  t.after(() => model.close());
  await once(model, "listening");

  const { channel, token } = await agentWithChannel("model");
  const { settings_version, ...behavior } = await call("GET", `/channels/${channel.id}/behavior`);
  await call("PUT", `/channels/${channel.id}/behavior`, { ...behavior, prompt: "Be brief." }, session, {
    "If-Match": `"${settings_version}"`,
  });
  const sam = await call("POST", "/users", { handle: "sam", display_name: "Sam", password });
  await call("POST", "/grants", { subject_id: sam.id, target_kind: "channel", target_id: channel.id, level: "write" });
  const messages = `/threads/${channel.main_thread_id}/messages`;
  const asSam = (await call("POST", "/auth/sessions", { handle: "sam", password })).token;
  await call("POST", messages, { content_md: "Sam may not start agents" }, asSam);
  const { author } = await call("POST", messages, { content_md: "Alex is new" });

  await start(
    [...beckon, "agent", "--url", address, "--input", "json", "--", "node", here("model-agent/agent.mjs")],
    { BECKON_TOKEN: token, MODEL: "tiny", MODEL_KEY: "key", MODEL_URL: `http://127.0.0.1:${model.address().port}/v1/` },
    /listening/,
  );

  assert.deepEqual(await ask(channel, "@model greet Alex"), { state: "completed", replies: ["Grüße, Alex."] });
  assert.deepEqual(requests[0], {
    url: "/v1/chat/completions",
    key: "Bearer key",
    model: "tiny",
    stream: true,
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: `${author.display_name}: Alex is new` },
      { role: "user", content: `${author.display_name}: @model greet Alex` },
    ],
  });
  assert.deepEqual(await ask(channel, "@model this answer breaks off"), { state: "failed", replies: [] });
});

test("the Node agent verifies its token with jose and answers", async () => {
  const { channel, token } = await agentWithChannel("counter");
  await start(["node", here("node-agent/generated/agent.js")], { BECKON_URL: address, BECKON_TOKEN: token }, /listening/);

  assert.deepEqual(await ask(channel, "@counter one two"), { state: "completed", replies: ["That was 3 words."] });
});
