// This file has the Open dialog, where the user pastes a text or picks files. It also shows why an import failed, and
// asks for what would fix it: a legend of characters, a map's wall layers, or missing files.

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Legend } from 'slidemaze/slim';
import { LEGEND_KEYS } from '#ui/model/tiles.js';
import { Action } from '#ui/view/parts.js';
import type { ImportQuestion } from '../model/mode.js';
import { useApp } from '../panels/controls.js';
import { FieldError, Form } from '../panels/form.js';
import { fileName, importSources } from '../tasks/importer.js';
import { explain, t } from '../text/index.js';
import { Actions, Dialog, useRunner } from './dialog.js';

/** A longer text is not put in the text field, because it would stall the page. */
const MAX_SHOWN_LENGTH = 100_000;
/** An excerpt shows this many characters on each side of a problem. */
const CONTEXT_LENGTH = 20;
const DEFAULT_CHARACTERS: Legend = { wall: '#', floor: '._0', start: 'S', goal: 'GFE' };

/** Shows the line of `text` that has a problem, with the character at `column` highlighted. Both count from 1. */
function Excerpt({ text, line, column }: { text: string; line: number; column: number }) {
  const characters = [...(text.replace(/^\uFEFF/, '').split(/\r\n?|\n/, line)[line - 1] ?? '')];
  const part = (from: number, to: number) => characters.slice(Math.max(0, from), to).join('');
  return (
    <pre id="excerpt">
      {part(column - 1 - CONTEXT_LENGTH, column - 1)}
      <mark>{part(column - 1, column) || ' '}</mark>
      {part(column, column + CONTEXT_LENGTH)}
    </pre>
  );
}

function ProblemMessage({ question: { source, text, problem } }: { question: ImportQuestion }) {
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => void alert.current?.scrollIntoView({ block: 'center' }), [problem]);
  if (!problem) return null;
  const { line, column = 1 } = problem;
  const places = [fileName(source), line && t.open.place(line, column)].flatMap((at) => at || []);
  return (
    <>
      <p class="error" role="alert" ref={alert}>
        {places.length > 0 ? t.open.problemAt(places, explain(problem)) : explain(problem)}
      </p>
      {text && line && <Excerpt text={text} line={line} column={column} />}
    </>
  );
}

export function OpenDialog({ questions: [question, ...waiting] = [] }: { questions?: ImportQuestion[] }) {
  const app = useApp();
  const { editor } = app;
  const runner = useRunner();
  const [typed, setTyped] = useState<string>();
  const [hasLegend, setHasLegend] = useState(false);
  const [answered, setAnswered] = useState<ImportQuestion>();
  const picker = useRef<HTMLInputElement>(null);
  const problem = question?.problem;
  const isOfLegend = problem?.reason === 'bad-legend';
  const layers =
    question?.layers ??
    (problem?.option === 'layers' ? { choices: problem.choices ?? [], chosen: [] as string[] } : undefined);

  useLayoutEffect(() => {
    setTyped(undefined);
    if (problem?.option === 'legend' || isOfLegend) setHasLegend(true);
  }, [question]);

  const submit = (fields: FormData) => {
    const given = LEGEND_KEYS.filter((kind) => fields.get(kind));
    const request = {
      sources: [typed ?? question?.source ?? ''],
      companions: question?.companions,
      corrects: typed === undefined ? question?.corrects : undefined,
      legend: Object.fromEntries(given.map((kind) => [kind, fields.get(kind)])),
      layers: fields.has('layers') ? fields.getAll('layers').map(String) : undefined,
    };
    importSources(app, request, runner);
  };
  const lacking = question?.missing?.names ?? [];
  const known = layers ? '' : (question?.text ?? '');
  return (
    <Dialog title={t.open.title}>
      <Form onSubmit={submit}>
        <p class="aside">{t.open.note}</p>
        <label>
          {t.open.text}
          <textarea
            autofocus
            rows={7}
            spellcheck={false}
            wrap="off"
            value={typed ?? (known.length <= MAX_SHOWN_LENGTH ? known : '')}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {/* The browser's own button would be in the browser's language. */}
        <Action label={t.open.file} onPress={() => picker.current?.click()} />
        <input
          ref={picker}
          hidden
          type="file"
          multiple
          onChange={({ currentTarget }) => {
            const sources = [...(currentTarget.files ?? [])];
            // Clear the input, so that choosing the same file again after fixing it still fires a change.
            currentTarget.value = '';
            if (sources.length > 0) importSources(app, { sources }, runner);
          }}
        />
        {question && typed === undefined && !isOfLegend && <ProblemMessage question={question} />}
        {lacking.length > 0 && <p>{t.open.lacks(lacking)}</p>}
        {waiting.length > 0 && (
          <p class="error">{t.open.waiting(waiting.flatMap(({ source }) => fileName(source) ?? []))}</p>
        )}
        {layers && (
          <fieldset>
            <legend>{t.open.layers}</legend>
            <div class="fields">
              {layers.choices.map((name) => (
                <label key={name} class="check">
                  <input type="checkbox" name="layers" value={name} defaultChecked={layers.chosen.includes(name)} />
                  {name || t.open.noName}
                </label>
              ))}
            </div>
          </fieldset>
        )}
        <details open={hasLegend} onToggle={(event) => setHasLegend(event.currentTarget.open)}>
          <summary>{t.open.characters}</summary>
          <div class="fields four" onInput={() => setAnswered(question)}>
            {LEGEND_KEYS.map((kind) => (
              <label key={kind}>
                {t.open.kinds[kind]}
                <input name={kind} placeholder={DEFAULT_CHARACTERS[kind]} autocomplete="off" autocapitalize="off" />
              </label>
            ))}
          </div>
          {isOfLegend && answered !== question && <FieldError>{explain(problem)}</FieldError>}
        </details>
        <Actions closing={t.actions.cancel}>
          {waiting.length > 0 && (
            <Action label={t.open.skip} onPress={() => editor.showDialog({ name: 'open', questions: waiting })} />
          )}
          <button type="submit" class="primary">
            {t.commands.open}
          </button>
        </Actions>
      </Form>
    </Dialog>
  );
}
