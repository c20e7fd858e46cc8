// A JSON Schema as a list of members.
import { h, useState } from '../core/view.js';
import { Markdown } from '../ui/markdown.js';
import { badge } from '../ui/parts.js';

const LIMITS = ['format', 'pattern', 'minLength', 'maxLength', 'minimum', 'maximum', 'minItems', 'maxItems', 'default'];

/** What a `$ref` points to, with what stands beside it on top. */
export function resolve(doc, { $ref, ...own }) {
  if (!$ref) return own;
  const target = $ref
    .split('/')
    .slice(1)
    .reduce((node, key) => node[key], doc);
  return {
    ...resolve(doc, target),
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
  };
}

/** Builds its content only when it is open: the whole document would be many thousands of elements. */
export function Disclosure({ summary, content }) {
  const [open, setOpen] = useState(false);
  return h(
    'details',
    { onToggle: (e) => setOpen(e.currentTarget.open) },
    h('summary', summary),
    open && h('div.stack', content()),
  );
}

function typeName(doc, schema) {
  const { type, items, properties } = resolve(doc, schema);
  if (items) return `list of ${typeName(doc, items)}`;
  return (properties && schema.$ref?.split('/').pop()) || [type].flat().join(' or ');
}

export function member(doc, name, schema, required, place) {
  const full = resolve(doc, schema);
  const inner = full.items ? resolve(doc, full.items) : full;
  const limits = LIMITS.filter((key) => key in full).map((key) => `${key} ${full[key]}`);
  return h(
    'li',
    h(
      'div.row',
      name && h('strong', name),
      h('span.muted', [typeName(doc, schema), place, ...limits].filter(Boolean).join(', ')),
      required && badge('required'),
    ),
    name && full.description && h(Markdown, { text: full.description, breaks: false }),
    inner.enum &&
      h(
        'div.row',
        inner.enum.map((value) => h('code', value)),
      ),
    inner.properties && h(Disclosure, { summary: 'Members', content: () => h(Schema, { doc, schema: inner }) }),
  );
}

export function Schema({ doc, schema }) {
  const { properties, required = [] } = resolve(doc, schema);
  return h(
    'ul.members',
    properties
      ? Object.entries(properties).map(([name, one]) => member(doc, name, one, required.includes(name)))
      : member(doc, '', schema),
  );
}
