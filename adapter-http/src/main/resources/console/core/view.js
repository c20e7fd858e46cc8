// The view library, with a short way to write elements. A string is only ever a text node or an attribute's value.
import { createElement, isValidElement } from 'preact';

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from '../lib/hooks.js';

/** An element: `h('button.primary', { onClick }, 'Save')` or `h(Component)`. The properties are optional. */
export function h(type, ...children) {
  const [first] = children;
  const props =
    first && typeof first === 'object' && !Array.isArray(first) && !isValidElement(first) ? children.shift() : {};
  if (typeof type !== 'string') return createElement(type, props, ...children);
  const [tag, ...classes] = type.split('.');
  const all = [...classes, props.class].filter(Boolean).join(' ');
  return createElement(tag, { ...props, class: all || undefined }, ...children);
}
