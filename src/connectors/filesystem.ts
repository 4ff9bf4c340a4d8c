import type { Table } from '../catalog/table.js';
import { connectors } from '../diagnostics/connectors.js';
import { fail, type Report, SqlError } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { nearest } from '../diagnostics/nearest.js';
import type { Files } from '../host.js';
import type { RowBatch } from '../runtime/job.js';
import type { ColumnIndex } from '../sql/types.js';
import type { Connector, ConnectorContext, Destination, Source, TableWriter } from './connector.js';
import { csv } from './csv/index.js';
import type { Codec, FileRows, FileScan, Format } from './format.js';
import { json } from './json/index.js';
import { Mismatches } from './mismatches.js';
import { allowOnly, COMMON_OPTIONS, optionPlace, optionText, requireOptions } from './options.js';
import { textBlocks } from './text-blocks.js';
import { TextOutput } from './text-output.js';

const FORMATS: Readonly<Record<string, Format>> = { csv, json };
/** The formats that come with Flink, and those that it reads once their jar is added. */
const BUILT_IN_FORMATS = /^(raw|(debezium|canal|maxwell|ogg)-json)$/;
const PLUG_IN_FORMATS = /^(avro|parquet|orc|protobuf|sequence-file|(debezium-)?avro-confluent)$/;

/** These would change what is read. */
const UNSUPPORTED_OPTIONS = ['source.monitor-interval', 'source.path.regex-pattern'];

/** The rest tune partitions, or how a cluster cuts its output into files, and change no row. */
const OPTIONS = [
  ...COMMON_OPTIONS,
  ...UNSUPPORTED_OPTIONS,
  'auto-compaction',
  'compaction.file-size',
  'format',
  'partition.default-name',
  ...['class', 'kind', 'timestamp-formatter', 'timestamp-pattern'].map((key) => `partition.time-extractor.${key}`),
  'path',
  'sink.parallelism',
  ...['delay', 'success-file.name', 'trigger', 'watermark-time-zone'].map((key) => `sink.partition-commit.${key}`),
  ...['class', 'class.parameters', 'kind'].map((key) => `sink.partition-commit.policy.${key}`),
  ...['check-interval', 'file-size', 'inactivity-interval', 'rollover-interval'].map(
    (key) => `sink.rolling-policy.${key}`,
  ),
  'sink.shuffle-by-partition.enable',
  'source.report-statistics',
];

interface FileTable {
  readonly table: Table;
  readonly path: string;
  readonly format: string;
  readonly codec: Codec;
}

export const filesystem: Connector = {
  source(table): Source {
    const files = configure(table);
    const unsupported = UNSUPPORTED_OPTIONS.find((key) => table.options.has(key));
    if (unsupported) {
      const fix = "Remove it: flinklet reads the files that 'path' holds when the query starts.";
      fail(general.notSupported(optionPlace(table, unsupported), `The option '${unsupported}'`, fix));
    }
    return { bounded: true, open: (used, context) => read(files, used, context) };
  },
  sink(table): Destination {
    const files = configure(table);
    return { accepts: 'inserts', overwritable: true, open: (overwrite, context) => write(files, overwrite, context) };
  },
};

function configure(table: Table): FileTable {
  requireOptions(table, ['format', 'path']);
  const [format, path] = ['format', 'path'].map((key) => optionText(table, key) ?? '');
  const known = Object.hasOwn(FORMATS, format) ? FORMATS[format] : undefined;
  allowOnly(table, OPTIONS, format, known?.options);
  if (!known) refuseFormat(table, format);
  if (path === '') {
    const flink = 'java.lang.IllegalArgumentException: Can not create a Path from an empty string';
    fail(connectors.badOption(optionPlace(table, 'path'), "'path' is empty.", 'Name a file or a directory.', flink));
  }
  const scheme = /^(?!file:)([a-z][a-z\d+]+):\/\//i.exec(path)?.[1];
  if (scheme) {
    const fix = "Copy the files to this machine, and give their place as 'path'.";
    fail(general.notSupported(optionPlace(table, 'path'), `A path on '${scheme}://'`, fix));
  }
  return { table, path, format, codec: known.configure(table) };
}

