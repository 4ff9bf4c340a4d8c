/** The parts of an EXPLAIN. Each spells expressions in its own way, and the physical one differently in each mode. */
export type Section = 'tree' | 'physical' | 'batchPhysical' | 'execution';

/** Whether literals and casts go without character sets, nullability and, where possible, types. */
export function isTerse(section: Section): boolean {
  return section === 'execution' || section === 'batchPhysical';
}

export type Attribute = readonly [key: string, value: string];

/** One line of a printed plan: `Name(key=[value], ...)`, and the lines drawn below it. */
export interface PlanLine {
  readonly name: string;
  readonly attributes: readonly Attribute[];
  /** Printed after the attributes, such as `(reuse_id=[1])`. */
  readonly suffix?: string;
  readonly inputs: readonly PlanLine[];
}

export function printLine({ name, attributes, suffix = '' }: Omit<PlanLine, 'inputs'>): string {
  const listed = attributes.map(([key, value]) => `${key}=[${value}]`).join(', ');
  return `${name}${listed && `(${listed})`}${suffix}`;
}

/** Each line ends with a newline. */
export function drawTree(line: PlanLine, branch = '', indent = ''): string {
  const below = line.inputs.map((input, position) =>
    position === line.inputs.length - 1
      ? drawTree(input, `${indent}+- `, `${indent}   `)
      : drawTree(input, `${indent}:- `, `${indent}:  `),
  );
  return `${branch}${printLine(line)}\n${below.join('')}`;
}
