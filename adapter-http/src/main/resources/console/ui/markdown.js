// Markdown as elements, built from the parser's tokens. HTML in the source is shown as the text that it is.
import { h, useMemo } from '../core/view.js';
import { tokensOf } from './markdown-tokens.js';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const DEEPEST = 24;
// A reference can repeat one target thousands of times.
const LONGEST_LINK = 4096;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' };

const decode = (text) => text.replace(/&(amp|lt|gt|quot|apos|nbsp);/g, (_, name) => ENTITIES[name]);

/** `mentions` are the handles to set off, and `breaks` keeps single line breaks, as people expect in a chat. */
export function Markdown({ text, mentions = [], breaks = true }) {
  return useMemo(() => {
    const tokens = tokensOf(text, breaks);
    return h('div.markdown', { dir: 'auto' }, tokens ? render(tokens, mentions, 0) : h('p.literal', text));
  }, [text, mentions.join()]);
}

function render(tokens, mentions, depth) {
  const inner = (list) => render(list, mentions, depth + 1);
  const row = (tag, cells) =>
    h(
      'tr',
      cells.map((cell) => h(tag, { class: cell.align }, inner(cell.tokens))),
    );
  return tokens.map((token) => {
    if (depth > DEEPEST) return token.raw;
    switch (token.type) {
      case 'space':
      case 'def':
        return null;
      case 'text':
        return token.tokens ? inner(token.tokens) : withMentions(decode(token.text), mentions);
      case 'escape':
        return token.text;
      case 'paragraph':
        return h('p', inner(token.tokens));
      // A message's headings are no part of the page's outline.
      case 'heading':
        return h('p.heading', inner(token.tokens));
      case 'strong':
      case 'em':
      case 'del':
      case 'blockquote':
        return h(token.type, inner(token.tokens));
      case 'br':
      case 'hr':
        return h(token.type);
      case 'codespan':
        return h('code', token.text);
      case 'code':
        return h('pre', { tabIndex: 0 }, h('code', token.text));
      case 'checkbox':
        return token.checked ? '☑ ' : '☐ ';
      case 'list':
        return h(
          token.ordered ? 'ol' : 'ul',
          { start: token.ordered ? token.start : undefined },
          token.items.map((item) => h('li', inner(item.tokens))),
        );
      case 'table':
        return h(
          'table',
          h('thead', row('th', token.header)),
          h(
            'tbody',
            token.rows.map((cells) => row('td', cells)),
          ),
        );
      case 'link':
        return link(token, inner(token.tokens));
      // Loading a picture would tell its host who reads the message.
      case 'image':
        return link(token, `Image: ${token.text || token.href}`);
      default:
        return h(token.block ? 'p.literal' : 'span', token.raw);
    }
  });
}

function link(token, content) {
  if (token.href.length > LONGEST_LINK) return token.raw;
  const href = decode(token.href);
  return SAFE_LINK.test(href)
    ? h('a', { href, title: href, target: '_blank', rel: 'noopener noreferrer' }, content)
    : token.raw;
}

function withMentions(text, handles) {
  if (!handles.length) return text;
  return text
    .split(/(@[\w.-]*\w)/)
    .map((part, i) => (i % 2 && handles.includes(part.slice(1).toLowerCase()) ? h('span.mention', part) : part));
}
