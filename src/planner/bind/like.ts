import type { CreateTable, LikeClause } from '../../../grammar/syntax/index.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { Table } from '../../catalog/table.js';
import { definitions, placeInStatement } from '../../diagnostics/catalog.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { columnsRead, moveColumns } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import { entryName, entryNames } from './paths.js';

/** What a new table starts from. */
export type Inherited = Pick<Table, 'columns' | 'options' | 'primaryKey' | 'watermark'>;

type Feature = 'CONSTRAINTS' | 'GENERATED' | 'OPTIONS' | 'WATERMARKS';
type Strategy = LikeClause['options'][number]['strategy'];
type Strategies = (feature: Feature) => Strategy;

/** The parts of the table after LIKE that its options keep. */
export function inheritedBy(statement: CreateTable, catalog: Catalog): Inherited {
  const { like } = statement;
  if (!like) return { columns: [], options: new Map() };
  const { range } = like.table;
  const name = entryName(like.table);
  const place = (): string => placeInStatement(statement.range, range);
  const base =
    catalog.find(name) ?? fail(definitions.unknownLikeTable(range, name, place(), entryNames(catalog, 'table')));
  if (base.kind === 'view') fail(definitions.likeView(range, name, place()));

  const strategy = strategiesOf(like);
  const keeps = (feature: Feature): boolean => strategy(feature) !== 'EXCLUDING';
  const columns = base.columns.filter((column) => !column.computed || keeps('GENERATED'));
  const moved = (index: ColumnIndex): ColumnIndex => columns.indexOf(base.columns[index]);
  const key = keeps('CONSTRAINTS') ? base.primaryKey : undefined;
  const watermark = keeps('WATERMARKS') ? base.watermark : undefined;
  const inherited: Inherited = {
    columns,
    options: keeps('OPTIONS') ? base.options : new Map(),
    primaryKey: key && { ...key, columns: key.columns.map(moved) },
    watermark: watermark && {
      ...watermark,
      column: moved(watermark.column),
      expression: moveColumns(watermark.expression, moved),
    },
  };
  checkConflicts(statement, inherited, strategy);
  if (watermark && statement.watermarks.length === 0) {
    const lost = [watermark.column, ...columnsRead([watermark.expression])].find((index) => moved(index) < 0);
    if (lost !== undefined) fail(definitions.watermarkOnExcludedColumn(like.range, base.columns[lost].name, columns));
  }
  return inherited;
}

function strategiesOf({ options }: LikeClause): Strategies {
  const overwritable = ['GENERATED', 'METADATA', 'OPTIONS', 'WATERMARKS'];
  const illegal = options.find(
    ({ strategy, feature }) => strategy === 'OVERWRITING' && !overwritable.includes(feature),
  );
  if (illegal) fail(definitions.likeCannotOverwrite(illegal.range, illegal.feature));
  const given = (feature: string): Strategy | undefined =>
    options.find((option) => option.feature === feature)?.strategy;
  return (feature) => given(feature) ?? given('ALL') ?? (feature === 'OPTIONS' ? 'OVERWRITING' : 'INCLUDING');
}

function checkConflicts(statement: CreateTable, base: Inherited, strategy: Strategies): void {
  const ways = (feature: Feature): string[] => [`EXCLUDING ${feature}`, `OVERWRITING ${feature}`];
  const baseColumns = new Map(base.columns.map((column) => [column.name, column]));
  for (const { name, kind } of statement.columns) {
    const existing = baseColumns.get(name.text);
    if (!existing) continue;
    const what = `a column named \`${name.text}\``;
    const flink = `column named '${name.text}' already exists in the base table.`;
    if (kind === 'physical' || !existing.computed) fail(definitions.likeConflict(name.range, `A ${flink}`, what, []));
    if (strategy('GENERATED') === 'OVERWRITING') continue;
    fail(definitions.likeConflict(name.range, `A generated ${flink}`, what, ways('GENERATED')));
  }
  const [watermark] = statement.watermarks;
  if (watermark && base.watermark && strategy('WATERMARKS') !== 'OVERWRITING') {
    const flink = `There already exists a watermark spec for column '${watermark.column.text}' in the base table.`;
    fail(definitions.likeConflict(watermark.range, flink, 'a WATERMARK', ways('WATERMARKS')));
  }
  const [key] = statement.primaryKeys;
  if (key && base.primaryKey) {
    const flink = 'The base table already has a primary key.';
    fail(definitions.likeConflict(key.range, flink, 'a primary key', ['EXCLUDING CONSTRAINTS']));
  }
  if (strategy('OPTIONS') === 'OVERWRITING') return;
  for (const { key: option, range } of statement.options) {
    const existing = base.options.get(option);
    if (!existing) continue;
    const flink = `There already exists an option ['${option}' -> '${existing.value}']  in the base table.`;
    fail(definitions.likeConflict(range, flink, `the option '${option}'`, ways('OPTIONS')));
  }
}
