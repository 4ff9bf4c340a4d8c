import { fail } from '../../diagnostics/diagnostic.js';
import { types } from '../../diagnostics/types.js';
import { compileCast } from '../casts/index.js';
import { call, type Expr } from '../expression.js';
import { typeName } from '../type-names.js';
import {
  DATE,
  materialized,
  nullable,
  type SqlType,
  TIMESTAMP_3,
  type TimestampType,
  timeAttributeOf,
} from '../types.js';
import type { Definition } from './definition.js';
import { type Operation, scalar, shorthand } from './scalar.js';

export const INSTANT: TimestampType = { name: 'TIMESTAMP_LTZ', precision: 3, nullable: false };
const TIME: SqlType = { name: 'TIME', precision: 0, nullable: false };

function clock(usage: string, returns: SqlType, doc: string): Definition {
  const name = usage.replace('()', '');
  return scalar({
    name,
    usage,
    doc,
    spelling: name === usage ? 'bare' : 'call',
    deterministic: false,
    takes: [[]],
    returns,
    prepare(_, context): Operation {
      const convert = compileCast(INSTANT, returns, context.timeZone);
      return () => convert(context.now());
    },
  });
}

export const CLOCK: readonly Definition[] = [
  clock('CURRENT_TIMESTAMP', INSTANT, 'The present instant.'),
  clock('NOW()', INSTANT, 'CURRENT_TIMESTAMP.'),
  clock('CURRENT_ROW_TIMESTAMP()', INSTANT, 'The instant at which the row is processed.'),
  clock('LOCALTIMESTAMP', TIMESTAMP_3, "The session time zone's wall clock."),
  clock('CURRENT_DATE', DATE, "Today's date in the session time zone."),
  clock('CURRENT_TIME', TIME, 'The time of day in the session time zone.'),
  clock('LOCALTIME', TIME, 'CURRENT_TIME.'),
  clock('PROCTIME()', { ...INSTANT, attribute: 'proctime' }, 'The processing-time attribute.'),
  {
    name: 'PROCTIME_MATERIALIZE',
    doc: 'Reads the clock for a processing-time attribute.',
    deterministic: false,
    compile:
      (_, { context }) =>
      () =>
        context.now(),
  },
  {
    ...shorthand({
      name: 'CURRENT_WATERMARK',
      usage: 'CURRENT_WATERMARK(rowtime)',
      doc: 'The watermark that has reached this operator, or NULL before the first.',
      deterministic: false,
      takes: [['ANY']],
      isNewer: true,
      expand(args, site): Expr {
        const [{ type }] = args;
        if (timeAttributeOf(type) !== 'rowtime') fail(types.watermarkOfPlainColumn(site.range, typeName(type)));
        return call('CURRENT_WATERMARK', args, nullable(materialized(type)));
      },
    }),
    compile:
      (_, { context }) =>
      () =>
        context.watermark(),
  },
];
