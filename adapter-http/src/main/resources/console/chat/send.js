// Sends what was typed. Only the server knows whether it is a command, so each text is first offered as a message.
import { api } from '../core/api.js';
import { handleOf } from '../core/directory.js';
import { isCommand } from './forecast.js';
import { runStatus } from './run.js';

/** Gives the `message`, or a `note` on what the command did. The same `key` never acts twice. */
export async function send(channelId, threadId, text, key) {
  try {
    return { message: await api.post(`/threads/${threadId}/messages`, { content_md: text, client_msg_id: key }) };
  } catch (problem) {
    if (!isCommand(problem)) throw problem;
  }
  const result = await api.post(
    `/channels/${channelId}/command-lines`,
    { text, thread_id: threadId },
    { 'Idempotency-Key': key },
  );
  return { note: describe(result) };
}

function describe({ command_name: name, invocation, run }) {
  if (run) return `${handleOf(run.agent_id)} ${runStatus(run)}.`;
  if (invocation) return `/${name} went to its agent.`;
  return name === 'status' ? 'Nothing is running in this thread.' : `/${name} is done.`;
}
