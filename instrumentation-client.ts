// Next runs this before any other code of a page.
import "@/lib/lab/zod-without-eval";
import { withPatientRefresh } from "@/components/shell/patient-refresh";

window.fetch = withPatientRefresh(fetch);
