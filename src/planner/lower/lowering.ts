import type { PlanningContext } from '../context.js';
import type { LogicalNode } from '../logical.js';
import type { ChangelogMode, PhysicalNode } from '../physical.js';

/** What the code that lowers one node is given. */
export interface Lowering extends PlanningContext {
  /** The node's own changelog mode. */
  readonly changelog: ChangelogMode;
  /** Lowers an input. `updateBefore` says whether this node needs its UPDATE_BEFORE rows. */
  input(node: LogicalNode, updateBefore: boolean): PhysicalNode;
}
