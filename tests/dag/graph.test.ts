import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutGraph, type PlacedNode } from "@/components/dag/graph/graph-layout";
import { foldGroups, type GraphModel } from "@/components/dag/graph/graph-model";

const groups = [
  { id: "outer", label: "outer", parent: null },
  { id: "outer.inner", label: "inner", parent: "outer" },
  { id: "other", label: "other", parent: null },
];

const dags = fc
  .record({
    parents: fc.array(fc.constantFrom(null, null, ...groups.map(({ id }) => id)), { minLength: 1, maxLength: 10 }),
    pairs: fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 16 }),
  })
  .map(({ parents, pairs }): GraphModel => {
    const forward = pairs.filter(([from, to]) => from < to && to < parents.length);
    return {
      tasks: parents.map((parent, index) => ({ id: `t${index}`, label: `t${index}`, parent })),
      groups: groups.filter(({ id }) => parents.some((parent) => parent?.startsWith(id))),
      edges: forward.map(([from, to]) => ({ from: `t${from}`, to: `t${to}` })),
    };
  });

const overlap = (a: PlacedNode, b: PlacedNode) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("however groups are folded, every task is drawn once, inside the canvas and clear of the others", () => {
  const folds = fc.subarray(groups.map(({ id }) => id));
  fc.assert(
    fc.property(dags, folds, fc.constantFrom("LR" as const, "TB" as const), (dag, folded, direction) => {
      const model = foldGroups(dag, new Set(folded));
      const { tasks, edges, width, height } = layOutGraph(model, direction);
      const drawn = tasks.flatMap(({ id }) => model.members.get(id) ?? id);
      expect(drawn.sort()).toEqual(dag.tasks.map(({ id }) => id).sort());
      for (const task of tasks) {
        expect(task.x >= 0 && task.y >= 0 && task.x + task.width <= width && task.y + task.height <= height).toBe(true);
        expect(tasks.filter((other) => overlap(task, other))).toEqual([task]);
      }
      expect(edges.map(({ path }) => path).join()).not.toContain("NaN");
    }),
  );
});

test("a folded group takes over the edges of its tasks, once each", () => {
  const task = (id: string, parent: string | null) => ({ id, label: id, parent });
  const { edges } = foldGroups(
    {
      tasks: [task("start", null), task("a", "outer"), task("b", "outer.inner")],
      groups: groups.slice(0, 2),
      edges: [
        { from: "start", to: "a" },
        { from: "start", to: "b" },
        { from: "a", to: "b" },
      ],
    },
    new Set(["outer", "outer.inner"]),
  );
  expect(edges).toEqual([{ from: "start", to: "outer" }]);
});

test("a chain of 500 tasks that all lead to one alert is drawn left to right", () => {
  const ids = Array.from({ length: 500 }, (_, index) => `t${index}`);
  const { tasks } = layOutGraph(
    {
      tasks: ["alert", ...ids].map((id) => ({ id, label: id, parent: null })),
      groups: [],
      edges: ids.flatMap((from, index) => [
        { from, to: "alert" },
        ...ids.slice(index + 1, index + 2).map((to) => ({ from, to })),
      ]),
    },
    "LR",
  );
  expect(tasks.toSorted((a, b) => a.x - b.x).map(({ id }) => id)).toEqual([...ids, "alert"]);
});

test("tasks may be named like JavaScript's own properties", () => {
  const tasks = ["constructor", "__proto__"].map((id) => ({ id, label: id, parent: null }));
  const layout = layOutGraph({ tasks, groups: [], edges: [{ from: "constructor", to: "__proto__" }] }, "LR");
  expect(layout.tasks[0].x).toBeLessThan(layout.tasks[1].x);
});

test.each(["LR", "TB"] as const)(
  "a >> [b, c, d] >> e is drawn in the order in which it is written, %s",
  (direction) => {
    const tasks = [..."abcde"].map((id) => ({ id, label: id, parent: null }));
    const edges = ["ab", "ac", "ad", "be", "ce", "de"].map(([from, to]) => ({ from, to }));
    expect(layOutGraph({ tasks, groups: [], edges }, direction).tasks.map(({ id }) => id)).toEqual([..."abcde"]);
  },
);
