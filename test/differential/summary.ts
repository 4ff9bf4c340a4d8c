import { ERROR_MARK, withoutPlanBorders } from '../conformance/compare.js';
import type { Aspect } from './corpus.js';
import type { Finding, Outcome } from './judge.js';
import { SECTIONS } from './plans.js';

const OUTCOMES: Record<Outcome, string> = {
  agrees: 'agree',
  disagrees: 'disagree',
  refused: 'refused by name',
  listed: 'under a listed difference',
  flinkCrashed: 'Flink crashes, flinklet answers',
};

type Measure = readonly [label: string, holds: (finding: Finding) => boolean];

const PLAN_MEASURES: Measure[] = [
  ['same operators and changelog modes', ({ sameOutline }) => sameOutline],
  ['byte for byte', ({ outcome }) => outcome === 'agrees'],
  ...SECTIONS.map((section): Measure => [`- ${section}`, ({ sameSections }) => sameSections.includes(section)]),
];

/** Markdown tables of the figures, then the commonest kinds of everything but agreement. */
export function summarize(findings: readonly Finding[], aspect: Aspect): string {
  const outcomes = Object.entries(OUTCOMES).map(([name, label]): Measure => [label, ({ outcome }) => outcome === name]);
  const bothFail: Measure = [
    '- of which both fail alike',
    ({ outcome, flink }) => outcome === 'agrees' && flink.includes(ERROR_MARK),
  ];
  const parts = [table(aspect === 'plan' ? 'Plans' : 'Results', findings, outcomes.toSpliced(1, 0, bothFail))];
  if (aspect === 'plan') {
    const comparable = findings.filter(({ outcome }) => outcome !== 'listed' && outcome !== 'flinkCrashed');
    parts.push(table('Plans outside listed differences and crashes', comparable, PLAN_MEASURES));
  }
  for (const [outcome, label] of Object.entries(OUTCOMES).slice(1)) {
    const groups = byKind(findings.filter((finding) => finding.outcome === outcome));
    const lines = groups
      .slice(0, 15)
      .map(([kind, group]) => `${String(group.length).padStart(5)}  ${kind} (${group[0].query.name})`);
    if (groups.length > lines.length) lines.push(`       and ${groups.length - lines.length} more kinds`);
    if (lines.length > 0) parts.push(`${label}:\n${lines.join('\n')}`);
  }
  return parts.join('\n\n');
}

/** Every finding but the agreements: disagreements first, commonest kind first, shortest query first. */
export function listFindings(findings: readonly Finding[]): string {
  const sections = Object.entries(OUTCOMES)
    .slice(1)
    .flatMap(([outcome, label]) =>
      byKind(
        findings
          .filter((finding) => finding.outcome === outcome)
          .map((finding) => ({ ...finding, kind: `${finding.aspect}s ${label}: ${finding.kind}` })),
      ),
    );
  const entry = ({ query, detail }: Finding): string => `## ${query.name}\n${query.text}\n${detail}\n`;
  return sections.map(([kind, group]) => `# ${kind} (${group.length})\n\n${group.map(entry).join('\n')}`).join('\n');
}

export function showFinding({ query, aspect, outcome, kind, detail, flink, ours }: Finding): string {
  const outputs = [`--- flink\n${flink}`, `--- ours\n${ours}`].map((text) =>
    withoutPlanBorders(text).replace(/^\[INFO\].*\n+/gm, ''),
  );
  return [`=== ${query.name}, ${aspect}: ${OUTCOMES[outcome]} ${kind}`, detail, ...outputs].join('\n');
}

function table(title: string, findings: readonly Finding[], measures: readonly Measure[]): string {
  const inMode = (mode: string): Finding[] => findings.filter(({ query }) => query.mode === mode);
  const columns = [findings, inMode('streaming'), inMode('batch')];
  const share = (among: readonly Finding[], [, holds]: Measure): string => {
    const count = among.filter(holds).length;
    return count === 0 ? '0' : `${count} (${(Math.floor((count / among.length) * 1000) / 10).toFixed(1)}%)`;
  };
  return [
    `| ${title} | All | Streaming | Batch |`,
    '|---|--:|--:|--:|',
    `| queries | ${columns.map(({ length }) => length).join(' | ')} |`,
    ...measures.map((measure) => `| ${measure[0]} | ${columns.map((among) => share(among, measure)).join(' | ')} |`),
  ].join('\n');
}

function byKind(findings: readonly Finding[]): [kind: string, group: Finding[]][] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings.toSorted((a, b) => a.query.text.length - b.query.text.length)) {
    const group = groups.get(finding.kind) ?? [];
    group.push(finding);
    groups.set(finding.kind, group);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
