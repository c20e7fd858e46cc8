import { directory, handleOf } from '../core/directory.js';
import { usePages } from '../core/load.js';
import { h, useState } from '../core/view.js';
import { Field } from '../ui/field.js';
import { Section } from '../ui/page.js';
import { badge, time } from '../ui/parts.js';
import { pagedTable } from '../ui/table.js';
import { principalOptions } from './change.js';

/** An entry holds only ids, so this is today's name. */
function nameOf(id) {
  const { principals, spaces, channels } = directory.get();
  return principals.has(id) ? `@${handleOf(id)}` : (spaces.get(id) ?? channels.get(id))?.name;
}

function facts({ resource, details, correlation_id }) {
  const all = Object.entries({ id: resource.id, ...details, correlation_id }).filter(
    ([, value]) => value !== undefined,
  );
  return h(
    'dl',
    all.map(([name, value]) => [h('dt', name), h('dd', nameOf(value) ?? JSON.stringify(value))]),
  );
}

export function Audit() {
  const [filter, setFilter] = useState({});
  const entries = usePages('/audit', filter);
  const select = (name, label, options) =>
    h(Field, {
      label,
      options: [['', 'All'], ...options],
      value: filter[name],
      onValue: (value) => setFilter({ ...filter, [name]: value }),
    });
  return h(
    Section,
    {
      title: 'Audit',
      about: 'Every administrative change and every refusal, newest first.',
      actions: [
        select('principal_id', 'By', principalOptions([...directory.get().principals.values()])),
        select('decision', 'Result', [
          ['allow', 'Allowed'],
          ['deny', 'Refused'],
        ]),
      ],
    },
    pagedTable(
      entries,
      {
        When: (entry) => time(entry.occurred_at),
        By: ({ principal_id: id }) => (id ? (nameOf(id) ?? id) : h('span.muted', 'nobody')),
        Action: (entry) => h('code', entry.action),
        On: (entry) =>
          h('details', h('summary', entry.resource.kind, ' ', h('bdi', nameOf(entry.resource.id))), facts(entry)),
        Result: ({ decision, reason, count }) => [
          decision === 'allow'
            ? badge('allowed', 'good')
            : badge(count > 1 ? `refused ${count} times` : 'refused', 'bad'),
          reason && h('code', reason),
        ],
      },
      'No entries match.',
    ),
  );
}