function refuseFormat(table: Table, format: string): never {
  const at = optionPlace(table, 'format');
  const lacking = general.notSupported(
    at,
    `The '${format}' format`,
    "Export the rows to a file, and use 'csv' or 'json'.",
  );
  if (BUILT_IN_FORMATS.test(format)) fail(lacking);
  const unknown = connectors.unknownFormat(at, format, nearest(format, Object.keys(FORMATS)));
  fail(PLUG_IN_FORMATS.test(format) ? { ...lacking, flink: unknown.flink } : unknown);
}

/** Flink passes over these in silence, which hides a misspelling. */
function reportUnknownOptions({ table, format }: FileTable, report: Report): void {
  const known = FORMATS[format].options;
  for (const [key, { range }] of table.options) {
    if (!key.startsWith(`${format}.`) || known.includes(key)) continue;
    const meant = known.find((other) => other.endsWith(key.slice(format.length + 1))) ?? nearest(key, known);
    report(connectors.unknownFormatOption(range, key, meant));
  }
}

async function* read(
  source: FileTable,
  used: readonly ColumnIndex[],
  context: ConnectorContext,
): AsyncIterable<RowBatch> {
  const { table, path } = source;
  const { host, report } = context;
  reportUnknownOptions(source, report);
  const names = await host.files.list(path).catch(accessFailure(table, 'read', path));
  if (!names) fail(connectors.fileNotFound(optionPlace(table, 'path'), table.name, path));
  const scan = { table, names, used };
  for await (const { file, rows, lines } of host.readAhead?.(scan, report) ?? readFiles(scan, host.files, report)) {
    yield { rows, placeOf: (index) => ({ file, line: lines[index] }) };
  }
}

export async function* readFiles(
  { table, names, used }: FileScan,
  files: Pick<Files, 'read'>,
  report: Report,
): AsyncGenerator<FileRows> {
  const { format, codec } = configure(table);
  const mismatches = new Mismatches(codec.ignoresErrors, report);
  try {
    for (const file of names) {
      if (/\.(gz|gzip|bz2|xz|zst|deflate)$/.test(file)) {
        fail(general.notSupported(optionPlace(table, 'path'), `The compressed file '${file}'`, 'Decompress it.'));
      }
      yield* codec.read(file, textBlocks(file, bytesOf(table, file, files)), { used, mismatches, report });
    }
  } finally {
    mismatches.reportTotal(`${format}.ignore-parse-errors`);
  }
}

async function* bytesOf(table: Table, file: string, files: Pick<Files, 'read'>): AsyncIterable<Uint8Array> {
  try {
    yield* files.read(file);
  } catch (error) {
    accessFailure(table, 'read', file)(error);
  }
}

async function write(sink: FileTable, overwrite: boolean, { host, report }: ConnectorContext): Promise<TableWriter> {
  reportUnknownOptions(sink, report);
  const failed = accessFailure(sink.table, 'write to', sink.path);
  const lineOf = sink.codec.writer();
  const file = await host.files.create(sink.path, overwrite).catch(failed);
  const output = new TextOutput((text) => file.write(text).catch(failed));
  return {
    row: (_, row) => output.add(lineOf(row)),
    drain: () => output.flush(),
    file: {
      publish: () => file.publish().catch(failed),
      commit: () => file.commit().catch(failed),
      discard: () => file.discard(),
    },
  };
}

function accessFailure(table: Table, action: 'read' | 'write to', path: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof SqlError || !(error instanceof Error)) throw error;
    fail(connectors.fileAccessFailed(optionPlace(table, 'path'), action, path, error.message));
  };
}
