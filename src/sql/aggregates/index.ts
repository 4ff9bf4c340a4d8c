import type { SourceRange } from '../../../grammar/source.js';
import { aggregates } from '../../diagnostics/aggregates.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { planTypeName } from '../type-names.js';
import { isInterval, isNumeric, isText, type SqlType } from '../types.js';
import { FIRST_VALUE, LAST_VALUE, LISTAGG, SINGLE_VALUE } from './by-arrival.js';
import type { AggregateDefinition, AggregateUse, Aggregator, Parameter } from './definition.js';
import { overDistinctValues } from './distinct.js';
import { MAX, MIN } from './extremes.js';
import { AVG, COUNT, SUM, SUM0 } from './sums.js';
import { VARIANCES } from './variances.js';

export type { AggregateDefinition } from './definition.js';

const DEFINITIONS = [COUNT, SUM, SUM0, AVG, MIN, MAX, FIRST_VALUE, LAST_VALUE, LISTAGG, SINGLE_VALUE, ...VARIANCES];

/** Flink's other aggregates. */
const LACKING = [
  ...['APPROX_COUNT_DISTINCT', 'ARRAY_AGG', 'COLLECT', 'JSON_ARRAYAGG', 'JSON_OBJECTAGG', 'PERCENTILE'],
  ...['GROUPING', 'GROUPING_ID', 'GROUP_ID'],
];

/** In any letter case. An aggregate that flinklet lacks has a definition too, which `aggregateType` refuses. */
export function aggregateNamed(name: string): AggregateDefinition | undefined {
  const upper = name.toUpperCase();
  if (LACKING.includes(upper)) return { ...SINGLE_VALUE, name: upper, forms: [] };
  return DEFINITIONS.find((definition) => definition.name === upper);
}

/** The aggregates that a query can use. */
export function aggregateNames(): string[] {
  return DEFINITIONS.filter((definition) => !definition.internal).map((definition) => definition.name);
}

/** Checks the arguments. `grouped` says that the call sees at least one row: there is a GROUP BY key, and no FILTER. */
export function aggregateType(
  name: string,
  argTypes: readonly SqlType[],
  { grouped, range }: { grouped: boolean; range?: SourceRange },
): SqlType {
  const definition = supported(name, range);
  checkArguments(definition, argTypes, range);
  return definition.type(argTypes, !grouped);
}

export function aggregatorOf(use: AggregateUse): Aggregator<unknown> {
  const aggregator = supported(use.name, use.range).aggregator(use);
  return use.distinct ? overDistinctValues(aggregator) : aggregator;
}

function supported(name: string, range: SourceRange | undefined): AggregateDefinition {
  const definition = aggregateNamed(name);
  if (definition && definition.forms.length > 0) return definition;
  return fail(general.notSupported(range, `The aggregate function ${name.toUpperCase()}`));
}

const ACCEPTS: Record<Parameter, (type: SqlType) => boolean> = {
  ANY: () => true,
  COMPARABLE: (type) => !isInterval(type),
  NUMERIC: isNumeric,
  CHARACTER: isText,
  CHARACTER_LITERAL: (type) => type.name === 'CHAR' && !type.nullable,
};

function checkArguments(definition: AggregateDefinition, argTypes: readonly SqlType[], range?: SourceRange): void {
  const { name, forms, usage } = definition;
  if (definition === COUNT && argTypes.length > 1) fail(aggregates.countOfSeveralColumns(range));
  const form =
    forms.find((parameters) => parameters.length === argTypes.length) ??
    fail(aggregates.aggregateArgumentCount(range, name, forms[0].length, usage));
  const wrong = form.findIndex((parameter, position) => !ACCEPTS[parameter](argTypes[position]));
  if (wrong < 0) return;
  if (form[wrong] === 'COMPARABLE') fail(aggregates.aggregateOfInterval(range, name, argTypes[wrong].name));
  if (form[wrong] === 'CHARACTER_LITERAL' && isText(argTypes[wrong])) fail(aggregates.separatorNotLiteral(range, name));
  const found = argTypes.map((type) => planTypeName(type));
  fail(aggregates.aggregateArgumentType(range, name, found, form[0]));
}
