import type { Expression, Name, SelectItem } from '../../../grammar/syntax/index.js';
import { backticked } from '../../catalog/table.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { names } from '../../diagnostics/names.js';
import { queries } from '../../diagnostics/queries.js';
import type { Expr } from '../../sql/expression.js';
import { bindValue } from './expressions.js';
import { aliasesOf, type Field, fieldsNamed, type Scope, spellingOf, valueOfField } from './scope.js';

export interface Output {
  readonly expr: Expr;
  /** Its name in the plan. */
  readonly name: string;
  /** Its name for an enclosing query. Where `name` counts the items before an unnamed one, this counts their names. */
  readonly outerName: string;
}

export function bindSelectList(items: readonly SelectItem[], scope: Scope): Output[] {
  const outputs: Output[] = [];
  const taken = new Set<string>();
  for (const item of items) {
    if (item.kind === 'star') {
      const spellings = fieldsOfStar(item, scope).map((field) => {
        let { name } = field;
        for (let suffix = 0; taken.has(name); suffix++) name = `${field.name}${suffix}`;
        taken.add(name);
        outputs.push({ expr: valueOfField(field, scope.input, item.range), name, outerName: name });
        const needsAlias = name !== field.name || field.columns.length > 1;
        return `${spellingOf(field.columns, scope.input)}${needsAlias ? ` AS ${backticked(name)}` : ''}`;
      });
      scope.env.tally.spellings.set(item.range, spellings.join(', '));
    } else {
      const given = item.alias?.text ?? nameOf(item.expression);
      const outerName = given ?? unnamed(taken.size);
      taken.add(outerName);
      outputs.push({ expr: bindValue(item.expression, scope), name: given ?? unnamed(outputs.length), outerName });
    }
  }
  return outputs;
}

/** A function that is called without parentheses, such as CURRENT_DATE, names its column as a column does. */
export function nameOf(expression: Expression): string | undefined {
  if (expression.kind === 'call' && expression.range.end === expression.name.range.end) return expression.name.text;
  return expression.kind === 'reference' ? expression.parts[expression.parts.length - 1].text : undefined;
}

export function unnamed(position: number): string {
  return `EXPR$${position}`;
}

function fieldsOfStar({ qualifier, range }: SelectItem & { kind: 'star' }, { input }: Scope): readonly Field[] {
  if (input.sources.length === 0) fail(queries.starWithoutFrom(range));
  const table = qualifier?.parts[qualifier.parts.length - 1].text;
  const sources = table === undefined ? input.sources : input.sources.filter((source) => source.alias === table);
  if (table !== undefined && sources.length === 0) {
    fail(names.unknownIdentifier(range, table, 'a table in FROM', aliasesOf(input.sources)));
  }
  for (const { fields } of sources) {
    const repeated = fields.find((field) => fieldsNamed(fields, field.name).length > 1);
    if (repeated) fail(names.ambiguousColumn(range, repeated.name, []));
  }
  return table === undefined ? input.fields : sources[0].fields;
}

/** How ORDER BY and QUALIFY look up the select list. */
export function aliasLookup(outputs: readonly Output[]): (name: Name) => Expr | undefined {
  return ({ text, range }) => {
    const [first, ...others] = outputs.filter((output, position) => output.name === text && text !== unnamed(position));
    if (others.length > 0) fail(names.ambiguousColumn(range, text, []));
    return first?.expr;
  };
}
