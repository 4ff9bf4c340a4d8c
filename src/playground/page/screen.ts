/** What fills the page below its header: the workbench, or a comparison. */
export interface Screen {
  readonly root: HTMLElement;
  run(): void;
  stop(): void;
  /** A draft has changed, here or in another tab. */
  edited(): void;
  /** It has left the screen. */
  close(): void;
}
