import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { useBackCloses } from "@/components/ui/use-back-closes";
import type { Replayed } from "./open-in-lab";
import { Story } from "./verdict-view";

type Props = Pick<Replayed, "open" | "onClose" | "title" | "story"> & { children: ReactNode };

/** How an attempt came to go wrong, above a console that holds what it left. */
export function ReplayDialog({ open, onClose, title, story = [], children }: Props) {
  useBackCloses(open, onClose);
  return (
    <Dialog wide open={open} onClose={onClose} title={title}>
      <div className="space-y-3 text-sm">
        <Story story={story} />
        {children}
      </div>
    </Dialog>
  );
}
