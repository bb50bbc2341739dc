import type { CSSProperties, ReactNode } from "react";
import "./dag.css";

const LINES = { least: 10, most: 22 };

interface LabFrameProps {
  title: ReactNode;
  /** The code that the lab opened with, which sets the editor's height for good. */
  sizeFor: string;
  editor: ReactNode;
  children: ReactNode;
}

/** The lab's panes. Their sizes depend on nothing that loads or runs, so the lesson around them never moves. */
export function LabFrame({ title, sizeFor, editor, children }: LabFrameProps) {
  const lines = Math.max(LINES.least, sizeFor.split("\n", LINES.most).length);
  const style: CSSProperties & Record<"--lines", number> = { "--lines": lines };
  return (
    <>
      <div className="lab-title shrink-0 pr-1.5">{title}</div>
      <div className="dag-panes touch:[--finger-room:10rem]" style={style}>
        {editor && <div className="dag-code">{editor}</div>}
        <div className="dag-stage">{children}</div>
      </div>
    </>
  );
}
