import { useMessages } from "next-intl";
import { ApiForm, type ApiFormProps } from "@/components/account/api-form";
import { useErrorWords } from "@/components/account/error-words";

/** An `ActionForm` that can also word the refusals of joining. */
export function JoinForm(props: Omit<ApiFormProps, "errors">) {
  return <ApiForm errors={{ ...useErrorWords(), ...useMessages().classes.errors }} {...props} />;
}
