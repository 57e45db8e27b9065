// This file has the "Story and look" dialog, which edits the texts, the chapters and the theme of a pack's game beside
// a live preview.

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { themeAsObject } from '#pack';
import { Player } from '#ui/player/player.js';
import { Action, Group } from '#ui/view/parts.js';
import { withChapter } from '../model/chapters.js';
import { titleInPack } from '../model/draft.js';
import { Select, useApp } from '../panels/controls.js';
import { MessageField } from '../panels/message.js';
import { UnsavedWarning } from '../panels/unsaved.js';
import type { Story } from '../storage/entry.js';
import { draftIn, type PackDocument } from '../storage/library.js';
import { t } from '../text/index.js';
import { Actions, Dialog } from './dialog.js';
import { ThemeFields } from './theme.js';

type PreviewScreen = keyof typeof t.story.screens;

interface TextProps {
  label: string;
  value: string | undefined;
  /** The height in lines. If it is given, the field is a text area. */
  rows?: number;
  onType(text: string): void;
}

function Text({ label, value = '', rows, onType }: TextProps) {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) => onType(currentTarget.value);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either kind of field is inside it.
    <label>
      <span>{label}</span>
      {rows ? (
        <textarea class="prose" {...{ rows, value, onInput }} />
      ) : (
        <input autocomplete="off" {...{ value, onInput }} />
      )}
    </label>
  );
}

function Preview({ pack, index, screen }: { pack: PackDocument; index: number; screen: PreviewScreen }) {
  const { editor, newRunner } = useApp();
  const [content, drafts] = [pack.content.value, editor.library.levelsOf(pack).map(draftIn)];
  // Typing a message makes a new draft of the same puzzle, which must not restart the game.
  const puzzles = drafts.flatMap(({ cells, tiles }) => [cells, tiles]);
  const game = useMemo(() => ({ title: '', levels: drafts, isPreview: true }), puzzles);
  const about = useMemo(() => editor.library.headerOf(pack), [content, game]);
  return (
    <div class="preview" role="img" aria-label={t.story.preview}>
      <div class="player" inert aria-hidden="true">
        <Player
          {...{ game, about, index, newRunner }}
          captions={drafts.map((draft) => ({ ...draft, title: titleInPack(draft) }))}
          language={t.language}
          previewed={screen}
        />
      </div>
    </div>
  );
}

export function StoryDialog({ pack }: { pack: PackDocument }) {
  const { editor } = useApp();
  const [content, levels] = [pack.content.value, editor.library.levelsOf(pack)];
  const { story } = content;
  const [screen, setScreen] = useState<PreviewScreen>('title');
  // The message field edits the open level, so one of the pack's levels is opened behind the dialog.
  const index = Math.max(0, levels.indexOf(editor.document.value));
  useLayoutEffect(() => (levels[index] ? editor.open(levels[index], pack) : editor.showDialog()), [levels[index]]);
  if (levels.length === 0) return null;

  const updateStory = (changes: Story) => pack.keep({ ...content, story: { ...story, ...changes } });
  const text = (key: 'author' | 'intro' | 'ending', rows?: number) => (
    <Text label={t.story[key]} value={story[key]} rows={rows} onType={(typed) => updateStory({ [key]: typed })} />
  );
  const { chapters = [] } = editor.library.headerOf(pack);
  const setChapter = (title: string) => {
    const stored = (from: number) => content.levels.indexOf(levels[from].id.value);
    updateStory({
      chapters: withChapter(chapters, index, title.trimStart()).map((each) => ({ ...each, from: stored(each.from) })),
    });
  };
  const names = levels.map((level, each) => [
    each,
    `${each + 1}. ${editor.library.nameOf(level, { pack, index: each })}`,
  ]);
  return (
    <Dialog title={t.story.title} class="wide story-dialog">
      <div class="stage-side">
        <Preview {...{ pack, index, screen }} />
        <Group label={t.story.preview}>
          {(['title', 'level', 'ending'] as const).map((each) => (
            <Action
              key={each}
              label={t.story.screens[each]}
              isPressed={each === screen}
              onPress={() => setScreen(each)}
            />
          ))}
        </Group>
      </div>
      <div class="form-side">
        <UnsavedWarning />
        <fieldset onFocusIn={() => setScreen('title')}>
          <Text label={t.story.name} value={content.title} onType={(title) => pack.keep({ ...content, title })} />
          {text('author')}
          {text('intro', 3)}
        </fieldset>
        <fieldset onFocusIn={() => setScreen('ending')}>{text('ending', 3)}</fieldset>
        <fieldset onFocusIn={() => setScreen('level')}>
          <Select
            label={t.story.level}
            value={String(index)}
            options={Object.fromEntries(names)}
            onChoose={(chosen) => editor.open(levels[Number(chosen)], pack)}
          />
          <Text
            label={t.story.chapter}
            value={chapters.find(({ from }) => from === index)?.title}
            onType={setChapter}
          />
          <MessageField />
          <ThemeFields
            theme={themeAsObject(story.theme)}
            onChange={(change) => {
              // A picture takes time to read, so the pack may have changed since this was rendered.
              const now = pack.content.value;
              pack.keep({ ...now, story: { ...now.story, theme: change(themeAsObject(now.story.theme)) } });
            }}
          />
        </fieldset>
      </div>
      <Actions>
        <Action label={t.packs.back} onPress={() => editor.showDialog({ name: 'levels', pack })} />
        <Action label={t.commands.export} class="primary" onPress={() => editor.showDialog({ name: 'export', pack })} />
      </Actions>
    </Dialog>
  );
}
