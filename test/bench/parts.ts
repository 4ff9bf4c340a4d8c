import { EMPTY_NODE, flink, flinklet, runOnFlinklet, runOnWarmFlink } from './engines.js';
import { type Measurement, measure, measureRepeatedly } from './measure.js';
import { prepareClass } from './submissions.js';
import { HARD_SHAPES, LAB, OTHER_WORK, SIDE_BY_SIDE, TENFOLD, type Workload } from './workloads.js';

export interface Settings {
  /** Holds the generated files. */
  readonly root: string;
  /** Divides every size. */
  readonly shrink: number;
  readonly withFlink: boolean;
}

export interface Line {
  readonly name: string;
  readonly title: string;
  /** Measures, and gives the cells after the title. */
  cells(settings: Settings): Promise<string[]>;
}

/** One table of the report. */
export interface Part {
  readonly name: string;
  readonly header: readonly string[];
  readonly lines: readonly Line[];
}

const SHORT_RUNS = 21;
const CLASS_SIZE = 300;

const count = (n: number): string => n.toLocaleString('en-US');
const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
const shrunk = (size: number, { shrink }: Settings): number => Math.ceil(size / shrink);

function cost({ seconds, megabytes }: Measurement): string {
  const time = seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`;
  return `${time}, ${count(Math.round(megabytes))} MB`;
}

const VERSUS_HEADER = ['Rows printed', 'flinklet', 'Flink', 'Faster by', 'Less memory by'];

function versus(ours: Measurement, theirs: Measurement | undefined): string[] {
  if (theirs === undefined) return [count(ours.rows), cost(ours), '', '', ''];
  if (ours.rows !== theirs.rows) throw new Error(`flinklet printed ${ours.rows} rows, and Flink ${theirs.rows}`);
  const ratios = [theirs.seconds / ours.seconds, theirs.megabytes / ours.megabytes];
  return [count(ours.rows), cost(ours), cost(theirs), ...ratios.map(times)];
}

function growth(
  name: string,
  title: string,
  size: number,
  unit: string,
  run: (size: number, settings: Settings) => Promise<Measurement>,
): Line {
  return {
    name,
    title,
    async cells(settings) {
      const smallSize = shrunk(size / 10, settings);
      const small = await run(smallSize, settings);
      const large = await run(smallSize * 10, settings);
      const ratios = [large.seconds / small.seconds, large.megabytes / small.megabytes];
      return [`${count(smallSize)}, ${count(smallSize * 10)} ${unit}`, cost(small), cost(large), ...ratios.map(times)];
    },
  };
}

function growthOf(workload: Workload): Line {
  const { name, title, size, unit = 'rows' } = workload;
  return growth(name, title, size, unit, (rows, { root }) => runOnFlinklet(root, workload, rows));
}

const GROWTH_HEADER = ['Sizes', 'Smaller', 'Ten times larger', 'Time grows', 'Memory grows'];

/** Node reads this file at every start, which makes `node -e 0` several times slower and flatters a ratio to it. */
const { NODE_EXTRA_CA_CERTS, ...WITHOUT_CERTIFICATES } = process.env;

let flinksStep: Promise<Measurement[]> | undefined;

function labStep(name: string, condition: string, env: NodeJS.ProcessEnv): Line {
  return {
    name,
    title: `The lab's keep-last step, \`NODE_EXTRA_CA_CERTS\` ${condition}`,
    async cells({ withFlink }) {
      const args = ['-i', 'ddl.sql', '-f', 'last.sql'];
      const commands = [EMPTY_NODE, flinklet(LAB, ...args)].map((command) => ({ ...command, env }));
      const [node, ours] = await measureRepeatedly(commands, SHORT_RUNS);
      if (withFlink) flinksStep ??= measureRepeatedly([flink(LAB, ...args)], 3);
      const [theirs] = (await flinksStep) ?? [];
      return [...versus(ours, theirs), cost(node), times(ours.seconds / node.seconds)];
    },
  };
}

function sideBySide(workload: Workload): Line {
  return {
    name: workload.name,
    title: workload.title,
    async cells(settings) {
      const size = shrunk(workload.size, settings);
      const ours = await runOnFlinklet(settings.root, workload, size);
      const theirs = settings.withFlink ? await runOnWarmFlink(settings.root, workload, size) : undefined;
      return [count(size), ...versus(ours, theirs)];
    },
  };
}

const checkAndGrade: Line = {
  name: 'class',
  title: `The dedup lab, \`NODE_EXTRA_CA_CERTS\` ${NODE_EXTRA_CA_CERTS ? 'set' : 'unset'}`,
  async cells(settings) {
    const { root } = settings;
    const folders = prepareClass(root, shrunk(CLASS_SIZE, settings));
    const [node, check] = await measureRepeatedly([EMPTY_NODE, flinklet(root, 'check', folders[0])], SHORT_RUNS);
    const grade = await measure(flinklet(root, 'grade', ...folders));
    const checking = [cost(check), times(check.seconds / node.seconds)];
    return [...checking, count(folders.length), cost(grade), times(grade.seconds / check.seconds)];
  },
};

const gradeGrowth = growth('grade', '`grade` on a class', CLASS_SIZE, 'submissions', (students, { root }) =>
  measure(flinklet(root, 'grade', ...prepareClass(root, students))),
);

export const PARTS: readonly Part[] = [
  {
    name: 'step',
    header: ['Whole process', ...VERSUS_HEADER, '`node -e 0`', 'flinklet against that'],
    lines: [
      ...(NODE_EXTRA_CA_CERTS ? [labStep('certificates', 'set', process.env)] : []),
      labStep('last', 'unset', WITHOUT_CERTIFICATES),
    ],
  },
  { name: 'large', header: ['Against warm Flink', 'Rows read', ...VERSUS_HEADER], lines: SIDE_BY_SIDE.map(sideBySide) },
  { name: 'tenfold', header: ['Ten times the rows', ...GROWTH_HEADER], lines: TENFOLD.map(growthOf) },
  { name: 'shapes', header: ['Hard shapes', ...GROWTH_HEADER], lines: [...HARD_SHAPES.map(growthOf), gradeGrowth] },
  { name: 'other', header: ['Other work', ...GROWTH_HEADER], lines: OTHER_WORK.map(growthOf) },
  {
    name: 'lab',
    header: ['Submissions', '`check` one', 'Against `node -e 0`', 'Class', '`grade` all', 'Against `check`'],
    lines: [checkAndGrade],
  },
];
