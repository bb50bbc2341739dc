import { redirect } from "next/navigation";
import { getLocale } from "next-intl/server";

export default async function CoursesPage() {
  redirect(`/${await getLocale()}#courses`);
}
