import type { Evaluator } from '../evaluation.js';
import { type Expr, predicate } from '../expression.js';
import { BOOLEAN } from '../types.js';
import type { Value } from '../values.js';
import type { Definition } from './definition.js';
import { scalar, shorthand } from './scalar.js';
import { checkArguments, type Family } from './signature.js';

/** `decisive` is the operand that settles the result: FALSE for AND, TRUE for OR. */
function connective(name: string, decisive: boolean, doc: string): Definition {
  const spec = { name, usage: `a ${name} b`, doc, spelling: 'infix', takes: [['BOOLEAN', 'BOOLEAN']] } as const;
  return {
    ...spec,
    bind(args, site): Expr {
      for (let at = 1; at < args.length; at++) checkArguments(spec, [args[at - 1], args[at]], site);
      const flat = args.flatMap((arg) => (arg.kind === 'call' && arg.name === name ? arg.args : [arg]));
      return predicate(name, flat);
    },
    compile({ args }, { compile }): Evaluator {
      const operands = args.map((arg) => compile(arg));
      return (row) => {
        let result: boolean | null = !decisive;
        for (const operand of operands) {
          const value = operand(row);
          if (value === decisive) return decisive;
          if (value === null) result = null;
        }
        return result;
      };
    },
  };
}

function tests(word: string, expected: Value, family: Family): Definition[] {
  return [true, false].map((wanted) => {
    const name = wanted ? `IS ${word}` : `IS NOT ${word}`;
    const doc = `Whether x is ${wanted ? '' : 'anything but '}${word}. Never NULL.`;
    const spec = { name, usage: `x ${name}`, doc, spelling: 'postfix', takes: [[family]] } as const;
    return {
      ...spec,
      bind(args, site): Expr {
        if (args[0].type.name !== 'NULL') checkArguments(spec, args, site);
        return predicate(name, args);
      },
      compile({ args }, { compile }): Evaluator {
        const operand = compile(args[0]);
        return (row) => (operand(row) === expected) === wanted;
      },
    };
  });
}

export const LOGIC: readonly Definition[] = [
  connective('AND', false, 'FALSE if either is FALSE; otherwise NULL if either is NULL.'),
  connective('OR', true, 'TRUE if either is TRUE; otherwise NULL if either is NULL.'),
  scalar({
    name: 'NOT',
    usage: 'NOT a',
    doc: 'The opposite. NOT NULL is NULL.',
    takes: [['BOOLEAN']],
    written: ([operand]) => `NOT${operand}`,
    returns: BOOLEAN,
    evaluate: (value: boolean) => !value,
  }),
  ...tests('NULL', null, 'ANY'),
  ...tests('TRUE', true, 'BOOLEAN'),
  ...tests('FALSE', false, 'BOOLEAN'),
  ...['IS', 'IS NOT'].map((verb) =>
    shorthand({
      name: `${verb} UNKNOWN`,
      usage: `x ${verb} UNKNOWN`,
      doc: `${verb} NULL, for a BOOLEAN.`,
      spelling: 'postfix',
      takes: [['BOOLEAN']],
      expand: (args) => predicate(`${verb} NULL`, args),
    }),
  ),
];
