import type { Expression, Name, SelectItem } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { names } from '../../diagnostics/names.js';
import { queries } from '../../diagnostics/queries.js';
import { type Expr, identityOf } from '../../sql/expression.js';
import { bindValue } from './expressions.js';
import { aliasesOf, fieldsNamed, type Scope, valueOfField } from './scope.js';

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
      for (const { name: fieldName, expr } of expandStar(item, scope)) {
        let name = fieldName;
        for (let suffix = 0; taken.has(name); suffix++) name = `${fieldName}${suffix}`;
        taken.add(name);
        outputs.push({ expr, name, outerName: name });
      }
    } else {
      const given = item.alias?.text ?? nameOf(item.expression);
      const outerName = given ?? unnamed(taken.size);
      taken.add(outerName);
      outputs.push({ expr: bindValue(item.expression, scope), name: given ?? unnamed(outputs.length), outerName });
    }
  }
  return outputs;
}

export function nameOf(expression: Expression): string | undefined {
  return expression.kind === 'reference' ? expression.parts[expression.parts.length - 1].text : undefined;
}

export function unnamed(position: number): string {
  return `EXPR$${position}`;
}

function expandStar({ qualifier, range }: SelectItem & { kind: 'star' }, scope: Scope): Omit<Output, 'outerName'>[] {
  const { input } = scope;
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
  const { fields } = table === undefined ? input : sources[0];
  return fields.map((field) => ({ name: field.name, expr: valueOfField(field, input, range) }));
}

/** How ORDER BY and QUALIFY look up the select list. */
export function aliasLookup(outputs: readonly Output[]): (name: Name) => Expr | undefined {
  return ({ text, range }) => {
    const [first, ...others] = outputs.filter((output) => output.name === text);
    if (others.some((other) => identityOf(other.expr) !== identityOf(first.expr))) {
      fail(names.ambiguousColumn(range, text, []));
    }
    return first?.expr;
  };
}
