// Flink's own SQL client, with the arguments of sql-client.sh:
//   npx tsx test/reference/flink-sql.ts -i ddl.sql -f last.sql
import { spawnSync } from 'node:child_process';
import { javaArguments } from './flink.js';

const { status, error } = spawnSync('java', javaArguments(process.argv.slice(2)), { stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 1;
