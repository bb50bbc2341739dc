"use client";

import { useMessages } from "next-intl";
import { useState } from "react";
import { useErrorWords } from "@/components/forms/error-words";
import { Form } from "@/components/forms/form";
import { callApi } from "@/lib/api/call-api";

interface Props {
  path: string;
  /** The course's latest version, as this page has it. */
  seen: string;
  submit: string;
  variant?: "danger";
  goTo: string;
}

/** Restores or withdraws a version. A refusal comes with the problems that caused it. */
export function VersionForm({ path, seen, goTo, ...look }: Props) {
  const errors = { ...useErrorWords(), ...useMessages().admin.courses.errors };
  const [problems, setProblems] = useState<string[]>([]);

  async function send() {
    const result = await callApi("POST", path, { seen });
    if (result.ok) location.assign(goTo);
    setProblems(result.ok ? [] : Object.values(result.fields ?? {}));
    return result;
  }

  return (
    <>
      <Form send={send} errors={errors} {...look} />
      <ul lang="en" className="wrap-anywhere space-y-1 font-mono text-xs empty:hidden">
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </>
  );
}
