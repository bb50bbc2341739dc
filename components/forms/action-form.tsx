import { ApiForm, type ApiFormProps } from "./api-form";
import { useErrorWords } from "./error-words";

/** A form that sends its fields to a JSON route. For server components. */
export function ActionForm(props: Omit<ApiFormProps, "errors">) {
  return <ApiForm errors={useErrorWords()} {...props} />;
}
