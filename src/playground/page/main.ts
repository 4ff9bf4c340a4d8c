// The page's entry: its header, and the switching between screens.
import { CONTENT_ID, type PageContent } from '../content.js';
import { Compare } from './compare.js';
import { DataDialog } from './data-dialog.js';
import { button, element, icon, show } from './dom.js';
import { unpackWorker } from './engine.js';
import { type Destination, Navigation } from './navigation.js';
import type { Screen } from './screen.js';
import { Workbench } from './workbench.js';
import { type Pair, Workspace } from './workspace.js';

const content: PageContent = JSON.parse(document.getElementById(CONTENT_ID)?.textContent ?? '');
const unsaved = element('span', { class: 'unsaved', role: 'alert' });
const workspace = new Workspace(content, () => {
  unsaved.textContent = 'This browser is not keeping your edits. Save the .sql before you leave.';
});
const { drafts } = workspace;
const destinations = [...workspace.presets, ...workspace.pairs];
const main = element('main');
const navigation = new Navigation(workspace, go);
const workbench = new Workbench(workspace);
const comparisons = new Map<Pair, Compare>();
let screen: Screen = workbench;
const dataDialog = new DataDialog(workspace, () => screen.run());

function go(destination: Destination): void {
  screen.close();
  navigation.select(destination);
  drafts.write('screen', String(destinations.indexOf(destination)));
  if ('sides' in destination) {
    const compare = comparisons.get(destination) ?? new Compare(workspace, destination);
    comparisons.set(destination, compare);
    screen = compare;
    show(main, compare.root);
    compare.edited();
    compare.run();
  } else {
    screen = workbench;
    show(main, workbench.root);
    workbench.open(destination);
  }
}

/** The system's theme holds until the user picks the other. */
function applyTheme(): void {
  document.documentElement.style.colorScheme = drafts.read('theme') ?? '';
}

function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (drafts.read('theme') ?? system) === 'dark' ? 'light' : 'dark';
  drafts.write('theme', next === system ? null : next);
}

drafts.onChange(() => {
  applyTheme();
  navigation.markPassed();
  screen.edited();
});

addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) screen.run();
  if (key === 'Escape' && !dataDialog.root.open) screen.stop();
});

document.title = `${content.title} · flinklet`;
applyTheme();
document.body.append(
  element(
    'header',
    'masthead',
    element('span', 'brand', icon('logo'), 'flinklet'),
    element('h1', '', content.title),
    unsaved,
    button('quiet', () => dataDialog.open(), icon('data'), 'Data'),
    button(
      { class: 'quiet square', 'aria-label': 'Switch between light and dark', title: 'Light or dark' },
      switchTheme,
      icon('theme'),
    ),
  ),
  navigation.root,
  main,
  dataDialog.root,
);
Promise.all([unpackWorker(), workspace.files.load()]).then(() =>
  go(destinations[Number(drafts.read('screen'))] ?? destinations[0]),
);
