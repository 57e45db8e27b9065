// This file implements Play mode, which runs the game's player component on the open level or its pack.

import { useMemo } from 'preact/hooks';
import { Player } from '#ui/player/player.js';
import { titleInPack } from '../model/draft.js';
import { gameOf } from '../storage/library.js';
import { nameOfPack, t } from '../text/index.js';
import { useApp } from './controls.js';

export function Play() {
  const { editor, newRunner } = useApp();
  const { pack, levels = [editor.document.value], index = 0 } = editor.place.value ?? {};
  const now = gameOf(levels, pack);
  const game = useMemo(() => now, [now.id, now.title, ...now.levels]);
  const captions = now.levels.map((draft) => ({ ...draft, title: pack ? titleInPack(draft) : editor.name.value }));
  const about = useMemo(() => (pack ? editor.library.headerOf(pack) : {}), [game, pack?.content.value]);
  return (
    <Player
      {...{ game, captions, index, newRunner }}
      about={{ ...about, title: pack && nameOfPack(pack.content.value) }}
      language={t.language}
      onOpen={(chosen) => editor.open(levels[chosen])}
    />
  );
}
