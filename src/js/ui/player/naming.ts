// This module puts a theme's own names for the ball and the goal into the player's messages. With the name "otter",
// "The ball rolls" becomes "The otter rolls", and with "Pip" it becomes "Pip rolls".

import type { Theme } from '../../pack-types.js';
import type { PlayerWords } from './words.js';

/** This pattern matches each noun that a theme can replace, in either language, with any English article before it. */
const NOUNS = /\b([Aa] |[Tt]he )?([Bb]all|[Rr]ing|[Gg]oal)\b|球|圆环|终点/g;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Returns a name with its article. A capitalised name, such as Pip, takes none, and "a" becomes "an" before a vowel
 * sound.
 */
function withArticle(name: string, article = ''): string {
  if (/^\p{Lu}/u.test(name)) return name;
  return (article === 'a ' && /^(?!uni|ufo|eu)[aeiou]/.test(name) ? 'an ' : article) + name;
}

/** Returns a copy of the messages that uses the theme's names for the ball and the goal. */
export function withNames(words: PlayerWords, { names = {}, art = {} }: Theme): PlayerWords {
  // The rules call the goal a "ring", which is wrong once art replaces the ring, so then they say "goal".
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
