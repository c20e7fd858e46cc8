// The API reference, from the document that the server itself follows.
import { root } from '../core/api.js';
import { useLoad } from '../core/load.js';
import { h, useState } from '../core/view.js';
import { Field } from '../ui/field.js';
import { Markdown } from '../ui/markdown.js';
import { Page, Section } from '../ui/page.js';
import { badge } from '../ui/parts.js';
import { Empty, loaded } from '../ui/states.js';
import { Disclosure, member, resolve, Schema } from './schema.js';

const METHOD_TONES = { get: 'accent', post: 'good', put: 'warn', patch: 'warn', delete: 'bad' };

export function Reference() {
  const load = useLoad(async () => (await fetch(new URL('openapi.json', root))).json(), []);
  return h(
    Page,
    { title: 'API reference' },
    loaded(load, (doc) => h(Contents, { doc })),
  );
}

function Contents({ doc }) {
  const [search, setSearch] = useState('');
  const matches = (...texts) => texts.join(' ').toLowerCase().includes(search.trim().toLowerCase());
  const operations = Object.entries(doc.paths).flatMap(([path, item]) =>
    Object.keys(METHOD_TONES)
      .filter((method) => item[method] && matches(method, path, item[method].summary))
      .map((method) => ({
        ...item[method],
        method,
        path,
        base: (item.servers ?? doc.servers)[0].url.replace(/\/$/, ''),
      })),
  );
  const schemas = Object.entries(doc.components.schemas).filter(([name]) => matches(name));
  return [
    h(
      Section,
      {
        title: `${doc.info.title} ${doc.info.version}`,
        actions: h('a.button', { href: 'openapi.yaml' }, 'openapi.yaml'),
      },
      h(Markdown, { text: doc.info.description, breaks: false }),
      h(Field, { label: 'Find a route or schema', type: 'search', value: search, onValue: setSearch }),
    ),
    doc.tags.map(({ name, description }) => {
      const tagged = operations.filter(({ tags }) => tags.includes(name));
      return (
        tagged.length > 0 &&
        h(
          Section,
          { key: name, title: name, about: description },
          h(
            'div.card.entries',
            tagged.map((operation) => h(Operation, { key: operation.operationId, doc, operation })),
          ),
        )
      );
    }),
    schemas.length > 0 &&
      h(
        Section,
        { title: 'Schemas', about: 'With the frames of the gateway and the payloads of events.' },
        h(
          'div.card.entries',
          schemas.map(([name, schema]) =>
            h(Disclosure, {
              key: name,
              summary: h('code', name),
              content: () => [
                schema.description && h(Markdown, { text: schema.description, breaks: false }),
                h(Schema, { doc, schema }),
              ],
            }),
          ),
        ),
      ),
    !operations.length &&
      !schemas.length &&
      h(Empty, { title: 'Nothing matches' }, 'Try a part of a path, such as runs.'),
  ];
}

function Operation({ doc, operation }) {
  const { method, path, base, summary, description, parameters, requestBody, responses, security } = operation;
  const body = ({ content = {} }) => Object.values(content).map(({ schema }) => h(Schema, { doc, schema }));
  const content = () => [
    h(
      'div.row',
      h('code', `${method.toUpperCase()} ${base}${path}`),
      badge(security?.length === 0 ? 'no token needed' : 'bearer token'),
      operation['x-rate-limit'] && badge(`rate class ${operation['x-rate-limit']}`),
    ),
    description && h(Markdown, { text: description, breaks: false }),
    parameters && [
      h('h3', 'Parameters'),
      h(
        'ul.members',
        parameters
          .map((one) => resolve(doc, one))
          .map((one) =>
            member(doc, one.name, { description: one.description, ...one.schema }, one.required, `in ${one.in}`),
          ),
      ),
    ],
    requestBody && [h('h3', 'Body'), body(requestBody)],
    Object.entries(responses)
      .filter(([status]) => status !== 'default')
      .map(([status, response]) => [
        h('h3', `Answer ${status}`),
        h(Markdown, { text: resolve(doc, response).description, breaks: false }),
        body(resolve(doc, response)),
      ]),
  ];
  return h(Disclosure, {
    summary: [badge(method.toUpperCase(), METHOD_TONES[method]), h('code', path), h('span.muted', summary)],
    content,
  });
}
