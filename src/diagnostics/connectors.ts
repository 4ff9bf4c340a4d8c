import { catalogue } from './diagnostic.js';
import { validationException } from './flink-errors.js';

function didYouMean(name: string | undefined, otherwise: string): string {
  return name === undefined ? otherwise : `Did you mean '${name}'?`;
}

function quoted(names: readonly string[]): string {
  return names.map((name) => `'${name}'`).join(', ');
}

export const connectors = catalogue({
  missingConnector: (table: string, meant: string | undefined) => ({
    kind: 'rejected',
    message: `Table \`${table}\` does not say where its rows are: it has no 'connector' option.`,
    fix: meant
      ? `Write 'connector' for '${meant}'.`
      : "Add WITH ('connector' = 'filesystem', 'path' = 'data/rows.csv', 'format' = 'csv').",
    flink: validationException("Table options do not contain an option key 'connector' for discovering a connector."),
  }),
  unknownConnector: (name: string, meant: string | undefined, known: readonly string[]) => ({
    kind: 'rejected',
    message: `There is no connector '${name}'.`,
    fix: didYouMean(meant, `Use one of ${quoted(known)}.`),
    flink: noFactory(name),
  }),
  connectorNeedsServer: (name: string) => ({
    kind: 'unsupported',
    message: `The '${name}' connector needs a server, and flinklet reads and writes only files.`,
    fix: "Keep the columns, put sample rows in a file, and replace the options with WITH ('connector' = 'filesystem', 'path' = 'data/rows.csv', 'format' = 'csv').",
    flink: noFactory(name),
  }),
  unknownFormat: (name: string, meant: string | undefined) => ({
    kind: 'rejected',
    message: `There is no format '${name}'.`,
    fix: didYouMean(meant, "Use 'csv' or 'json'."),
    flink: validationException(`Could not find any format factory for identifier '${name}' in the classpath.`),
  }),
  wrongDirection: (table: string, connector: string, role: 'source' | 'sink') => ({
    kind: 'rejected',
    message: `Table \`${table}\` cannot be ${role === 'sink' ? 'read' : 'written'}: '${connector}' is only a ${role}.`,
    fix: "A table with 'connector' = 'filesystem' can be both written and read.",
    flink: validationException(
      `Connector '${connector}' can only be used as a ${role}. It cannot be used as a ${role === 'sink' ? 'source' : 'sink'}.`,
    ),
  }),
  missingOption: (table: string, keys: readonly string[], misspelt: string | undefined) => ({
    kind: 'rejected',
    message: `Table \`${table}\` needs the ${keys.length > 1 ? 'options' : 'option'} ${quoted(keys)}.`,
    fix: misspelt ? `Did you mean '${keys[0]}' for '${misspelt}'?` : `Add ${quoted(keys)} to its WITH clause.`,
    flink: validationException(
      `One or more required options are missing.\n\nMissing required options are:\n\n${keys.join('\n')}`,
    ),
  }),
  unknownOption: (connector: string, keys: readonly string[], known: readonly string[], meant: string | undefined) => ({
    kind: 'rejected',
    message: `The '${connector}' connector has no option '${keys[0]}'.`,
    fix: didYouMean(meant, 'Remove it.'),
    flink: validationException(
      `Unsupported options found for '${connector}'.\n\nUnsupported options:\n\n${keys.toSorted().join('\n')}` +
        `\n\nSupported options:\n\n${known.toSorted().join('\n')}`,
    ),
  }),
  unknownFormatOption: (key: string, meant: string | undefined) => ({
    kind: 'hint',
    message: `There is no option '${key}', so it has no effect, here or in Flink.`,
    fix: didYouMean(meant, 'Remove it.'),
  }),
  badOption: (message: string, fix: string, flink: string) => ({ kind: 'rejected', message, fix, flink }),
  senselessOption: (message: string, fix: string) => ({
    kind: 'difference',
    message: `${message} Flink accepts this and gives wrong rows.`,
    fix,
  }),
  firstLineSkipped: () => ({
    kind: 'difference',
    message: "flinklet skips the first line, but Flink 2.2.0 ignores 'csv.ignore-first-line' and reads it as data.",
    fix: 'For a cluster, remove the header line from the file.',
  }),
  fileNotFound: (table: string, path: string) => ({
    kind: 'rejected',
    message: `Table \`${table}\` reads '${path}', and nothing is there.`,
    fix: 'A relative path starts at the working directory. --data DIR finds the file by its name in DIR.',
    flink: `java.io.FileNotFoundException: File ${path} does not exist or the user running Flink has insufficient permissions to access it.`,
  }),
  fileAccessFailed: (action: 'read' | 'write to', path: string, cause: string) => ({
    kind: 'rejected',
    message: `Cannot ${action} '${path}': ${cause}`,
    fix: action === 'read' ? undefined : "A sink's 'path' is a directory, which is created if it is missing.",
    flink: `java.io.IOException: ${cause}`,
  }),
});

/** Flink says this of Kafka too, until the connector's jar is added. */
function noFactory(connector: string): string {
  return validationException(
    `Could not find any factory for identifier '${connector}' that implements 'org.apache.flink.table.factories.DynamicTableFactory' in the classpath.`,
  );
}
