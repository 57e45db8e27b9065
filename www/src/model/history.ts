const MAX_STEPS = 500;
const MAX_BYTES = 256 * 2 ** 20;

/** Undo and redo. */
export class History<Step> {
  #past: Step[] = [];
  #future: Step[] = [];
  #bytesOf: (step: Step) => number;

  constructor(bytesOf: (step: Step) => number) {
    this.#bytesOf = bytesOf;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes how things were before a change. */
  record(before: Step): void {
    this.#past.push(before);
    this.#future = [];
    const bytes = () => this.#past.reduce((sum, step) => sum + this.#bytesOf(step), 0);
    while (this.#past.length > MAX_STEPS || bytes() > MAX_BYTES) this.#past.shift();
  }

  undo(now: Step): Step | undefined {
    if (this.canUndo) this.#future.push(now);
    return this.#past.pop();
  }

  redo(now: Step): Step | undefined {
    if (this.canRedo) this.#past.push(now);
    return this.#future.pop();
  }

  forget(goes: (step: Step) => boolean): void {
    this.#past = this.#past.filter((step) => !goes(step));
    this.#future = this.#future.filter((step) => !goes(step));
  }
}
