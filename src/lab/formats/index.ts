import type { Verdicts } from '../verdicts.js';
import { csv } from './csv.js';
import { github } from './github.js';
import { gradescope, json } from './json.js';
import { junit } from './junit.js';
import type { FormatName } from './names.js';
import { text } from './text.js';

export const FORMATS: Record<FormatName, (verdicts: Verdicts, colour: boolean) => string> = {
  text,
  json,
  github,
  junit,
  gradescope,
  csv,
};
