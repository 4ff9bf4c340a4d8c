import { judge } from '../lab/judge.js';
import type { JudgeFlags } from '../lab-options.js';

export function grade(folders: readonly string[], flags: JudgeFlags): Promise<number> {
  return judge('grade', folders, flags);
}
