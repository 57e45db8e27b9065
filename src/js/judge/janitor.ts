// The janitor is a separate process that cleans up after the judge: it kills any runner that is still alive, and
// removes the scratch folder. It does that when its standard input closes, which happens even if the judge is killed.
//
// Its one argument is the scratch folder. Each line of input is the process id of the current runner, or 0 for none.

import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { killTree } from './kill.js';

let runner = 0;
for await (const line of createInterface(process.stdin)) runner = Number(line);
if (runner > 0) killTree(runner);
// Retry, because Windows keeps a program's file locked for a moment after the program has ended.
rmSync(process.argv[2], { recursive: true, force: true, maxRetries: 10 });
