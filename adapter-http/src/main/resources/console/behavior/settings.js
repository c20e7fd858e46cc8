// A channel's settings in plain words, and between the API's form and the form's.
import { withCodes } from '../ui/parts.js';

export const SWITCHES = [
  [
    'require_mention',
    'Wait for a mention in the channel',
    'In the main thread, the operator answers only when someone names it.',
  ],
  [
    'thread_require_mention',
    'Wait for a mention in threads',
    'Inside a thread too, every question must name the operator.',
  ],
  [
    'free_response',
    'Answer everything',
    'The operator answers without a mention, whatever the two switches above say.',
  ],
  ['auto_thread', 'Answer in a new thread', 'A question in the main thread gets a thread of its own for the answer.'],
  ['allow_mentioned_agents', 'Allow guest agents', 'Another agent that may write here answers when it is mentioned.'],
].map(([name, label, hint]) => ({ name, label, hint: withCodes(`${hint} ${name}`), type: 'switch' }));

export const INSTRUCTIONS = [
  {
    name: 'prompt',
    label: 'Prompt',
    type: 'textarea',
    rows: 6,
    hint: 'Instructions for the operator. This is no place for secrets: an agent can repeat it to anyone who asks.',
  },
  {
    name: 'skills',
    label: 'Skills',
    type: 'textarea',
    rows: 3,
    hint: 'One a line, in order. The agent decides what they mean.',
  },
  {
    name: 'history_backfill_limit',
    label: 'Messages of context',
    type: 'number',
    min: 0,
    required: true,
    hint: 'How many earlier messages the agent gets with each question.',
  },
];

export const toValues = ({ settings_version: version, ...settings }) => ({
  ...settings,
  skills: settings.skills.join('\n'),
  history_backfill_limit: String(settings.history_backfill_limit),
});

const READERS = {
  skills: (text) =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  history_backfill_limit: Number,
};

/** What was not edited goes back exactly as it is stored. */
export const toBody = ({ settings_version: version, ...stored }, edits) => ({
  ...stored,
  ...Object.fromEntries(Object.entries(edits).map(([name, value]) => [name, READERS[name]?.(value) ?? value])),
});
