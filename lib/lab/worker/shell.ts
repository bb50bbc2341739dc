export { startShell } from "@/lib/bash/start";
