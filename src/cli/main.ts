import { diagnosticOf } from '../index.js';
import { EXIT, UsageError } from './exit.js';
import { runProgram } from './program.js';
import { OutputFailure, reportDiagnostic, stderr } from './terminal.js';

function statusOf(error: unknown): number {
  if (error instanceof OutputFailure && error.isClosedPipe) return EXIT.success;
  if (error instanceof UsageError || error instanceof OutputFailure) stderr.write(`error: ${error.message}\n`);
  else reportDiagnostic(diagnosticOf(error));
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

process.on('uncaughtException', (error) => process.exit(statusOf(error)));

runProgram(process.argv.slice(2))
  .catch(statusOf)
  .then((status) => {
    process.exitCode = status;
  });
