/** A dataset as its author wrote it. `files` are the CSV files beside it, by name, for `\copy … FROM 'name.csv'`. */
export interface DatasetSource {
  name: string;
  sql: string;
  files: Record<string, string>;
}
