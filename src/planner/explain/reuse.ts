// The execution plan runs equal sub-plans once, so it is a graph. Its later mentions print as `Reused`.
import { printRowType } from './literal.js';
import { type PlanLine, printLine } from './plan-line.js';
import { draws, label, printChangelogMode, type Step } from './step.js';

/** Makes equal sub-plans one object. */
export function shareEqualSteps(roots: readonly Step[]): Step[] {
  const byDigest = new Map<string, Step>();
  const numbers = new Map<Step, number>();
  const share = (step: Step): Step => {
    const inputs = step.inputs.map(share);
    const digest = [
      printLine(step.label('physical')),
      printChangelogMode(step.node.changelog),
      printRowType(step.node.columns),
      ...inputs.map((input) => numbers.get(input)),
    ].join('\n');
    const shared = (draws(step, 'sink') ? undefined : byDigest.get(digest)) ?? { ...step, inputs };
    byDigest.set(digest, shared);
    if (!numbers.has(shared)) numbers.set(shared, numbers.size);
    return shared;
  };
  return roots.map(share);
}

/** Steps are numbered in the order in which they are met for the second time. */
function reuseIds(roots: readonly Step[]): Map<Step, number> {
  const seen = new Set<Step>();
  const ids = new Map<Step, number>();
  const visit = (step: Step): void => {
    if (!seen.has(step)) {
      seen.add(step);
      step.inputs.forEach(visit);
    } else if (!ids.has(step)) ids.set(step, ids.size + 1);
  };
  roots.forEach(visit);
  return ids;
}

/** With one root a reused step is drawn where it is first met; with several, as a tree of its own before its readers. */
export function executionTrees(roots: readonly Step[]): PlanLine[] {
  const ids = reuseIds(roots);
  const drawn = new Set<Step>();
  const trees: PlanLine[] = [];
  const lineOf = (step: Step): PlanLine => {
    const id = ids.get(step);
    const reference: PlanLine = { ...label('Reused', { reference_id: id }), inputs: [] };
    if (drawn.has(step)) return reference;
    drawn.add(step);
    const line = { ...step.label('execution'), inputs: step.inputs.map(lineOf) };
    if (id === undefined) return line;
    const marked = { ...line, suffix: `(reuse_id=[${id}])` };
    if (roots.length === 1) return marked;
    trees.push(marked);
    return reference;
  };
  for (const root of roots) {
    const line = lineOf(root);
    trees.push(line);
  }
  return trees;
}
