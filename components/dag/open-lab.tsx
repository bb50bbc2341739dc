import { useEffect, useLayoutEffect, useState } from "react";
import { browserLab } from "@/lib/lab/browser-lab";
import type { DagLabProps } from "./dag-lab-props";
import { LiveLab } from "./live-lab";
import { LabStore } from "./session/lab-store";

/** Gives the lab a session that lives as long as the component. A session loads nothing until it is used. */
export function OpenLab(props: DagLabProps) {
  const [store] = useState(() => {
    const { dataset, prepare, setup = {}, usedBy, others, folder, dags } = props;
    return new LabStore(browserLab(), { dataset, prepare, setup, usedBy, others, folder }, dags);
  });
  const [mounted, setMounted] = useState(false);
  useLayoutEffect(() => setMounted(true), []);
  // React's strict mode repeats the effects of a first render, which would close the session while it is in use.
  useEffect(() => (mounted ? () => void store.session.close() : undefined), [store, mounted]);
  return <LiveLab {...props} store={store} />;
}
