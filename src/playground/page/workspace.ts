import type { Folder } from '../../lab/lab.js';
import type { Comparison, PageContent, PageStep } from '../content.js';
import type { Job, Scripts } from '../protocol.js';
import { DataFiles } from './data-files.js';
import { type Draft, Drafts } from './drafts.js';

/** A script to work on: a step of the lab, or the page's own. */
export interface Preset {
  readonly label: string;
  readonly draft: Draft;
  readonly step?: PageStep;
  readonly solution?: Draft;
}

export interface Pair extends Comparison {
  readonly sides: readonly Draft[];
}

/** All that the user can change, over all that the page came with. */
export class Workspace {
  readonly drafts: Drafts;
  readonly files: DataFiles;
  readonly ddl: Draft;
  readonly presets: readonly Preset[];
  readonly pairs: readonly Pair[];

  constructor(
    readonly content: PageContent,
    onUnsaved: () => void,
  ) {
    const drafts = new Drafts(content.id, onUnsaved);
    const { ddl, script, steps, comparisons } = content;
    this.drafts = drafts;
    this.files = new DataFiles(content.data, drafts.keyOf('files'), onUnsaved);
    this.ddl = drafts.draft('ddl', ddl.name, () => ddl.text);
    const own = drafts.draft('script', script.name, () => script.text);
    this.presets = [
      { label: steps.length > 0 ? 'Scratch' : 'Query', draft: own },
      ...steps.map((step) => ({
        label: step.name,
        step,
        draft: drafts.draft(`step/${step.name}`, step.file, () => ''),
        solution: step.solution === undefined ? undefined : fixedDraft(step.file, step.solution),
      })),
    ];
    const anyTwo = {
      title: 'Any two',
      text: 'Write two queries over the same table, and see how their changelogs differ.',
    };
    this.pairs = [...comparisons, anyTwo].map((comparison: Comparison) => ({
      ...comparison,
      sides: ['a', 'b'].map((side, i) => {
        const preset = this.presets.find(({ step }) => step && step.name === comparison.steps?.[i]);
        const id = `pair/${comparison.steps?.join('/') ?? ''}/${side}`;
        // Where the page has no solutions, the student's own answers are compared.
        return drafts.draft(
          id,
          preset?.draft.name ?? `${side}.sql`,
          () => (preset?.solution ?? preset?.draft ?? own).text,
        );
      }),
    }));
  }

  scriptsOf({ name, text }: Draft): Scripts {
    return {
      ddl: { name: this.ddl.name, text: this.ddl.text },
      script: { name, text },
      settings: this.content.settings,
    };
  }

  jobOf(draft: Draft): Job {
    return { ...this.scriptsOf(draft), data: this.files.all };
  }

  /** Check always runs on the lab's own data. */
  get lab(): Folder {
    const data = [...this.files.given].map(([path, bytes]) => [`data/${path}`, bytes]);
    return { ...this.content.labFiles, ...Object.fromEntries(data) };
  }

  markPassed(step: PageStep, scripts: Scripts): void {
    this.drafts.write(`passed/${step.name}`, textsOf(scripts));
  }

  /** Only for as long as the text that passed is unchanged. */
  hasPassed({ step, draft }: Preset): boolean {
    return step !== undefined && this.drafts.read(`passed/${step.name}`) === textsOf(this.scriptsOf(draft));
  }
}

export function textsOf({ ddl, script }: Scripts): string {
  return JSON.stringify([ddl.text, script.text]);
}

function fixedDraft(name: string, text: string): Draft {
  const original = text.replace(/\r\n?/g, '\n');
  return { name, text: original, original, isFixed: true };
}
