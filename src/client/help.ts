const STATEMENTS: readonly (readonly [form: string, purpose: string])[] = [
  ['SELECT ...', 'Run a query. Streaming mode prints its changelog, batch mode its final table.'],
  ['EXPLAIN [CHANGELOG_MODE] ...', 'Show the plan of a query or an INSERT.'],
  ['CREATE TABLE | VIEW ...', 'Define a table or a view. DROP removes it.'],
  ['INSERT INTO | OVERWRITE ...', "Write a query's rows to a table."],
  ['BEGIN STATEMENT SET', 'Collect INSERT statements until END, then run them as one.'],
  ['SHOW TABLES | VIEWS', 'List what is defined.'],
  ['DESCRIBE name', 'List the columns of a table or a view.'],
  ['SHOW CREATE TABLE name', "Print a table's definition."],
  ["SET ['key' = 'value']", "Change a setting, such as 'execution.runtime-mode', or list them all."],
  ["RESET ['key']", 'Restore one setting, or all.'],
  ['CLEAR', 'Clear the terminal.'],
  ['HELP', 'Print this list.'],
  ['QUIT', 'Leave. So does EXIT.'],
];

export function helpText(): string {
  const width = Math.max(...STATEMENTS.map(([form]) => form.length)) + 2;
  const lines = STATEMENTS.map(([form, purpose]) => `${form.padEnd(width)}${purpose}\n`);
  return `${lines.join('')}\nEnd each statement with a semicolon. Ctrl-C cancels a running query.\n`;
}
