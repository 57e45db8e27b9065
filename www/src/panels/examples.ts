import { parseLevel } from 'slidemaze/slim';
import { create, select } from '../dom.js';
import { fromLevel } from '../model/draft.js';
import { commit } from '../model/history.js';

const FIRST = 'grid = [[0,0,0,0,0,1],[1,1,0,0,1,0],[0,0,0,0,1,1],[0,0,1,0,1,0],[0,1,1,0,0,0],[0,1,1,0,0,0]]';

const EXAMPLES = {
  LeetCode: {
    '1210, first example (snake)': FIRST,
    '1210, second example (snake)':
      'grid = [[0,0,1,1,1,1],[0,0,0,0,1,1],[1,1,0,0,0,1],[1,1,1,0,0,1],[1,1,1,0,0,1],[1,1,1,0,0,0]]',
    '505, the maze (ball)':
      'maze = [[0,0,1,0,0],[0,0,0,0,0],[0,0,0,1,0],[1,1,0,1,1],[0,0,0,0,0]], start = [0,4], destination = [4,4]',
    '499, the hole (ball)':
      'maze = [[0,0,0,0,0],[1,1,0,0,1],[0,0,0,0,0],[0,1,0,0,1],[0,1,0,0,0]], ball = [4,3], hole = [0,1]',
  },
  Generated: {
    'Thin ice (ball, 8×8)': 'sm1.BAgACAAAAAcABwAFAEQBBCAAgigRgtqnqg',
    'The long way round (ball, 12×12)': 'sm1.BAwADAAKAAAABwAHACIAGBAYEmQAAYAiAA0khBCCDGZUwLM',
    'Glacier (ball, 20×20)':
      'sm1.BBQAFAAQABIAEAAJADAQRCAAQQJmGAIphQIgxBkAIADQCAgCEBhQBBAAAIBwhKCIARWEQVAAwABiUIQgAAAhpdbl7A',
    'Wriggle (snake, 8×8)': 'sm1.AQgACAAAAAAABwAGAABJKhAAmCAIw2PJUg',
    'Six turns (snake, 12×12)': 'sm1.AQwADAAAAAAACwAKAABAAJIBBgIABSCNAEACkIAAIAug3OI',
  },
};

export const firstExample = () => fromLevel(parseLevel(FIRST));

export function offerExamples(): void {
  const menu = select('examples');
  for (const [label, levels] of Object.entries(EXAMPLES)) {
    menu.append(create('optgroup', { label }, ...Object.entries(levels).map(([name, text]) => new Option(name, text))));
  }
  menu.addEventListener('change', () => {
    commit(fromLevel(parseLevel(menu.value)), 'replace');
    menu.value = '';
  });
}
