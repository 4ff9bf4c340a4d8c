import { judge } from '../lab/judge.js';
import type { JudgeFlags } from '../lab-options.js';

export function check(folders: readonly string[], flags: JudgeFlags): Promise<number> {
  return judge('check', folders, flags);
}
