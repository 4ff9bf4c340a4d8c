import { physicalColumns, type Table } from '../catalog/table.js';
import { connectors } from '../diagnostics/connectors.js';
import { fail } from '../diagnostics/diagnostic.js';
import { nearest } from '../diagnostics/nearest.js';
import type { Scan, Sink } from '../planner/physical.js';
import type { RowBatch } from '../runtime/job.js';
import type { AcceptedChanges, Connector, ConnectorContext, Destination, Source, TableWriter } from './connector.js';
import { datagen } from './datagen/index.js';
import { filesystem } from './filesystem.js';
import { optionPlace, optionText } from './options.js';
import { blackhole, print } from './print.js';

const CONNECTORS: Readonly<Record<string, Connector>> = { blackhole, datagen, filesystem, print };

const SERVERS =
  /^((upsert-)?(kafka|pulsar)|jdbc|kinesis|firehose|dynamodb|mongodb|redis|rabbitmq|hive|doris|starrocks|fluss|(hbase|elasticsearch|opensearch)(-[\d.]+)?|\w+-cdc)$/;

/** Refuses a table that cannot be read. As in Flink, the first query does this, not CREATE TABLE. */
export function checkSource(table: Table): void {
  sourceOf(table);
}

export function checkSink(table: Table): void {
  destinationOf(table);
}

export function sinkAccepts(table: Table): AcceptedChanges {
  return destinationOf(table).accepts;
}

export function acceptsOverwrite(table: Table): boolean {
  return destinationOf(table).overwritable ?? false;
}

/** Whether filters and projections move into the table's scan. A limit moves into any scan. */
export function acceptsPushDown(table: Table): boolean {
  return optionText(table, 'connector') === 'filesystem';
}

export function isBounded(table: Table): boolean {
  return sourceOf(table).bounded;
}

export function openSource({ table, pushed }: Scan, context: ConnectorContext): AsyncIterable<RowBatch> {
  return sourceOf(table).open(pushed?.project ?? [...physicalColumns(table).keys()], context);
}

export function openSink({ table, overwrite }: Sink, context: ConnectorContext): Promise<TableWriter> {
  return destinationOf(table).open(overwrite, context);
}

function sourceOf(table: Table): Source {
  return connectorOf(table).source?.(table) ?? refuseDirection(table, 'sink');
}

function destinationOf(table: Table): Destination {
  return connectorOf(table).sink?.(table) ?? refuseDirection(table, 'source');
}

function refuseDirection(table: Table, role: 'source' | 'sink'): never {
  const name = optionText(table, 'connector') ?? '';
  fail(connectors.wrongDirection(optionPlace(table, 'connector'), table.name, name, role));
}

function connectorOf(table: Table): Connector {
  const name = optionText(table, 'connector');
  if (name === undefined) {
    const misspelt = nearest('connector', table.options.keys());
    fail(connectors.missingConnector(optionPlace(table, misspelt ?? ''), table.name, misspelt));
  }
  if (Object.hasOwn(CONNECTORS, name)) return CONNECTORS[name];
  const at = optionPlace(table, 'connector');
  if (SERVERS.test(name)) fail(connectors.connectorNeedsServer(at, name));
  const known = Object.keys(CONNECTORS);
  const meant = /^(file|csv|json)/i.test(name) ? 'filesystem' : nearest(name, known);
  fail(connectors.unknownConnector(at, name, meant, known));
}
