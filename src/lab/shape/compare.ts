// Compares two plans' shapes, and stops at the first level of cause that explains the rest.
import { type SourceRange, textOf } from '../../../grammar/source.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { type Finding, findingFrom } from '../../diagnostics/findings.js';
import { factFindings, planFindings } from '../../diagnostics/findings-shapes.js';
import { nodesOf } from '../../planner/tree.js';
import { RANK_NUMBER } from './lineage.js';
import { NO_WATERMARK } from './operators.js';
import {
  type Fact,
  type FactName,
  type Filter,
  factOf,
  type OperatorShape,
  type PlanShape,
  type Trait,
} from './shape.js';
import { nameOf, pipelineOf, recipeFor } from './wording.js';

export interface Submitted {
  readonly shape: PlanShape;
  /** The statement. */
  readonly at: SourceRange;
  /** What the planner said of it. */
  readonly hints: readonly Diagnostic[];
}

/** Which side of each trait to compare. */
export type Depth = keyof Omit<Trait, 'at'>;

type Pair = readonly [expected: OperatorShape, found: OperatorShape];

/** The planner's reasons why a query is no Deduplicate or Rank. */
const EXPLAINING_HINTS = /^(top-one-(without|by)-|numbers-every-row)/;

/** A difference in the first makes one in the second no news. */
const CONSEQUENCES: Partial<Record<FactName, readonly FactName[]>> = {
  wrongClock: ['wrongOrder', 'wrongTimeColumn'],
  wrongOrder: ['wrongSortDirection'],
  wrongJoinInterval: ['wrongJoinCondition'],
  wrongRanks: ['rankOutput'],
};

export function comparePlans(expected: PlanShape, submitted: Submitted, depth: Depth): Finding[] {
  const { shape: found, at } = submitted;
  const [wanted, given] = [nodesOf(expected.root), nodesOf(found.root)];
  const causes = [...typedIn(expected, submitted), ...compareSources(wanted, given, at)];
  if (causes.length > 0) return causes;
  if (outline(wanted) !== outline(given)) return explainOperators(wanted, given, submitted);

  const pairs = wanted.map((operator, i): Pair => [operator, given[i]]);
  const facts = withoutRepeats(pairs.flatMap((pair) => compareFacts(pair, at, depth)));
  const has = (...codes: string[]): boolean => facts.some(({ code }) => codes.includes(code));
  // The other side of an outer join has the other table, and other columns.
  if (has('wrong-join-type')) return facts.filter(({ code }) => code === 'wrong-join-type');
  const filters = compareFilters(pairs, at, depth);
  const columns = has('rank-output', 'wrong-ranks') ? [] : compareColumns(expected, submitted, depth);
  // Ordering by a wrong aggregate follows from computing it.
  const columnsLead = columns[0]?.code === 'column-value' && has('wrong-order');
  const all = columnsLead ? [...columns, ...facts, ...filters] : [...facts, ...filters, ...columns];
  if (all.length > 0 || expected.changelogMode === found.changelogMode) return all;
  return [planFindings.changelogMode(at, expected.changelogMode, found.changelogMode)];
}

/** One window is a fact of every operator above it. */
function withoutRepeats(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ message }, i) => findings.findIndex((other) => other.message === message) === i);
}

function outline(operators: readonly OperatorShape[]): string {
  return operators.map(({ kind, inputs }) => `${kind}/${inputs.length}`).join();
}

function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function typedIn(expected: PlanShape, { shape, at }: Submitted): Finding[] {
  const valuesIn = ({ root }: PlanShape): OperatorShape | undefined =>
    nodesOf(root).find(({ kind }) => kind === 'values');
  if (valuesIn(expected)) return [];
  const values = valuesIn(shape);
  if (values)
    return [
      planFindings.typedInAnswer(values.at ?? at, 'The result', pipelineOf(expected.root), pipelineOf(shape.root)),
    ];
  // The planner makes a constant of a column that a filter or a bound leaves one value, and then that is the cause.
  if (nodesOf(shape.root).some(({ filters }) => filters.length > 0)) return [];
  return shape.columns.flatMap((column) => {
    const wanted = expected.columns.find(({ name }) => sameName(name, column.name));
    if (!wanted?.essence || column.essence || wanted.text === RANK_NUMBER) return [];
    return [planFindings.typedInAnswer(column.at ?? at, `\`${column.name}\``, wanted.text, column.text)];
  });
}

/** A watermark that the solution does without is harmless. */
function compareSources(wanted: readonly OperatorShape[], given: readonly OperatorShape[], at: SourceRange): Finding[] {
  const [wantedScans, givenScans] = [wanted, given].map((operators) => operators.filter(({ kind }) => kind === 'scan'));
  const reads = (a: OperatorShape) => (b: OperatorShape) => a.facts[0].essence === b.facts[0].essence;
  const unread = wantedScans.find((scan) => !givenScans.some(reads(scan)));
  const stray = givenScans.find((scan) => !wantedScans.some(reads(scan)));
  if (unread && stray) return [factFinding(unread.facts[0], stray.facts[0], stray.at ?? at)];
  const distinct = wantedScans.filter((scan, i) => wantedScans.findIndex(reads(scan)) === i);
  return distinct.flatMap((scan) => {
    const expected = factOf(scan, 'wrongWatermark');
    const other = givenScans.find(reads(scan));
    const found = other && factOf(other, 'wrongWatermark');
    if (!expected || !found || expected.essence === NO_WATERMARK || expected.essence === found.essence) return [];
    return [factFinding({ ...expected, subject: found.subject }, found, at)];
  });
}

