import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Group } from "../group";
import { useSize } from "../use-size";
import { GraphEdges } from "./graph-edges";
import { type GraphLayout, layOutGraph, type PlacedNode, type Size } from "./graph-layout";
import type { GraphEdge, GraphModel } from "./graph-model";

interface GraphCanvasProps {
  label: string;
  /** Keep its identity between renders: a new one is laid out again. */
  model: GraphModel;
  /** Fills the node's box. */
  task: (node: PlacedNode, index: number) => ReactNode;
  group?: (node: PlacedNode) => ReactNode;
  isLit?: (edge: GraphEdge) => boolean;
  /** A task to scroll to, if it is out of view. */
  reveal?: string;
  /** Further buttons beside the zoom. */
  tools?: ReactNode;
}

/** Below this the names are hard to read, so a larger graph scrolls unless the learner zooms out. */
const READABLE = 0.72;

const fit = (graph: Size, room: Size) => Math.min(1, (room.width - 2) / graph.width, (room.height - 2) / graph.height);

/** Left to right, as in Airflow, unless only top to bottom fits, as on a phone. */
function useBestLayout(model: GraphModel, room: Size | null): GraphLayout {
  const across = useMemo(() => layOutGraph(model, "LR"), [model]);
  const cramped = room !== null && fit(across, room) < READABLE;
  const down = useMemo(() => (cramped ? layOutGraph(model, "TB") : null), [model, cramped]);
  return room && down && fit(down, room) > fit(across, room) ? down : across;
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-node] button")];
  if (!step || buttons.length === 0) return;
  event.preventDefault();
  const current = buttons.findIndex((button) => button.matches(":focus"));
  buttons[Math.max(0, current + step)]?.focus();
}

function pan({ buttons, pointerType, currentTarget, movementX, movementY }: PointerEvent<HTMLElement>) {
  if (pointerType === "mouse" && buttons === 1 && currentTarget.parentElement) {
    currentTarget.parentElement.scrollBy(-movementX, -movementY);
  }
}

/** A graph in a box that scrolls as any other does, so the wheel and a finger still move the lesson. */
export function GraphCanvas({ label, model, task, group, isLit, reveal, tools }: GraphCanvasProps) {
  const t = useTranslations("dag.graph");
  const viewport = useRef<HTMLDivElement>(null);
  const room = useSize(viewport);
  const layout = useBestLayout(model, room);
  const [zoom, setZoom] = useState<number | null>(null);
  const whole = room ? fit(layout, room) : 1;
  const scale = zoom ?? Math.max(whole, READABLE);
  const box = ({ x, y, width, height }: PlacedNode) => ({ left: x, top: y, width, height });

  useEffect(() => {
    const frame = viewport.current;
    const node = layout.tasks.find(({ id }) => id === reveal);
    if (!frame || !node) return;
    const nearest = (now: number, start: number, length: number, room: number) =>
      Math.min(start * scale - 16, Math.max(now, (start + length) * scale + 16 - room));
    frame.scrollTo(
      nearest(frame.scrollLeft, node.x, node.width, frame.clientWidth),
      nearest(frame.scrollTop, node.y, node.height, frame.clientHeight),
    );
  }, [layout, reveal, scale]);

  return (
    <div className="dag-canvas relative h-full">
      <Group
        ref={viewport}
        label={label}
        scrolls
        onKeyDown={moveFocus}
        className="flex h-full select-none overflow-auto -outline-offset-2"
      >
        <div
          onPointerMove={pan}
          className="m-auto shrink-0 overflow-clip"
          style={{ width: layout.width * scale, height: layout.height * scale }}
        >
          <div className="relative origin-top-left" style={{ width: layout.width, height: layout.height, scale }}>
            {layout.groups.map((node) => (
              <div
                key={node.id}
                style={box(node)}
                className="absolute rounded-card border border-accent/30 bg-accent/5"
              >
                {group?.(node)}
              </div>
            ))}
            <GraphEdges layout={layout} isLit={isLit} />
            {layout.tasks.map((node, index) => (
              <div key={node.id} data-node style={box(node)} className="absolute">
                {task(node, index)}
              </div>
            ))}
          </div>
        </div>
      </Group>
      <div data-repeats className="absolute right-3 bottom-3 flex rounded-control border bg-surface empty:hidden">
        {tools}
        {(whole < 0.85 || zoom !== null) && (
          <>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t("zoomOut")}
              onClick={() => setZoom(Math.max(scale / 1.3, whole))}
            >
              <ZoomOut />
            </Button>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t("zoomIn")}
              onClick={() => setZoom(Math.min(scale * 1.3, 1.5))}
            >
              <ZoomIn />
            </Button>
            <Button variant="ghost" size="icon" aria-label={t("fit")} onClick={() => setZoom(whole)}>
              <Maximize />
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
