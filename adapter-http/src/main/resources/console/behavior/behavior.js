// The form for a channel's behaviour. It holds only what was edited, on top of the version that the editing began with.
import { channelActions } from '../admin/channel-actions.js';
import { api } from '../core/api.js';
import { useKept } from '../core/kept.js';
import { useLoad } from '../core/load.js';
import { links } from '../core/route.js';
import { h, useState } from '../core/view.js';
import { faultOf, Field } from '../ui/field.js';
import { icon } from '../ui/icon.js';
import { action, notify } from '../ui/notices.js';
import { Bar, Section } from '../ui/page.js';
import { loaded } from '../ui/states.js';
import { Conflict } from './conflict.js';
import { Preview } from './preview.js';
import { INSTRUCTIONS, SWITCHES, toBody, toValues } from './settings.js';

export function BehaviorPage({ channel }) {
  const stored = useLoad(() => api.get(`/channels/${channel.id}/behavior`), [channel.settings_version]);
  return h(
    'div.pane',
    h(
      Bar,
      { title: `Behaviour of ${channel.name}` },
      h('a.button.quiet.last', { href: links.channel(channel.id) }, icon('thread'), 'Back to the chat'),
    ),
    loaded(stored, (value) => h(Editor, { channel, fetched: value })),
  );
}

function Editor({ channel, fetched }) {
  const [draft, setDraft] = useKept(`behavior ${channel.id}`);
  const [saved, setSaved] = useState(fetched);
  const [problem, setProblem] = useState();
  const [busy, setBusy] = useState(false);
  const stored = saved.settings_version > fetched.settings_version ? saved : fetched;
  const base = draft?.base ?? stored;
  const values = { ...toValues(base), ...draft?.edits };

  function edit(name, value) {
    const edits = { ...draft?.edits, [name]: value };
    if (value === toValues(base)[name]) delete edits[name];
    setDraft(Object.keys(edits).length ? { base, edits } : undefined);
  }

  function settle() {
    setDraft(undefined);
    setProblem(null);
  }

  async function save(event) {
    event.preventDefault();
    setBusy(true);
    try {
      setSaved(
        await api.put(`/channels/${channel.id}/behavior`, toBody(base, draft.edits), {
          'If-Match': `"${base.settings_version}"`,
        }),
      );
      settle();
      notify('Saved. It holds from the next message on.');
    } catch (refusal) {
      setProblem(Object.assign(refusal, { base }));
      if (refusal.current) setDraft({ ...draft, base: refusal.current });
    }
    setBusy(false);
  }

  const fields = (list) =>
    h(
      'div.card.padded.stack',
      list.map((field) =>
        h(Field, {
          ...field,
          value: values[field.name],
          error: faultOf(problem, field.name),
          onValue: (value) => edit(field.name, value),
        }),
      ),
    );

  return h(
    'form.behavior',
    { onSubmit: save },
    h(
      'div.scroll',
      h(
        'fieldset.page',
        { disabled: busy },
        h(
          'div.columns',
          h(Section, { title: 'When the agent answers' }, fields(SWITCHES)),
          h(Preview, { channel, values }),
        ),
        h(Section, { title: 'What the agent is told' }, fields(INSTRUCTIONS)),
        !channel.archived && h(Section, { title: 'This channel' }, h('div.row', channelActions(channel))),
      ),
    ),
    h(
      'footer.save',
      problem?.current && h(Conflict, { before: problem.base, now: problem.current, edits: draft?.edits }),
      h(
        'div.row.end',
        problem && !problem.current
          ? h('p.error', { role: 'alert' }, `Not saved. ${problem.message}`)
          : h('p.muted', draft ? 'You have unsaved changes.' : 'Everything is saved.'),
        draft && action('Discard', settle),
        h('button.primary', { disabled: !draft || busy }, 'Save'),
      ),
    ),
  );
}