function factFinding(expected: Fact, found: Fact, at: SourceRange): Finding {
  return factFindings[expected.name](found.at ?? at, expected.text, found.text, expected.subject ?? '');
}

function compareFacts([wanted, given]: Pair, at: SourceRange, depth: Depth): Finding[] {
  const skipped = new Set<FactName>(['wrongWatermark']);
  return wanted.facts.flatMap((expected) => {
    const found = factOf(given, expected.name);
    if (!found || skipped.has(expected.name) || found[depth] === expected[depth]) return [];
    for (const name of CONSEQUENCES[expected.name] ?? []) skipped.add(name);
    return [factFinding(expected, found, given.at ?? at)];
  });
}

function explainOperators(
  wanted: readonly OperatorShape[],
  given: readonly OperatorShape[],
  { at, hints }: Submitted,
): Finding[] {
  const [expected, found] = [wanted, given].map((operators) => pipelineOf(operators[operators.length - 1]));
  const [missing, extra] = [firstUnmatched(wanted, given), firstUnmatched(given, wanted)];
  const hint = hints.find(({ code }) => EXPLAINING_HINTS.test(code));
  if (hint && missing && /rank|deduplicate/i.test(missing.kind)) return [findingFrom(hint, at, { expected, found })];
  if (missing && extra && [missing.kind, extra.kind].sort().join() === 'deduplicate,rank') {
    const facts = compareFacts([missing, extra], at, 'essence');
    if (facts.length > 0) return facts;
  }
  const [cause, fix] = !missing
    ? extra
      ? [`The query has an operator that this step does not: ${nameOf(extra)}.`, 'Remove the clause that makes it.']
      : [
          'The query has the right operators in another order.',
          'Nest the queries in the expected order, the first innermost.',
        ]
    : [
        extra
          ? `This is planned as ${nameOf(extra)}, but this step needs ${nameOf(missing)}.`
          : `The query lacks an operator that this step needs: ${nameOf(missing)}.`,
        recipeFor(missing),
      ];
  return [planFindings.wrongOperators(extra?.at ?? at, expected, found, cause, fix)];
}

/** The first operator, tables last, for which `others` has none of its kind left. */
function firstUnmatched(
  operators: readonly OperatorShape[],
  others: readonly OperatorShape[],
): OperatorShape | undefined {
  const left = others.map(({ kind }) => kind);
  const unmatched = operators.filter(({ kind }) => !left.includes(kind) || !left.splice(left.indexOf(kind), 1));
  return unmatched.find(({ inputs }) => inputs.length > 0) ?? unmatched[0];
}

function compareFilters(pairs: readonly Pair[], at: SourceRange, depth: Depth): Finding[] {
  const lacking = (side: 0 | 1): { filter: Filter; after: OperatorShape }[] =>
    pairs.flatMap((pair) => {
      const others = pair[1 - side].filters;
      const isMet = (filter: Filter): boolean =>
        depth === 'text' || filter.reads.length === 0
          ? others.some((other) => other[depth] === filter[depth])
          : filter.reads.every((read) => others.some(({ reads }) => reads.includes(read)));
      return pair[side].filters.filter((filter) => !isMet(filter)).map((filter) => ({ filter, after: pair[0] }));
    });
  const missing = lacking(0);
  const findings = lacking(1).map(({ filter, after }) => {
    const place = filter.at ?? at;
    const written = filter.at ? textOf(filter.at) : filter.text;
    const meant =
      missing.find((other) => other.after === after) ??
      missing.find((other) => other.filter.essence === filter.essence);
    if (!meant) return planFindings.extraFilter(place, written);
    missing.splice(missing.indexOf(meant), 1);
    return meant.after === after
      ? planFindings.wrongFilter(place, meant.filter.text, written)
      : planFindings.misplacedFilter(place, written, nameOf(meant.after), nameOf(after));
  });
  return [
    ...findings,
    ...missing.map(({ filter, after }) => planFindings.missingFilter(at, filter.text, nameOf(after))),
  ];
}

function compareColumns(expected: PlanShape, { shape, at }: Submitted, depth: Depth): Finding[] {
  const [wanted, given] = [expected, shape].map(({ columns }) => columns.map(({ name }) => name));
  if (wanted.length !== given.length || wanted.some((name, i) => !sameName(name, given[i]))) {
    const absent = (names: readonly string[], others: readonly string[]): string =>
      names
        .filter((name) => !others.some((other) => sameName(name, other)))
        .map((name) => `\`${name}\``)
        .join(', ');
    const [missing, extra] = [absent(wanted, given), absent(given, wanted)];
    const cause =
      missing && extra
        ? `has ${extra} where this step needs ${missing}`
        : missing
          ? `lacks ${missing}`
          : extra
            ? `has ${extra}, which this step leaves out`
            : 'has its columns in another order';
    const differing = shape.columns.find(({ name }, i) => !sameName(name, wanted[i] ?? ''));
    return [planFindings.outputColumns(differing?.at ?? at, wanted, given, `The result ${cause}.`)];
  }
  return expected.columns.flatMap((column, i) => {
    const found = shape.columns[i];
    return found[depth] === column[depth]
      ? []
      : [planFindings.columnValue(found.at ?? at, found.name, column.text, found.text)];
  });
}
