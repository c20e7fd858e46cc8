// The owner's pages, as tabs.
import { h } from '../core/view.js';
import { navLink, Page } from '../ui/page.js';
import { Activity } from './activity.js';
import { Agents } from './agents.js';
import { Audit } from './audit.js';
import { Grants } from './grants.js';
import { People } from './people.js';
import { Spaces } from './spaces.js';
import { Tokens } from './tokens.js';

const TABS = Object.entries({ People, Agents, Spaces, Grants, Tokens, Activity, Audit });

export function Administration({ section }) {
  const [shown, content] = TABS.find(([name]) => name.toLowerCase() === section) ?? TABS[0];
  const tabs = h(
    'nav.tabs',
    { 'aria-label': 'Administration' },
    TABS.map(([name]) => navLink(`#/admin/${name.toLowerCase()}`, name === shown, name)),
  );
  return h(Page, { title: 'Administration', tabs }, h(content));
}
