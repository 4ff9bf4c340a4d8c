/** The ways in which logical and physical nodes hold their inputs. */
interface Inputs<Node> {
  readonly kind: string;
  readonly input?: Node;
  readonly inputs?: readonly Node[];
  readonly left?: Node;
  readonly right?: Node;
}

export function inputsOf<Node extends Inputs<Node>>(node: Node): readonly Node[] {
  if (node.input) return [node.input];
  return node.left && node.right ? [node.left, node.right] : (node.inputs ?? []);
}

/** The same node if no input changed. */
export function mapInputs<Node extends Inputs<Node>>(node: Node, change: (input: Node, port: number) => Node): Node {
  const before = inputsOf(node);
  const after = before.map((input, port) => change(input, port));
  if (after.every((input, port) => input === before[port])) return node;
  if (node.input) return { ...node, input: after[0] };
  return node.inputs ? { ...node, inputs: after } : { ...node, left: after[0], right: after[1] };
}

/** Every node of a plan, inputs before the nodes that read them. */
export function nodesOf<Node extends Inputs<Node>>(node: Node, found: Node[] = []): Node[] {
  for (const input of inputsOf(node)) nodesOf(input, found);
  found.push(node);
  return found;
}
