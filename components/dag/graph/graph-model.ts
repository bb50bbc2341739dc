export interface GraphNode {
  id: string;
  label: string;
  /** The id of the task group that holds it. */
  parent: string | null;
  /** A word beside the state, such as a trigger rule, that the node must have room for. */
  note?: string;
}

export interface GraphEdge {
  from: string;
  to: string;
  label?: string;
}

export interface GraphModel {
  tasks: readonly GraphNode[];
  groups: readonly GraphNode[];
  edges: readonly GraphEdge[];
}

export interface FoldedGraph extends GraphModel {
  /** For each folded group, which now stands among the tasks, the tasks inside it. */
  members: ReadonlyMap<string, readonly string[]>;
}

/** Draws each folded group as one node, which takes over the edges of the tasks inside it. */
export function foldGroups(model: GraphModel, folded: ReadonlySet<string>): FoldedGraph {
  const parents = new Map([...model.tasks, ...model.groups].map((node) => [node.id, node.parent]));
  const standIn = (id: string): string => {
    let outermost = id;
    for (let group = parents.get(id); group; group = parents.get(group)) if (folded.has(group)) outermost = group;
    return outermost;
  };
  const shown = (node: GraphNode) => standIn(node.id) === node.id;

  const members = new Map<string, string[]>();
  for (const task of model.tasks) {
    const group = standIn(task.id);
    if (group === task.id) continue;
    const inside = members.get(group) ?? [];
    inside.push(task.id);
    members.set(group, inside);
  }

  const edges = new Map<string, GraphEdge>();
  for (const edge of model.edges) {
    const [from, to] = [standIn(edge.from), standIn(edge.to)];
    const key = `${from} ${to}`;
    if (from !== to && !edges.has(key)) edges.set(key, { ...edge, from, to });
  }

  const groups = model.groups.filter(shown);
  return {
    tasks: [...model.tasks.filter(shown), ...groups.filter((group) => members.has(group.id))],
    groups: groups.filter((group) => !folded.has(group.id)),
    edges: [...edges.values()],
    members,
  };
}

/** The length of the longest path that leads to each task. Folding can make a loop, whose tasks rank as far as known. */
export function rankTasks({ tasks, edges }: GraphModel): Map<string, number> {
  const ranks = new Map(tasks.map((task) => [task.id, 0]));
  const outgoing = new Map(tasks.map((task): [string, string[]] => [task.id, []]));
  const waiting = new Map<string, number>();
  for (const { from, to } of edges) {
    outgoing.get(from)?.push(to);
    waiting.set(to, (waiting.get(to) ?? 0) + 1);
  }
  const ready = tasks.map((task) => task.id).filter((id) => !waiting.has(id));
  for (const id of ready) {
    for (const next of outgoing.get(id) ?? []) {
      ranks.set(next, Math.max(ranks.get(next) ?? 0, (ranks.get(id) ?? 0) + 1));
      const left = (waiting.get(next) ?? 0) - 1;
      waiting.set(next, left);
      if (left === 0) ready.push(next);
    }
  }
  return ranks;
}
