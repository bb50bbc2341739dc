import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { type GraphEdge, type GraphModel, type GraphNode, rankTasks } from "./graph-model";

export type Direction = "LR" | "TB";

export interface Size {
  width: number;
  height: number;
}

export interface PlacedNode extends GraphNode, Point, Size {}

export interface PlacedEdge extends GraphEdge {
  path: string;
  labelAt: Point;
}

export interface GraphLayout extends Size {
  /** In reading order, which is the order of the arrow keys. */
  tasks: PlacedNode[];
  groups: PlacedNode[];
  edges: PlacedEdge[];
}

const margin = 16;
const rankGap = 40;
const nodeGap = 18;
const characterWidth = 7.9;

/** Dagre adds a node for every rank that an edge crosses, and blocks the page past about this many. */
const dagreBudget = 400;

function sizeOf(node: GraphNode): Size {
  const text = Math.max(node.label.length * characterWidth + 28, (node.note?.length ?? 0) * 6.7 + 26);
  return { width: Math.ceil(Math.min(260, Math.max(148, text))), height: node.note ? 66 : 50 };
}

export function layOutGraph(model: GraphModel, direction: Direction): GraphLayout {
  const ranks = rankTasks(model);
  const rank = (id: string) => ranks.get(id) ?? 0;
  const crossings = model.edges.reduce((sum, edge) => sum + Math.abs(rank(edge.to) - rank(edge.from)), 0);
  const small = model.tasks.length + crossings <= dagreBudget;
  const placed = small ? withDagre(model, direction) : inColumns(model, ranks);
  placed.tasks.sort((a, b) => rank(a.id) - rank(b.id) || a.y - b.y || a.x - b.x);
  return placed;
}

function withDagre(model: GraphModel, direction: Direction): GraphLayout {
  // Dagre keeps nodes in plain objects, where a task called `constructor` would be found before it is added.
  const key = (id: string) => `:${id}`;
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true });
  graph.setGraph({
    rankdir: direction,
    ranksep: direction === "LR" || model.groups.length > 0 ? rankGap : 28,
    nodesep: nodeGap,
    edgesep: model.groups.length > 0 ? 36 : 12,
    marginx: margin,
    marginy: margin,
  });
  for (const group of model.groups) graph.setNode(key(group.id), { width: 0, height: 0 });
  for (const task of model.tasks) graph.setNode(key(task.id), { ...sizeOf(task) });
  for (const node of [...model.groups, ...model.tasks]) {
    if (node.parent) graph.setParent(key(node.id), key(node.parent));
  }
  // Of tasks that stand equal, dagre draws first the one whose edge it was given last.
  for (const { from, to, label } of model.edges.toReversed()) {
    graph.setEdge(key(from), key(to), label ? { width: label.length * 6.5 + 12, height: 18, labelpos: "c" } : {});
  }
  layout(graph, { useDynamic: false });

  const place = (node: GraphNode): PlacedNode => {
    const { x = 0, y = 0, width, height } = graph.node(key(node.id));
    return { ...node, x: x - width / 2, y: y - height / 2, width, height };
  };
  const tasks = model.tasks.map(place);
  const edges = route(model, tasks, direction, ({ from, to }) => graph.edge(key(from), key(to)).points?.slice(1, -1));
  const { width = 0, height = 0 } = graph.graph();
  return { width: Math.max(0, width), height: Math.max(0, height), tasks, groups: model.groups.map(place), edges };
}

/** One column for each rank, in time linear in the graph's size. Groups get no frames. */
function inColumns(model: GraphModel, ranks: ReadonlyMap<string, number>): GraphLayout {
  const columns: GraphNode[][] = [];
  for (const task of model.tasks) {
    const rank = ranks.get(task.id) ?? 0;
    columns[rank] ??= [];
    columns[rank].push(task);
  }
  const tasks: PlacedNode[] = [];
  let [x, height] = [margin, 0];
  for (const column of columns.filter(Boolean)) {
    const width = Math.max(...column.map((task) => sizeOf(task).width));
    let y = margin;
    for (const task of column) {
      const size = sizeOf(task);
      tasks.push({ ...task, x, y, width, height: size.height });
      y += size.height + nodeGap;
    }
    x += width + rankGap * 1.5;
    height = Math.max(height, y);
  }
  return { width: x - rankGap, height, tasks, groups: [], edges: route(model, tasks, "LR", () => []) };
}

function route(
  model: GraphModel,
  tasks: readonly PlacedNode[],
  direction: Direction,
  bends: (edge: GraphEdge) => Point[] | undefined,
): PlacedEdge[] {
  const boxes = new Map(tasks.map((task) => [task.id, task]));
  const port = ({ x, y, width, height }: PlacedNode, side: 0 | 1): Point =>
    direction === "LR" ? { x: x + side * width, y: y + height / 2 } : { x: x + width / 2, y: y + side * height };

  return model.edges.flatMap((edge) => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    if (!from || !to) return [];
    const [start, end] = [port(from, 1), port(to, 0)];
    const between = bends(edge) ?? [];
    const labelAt = between[between.length >> 1] ?? { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const via = between.length > 1 || edge.label ? between : [];
    return [{ ...edge, labelAt, path: curve(start, [...via, end], direction) }];
  });
}

/** A smooth line that leaves and reaches each point along the graph's direction. */
function curve(start: Point, points: readonly Point[], direction: Direction): string {
  let path = `M${start.x},${start.y}`;
  let last = start;
  for (const point of points) {
    const [x, y] = [(last.x + point.x) / 2, (last.y + point.y) / 2];
    const handles = direction === "LR" ? `${x},${last.y} ${x},${point.y}` : `${last.x},${y} ${point.x},${y}`;
    path += `C${handles} ${point.x},${point.y}`;
    last = point;
  }
  return path;
}
