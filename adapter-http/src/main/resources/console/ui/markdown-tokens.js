// Parses Markdown within bounds, so that one person's message cannot freeze the page of everyone who reads it.
import { lexer } from '../lib/marked.js';

const BUDGET_MS = 300;
const MOST_CELLS = 100_000;

/** The parser fills short rows up, so a wide table above many lines would have far more cells than characters. */
function tablesFit(text) {
  const lines = text.split(/[\r\n]/);
  return lines.every((line) => line.split('|').length * lines.length <= MOST_CELLS);
}

/** The tokens, or nothing if the text is too slow to parse or nested beyond the stack. */
export function tokensOf(text, breaks) {
  const deadline = performance.now() + BUDGET_MS;
  // The parser offers every position to its extensions first.
  const watch = () => {
    if (performance.now() > deadline) throw new RangeError('too slow');
  };
  try {
    return lexer(text, { gfm: tablesFit(text), breaks, extensions: { block: [watch], inline: [watch] } });
  } catch {
    return undefined;
  }
}
