// Puts the maker's own names for the ball and the goal into what the player says.

import type { Theme } from '../../pack-types.js';
import type { Words } from './words.js';

/** Each noun that a maker can replace, in either language. An English article before it is caught too. */
const NOUNS = /\b([Aa] |[Tt]he )?([Bb]all|[Rr]ing|[Gg]oal)\b|球|圆环|终点/g;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name with a capital, such as Pip, takes no article. Any other takes "an" where it begins with a vowel's sound. */
function withArticle(name: string, article = ''): string {
  if (/^\p{Lu}/u.test(name)) return name;
  return (article === 'a ' && /^(?!uni|ufo|eu)[aeiou]/.test(name) ? 'an ' : article) + name;
}

export function withNames(words: Words, { names = {}, art = {} }: Theme): Words {
  // A goal that is drawn as something else is no ring.
  const { ball, goal = art.goal && words.goal.toLowerCase() } = names;
  const renamed = (text: string) =>
    text.replace(NOUNS, (found, article: string | undefined) => {
      const name = (/all|球/.test(found) ? ball : goal)?.trim();
      if (!name) return found;
      const phrase = withArticle(name, article?.toLowerCase());
      return /^[A-Z]/.test(found) ? capitalised(phrase) : phrase;
    });
  const eachRenamed = <Table extends Record<string, string>>(table: Table) =>
    Object.fromEntries(Object.entries(table).map(([key, text]) => [key, renamed(text)])) as Table;
  return {
    ...words,
    ...eachRenamed({ ball: words.ball, goal: words.goal }),
    rules: eachRenamed(words.rules),
    traps: eachRenamed(words.traps),
    causes: eachRenamed(words.causes),
    ballIn: (color, piece) => renamed(words.ballIn(color, piece)),
    goalIn: (color) => renamed(words.goalIn(color)),
  };
}
