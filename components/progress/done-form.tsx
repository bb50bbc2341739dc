"use client";

import { CircleCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { type ErrorWords, Form } from "@/components/forms/form";
import { callApi } from "@/lib/api/call-api";

interface Props {
  path: string;
  wasDone: boolean;
  words: Record<"markDone" | "markUndone" | "isDone" | "notDone", string>;
  errors: ErrorWords;
}

/** Marks a lesson as done or, if it is, as not done. It shows the answer at once, since the page's refresh may wait. */
export function DoneForm({ path, wasDone, words, errors }: Props) {
  const router = useRouter();
  const [marked, setMarked] = useState<boolean>();
  const done = marked ?? wasDone;

  async function send() {
    const result = await callApi("PUT", path, { done: !done });
    if (!result.ok) return result;
    setMarked(!done);
    router.refresh();
    return result;
  }

  return (
    <Form
      send={send}
      errors={errors}
      layout="row"
      variant={done ? "secondary" : "primary"}
      submit={done ? words.markUndone : words.markDone}
      className="border-b pb-4"
    >
      <p role="status" className="flex flex-1 basis-48 items-center gap-2 self-center font-medium text-ink">
        {done && <CircleCheck className="text-success" />}
        {done ? words.isDone : words.notDone}
      </p>
    </Form>
  );
}
