import { memo, useId } from "react";
import type { GraphLayout } from "./graph-layout";
import type { GraphEdge } from "./graph-model";

interface GraphEdgesProps {
  layout: GraphLayout;
  isLit?: (edge: GraphEdge) => boolean;
}

const pens = {
  plain: { colour: "color-mix(in oklab, var(--color-muted) 70%, var(--color-sunken))", width: 1.25 },
  lit: { colour: "var(--color-accent)", width: 2.5 },
};

export const GraphEdges = memo(function GraphEdges({ layout, isLit }: GraphEdgesProps) {
  const id = useId();
  return (
    <>
      <svg aria-hidden="true" width={layout.width} height={layout.height} className="pointer-events-none absolute">
        {Object.entries(pens).map(([name, { colour, width }]) => (
          <g key={name} fill="none" stroke={colour} strokeWidth={width} markerEnd={`url(#${id}${name})`}>
            <marker
              id={id + name}
              markerUnits="userSpaceOnUse"
              markerWidth={8}
              markerHeight={8}
              refX={7}
              refY={4}
              orient="auto"
            >
              <polygon points="0,0 8,4 0,8" fill={colour} stroke="none" markerEnd="none" />
            </marker>
            {layout.edges
              .filter((edge) => (isLit?.(edge) ? "lit" : "plain") === name)
              .map((edge) => (
                <path key={`${edge.from} ${edge.to}`} d={edge.path} />
              ))}
          </g>
        ))}
      </svg>
      {layout.edges
        .filter((edge) => edge.label)
        .map(({ from, to, label, labelAt }) => (
          <span
            key={`${from} ${to}`}
            style={{ left: labelAt.x, top: labelAt.y }}
            className="-translate-1/2 absolute whitespace-nowrap rounded border bg-surface px-1 text-[0.6875rem] text-muted leading-4"
          >
            {label}
          </span>
        ))}
    </>
  );
});
