import { useRouter } from "next/navigation";
import { useState } from "react";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import type { SchoolEdit, SchoolValues } from "@/lib/school/fields";

const PATH = "/api/admin/school";
const UPLOAD_MS = 300_000;

export type SchoolEdits = ReturnType<typeof useSchoolEdits>;

/** What the site has, with this tab's edits laid over it. Only those are sent, so other fields stay as others left them. */
export function useSchoolEdits(first: SchoolValues) {
  const router = useRouter();
  const [saved, setSaved] = useState(first);
  const [edits, setEdits] = useState<ReadonlyMap<string, SchoolEdit>>(new Map());
  const isEdited = edits.size > 0;
  const savedValue = (field: string) => saved[field] ?? "";

  useLeaveWarning(isEdited);

  function change(field: string, next: (edit: SchoolEdit | undefined) => SchoolEdit | undefined) {
    setEdits((latest) => {
      const [all, edit] = [new Map(latest), next(latest.get(field))];
      if (edit && edit.value !== savedValue(field)) all.set(field, edit);
      else all.delete(field);
      return all;
    });
  }

  async function save(): Promise<ApiResult<unknown>> {
    const result = await callApi<SchoolValues>("PATCH", PATH, Object.fromEntries(edits), undefined, UPLOAD_MS);
    const found = !result.ok && result.error === "school-changed" ? await callApi<SchoolValues>("GET", PATH) : result;
    if (!found.ok) return found;
    setSaved(found.data);
    if (result.ok) {
      // What was typed while the save was on its way goes on from what that stored.
      setEdits((latest) => {
        const left = [...latest].filter(([field, edit]) => edit !== edits.get(field));
        const seenOf = (field: string, edit: SchoolEdit) => (edits.has(field) ? (found.data[field] ?? "") : edit.seen);
        return new Map(left.map(([field, edit]) => [field, { ...edit, seen: seenOf(field, edit) }]));
      });
    }
    router.refresh();
    return result;
  }

  return {
    isEdited,
    savedValue,
    /** Undefined unless this tab has changed the field. */
    edited: (field: string) => edits.get(field)?.value,
    value: (field: string) => edits.get(field)?.value ?? savedValue(field),
    set: (field: string, value: string) => change(field, (edit) => ({ seen: edit?.seen ?? savedValue(field), value })),
    /** The edited fields that someone else has changed since. */
    conflicts: [...edits]
      .filter(([field, { seen, value }]) => ![seen, value].includes(savedValue(field)))
      .map(([field]) => field),
    keepMine: (field: string) => change(field, (edit) => edit && { ...edit, seen: savedValue(field) }),
    takeTheirs: (field: string) => change(field, () => undefined),
    save,
  };
}
