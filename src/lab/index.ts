// What a page or a program needs to check a step. Nothing here imports from Node.
export type { Finding } from '../diagnostics/findings.js';
export { checkStep } from './check.js';
export { LabError } from './documents.js';
export { type Folder, type Lab, openLab } from './lab.js';
export { type Manifest, type Step, sqlSteps } from './manifest.js';
export { starterFor } from './workspace.js';
