import { useMessages } from "next-intl";
import { ApiForm, type ApiFormProps } from "@/components/forms/api-form";
import { useErrorWords } from "@/components/forms/error-words";
import type { ErrorWords } from "@/components/forms/form";

/** For a server component. */
export function useClassErrors(): ErrorWords {
  const { classes, staff } = useMessages();
  return { ...useErrorWords(), ...classes.errors, ...staff.errors };
}

/** An `ActionForm` that can also word the refusals of joining a class, and of changing who runs it. */
export function ClassForm(props: Omit<ApiFormProps, "errors">) {
  return <ApiForm errors={useClassErrors()} {...props} />;
}
