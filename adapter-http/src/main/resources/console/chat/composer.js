// Where messages and commands are typed.
import { newKey } from '../core/api.js';
import { channelName } from '../core/directory.js';
import { useEvents } from '../core/gateway.js';
import { kept, useKept } from '../core/kept.js';
import { h, useId, useLayoutEffect, useRef, useState } from '../core/view.js';
import { iconButton } from '../ui/icon.js';
import { toUnits, useCompletions } from './completions.js';
import { Forecast } from './forecast.js';
import { usePicker } from './picker.js';
import { send } from './send.js';

const AROUND_FAULT = 30;

// The last try to send each kept text. It lasts as long as the text, so also through a change of page.
const attempts = new WeakMap();

export function Composer({ channel, threadId, onSent }) {
  const [text = '', setText] = useKept(threadId);
  const [cursor, setCursor] = useState(text.length);
  const [result, setResult] = useState({});
  const [runChange, setRunChange] = useState();
  const input = useRef();
  const statusId = useId();
  useEvents(({ id, payload: { run } }) => run?.thread_id === threadId && setRunChange(id));
  useLayoutEffect(() => {
    // A phone would cover the messages with its keyboard, and whoever is typing elsewhere must not be cut off.
    if (!matchMedia('(pointer: coarse)').matches && !document.activeElement.value) input.current.focus();
  }, []);

  function edit(next, at) {
    setText(next);
    setCursor(at);
    setResult({});
  }

  const completions = useCompletions(channel.id, threadId, text, cursor);
  const picker = usePicker(
    result.problem ? { items: [] } : completions,
    text.slice(completions.start, cursor),
    (item) => {
      const field = input.current;
      field.setRangeText(/[:\s]$/.test(item.text) ? item.text : `${item.text} `, completions.start, cursor, 'end');
      edit(field.value, field.selectionStart);
    },
  );

  async function submit(event) {
    event.preventDefault();
    const draft = kept(threadId);
    const last = attempts.get(draft);
    if (!text.trim() || last?.busy) return;
    // Sending the same text again after a failure must not post it twice.
    const attempt = { text, key: last?.text === text ? last.key : newKey(), busy: true };
    attempts.set(draft, attempt);
    try {
      const sent = await send(channel.id, threadId, text, attempt.key);
      attempts.delete(draft);
      // What was typed on in the meantime stays.
      const now = draft.get() ?? '';
      const rest = now.startsWith(text) ? now.slice(text.length) : now;
      edit(rest, rest.length);
      setResult(sent);
      if (sent.message) onSent(sent.message);
    } catch (problem) {
      attempt.busy = false;
      const position = problem.errors?.[0]?.position;
      const at = position === undefined ? undefined : toUnits(text, position);
      setResult({ problem, at });
      if (at !== undefined) input.current?.setSelectionRange(at, at + wordAt(text, at).length);
    }
  }

  function onKeyDown(event) {
    if (event.isComposing || picker.takes(event)) return;
    if (event.key === 'Enter' && !event.shiftKey) submit(event);
  }

  function status() {
    if (result.problem)
      return h('div.fault', result.at !== undefined && marked(text, result.at), h('p.bad', result.problem.message));
    if (result.note) return h('p.good', result.note);
    if (channel.kind === 'dm') return null;
    if (text.trim()) return h(Forecast, { threadId, text, changes: [channel, runChange] });
    return h(
      'span',
      { 'aria-hidden': true },
      h('kbd', '@'),
      ' mentions, ',
      h('kbd', '/'),
      ' runs a command',
      h('span.keys', ', ', h('kbd', 'Shift Enter'), ' adds a line'),
    );
  }

  const label = threadId === channel.main_thread_id ? `Message ${channelName(channel)}` : 'Reply in this thread';
  const track = ({ target }) => setCursor(target.selectionStart);
  return h(
    'form.composer',
    { onSubmit: submit },
    picker.list,
    h(
      'div.entry',
      h('textarea', {
        ...picker.props,
        ref: input,
        rows: text.split('\n').length,
        dir: 'auto',
        value: text,
        placeholder: label,
        'aria-label': label,
        'aria-describedby': statusId,
        'aria-invalid': !!result.problem,
        onInput: ({ target }) => edit(target.value, target.selectionStart),
        onKeyDown,
        onKeyUp: (event) => event.key !== 'Enter' && track(event),
        onClick: track,
      }),
      iconButton('send', 'Send', { class: 'primary', disabled: !text.trim() }),
    ),
    h('div.forecast', { id: statusId, role: 'status' }, status()),
  );
}

const wordAt = (text, at) => /^\S*/.exec(text.slice(at))[0];

function marked(text, at) {
  const word = wordAt(text, at);
  const end = at + word.length;
  return h(
    'code',
    text.slice(Math.max(0, at - AROUND_FAULT), at),
    h('mark', word || ' '),
    text.slice(end, end + AROUND_FAULT),
  );
}
