/** One line of a printed plan: `Name(key=[value], ...)`, and the lines drawn below it. */
export interface PlanLine {
  readonly name: string;
  readonly attributes: readonly (readonly [key: string, value: string])[];
  readonly inputs: readonly PlanLine[];
}

export function printLine({ name, attributes }: PlanLine): string {
  return attributes.length ? `${name}(${attributes.map(([key, value]) => `${key}=[${value}]`).join(', ')})` : name;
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
