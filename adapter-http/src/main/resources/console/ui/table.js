import { h } from '../core/view.js';
import { action } from './notices.js';
import { loaded } from './states.js';

/** `columns` maps each heading to what its cell shows of a row. `Actions` holds buttons. */
export function table(rows, columns, empty) {
  if (!rows.length) return h('p.card.none', empty);
  const entries = Object.entries(columns);
  return h(
    'div.card.table',
    h(
      'table',
      h(
        'thead',
        h(
          'tr',
          entries.map(([name]) => h('th', { scope: 'col' }, name === 'Actions' ? h('span.unseen', name) : name)),
        ),
      ),
      h(
        'tbody',
        rows.map((row) =>
          h(
            'tr',
            { key: row.id },
            entries.map(([name, cell]) =>
              name === 'Actions' ? h('td.actions', cell(row)) : h('td', { 'data-label': name }, cell(row)),
            ),
          ),
        ),
      ),
    ),
  );
}

/** The same for a list that loads by pages. */
export const pagedTable = (pages, columns, empty) =>
  loaded(pages, (rows) => [table(rows, columns, empty), pages.more && h('div.row', action('Show more', pages.more))]);
