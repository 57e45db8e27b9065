// This module kills a runner together with its child processes. Both the judge and its janitor use it.

import { spawnSync } from 'node:child_process';

/** Kills a process that was started detached, and every process that it has started. */
export function killTree(pid: number): void {
  try {
    // Windows has no process groups, but it knows the parent of each process.
    if (process.platform === 'win32') spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)], { windowsHide: true });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The process and its children have already exited.
  }
}
