export { KEYWORDS, RESERVED } from './keywords.js';
export { MAX_NESTING, MAX_SCRIPT_LENGTH, MAX_TREE_HEIGHT } from './limits.js';
export { parseStatement } from './parser.js';
export { type Cause, ParseError, type Problem } from './problem.js';
export { endsStatement, finalComment, type ScriptPiece, scriptPieces, splitStatements } from './splitter.js';
