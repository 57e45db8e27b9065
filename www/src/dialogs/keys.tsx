// This file has the dialog that lists the keyboard shortcuts, which it reads from the table of commands.

import { COMMANDS, type CommandName } from '../input/commands.js';
import { keyName, t } from '../text/index.js';
import { Actions, Dialog } from './dialog.js';

export function KeysDialog() {
  const names = (Object.keys(COMMANDS) as CommandName[]).filter((name) => COMMANDS[name].keys?.length);
  return (
    <Dialog title={t.commands.keys} class="wide">
      {/* The list scrolls, so the focus starts at its top. */}
      <p class="aside" tabIndex={-1} autofocus>
        {t.keys.note}
      </p>
      <dl class="keys">
        {names.map((name) => (
          <div key={name}>
            <dt>{COMMANDS[name].keys?.map(keyName).join(', ')}</dt>
            <dd>{t.commands[name]}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">
        <a href="LICENSES.txt" target="_blank" rel="noopener">
          {t.keys.licences}
        </a>
      </p>
      <Actions />
    </Dialog>
  );
}
