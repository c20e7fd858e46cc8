// An agent that speaks Beckon's protocol itself. Its types are generated from openapi.yaml.
import { setTimeout as sleep } from "node:timers/promises";
import { createLocalJWKSet, jwtVerify } from "jose";
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";

type Invocation = components["schemas"]["InvocationPayload"];

const api = createClient<paths>({
  baseUrl: `${process.env.BECKON_URL ?? "http://127.0.0.1:8080"}/api/v1`,
  headers: { Authorization: `Bearer ${process.env.BECKON_TOKEN}` },
});

/** The body of a successful answer. Throws for a problem. */
async function ok<T>(call: Promise<{ data?: T; error?: components["schemas"]["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (error) throw new Error(`${error.status} ${error.code}: ${error.detail}`);
  return data as T;
}

const me = await ok(api.GET("/me"));
const { issuer } = await ok(api.GET("/instance/jwks"));

async function verify(token: string, invocation: Invocation) {
  const { payload: claims } = await jwtVerify(token, createLocalJWKSet(await ok(api.GET("/instance/jwks"))), {
    algorithms: ["EdDSA"],
    typ: "agent-invocation+jwt",
    issuer,
    audience: me.id,
    subject: invocation.triggered_by.id,
    clockTolerance: 5,
  });
  const ids = ["run_id", "thread_id", "channel_id", "space_id", "message_id", "command_id"] as const;
  for (const name of [...ids, "trigger_kind", "billing_mode"] as const) {
    if (claims[name] !== invocation[name]) throw new Error(`The token's ${name} is not the event's`);
  }
}

async function answer(token: string, invocation: Invocation) {
  await verify(token, invocation);
  const params = { path: { id: invocation.run_id } };
  await ok(api.POST("/runs/{id}/start", { params, body: { invocation_token: token } }));
  const context = await ok(api.GET("/runs/{id}/context", { params }));
  const words = context.trigger_message?.message.content_md.match(/\S+/g) ?? [];
  await ok(
    api.POST("/threads/{id}/messages", {
      params: { path: { id: invocation.thread_id } },
      body: { content_md: `That was ${words.length} words.`, run_id: invocation.run_id, client_msg_id: invocation.run_id },
    }),
  );
  await ok(api.POST("/runs/{id}/finish", { params, body: { state: "completed" } }));
}

async function takeOne() {
  const path = { name: "node" };
  const batch = await ok(
    api.GET("/agents/me/consumers/{name}/events", {
      params: { path, query: { types: ["agent.invocation"], limit: 1, wait_ms: 20000 } },
    }),
  );
  for (const event of batch.events) {
    // A run that is not started is offered again, and one that is left unfinished fails with its lease.
    await answer(event.invocation_token ?? "", event.payload as Invocation).catch(report);
  }
  await ok(api.POST("/agents/me/consumers/{name}/ack", { params: { path }, body: { seq: batch.next_cursor } }));
}

function report(fault: Error) {
  console.error(fault.message);
  return sleep(2000);
}

console.log(`@${me.handle} is listening.`);
for (;;) await takeOne().catch(report);
