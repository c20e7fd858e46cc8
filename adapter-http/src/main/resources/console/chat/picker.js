// The list of completions above the composer, and its keys: the arrows move, Tab and Enter take, Escape closes.
import { h, useId, useLayoutEffect, useState } from '../core/view.js';
import { badge } from '../ui/parts.js';

/** `typed` is what an item would replace. Gives the `list`, the input's `props`, and `takes` for its key events. */
export function usePicker({ items, start, fresh, optional }, typed, onPick) {
  const id = useId();
  const [focused, setFocused] = useState(false);
  const [moved, setMoved] = useState({});
  const spot = `${start} ${typed}`;
  useLayoutEffect(() => setMoved({}), [spot]);
  const open = focused && items.length > 0 && !moved.closed;
  // Enter must send a line that is complete, so an item is preselected only to finish a word that was begun.
  const begun = typed && !optional && !items.some((item) => item.text.trim() === typed);
  const active = open && fresh ? Math.min(moved.to ?? (begun ? 0 : -1), items.length - 1) : -1;
  useLayoutEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  const keys = {
    ArrowDown: () => setMoved({ to: (active + 1) % items.length }),
    ArrowUp: () => setMoved({ to: (Math.max(active, 0) + items.length - 1) % items.length }),
    Escape: () => setMoved({ closed: true }),
    Tab: () => fresh && onPick(items[Math.max(active, 0)]),
    Enter: active >= 0 && (() => onPick(items[active])),
  };

  return {
    takes(event) {
      if (!open || event.shiftKey || !keys[event.key]) return false;
      event.preventDefault();
      keys[event.key]();
      return true;
    },
    props: {
      'aria-autocomplete': 'list',
      'aria-controls': open ? id : undefined,
      'aria-activedescendant': active >= 0 ? `${id}-${active}` : undefined,
      onFocus: () => setFocused(true),
      onBlur: () => setFocused(false),
    },
    list:
      open &&
      h(
        'ul.picker',
        {
          id,
          role: 'listbox',
          'aria-label': 'Completions',
          'aria-busy': !fresh,
          onMouseDown: (event) => event.preventDefault(),
        },
        items.map((item, i) =>
          h(
            'li',
            { id: `${id}-${i}`, role: 'option', 'aria-selected': i === active, onClick: () => fresh && onPick(item) },
            h('bdi.word', item.text),
            h('bdi.muted', item.description),
            item.agent && badge('agent', 'accent'),
          ),
        ),
      ),
  };
}
